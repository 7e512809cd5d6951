"""Regular expressions that a reply must match."""

from collections.abc import Iterable, Iterator
from typing import Any

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.reply.must_not_match import MustNotMatch
from serifu.checks.support import pattern_validation, patterns
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.verdicts import Verdict


class MustMatch(Check[tuple[str, ...]]):
    key = "must_match"
    summary = "every regular expression matches"
    overall = "some reply"
    requires = True

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        return patterns.search(self, subject)

    def defects(self, writing: Writing) -> Iterable[Flaw]:
        return pattern_validation.defects(self.options, forbids=False)

    def clashes(self, other: Check[Any], match: Match) -> Iterator[Flaw]:
        if not isinstance(other, MustNotMatch):
            return
        for item, pattern in enumerate(self.options):
            if pattern in other.options:
                yield (item,), message("lint.pattern_forbidden", pattern=pattern)
