"""Names the condition that a stored verdict is about, so that two runs can be compared condition by condition."""

from serifu.model.results import Verdict
from serifu.regexes import pattern

# Labels and English details are part of the record's format, so this reads the verdicts of every release.
_DETAIL_IS_THE_CONDITION = frozenset((
    "found", "missing", "forbidden", "never says", "excused", "matches", "no match", "forbidden match",
    "equals", "not equal to", "starts with", "does not start with", "ends with", "does not end with",
    "called", "not called", "forbidden call", "called in order", "not called in order",
))  # fmt: skip
# One key looks for several kinds of fault, and a known one must not hide another.
_RULE_IS_THE_KIND = ("glitch", "personal data")


def condition_of(verdict: Verdict) -> str:
    """Such as `must_include: 返金`. It holds nothing of the reply, and nothing of where the condition was written.

    A verdict on a whole list, and a `length` that passes, name no one item or bound.
    """
    item = _item_of(verdict)
    return f"{verdict.check}: {item}" if item else verdict.check


def _item_of(verdict: Verdict) -> str:
    if verdict.question:
        return verdict.question.removeprefix(f"{verdict.check}: ")
    if verdict.label in _DETAIL_IS_THE_CONDITION:
        return verdict.detail
    if verdict.label in _RULE_IS_THE_KIND and verdict.status == "FAIL":
        return verdict.rule
    if verdict.label == "count":
        return verdict.detail.rpartition(" occurs ")[0]
    if verdict.label == "length":
        bound = pattern(r"at (?:least|most) \d+$").search(verdict.detail)
        return f"{bound[0]} {verdict.rule}" if bound else verdict.rule
    return verdict.rule if verdict.label == "python" else ""
