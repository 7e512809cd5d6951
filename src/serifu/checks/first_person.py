"""A character's words for "I"."""

from collections.abc import Iterator

from serifu.checks.base import Check, Subject
from serifu.checks.character import speech_of
from serifu.messages import message
from serifu.model.results import Verdict
from serifu.text.passage import fold_phrase


class FirstPerson(Check[tuple[str, ...]]):
    key = "first_person"
    summary = 'the character uses no other word for "I"'

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        own = set(map(fold_phrase, self.options))
        used = list(speech_of(subject).first_persons(own))
        strays = [hit for hit in used if hit.rule not in own]
        names = tuple(dict.fromkeys(hit.rule for hit in strays or used))
        if strays:
            detail = message("check_character.other_pronoun", used=names, allowed=self.options)
        elif used:
            detail = message("check_character.pronouns", used=names)
        else:
            detail = message("check_character.no_pronoun")
        yield self.verdict(not strays, "first person", detail, rule="surface form", hits=strays or used)
