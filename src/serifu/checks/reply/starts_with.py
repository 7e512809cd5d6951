"""How a reply begins."""

from serifu.checks.support.fixed_text import EdgeText
from serifu.model.verdicts import Span


class StartsWith(EdgeText):
    key = "starts_with"
    summary = "the reply starts with this text"
    requires = True
    success_label = "starts with"
    failure_label = "does not start with"

    def part(self, start: int, end: int, size: int) -> Span:
        return start, min(end, start + size)
