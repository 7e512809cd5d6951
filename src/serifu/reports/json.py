"""The whole run as JSON, for programs."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct

from serifu.analysis.statistics import Totals, pass_to_the, wilson
from serifu.model.conversation import HistoryMessage
from serifu.model.results import Attempt, CaseResult, Status
from serifu.model.run import Run, Summary
from serifu.problems import Location, Problem
from serifu.reports.masking import shown
from serifu.reports.wording import detail_lines, findings, totals, warnings_of
from serifu.version import VERSION

REPORT_FORMAT = 1
_MOST_K = 10


class ProblemReport(Struct, omit_defaults=True):
    """A defect in test data or usage, or a warning about it."""

    message: str
    at: Location | None = None
    case: str = ""


def _reported(problems: Iterable[Problem]) -> list[ProblemReport]:
    return [ProblemReport(problem.message, problem.at, problem.case) for problem in problems]


class Reliability(Struct):
    """For a case with repeats. `pass_k[0]` is pass^1."""

    flaky: bool
    wilson_95: tuple[float, float]
    pass_k: list[float]


class CaseReport(Struct):
    """`details` are the indented lines of the text report."""

    suite: str
    id: str
    status: Status
    at: Location | None
    details: list[str]
    warnings: list[ProblemReport]
    tags: tuple[str, ...]
    description: str | None
    metadata: dict[str, Any] | None
    skip: str | None
    passes: int
    reliability: Reliability | None
    history: tuple[HistoryMessage, ...]
    attempts: tuple[Attempt, ...]


class SuiteReport(Struct):
    name: str
    path: str
    revision: str


class Report(Struct):
    """The report of `--format json`."""

    format: int
    serifu: str
    started: str
    exit_code: int
    summary: Summary
    faults: tuple[str, ...]
    warnings: list[ProblemReport]
    suites: list[SuiteReport]
    totals: Totals
    cases: list[CaseReport]


def case_report(result: CaseResult) -> CaseReport:
    passes, total = result.passes, len(result.attempts)
    chances = [pass_to_the(k, passes, total) for k in range(1, min(total, _MOST_K) + 1)]
    return CaseReport(
        result.suite, result.id, result.status, result.at, detail_lines(findings(result)),
        _reported(warnings_of(result)),
        result.tags, result.description, result.metadata, result.skip, passes,
        Reliability(result.flaky, wilson(passes, total), chances) if total > 1 else None,
        result.history, result.attempts,
    )  # fmt: skip


def render(run: Run) -> Iterator[str]:
    """One case to a line, so that no more than one is in memory."""
    suites = [SuiteReport(suite.name, suite.path, suite.revision) for suite in run.suites]
    head = Report(
        REPORT_FORMAT,
        VERSION,
        run.started,
        run.exit_code,
        run.summary,
        run.faults,
        _reported(run.warnings),
        suites,
        totals(run),
        [],
    )
    yield msgspec.json.encode(head).decode().removesuffix("]}")
    for index, result in enumerate(shown(run)):
        yield ("," if index else "") + "\n" + msgspec.json.encode(case_report(result)).decode()
    yield "\n]}\n"
