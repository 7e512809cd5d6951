"""GitHub Actions annotations, each at the line of the condition that failed."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from serifu.messages import message
from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.problems import Location, printable, shorten, without_controls
from serifu.reports.gate import gate_lines
from serifu.reports.reasons import Reason, case_name, place_of, reasons_of, warnings_of
from serifu.reports.wording import fixed_lines, headline, said, shown, summary_line

MOST_OF_A_LEVEL = 10


class Annotation(NamedTuple):
    level: str
    text: str
    title: str
    at: Location | None


def _data(text: str) -> str:
    lines = text.replace("%", "%25").replace("\r", "%0D").split("\n")
    return "%0A".join(map(without_controls, lines))


def _property(value: object) -> str:
    return _data(str(value)).replace(":", "%3A").replace(",", "%2C")


def _from_repository_top(file: str) -> str:
    root = os.environ.get("GITHUB_WORKSPACE") or os.getcwd()
    if os.path.abspath(file).startswith(os.path.join(root, "")):
        file = os.path.relpath(file, root)
    return file.replace(os.sep, "/")


def _command(annotation: Annotation) -> str:
    level, text, title, at = annotation
    properties: dict[str, object] = {}
    if at:
        properties = {"file": at.file and _from_repository_top(at.file), "line": at.line, "col": at.column}
    properties["title"] = title
    pairs = (f"{name}={_property(value)}" for name, value in properties.items() if value)
    return f"::{level} {','.join(pairs)}::{_data(text)}\n"


def _log_line(annotation: Annotation) -> str:
    parts = (annotation.at, annotation.title, annotation.text)
    return printable(": ".join(str(part) for part in parts if part)) + "\n"


def lines_of(annotations: Iterable[Annotation]) -> Iterator[str]:
    """GitHub would drop the surplus without a word, so that goes to the log, and the last annotation counts it."""
    counts: Counter[str] = Counter()
    last_shown: dict[str, Annotation] = {}
    for annotation in annotations:
        level = annotation.level
        counts[level] += 1
        if counts[level] < MOST_OF_A_LEVEL:
            yield _command(annotation)
        elif counts[level] == MOST_OF_A_LEVEL:
            last_shown[level] = annotation
        else:
            yield _log_line(annotation)
    for level, last in last_shown.items():
        more = counts[level] - MOST_OF_A_LEVEL
        note = f"\n{message('report.more_annotations', count=more)}" if more else ""
        yield _command(last._replace(text=last.text + note))


def render(run: Run) -> Iterator[str]:
    yield from lines_of(_of_run(run))
    yield f"{summary_line(run)}\n"


def _of_run(run: Run) -> Iterator[Annotation]:
    for result in shown(run):
        yield from _annotations(result, run)
    for warning in run.warnings:
        yield Annotation("warning", warning.message, warning.case or "serifu", warning.at)
    for fault in run.faults:
        yield Annotation("error", fault, "serifu", None)
    for line in fixed_lines(run):
        yield Annotation("notice", line, "serifu", None)
    for state in gate_lines(run):
        yield Annotation("notice" if run.gate.decision == "pass" else "error", str(state), "serifu", None)


def _annotations(result: CaseResult, run: Run) -> Iterator[Annotation]:
    title = f"{case_name(result)}: {headline(result)}"
    for reason in reasons_of(result):
        text = reason.line
        if reason.turn.reply:
            text += f"\n{message('report.reply')}: {shorten(said(reason.turn), 500)}"
        yield Annotation(_level(reason, result, run), text, title, place_of(reason, result))
    for warning in warnings_of(result):
        yield Annotation("warning", warning.message, warning.case, warning.at)


def _level(reason: Reason, result: CaseResult, run: Run) -> str:
    if result.status == "REVIEW" and not run.strict:
        return "notice"
    is_allowed = (reason.verdict and reason.verdict.known) or run.exit_code == 0
    return "warning" if is_allowed else "error"
