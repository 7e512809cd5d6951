"""The whole reply."""

from serifu.checks.support.fixed_text import FixedText
from serifu.model.verdicts import Span


class Equals(FixedText):
    key = "equals"
    summary = "the reply is this text, apart from outer white space"
    requires = True
    success_label = "equals"
    failure_label = "not equal to"

    def part(self, start: int, end: int, size: int) -> Span:
        return start, end

    def only_reply(self) -> str:
        return self.options
