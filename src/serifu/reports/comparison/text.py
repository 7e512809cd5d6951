"""A comparison for a terminal."""

from collections.abc import Iterator
from itertools import groupby

from serifu.messages import message, term
from serifu.model.preference import JudgePreference
from serifu.problems import printable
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
from serifu.reports.preference import case_entries, people_lines, summary_lines
from serifu.reports.terminal import Style

_COLOURED_AS = {"regressed": "FAIL", "fixed": "PASS", "error": "ERROR", "unclear": "REVIEW"}


def text_lines(report: ComparisonReport, style: Style) -> Iterator[str]:
    with_suite = has_several_suites(report)
    if report.conditions:
        yield str(message("comparison_report.conditions_differ"))
    else:
        yield str(message("comparison_report.conditions_same"))
    for each in report.conditions:
        yield printable(f"  {difference_label(each, with_suite=with_suite)}: {' -> '.join(difference_values(each))}")
    for kind, changes in groupby(report.changes, lambda change: change.kind):
        yield style.paint(f"{term('change_kind', kind)}:", _COLOURED_AS.get(kind, "frame"))
        for name, change in named_changes(changes, with_suite=with_suite):
            yield printable(f"  {change_title(name, change, '->')}")
            yield from (printable(f"    {line}") for line in change_lines(change))
    if report.preference:
        yield from _preference_text(report.preference, style)
    yield from (printable(str(line)) for line in people_lines(report.people_preference))
    for what, before, after in outlay_changes(report.base_outlay, report.new_outlay):
        yield printable(f"{what}: {before} -> {after}")
    yield from (printable(str(line)) for line in (*figure_lines(report), *outcome_lines(report)))
    yield str(message("report.summary", counts=change_counts(report)))


def _preference_text(preference: JudgePreference, style: Style) -> Iterator[str]:
    yield style.paint(f"{message('preference.heading')}:", "frame")
    for title, reasons in case_entries(preference):
        yield printable(f"  {title}")
        yield from (printable(f"    {reason}") for reason in reasons)
    yield from (printable(f"  {line}") for line in summary_lines(preference))
