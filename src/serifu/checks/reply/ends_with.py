"""How a reply ends."""

from serifu.checks.support.fixed_text import EdgeText
from serifu.model.verdicts import Span


class EndsWith(EdgeText):
    key = "ends_with"
    summary = "the reply ends with this text"
    requires = True
    success_label = "ends with"
    failure_label = "does not end with"

    def part(self, start: int, end: int, size: int) -> Span:
        return max(start, end - size), end
