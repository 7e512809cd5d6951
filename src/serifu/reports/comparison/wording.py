"""What the text, the Markdown and the page say of a comparison."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from serifu.messages import Message, Words, message, term
from serifu.model.comparison import Change, Comparison, Difference, Drop, Outlay, ScoreChange, Side
from serifu.model.pairs import pair_label
from serifu.problems import shorten
from serifu.reports.board import chance
from serifu.reports.comparison.data import ComparisonReport
from serifu.reports.reasons import Reason, detail_lines, reasons_in
from serifu.reports.style import style_lines
from serifu.reports.totals import money
from serifu.reports.wording import said

_ALWAYS_COUNTED = ("regressed", "fixed")
_EDITS = ("edited", "added", "removed")
_MOST_NAMED = 10
# Two runs always differ a little in their timing.
_SECONDS_WORTH_TELLING = 0.05


def change_counts(report: ComparisonReport) -> Message:
    parts = []
    for kind, count in report.summary.items():
        if count and kind == "error":
            parts.append(message("comparison_report.errors", count=count))
        elif count or kind in _ALWAYS_COUNTED:
            parts.append(message("comparison_report.count", count=count, kind=term("change_kind", kind)))
    return message("report.list", items=tuple(parts))


def outcome_lines(compared: Comparison | ComparisonReport) -> Iterator[Message]:
    """What decides the exit code, where the list of changes does not show it."""
    if compared.drops:
        yield message("comparison_report.come_and_go")
        # Of several pairs, only those that dropped are worth a line beside the whole.
        whole, *parts = compared.drops
        yield _drop_line(whole, "")
        yield from (_drop_line(drop, f"{drop.suite}: ") for drop in parts if drop.beyond_noise)
        barred = [change for change in compared.changes if change.kind == "regressed" and not change.tolerated]
        if barred:
            names = tuple(name for name, _ in named_changes(barred, with_suite=False))
            shown = names if len(names) <= _MOST_NAMED else (*names[:_MOST_NAMED], "…")
            yield message("comparison_report.not_tolerated", cases=shown)
    if compared.to_review:
        yield message("comparison_report.to_review", count=compared.to_review)


def figure_lines(compared: Comparison | ComparisonReport) -> Iterator[Message]:
    """How the scores and the style moved, which has no part in the exit code."""
    yield from _score_lines(compared.scores)
    yield from style_lines(compared.style)


def _score_lines(scores: Iterable[ScoreChange]) -> Iterator[Message]:
    for each in scores:
        base, new = (
            message("judging.mean_of", mean=side.mean, count=side.count) if side else "-"
            for side in (each.base, each.new)
        )
        yield message("judging.mean_change", criterion=shorten(each.criterion), base=base, new=new)


def _drop_line(drop: Drop, scope: str) -> Message:
    noise = message("comparison_report.real_drop") if drop.beyond_noise else message("comparison_report.no_real_drop")
    return message(
        "comparison_report.drop",
        scope=scope,
        worse=drop.worse,
        better=drop.better,
        cases=drop.cases,
        noise=noise,
        chance=chance(drop.p_value),
    )


def _status(side: Side | None) -> Words:
    if side is None:
        return message("comparison_report.absent")
    return f"{side.status} ({side.passes}/{side.attempts})" if side.attempts > 1 else side.status


def has_several_suites(report: ComparisonReport) -> bool:
    names = {each.suite for each in report.changes} | {each.suite for each in report.conditions if each.suite}
    return len(names) > 1


def named_changes(changes: Iterable[Change], *, with_suite: bool) -> Iterator[tuple[str, Change]]:
    """An edit to a case is shown once for all the pairs in which it had the same outcome."""
    alike: dict[object, list[Change]] = {}
    for position, change in enumerate(changes):
        outcome = (change.suite, change.id, _status(change.base), _status(change.new), change.note)
        alike.setdefault(outcome if change.kind in _EDITS else position, []).append(change)
    for first, *others in alike.values():
        name = f"{first.suite}: {first.id}" if with_suite else first.id
        if others:
            yield str(message("comparison_report.pairs", name=name, count=len(others) + 1)), first
        else:
            yield f"{name} {pair_label(first.target, first.character)}".rstrip(), first


def change_title(name: str, change: Change, arrow: str) -> str:
    title = f"{name}: {_status(change.base)} {arrow} {_status(change.new)}"
    if change.note:
        return str(message("comparison_report.with_note", title=title, note=change.note))
    return title


def difference_label(difference: Difference, *, with_suite: bool) -> str:
    what = str(term("fact", difference.what))
    return f"{difference.suite}: {what}" if with_suite and difference.suite else what


def difference_values(difference: Difference) -> list[str]:
    """Two long prompts are shown from just before where they part."""
    values = [difference.base, difference.new]
    same = sum(takewhile(bool, map(str.__eq__, difference.base, difference.new)))
    if same > 100:
        values = ["…" + value[same - 30 :] for value in values]
    return [shorten(value, 200) or str(message("comparison_report.no_value")) for value in values]


def outlay_changes(base: Outlay, new: Outlay) -> Iterator[tuple[str, str, str]]:
    """What changed in tokens, cost and latency: its name, and the two values."""
    tokens = [f"{each.input_tokens:,} / {each.output_tokens:,}" for each in (base, new)]
    if tokens[0] != tokens[1]:
        yield str(message("comparison_report.tokens")), tokens[0], tokens[1]
    if base.cost != new.cost:
        yield str(message("comparison_report.cost")), str(money(base.cost)), str(money(new.cost))
    if not (base.latency and new.latency):
        return
    if any(abs(base.latency[name] - new.latency[name]) >= _SECONDS_WORTH_TELLING for name in ("p50", "p95")):
        seconds = [
            message("board.seconds", usual=each.latency["p50"], slow=each.latency["p95"]) for each in (base, new)
        ]
        yield str(message("comparison_report.latency")), str(seconds[0]), str(seconds[1])


def _reasons(side: Side | None) -> list[Reason]:
    return list(reasons_in(side.turns, side.status)) if side else []


def change_lines(change: Change) -> Iterator[str]:
    """What went wrong, then the turns where it did, or else the last turn."""
    before, after = _reasons(change.base), _reasons(change.new)
    yield from (str(message("comparison_report.was", line=line)) for line in detail_lines(before))
    yield from detail_lines(after)
    turn_count = max(len(side.turns) for side in (change.base, change.new) if side)
    numbers = sorted({reason.number for reason in (*before, *after)})
    if turn_count and not numbers:
        numbers = [turn_count]
    for number in numbers:
        for line in _turn_lines(change, number):
            yield str(message("comparison_report.in_turn", turn=number, line=line) if turn_count > 1 else line)


def _turn_lines(change: Change, number: int) -> Iterator[Message]:
    old = change.base.turns[number - 1 : number] if change.base else ()
    new = change.new.turns[number - 1 : number] if change.new else ()
    for text in dict.fromkeys(turn.input for turn in (*old, *new)):
        yield message("comparison_report.input", text=shorten(text, 300))
    if old and old[0].reply:
        yield message("comparison_report.old", text=shorten(said(old[0]), 600))
    if new and new[0].reply:
        yield message("comparison_report.new", text=shorten(said(new[0]), 600))
