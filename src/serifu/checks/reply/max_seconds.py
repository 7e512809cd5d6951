"""How long the bot may take."""

from collections.abc import Iterator

from serifu.checks.base import Check, Subject
from serifu.messages import message
from serifu.model.verdicts import Verdict


class MaxSeconds(Check[float]):
    key = "max_seconds"
    summary = "the whole reply arrives within this time"
    needs = ("live reply",)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        seconds = subject.reply.seconds
        if seconds is None:
            hint = message("check_behaviour.recorded_reply")
            yield self.verdict("SKIP", "seconds", message("check_behaviour.not_timed"), hint=hint)
            return
        holds = seconds <= self.options
        detail = message("check_behaviour.seconds", seconds=seconds, limit=self.options)
        yield self.verdict(holds, "seconds" if holds else "too slow", detail, rule="clock")
