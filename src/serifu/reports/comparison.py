"""A comparison as text, Markdown or JSON."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, takewhile

import msgspec

from serifu.model.comparison import KINDS, Change, Comparison, Difference, Side
from serifu.problems import printable, shorten
from serifu.reports.markdown import literal
from serifu.reports.masking import masked
from serifu.reports.terminal import Style
from serifu.reports.wording import detail_lines, said, turn_findings

COMPARISON_FORMAT = 1
FORMATS = ("text", "markdown", "json")
_COLOURED_AS = {"regressed": "FAIL", "fixed": "PASS", "error": "ERROR", "unclear": "REVIEW"}


class ComparisonReport(msgspec.Struct):
    """The report of `compare --format json`."""

    format: int
    exit_code: int
    summary: dict[str, int]
    base: str
    new: str
    faults: tuple[str, ...]
    conditions: tuple[Difference, ...]
    changes: tuple[Change, ...]


def as_report(comparison: Comparison) -> ComparisonReport:
    changes = tuple(
        masked(change, (turn for side in (change.base, change.new) if side for turn in side.turns))
        for change in comparison.changes
    )
    counts = Counter(change.kind for change in changes)
    summary = {str(kind): counts[kind] for kind in KINDS} | {"unchanged": comparison.unchanged}
    return ComparisonReport(
        COMPARISON_FORMAT, comparison.exit_code, summary, comparison.base, comparison.new, comparison.faults,
        comparison.conditions, changes,
    )  # fmt: skip


def render(comparison: Comparison, name: str, style: Style | None = None) -> Iterator[str]:
    report = as_report(comparison)
    if name == "json":
        return iter([msgspec.json.format(msgspec.json.encode(report).decode()) + "\n"])
    return _markdown(report) if name == "markdown" else (f"{line}\n" for line in _text(report, style or Style()))


def _summary(report: ComparisonReport) -> str:
    counts = ((kind, count) for kind, count in report.summary.items() if count or kind in ("regressed", "fixed"))
    return ", ".join(f"{count} {'with errors' if kind == 'error' else kind}" for kind, count in counts)


def _status(side: Side | None) -> str:
    if side is None:
        return "absent"
    return f"{side.status} ({side.passes}/{side.attempts})" if side.attempts > 1 else side.status


def _several_suites(report: ComparisonReport) -> bool:
    return len({each.suite for each in report.changes} | {each.suite for each in report.conditions if each.suite}) > 1


def _title(change: Change, several: bool) -> str:
    suite = f"{change.suite}: " if several else ""
    note = change.note and f" ({change.note})"
    return f"{suite}{change.id}: {_status(change.base)} -> {_status(change.new)}{note}"


def _values(difference: Difference) -> tuple[str, str]:
    """Two long prompts are shown from where they part."""
    one, other = difference.base, difference.new
    same = sum(1 for _ in takewhile(bool, map(str.__eq__, one, other)))
    start = same - 30 if same > 100 else 0
    first, second = (shorten("…" * bool(start) + value[start:], 200) or "(none)" for value in (one, other))
    return first, second


def _lines(change: Change) -> Iterator[str]:
    """What went wrong, then the turns where it did with their old and new replies."""
    sides = [(name, side) for name, side in (("old", change.base), ("new", change.new)) if side]
    telling = [(name, side, list(turn_findings(side.turns, side.status))) for name, side in sides]
    for name, _, found in telling:
        yield from (f"{'was ' * (name == 'old')}{line}" for line in detail_lines(found))
    numbers = {side.turns.index(finding.turn) for _, side, found in telling for finding in found}
    for index in sorted(numbers) or range(max(len(side.turns) for _, side in sides))[-1:]:
        turns = [(name, side.turns[index]) for name, side in sides if index < len(side.turns)]
        prefix = f"turn {index + 1} " if any(len(side.turns) > 1 for _, side in sides) else ""
        yield from (f"{prefix}input: {shorten(text, 300)}" for text in dict.fromkeys(turn.input for _, turn in turns))
        yield from (f"{prefix}{name}: {shorten(said(turn), 600)}" for name, turn in turns if turn.reply)


def _label(difference: Difference, several: bool) -> str:
    return f"{difference.suite}: {difference.what}" if several and difference.suite else difference.what


def _text(report: ComparisonReport, style: Style) -> Iterator[str]:
    several = _several_suites(report)
    yield "conditions that differ:" if report.conditions else "conditions: the same"
    yield from (printable(f"  {_label(each, several)}: {' -> '.join(_values(each))}") for each in report.conditions)
    for kind, changes in groupby(report.changes, lambda change: change.kind):
        yield style.paint(f"{kind}:", _COLOURED_AS.get(kind, "frame"))
        for change in changes:
            yield printable(f"  {_title(change, several)}")
            yield from (printable(f"    {line}") for line in _lines(change))
    yield f"summary: {_summary(report)}"


def _markdown(report: ComparisonReport) -> Iterator[str]:
    several = _several_suites(report)
    yield f"# serifu: {_summary(report)}\n\n"
    yield from (f"**Not whole:** {literal(fault)}\n\n" for fault in report.faults)
    yield "## Conditions\n\n" + ("| | Base | New |\n|---|---|---|\n" if report.conditions else "The same.\n")
    for each in report.conditions:
        yield f"| {' | '.join(map(literal, (_label(each, several), *_values(each))))} |\n"
    for kind, changes in groupby(report.changes, lambda change: change.kind):
        yield f"\n## {kind.capitalize()}\n"
        for change in changes:
            yield f"\n### {literal(_title(change, several).replace(' -> ', ' → '))}\n\n"
            yield from (f"- {literal(line)}\n" for line in _lines(change))
