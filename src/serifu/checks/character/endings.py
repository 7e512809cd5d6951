"""How a character ends its sentences."""

from collections.abc import Iterator

from serifu.checks.base import Subject
from serifu.checks.support.character_rules import SpeechRule, speech_of
from serifu.messages import Words, message
from serifu.model.results import Verdict


class Endings(SpeechRule[tuple[str, ...]]):
    key = "endings"
    summary = "at least one spoken sentence ends in one of these"

    def on_speech(self, subject: Subject) -> Iterator[Verdict]:
        if subject.reply.text:
            yield self._verdict_on(subject)

    def _verdict_on(self, subject: Subject) -> Verdict:
        spoken = speech_of(subject).sentence_endings(self.options)
        fitting = [hit for hit in spoken if hit.rule == "same"]
        if fitting:
            detail = message("check_character.endings", endings=self.options)
            return self.verdict(True, "endings", detail, rule="sentence endings", hits=fitting)
        respelled = [hit for hit in spoken if hit.rule == "other kana"]
        hint: Words = ""
        if respelled:
            hint = message("check_character.ending_in_other_kana")
        elif len(spoken) > 1:
            hint = message("check_character.last_is_marked")
        detail = message("check_character.no_ending", endings=self.options)
        return self.verdict(
            False, "endings", detail, rule="sentence endings", hits=(respelled or spoken)[-1:], hint=hint
        )
