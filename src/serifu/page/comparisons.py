"""A comparison as the page shows it."""

from serifu.messages import message, term
from serifu.model.comparison import Change, ChangeKind, Comparison, Outlay, Side
from serifu.model.run import Run
from serifu.model.verdicts import Status
from serifu.page.cases import TurnView, turn_view
from serifu.page.languages import Said, said, stored
from serifu.page.view import View
from serifu.reports.comparison.wording import figure_lines, outcome_lines
from serifu.reports.masking import Masks
from serifu.reports.preference import people_lines
from serifu.reports.totals import money


class SideView(View, frozen=True):
    """`position` is the case's place in its run, from 1. It finds the case where its name is masked."""

    position: int | None
    status: Status
    passes: int
    attempts: int
    turns: list[TurnView]


class ChangeView(View, frozen=True):
    """`suite` is the key of its suite and pair, and `suite_name` that of the suite alone."""

    suite: str
    suite_name: str
    target: str
    character: str
    id: str
    kind: ChangeKind
    note: Said
    tags: tuple[str, ...]
    base: SideView | None
    new: SideView | None


class DifferenceView(View, frozen=True):
    suite: str
    what: Said
    base: str
    new: str


class ComparisonView(View, frozen=True):
    faults: list[Said]
    conditions: list[DifferenceView]
    changes: list[ChangeView]
    unchanged: int
    other_reply: int
    outcome: list[Said]
    movements: list[Said]
    outlays: tuple[list[Said], list[Said]]


def comparison_view(comparison: Comparison, base: Run, new: Run) -> ComparisonView:
    tags = {(result.suite_key, result.id): result.tags for run in (base, new) for result in run.results}
    masks = Masks([*base.results, *new.results])
    keys = [(change.suite_key, change.id) for change in comparison.changes]
    in_base, in_new = _positions(base), _positions(new)
    comparison = masks.comparison(comparison)
    changes = []
    for key, change in zip(keys, comparison.changes, strict=True):
        is_masked = key != (change.suite_key, change.id)
        positions = (in_base.get(key), in_new.get(key)) if is_masked else (None, None)
        changes.append(_change_view(change, masks.hidden(tags.get(key, ())), *positions))
    conditions = [
        DifferenceView(suite=each.suite, what=said(term("fact", each.what)), base=each.base, new=each.new)
        for each in comparison.conditions
    ]
    movements = (*people_lines(comparison.people_preference), *figure_lines(comparison))
    return ComparisonView(
        faults=[said(cause) for cause in comparison.causes],
        conditions=conditions,
        changes=changes,
        unchanged=comparison.unchanged,
        other_reply=comparison.other_reply,
        outcome=[said(line) for line in outcome_lines(comparison)],
        movements=[said(line) for line in movements],
        outlays=(_outlay_lines(comparison.base_outlay), _outlay_lines(comparison.new_outlay)),
    )


def _positions(run: Run) -> dict[tuple[str, str], int]:
    return {(result.suite_key, result.id): position for position, result in enumerate(run.results, 1)}


def _outlay_lines(outlay: Outlay) -> list[Said]:
    lines = []
    if outlay.latency:
        median, p95 = outlay.latency["p50"], outlay.latency["p95"]
        lines.append(message("page.latency", median=f"{median:.2f}", p95=f"{p95:.2f}"))
    if outlay.input_tokens or outlay.output_tokens:
        lines.append(message("page.tokens", input=f"{outlay.input_tokens:,}", output=f"{outlay.output_tokens:,}"))
    if outlay.cost:
        lines.append(message("page.cost", amount=money(outlay.cost)))
    return [said(line) for line in lines]


def _change_view(change: Change, tags: tuple[str, ...], in_base: int | None, in_new: int | None) -> ChangeView:
    return ChangeView(
        suite=change.suite_key,
        suite_name=change.suite,
        target=change.target or "",
        character=change.character or "",
        id=change.id,
        kind=change.kind,
        note=stored(change.note, change.note_message),
        tags=tags,
        base=_side_view(change.base, in_base),
        new=_side_view(change.new, in_new),
    )


def _side_view(side: Side | None, position: int | None) -> SideView | None:
    if side is None:
        return None
    turns = [turn_view(turn) for turn in side.turns]
    return SideView(position=position, status=side.status, passes=side.passes, attempts=side.attempts, turns=turns)
