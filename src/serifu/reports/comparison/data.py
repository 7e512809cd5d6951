"""A comparison as every format is given it, which is also the JSON report."""

from collections import Counter

import msgspec

from serifu.model.comparison import KINDS, Change, Comparison, Difference, Drop, Outlay, ScoreChange
from serifu.model.preference import JudgePreference, PeoplePreference
from serifu.model.style import StyleChange

COMPARISON_FORMAT = 1


class ComparisonReport(msgspec.Struct, omit_defaults=True):
    """The report of `compare --format json`."""

    format: int
    exit_code: int
    summary: dict[str, int]
    base: str
    new: str
    faults: tuple[str, ...]
    conditions: tuple[Difference, ...]
    changes: tuple[Change, ...]
    base_outlay: Outlay
    new_outlay: Outlay
    to_review: int
    drops: tuple[Drop, ...]
    preference: JudgePreference | None = None
    scores: tuple[ScoreChange, ...] = ()
    style: tuple[StyleChange, ...] = ()
    people_preference: PeoplePreference | None = None


def as_report(comparison: Comparison) -> ComparisonReport:
    changes = tuple(change.in_language() for change in comparison.changes)
    counts = Counter(change.kind for change in changes)
    same = {"unchanged": comparison.unchanged, "other_reply": comparison.other_reply}
    return ComparisonReport(
        format=COMPARISON_FORMAT,
        exit_code=comparison.exit_code,
        summary={str(kind): counts[kind] for kind in KINDS} | same,
        base=comparison.base,
        new=comparison.new,
        faults=comparison.faults,
        conditions=comparison.conditions,
        changes=changes,
        base_outlay=comparison.base_outlay,
        new_outlay=comparison.new_outlay,
        to_review=comparison.to_review,
        drops=comparison.drops,
        scores=comparison.scores,
        style=comparison.style,
        people_preference=comparison.people_preference,
        preference=comparison.preference.in_language() if comparison.preference else None,
    )
