"""A comparison for a CI summary or a pull request."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from serifu.messages import Words, message, term
from serifu.reports.comparison.data import ComparisonReport
from serifu.reports.comparison.wording import (
    change_counts,
    change_lines,
    change_title,
    difference_label,
    difference_values,
    figure_lines,
    has_several_suites,
    named_changes,
    outcome_lines,
    outlay_changes,
)
from serifu.reports.markdown import ROOM, fault_note, fitted, literal, table_row
from serifu.reports.preference import case_entries, people_lines, summary_lines


def markdown_pieces(report: ComparisonReport) -> Iterator[str]:
    body = fitted(_entries(report), ROOM)
    yield f"# serifu: {change_counts(report)}\n\n"
    if body.left_out:
        yield f"{message('comparison_report.cut', count=body.left_out)}\n\n"
    yield from body.pieces


def _entries(report: ComparisonReport) -> Iterator[str]:
    with_suite = has_several_suites(report)
    yield from map(fault_note, report.faults)
    yield from (f"{literal(str(line))}\n\n" for line in (*outcome_lines(report), *figure_lines(report)))
    if report.preference:
        yield from (f"{literal(str(line))}\n\n" for line in summary_lines(report.preference))
    yield from (f"{literal(str(line))}\n\n" for line in people_lines(report.people_preference))
    yield f"## {message('comparison_report.conditions_heading')}\n\n"
    if report.conditions:
        yield f"{message('comparison_report.conditions_columns')}\n|---|---|---|\n"
    else:
        yield f"{message('comparison_report.the_same')}\n"
    for each in report.conditions:
        cells = [difference_label(each, with_suite=with_suite), *difference_values(each)]
        yield table_row(cells)
    outlay = list(outlay_changes(report.base_outlay, report.new_outlay))
    if outlay:
        yield f"\n## {message('comparison_report.outlay_heading')}\n\n"
        yield f"{message('comparison_report.conditions_columns')}\n|---|---|---|\n"
        yield from map(table_row, outlay)
    for kind, changes in groupby(report.changes, lambda change: change.kind):
        yield f"\n## {str(term('change_kind', kind)).capitalize()}\n"
        for name, change in named_changes(changes, with_suite=with_suite):
            yield _entry(change_title(name, change, "→"), change_lines(change))
    if report.preference and report.preference.cases:
        yield f"\n## {str(message('preference.heading')).capitalize()}\n"
        yield from (_entry(title, reasons) for title, reasons in case_entries(report.preference))


def _entry(title: str, lines: Iterable[Words]) -> str:
    items = "".join(f"- {literal(str(line))}\n" for line in lines)
    return f"\n### {literal(title)}\n\n{items}"
