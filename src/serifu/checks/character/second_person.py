"""A character's words for "you"."""

from serifu.checks.support.character_rules import PronounRule
from serifu.text.japanese.pronouns import SECOND_PERSON


class SecondPerson(PronounRule):
    key = "second_person"
    summary = 'the character uses no other word for "you"'
    pronouns = SECOND_PERSON
    label = "second person"
