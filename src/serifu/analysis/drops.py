"""Whether one case went worse or better from one run to the next, by more than luck."""

from collections import Counter
from typing import NamedTuple

from serifu.analysis.statistics import chance_of_drop
from serifu.model.comparison import ChangeKind
from serifu.model.results import Attempt, CaseResult

_Condition = tuple[int, str]
"""A step, or 0 for the whole conversation, and the name of one of its conditions."""


class Counts(NamedTuple):
    """Attempts that broke no condition, out of all."""

    held: int
    total: int

    @classmethod
    def of(cls, result: CaseResult) -> "Counts":
        return cls(sum(attempt.status != "FAIL" for attempt in result.attempts), len(result.attempts))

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
        return "unclear" if _may_have_been_as_bad(old, now) else "regressed"
    if old.status == "FAIL" and now.status != "REVIEW" and _dropped(after, before, threshold):
        return "fixed"
    newly_broken = _newly_broken(old, now, threshold) if old.status == now.status == "FAIL" else None
    if newly_broken:
        return newly_broken
    same_rate = not before.is_below(after) and not after.is_below(before)
    return None if old.status == now.status and (same_rate or now.status == "PASS") else "unclear"


def _dropped(before: Counts, after: Counts, threshold: float) -> bool:
    return (before.held == before.total and after.held == 0) or chance_of_drop(before, after) <= threshold


def _may_have_been_as_bad(old: CaseResult, now: CaseResult) -> bool:
    """A reply that nobody read may have been as bad as the one that was read and failed."""
    if not any(attempt.status == "REVIEW" for attempt in old.attempts):
        return False
    failures = (verdict for attempt in now.attempts for _, verdict in attempt.verdicts() if verdict.status == "FAIL")
    return all(verdict.question and not verdict.settled for verdict in failures)


def _newly_broken(old: CaseResult, now: CaseResult, threshold: float) -> ChangeKind | None:
    """A case that failed already can hide a new failure behind the old one."""
    before = Counter(condition for attempt in old.attempts for condition in _broken(attempt))
    after = Counter(condition for attempt in now.attempts for condition in _broken(attempt))
    unread = {condition for attempt in old.attempts for condition in _conditions(attempt, "REVIEW")}
    settled = {condition for attempt in now.attempts for condition in _conditions(attempt, "FAIL", only_settled=True)}
    old_total, new_total = len(old.attempts), len(now.attempts)
    for condition in after.keys() - (unread - settled):
        held = Counts(old_total - before[condition], old_total)
        holds = Counts(new_total - after[condition], new_total)
        if _dropped(held, holds, threshold / len(after)):
            return "regressed"
    return "unclear" if after.keys() - before.keys() else None


def _broken(attempt: Attempt) -> set[_Condition]:
    return _conditions(attempt, "FAIL")


def _conditions(attempt: Attempt, status: str, *, only_settled: bool = False) -> set[_Condition]:
    found = set()
    for number, verdict in attempt.verdicts():
        if verdict.status == status and (verdict.settled or not only_settled):
            step = 0 if verdict.overall else attempt.turns[number - 1].step or number
            found.add((step, verdict.identity))
    return found
