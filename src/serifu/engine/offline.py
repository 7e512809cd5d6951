"""Grades the replies recorded in suites, where nothing is waited for or written, and so no event loop is needed."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from serifu.engine.plan import Entry, Plan, entries_of
from serifu.engine.shortcut import Shortcut
from serifu.grading.grade import grade, recorded_turns
from serifu.model.results import Attempt, CaseResult, case_result
from serifu.model.run import Run, Summary
from serifu.model.suite import Case, Suite
from serifu.records.format import Options

if TYPE_CHECKING:
    from serifu.records.reviews import Reviews


def reviews_of(suite: Suite) -> "Reviews":
    from serifu.records.reviews import Reviews

    def cases() -> Iterator[Case]:  # Walked only if a question needs the reviews.
        yield from (entry.case for entry in entries_of(suite))

    return Reviews(suite.path, cases(), character=suite.character_name, target=suite.target_name)


def check_recorded(plan: Plan, *, evidence: bool) -> Run:
    results: list[CaseResult] = []
    for _, entries in groupby(plan.entries, lambda entry: id(entry.suite)):
        results += _results(list(entries), plan.options, evidence=evidence)
    return Run(
        suites=tuple(suite.info() for suite in plan.suites),
        results=results,
        summary=Summary.of([result.status for result in results]),
        strict=plan.options.strict,
        warnings=plan.warnings,
        selection=plan.options.selection,
    )


def _results(entries: Sequence[Entry], options: Options, *, evidence: bool) -> Iterator[CaseResult]:
    """Of the entries of one suite."""
    suite = entries[0].suite
    info = suite.info()
    reviews = cache(lambda: reviews_of(suite))
    shortcut = None if evidence else Shortcut.of(suite.settings, options.match or suite.settings.match)
    for entry in entries:
        case = entry.case
        if shortcut and shortcut.passes(case):
            yield CaseResult(suite.name, case.id, "PASS", character=suite.character_name)
            continue
        rubric = entry.rubric(options)
        attempts: tuple[Attempt, ...] = ()
        if not case.skip:
            attempt = grade(rubric, recorded_turns(case), places=suite.places, evidence=evidence)
            asks = any(verdict.question for _, verdict in attempt.verdicts())
            attempts = (reviews().settle(attempt) if asks else attempt,)
        yield case_result(info, case, attempts, at=entry.at if evidence else None, system=rubric.system)
