"""How a character ends its sentences."""

from collections.abc import Iterator

from serifu.checks.base import Check, Subject
from serifu.checks.character import speech_of
from serifu.messages import message
from serifu.model.results import Verdict


class Endings(Check[tuple[str, ...]]):
    key = "endings"
    summary = "at least one spoken sentence ends in one of these"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        if not subject.reply.text:
            return
        spoken = speech_of(subject).sentence_endings(self.options)
        fitting = [hit for hit, fits in spoken if fits]
        if fitting:
            detail = message("check_character.endings", endings=self.options)
            yield self.verdict(True, "endings", detail, rule="sentence endings", hits=fitting)
            return
        detail = message("check_character.no_ending", endings=self.options)
        hint = message("check_character.last_is_marked") if len(spoken) > 1 else ""
        last = [hit for hit, _ in spoken[-1:]]
        yield self.verdict(False, "endings", detail, rule="sentence endings", hits=last, hint=hint)
