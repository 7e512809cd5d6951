"""Whether one case went worse or better from one run to the next, by more than luck."""

from collections import Counter
from typing import NamedTuple

from serifu.analysis.findings import Condition, essences, graded
from serifu.analysis.statistics import chance_of_drop
from serifu.model.comparison import ChangeKind
from serifu.model.results import Attempt, CaseResult

_Way = tuple[Condition, str | None]
"""A way to fail: a condition by itself, or with one thing that it found."""


class Counts(NamedTuple):
    """Attempts that broke no condition, out of all."""

    held: int
    total: int

    @classmethod
    def of(cls, result: CaseResult) -> "Counts":
        return cls(sum(attempt.status != "FAIL" for attempt in result.attempts), len(result.attempts))

    def __str__(self) -> str:
        return f"{self.held}/{self.total}"

    def is_below(self, other: "Counts") -> bool:
        return self.held * other.total < other.held * self.total


def varies(result: CaseResult) -> bool:
    """Whether its attempts differ in what they fail."""
    return len(result.attempts) > 1 and len({frozenset(_broken(attempt)) for attempt in result.attempts}) > 1


def classify(old: CaseResult, now: CaseResult, threshold: float) -> ChangeKind | None:
    """None where nothing moved. A drop is beyond noise if luck explains it less often than `threshold`."""
    if "ERROR" in (old.status, now.status):
        return "error"
    before, after = Counts.of(old), Counts.of(now)
    if now.status == "FAIL" and _dropped(before, after, threshold):
        return "unclear" if may_have_been_as_bad(old, now) else "regressed"
    if old.status == "FAIL" and now.status != "REVIEW" and _dropped(after, before, threshold):
        return "fixed"
    newly_broken = _newly_broken(old, now, threshold) if old.status == now.status == "FAIL" else None
    if newly_broken:
        return newly_broken
    same_rate = not before.is_below(after) and not after.is_below(before)
    return None if old.status == now.status and (same_rate or now.status == "PASS") else "unclear"


def _dropped(before: Counts, after: Counts, threshold: float) -> bool:
    return (before.held == before.total and after.held == 0) or chance_of_drop(before, after) <= threshold


def may_have_been_as_bad(old: CaseResult, now: CaseResult) -> bool:
    """A reply that nobody read may have been as bad as the one that was read and failed."""
    if not any(attempt.status == "REVIEW" for attempt in old.attempts):
        return False
    failures = (verdict for verdict in now.verdicts() if verdict.status == "FAIL")
    return all(verdict.question and not verdict.settled for verdict in failures)


def _newly_broken(old: CaseResult, now: CaseResult, threshold: float) -> ChangeKind | None:
    """A case that failed already can hide a new failure behind the old one."""
    before = Counter(way for attempt in old.attempts for way in _broken(attempt))
    after = Counter(way for attempt in now.attempts for way in _broken(attempt))
    unread = {way for attempt in old.attempts for way in _ways(attempt, "REVIEW")}
    settled = {way for attempt in now.attempts for way in _ways(attempt, "FAIL", only_settled=True)}
    old_total, new_total = len(old.attempts), len(now.attempts)
    for way in after.keys() - (unread - settled):
        held = Counts(old_total - before[way], old_total)
        holds = Counts(new_total - after[way], new_total)
        if _dropped(held, holds, threshold / len(after)):
            return "regressed"
    return "unclear" if after.keys() - before.keys() else None


def _broken(attempt: Attempt) -> set[_Way]:
    return _ways(attempt, "FAIL")


def _ways(attempt: Attempt, status: str, *, only_settled: bool = False) -> set[_Way]:
    found: set[_Way] = set()
    for condition, verdict in graded(attempt):
        if verdict.status == status and (verdict.settled or not only_settled):
            found.update((condition, essence) for essence in (None, *essences(verdict)))
    return found
