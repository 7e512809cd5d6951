"""Finds the verdicts that redaction would change, by grading a conversation before and after it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from serifu.grading.grade import grade
from serifu.grading.rubric import Rubric
from serifu.messages import Message, message
from serifu.model.expect import NOTHING, Expect
from serifu.model.results import Attempt, TurnResult

_WORST_FIRST = ("ERROR", "FAIL", "REVIEW", "PASS", "SKIP")


class Version(NamedTuple):
    """A conversation and what it is graded by, in the original or in the copy."""

    rubric: Rubric
    turns: Sequence[TurnResult]


def exchanges(turns: Sequence[TurnResult]) -> list[object]:
    return [(turn.input, turn.reply) for turn in turns]


def changed_verdicts(
    original: Version, copy: Version, settle: Callable[[Attempt], Attempt] = lambda attempt: attempt
) -> Iterator[Message]:
    """`settle` brings in people's answers."""
    rubrics = [original.rubric, copy.rubric]
    if exchanges(original.turns) == exchanges(copy.turns):
        rubrics = _only_what_differs(original.rubric, copy.rubric)
    old = settle(grade(rubrics[0], original.turns, evidence=False))
    new = settle(grade(rubrics[1], copy.turns, evidence=False))
    for number, (before, after) in enumerate(zip(old.turns, new.turns, strict=True), 1):
        for check in dict.fromkeys(verdict.check for verdict in before.verdicts):
            was, now = _worst(before, check), _worst(after, check)
            if was == now:
                continue
            what = message("redact.would_change", check=check, was=was, now=now)
            yield message("common.in_turn", turn=number, what=what) if len(old.turns) > 1 else what


def _only_what_differs(old: Rubric, new: Rubric) -> list[Rubric]:
    """One replaced value in the suite's `allow` must not have every condition of every case graded twice."""
    old_block, new_block = old.settings.expect, new.settings.expect
    if replace(old, suite=new.suite, settings=replace(old.settings, expect=new_block)) != new:
        return [old, new]
    keys = [key for key in old_block.keys() if getattr(old_block, key) != getattr(new_block, key)]  # noqa: SIM118
    steps = tuple(replace(step, expect=_part(step.expect, keys)) for step in old.case.turns)
    case = replace(old.case, expect=_part(old.case.expect, keys), overall=_part(old.case.overall, keys), turns=steps)
    return [
        replace(each, case=case, settings=replace(each.settings, expect=_part(each.settings.expect, keys)))
        for each in (old, new)
    ]


def _part(block: Expect, keys: list[str]) -> Expect:
    return replace(NOTHING, **{key: getattr(block, key) for key in keys})


def _worst(turn: TurnResult, check: str) -> str:
    statuses = (verdict.status for verdict in turn.verdicts if verdict.check == check)
    return min(statuses, key=_WORST_FIRST.index, default="PASS")
