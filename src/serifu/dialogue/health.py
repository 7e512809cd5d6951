"""Tells a server that is down, or a setting that is wrong, from a few cases that fail."""

from serifu.messages import Message, message
from serifu.targets.base import Fault

FAILURES_BEFORE_ANY_REPLY = 5
FAILURES_IN_A_ROW = 10


class Health:
    def __init__(self) -> None:
        self._has_answered = False
        self._failures = 0
        self._failed_cases: set[str] = set()
        self.diagnosis: Message | None = None

    def answered(self) -> None:
        self._has_answered = True
        self._failures = 0
        self._failed_cases.clear()
        self.diagnosis = None

    def failed(self, case: str, fault: Fault) -> None:
        """Takes a fault that retries did not mend."""
        if fault.kind == "reply" or (fault.kind == "rejected" and self._has_answered):
            return
        # One input that a server refuses every time, however often it is repeated, says nothing about the others.
        may_be_the_input = fault.delivered and (self._has_answered or fault.kind == "rejected")
        if may_be_the_input and case in self._failed_cases:
            return
        self._failed_cases.add(case)
        self._failures += 1
        if not self._has_answered and self._failures >= FAILURES_BEFORE_ANY_REPLY:
            self.diagnosis = message("dialogue.none_succeeded", count=self._failures, cause=fault.message)
        elif self._failures >= FAILURES_IN_A_ROW:
            self.diagnosis = message("dialogue.outage", count=self._failures, cause=fault.message)
