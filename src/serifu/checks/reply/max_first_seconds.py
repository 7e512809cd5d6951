"""How long the user may wait for the first words."""

from collections.abc import Iterator

from serifu.checks.base import Check, Subject
from serifu.messages import message
from serifu.model.verdicts import Verdict


class MaxFirstSeconds(Check[float]):
    key = "max_first_seconds"
    summary = "the first text of a streamed reply arrives within this time"
    needs = ("live reply",)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        seconds = subject.reply.first_seconds
        if subject.reply.seconds is None:
            hint = message("check_behaviour.recorded_first_text")
            yield self.verdict("SKIP", "seconds", message("check_behaviour.not_timed"), hint=hint)
        elif seconds is None:
            yield self.verdict("ERROR", "error", message("check_behaviour.no_first_text"))
        else:
            holds = seconds <= self.options
            detail = message("check_behaviour.first_seconds", seconds=seconds, limit=self.options)
            yield self.verdict(holds, "seconds" if holds else "too slow", detail, rule="clock")
