"""A character's words for "I"."""

from serifu.checks.character import PronounRule
from serifu.text.pronouns import FIRST_PERSON


class FirstPerson(PronounRule):
    key = "first_person"
    summary = 'the character uses no other word for "I"'
    pronouns = FIRST_PERSON
    label = "first person"
