"""Grades the replies recorded in suites, where nothing is waited for or written, and so no event loop is needed."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from serifu.engine.batches import words_split_ahead
from serifu.engine.cores import on_all_cores
from serifu.engine.plan import Entry, Plan, entries_of
from serifu.engine.shortcut import Shortcut
from serifu.grading.grade import grade, recorded_turns
from serifu.model.results import Attempt, CaseResult, TurnResult, attempt_status, case_result
from serifu.model.run import Run, Summary
from serifu.model.suite import Case, Suite
from serifu.problems import Location

if TYPE_CHECKING:
    from serifu.records.reviews import Reviews

_Outcome = Literal["PASS"] | tuple[tuple[TurnResult, ...], Location | None]
"""A pass with nothing more to say, or a case's graded turns, which a skipped case lacks, and its place."""


def reviews_of(suite: Suite) -> "Reviews":
    from serifu.records.reviews import Reviews

    def cases() -> Iterator[Case]:  # Walked only if a question needs the reviews.
        yield from (entry.case for entry in entries_of(suite))

    return Reviews(suite.path, cases(), character=suite.character_name, target=suite.target_name)


def check_recorded(plan: Plan, *, evidence: bool) -> Run:
    results: list[CaseResult] = []
    grader = _Grader(plan, evidence=evidence)
    with on_all_cores(grader.outcomes, plan.entries) as outcomes:
        for entry, outcome in zip(plan.entries, outcomes, strict=True):
            if outcome is None:
                outcome = grader.outcome(entry)
            results.append(bare_pass(entry) if isinstance(outcome, str) else grader.result(entry, *outcome))
    return Run(
        suites=tuple(suite.info() for suite in plan.suites),
        results=results,
        summary=Summary.of([result.status for result in results]),
        strict=plan.options.strict,
        warnings=plan.warnings,
        selection=plan.options.selection,
    )


def says_only_pass(attempt: Attempt) -> bool:
    """Whether nothing is lost by leaving the attempt out of results that need no evidence."""
    if attempt.status != "PASS":
        return False
    return not any(verdict.warning or verdict.question for turn in attempt.turns for verdict in turn.verdicts)


def bare_pass(entry: Entry) -> CaseResult:
    suite, case = entry.suite, entry.case
    return CaseResult(
        suite.name,
        case.id,
        "PASS",
        tags=case.tags,
        description=case.description,
        metadata=case.metadata,
        character=suite.character_name,
    )


class _Grader:
    def __init__(self, plan: Plan, *, evidence: bool) -> None:
        self._options = plan.options
        self._evidence = evidence
        self._infos = {suite.key: suite.info() for suite in plan.suites}
        self._reviews: dict[str, Reviews] = {}

    def outcomes(self, entries: Sequence[Entry]) -> list[_Outcome | None]:
        """None for each case that runs users' code."""
        outcomes: list[_Outcome | None] = ["PASS"] * len(entries)
        in_full = self._beyond_shortcut(entries)
        with words_split_ahead(in_full.values(), self._options):
            for position, entry in in_full.items():
                outcomes[position] = None if entry.runs_user_code else self.outcome(entry)
        return outcomes

    def _beyond_shortcut(self, entries: Sequence[Entry]) -> dict[int, Entry]:
        """Those that must be graded in full, by their position."""
        remaining = {}
        suite = shortcut = None
        for position, entry in enumerate(entries):
            if entry.suite is not suite and not self._evidence:
                suite = entry.suite
                shortcut = Shortcut.of(suite.settings, self._options.match or suite.settings.match)
            if not (shortcut and shortcut.passes(entry.case)):
                remaining[position] = entry
        return remaining

    def outcome(self, entry: Entry) -> _Outcome:
        turns: tuple[TurnResult, ...] = ()
        if not entry.case.skip:
            rubric = entry.rubric(self._options)
            attempt = grade(rubric, recorded_turns(entry.case), places=entry.suite.places, evidence=self._evidence)
            if not self._evidence and says_only_pass(attempt):
                return "PASS"
            turns = attempt.turns
        return turns, entry.at if self._evidence else None

    def result(self, entry: Entry, turns: tuple[TurnResult, ...], at: Location | None) -> CaseResult:
        suite, case = entry.suite, entry.case
        attempts: tuple[Attempt, ...] = ()
        if turns:
            # It is made here, since a default that has been pickled is no longer left out of a report.
            attempts = (Attempt(suite.key, case.id, repeat=1, status=attempt_status(turns), turns=turns),)
        if any(verdict.question for attempt in attempts for _, verdict in attempt.verdicts()):
            if suite.key not in self._reviews:
                self._reviews[suite.key] = reviews_of(suite)
            attempts = tuple(map(self._reviews[suite.key].settle, attempts))
        return case_result(self._infos[suite.key], case, attempts, at=at, system=suite.settings.system_of(case))
