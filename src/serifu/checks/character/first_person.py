"""A character's words for "I"."""

from serifu.checks.support.character_rules import PronounRule
from serifu.text.japanese.pronouns import FIRST_PERSON


class FirstPerson(PronounRule):
    key = "first_person"
    summary = 'the character uses no other word for "I"'
    pronouns = FIRST_PERSON
    label = "first person"
