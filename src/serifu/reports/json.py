"""The whole run as JSON, for programs."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from serifu.analysis.board import Board
from serifu.analysis.cost import Bill, Cost
from serifu.analysis.statistics import Totals, pass_to_the, wilson
from serifu.model.conversation import HistoryMessage
from serifu.model.gate import GateResult
from serifu.model.results import Attempt, CaseResult
from serifu.model.run import Run, Summary
from serifu.model.verdicts import Status
from serifu.problems import Location, Problem, without_ci_commands
from serifu.reports.board import board
from serifu.reports.reasons import details_of, warnings_of
from serifu.reports.totals import totals_and_bill
from serifu.reports.wording import has_board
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


class CaseReport(Struct, kw_only=True, omit_defaults=True):
    """`details` are the indented lines of the text report. `known` is set on a failure that the baseline lists."""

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
    target: str | None
    character: str | None
    sources: tuple[str, ...] = ()
    known: bool = False


class SuiteReport(Struct):
    name: str
    path: str
    revision: str


class TotalsReport(Totals, frozen=True):
    """The tokens here are the bot's. `cost` is for all parties together and null if unknown, and `bill` splits it."""

    cost: Cost | None
    bill: Bill


class Report(Struct, kw_only=True, omit_defaults=True):
    """The report of `--format json`."""

    format: int
    serifu: str
    started: str
    exit_code: int
    summary: Summary
    gate: GateResult
    faults: tuple[str, ...]
    warnings: list[ProblemReport]
    suites: list[SuiteReport]
    totals: TotalsReport
    board: Board | None = None
    known: int = 0
    fixed: tuple[str, ...] = ()
    cases: list[CaseReport]


def _reliability(result: CaseResult) -> Reliability | None:
    passes, total = result.passes, len(result.attempts)
    if total < 2:
        return None
    chances = [pass_to_the(k, passes, total) for k in range(1, min(total, _MOST_K) + 1)]
    return Reliability(flaky=result.flaky, wilson_95=wilson(passes, total), pass_k=chances)


def case_report(result: CaseResult) -> CaseReport:
    result = result.in_language()
    return CaseReport(
        suite=result.suite,
        id=result.id,
        status=result.status,
        at=result.at,
        details=details_of(result),
        warnings=_reported(warnings_of(result)),
        tags=result.tags,
        description=result.description,
        metadata=result.metadata,
        skip=result.skip,
        passes=result.passes,
        reliability=_reliability(result),
        history=result.history,
        attempts=result.attempts,
        target=result.target,
        character=result.character,
        sources=result.sources,
        known=result.known,
    )


def render(run: Run) -> Iterator[str]:
    """One case to a line, so that no more than one is in memory."""
    suites = {suite.name: SuiteReport(suite.name, suite.path, suite.revision) for suite in run.suites}
    figures, used = totals_and_bill(run)
    head = Report(
        format=REPORT_FORMAT,
        serifu=VERSION,
        started=run.started,
        exit_code=run.exit_code,
        summary=run.summary,
        gate=run.gate,
        faults=run.faults,
        warnings=_reported(run.warnings),
        suites=list(suites.values()),
        totals=TotalsReport(**asdict(figures), cost=used.total, bill=used),
        board=board(run) if has_board(run) else None,
        known=run.known,
        fixed=tuple(map(str, run.fixed)),
        cases=[],
    )
    yield encoded(head).removesuffix("]}")
    separator = "\n"
    for result in run.results:
        yield separator + encoded(case_report(result))
        separator = ",\n"
    yield "\n]}\n"


def encoded(value: object) -> str:
    return without_ci_commands(msgspec.json.encode(value).decode(), "\\u{:04x}")
