"""Which failures a run has, and which of another run's are known already."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from serifu.analysis.baseline_file import KnownFailure
from serifu.analysis.mapped import MappedResults
from serifu.messages import Message, Words, message
from serifu.model.pairs import pair_label, suite_key
from serifu.model.results import CaseResult, TurnResult, Verdict
from serifu.model.run import Run
from serifu.problems import Location
from serifu.text.folding import nfc


class _Condition(NamedTuple):
    """A condition at its place in a case."""

    turn: int | Literal["overall"]
    name: str


def _condition(number: int, turn: TurnResult, verdict: Verdict) -> _Condition:
    name = nfc(verdict.identity)
    if verdict.overall:
        return _Condition("overall", name)
    # A user who reacts may need more turns or fewer, so their step is what counts.
    return _Condition(turn.step or number, name)


def _graded(result: CaseResult) -> Iterator[tuple[_Condition, Verdict]]:
    for attempt in result.attempts:
        for number, verdict in attempt.verdicts():
            yield _condition(number, attempt.turns[number - 1], verdict), verdict


def _failing(result: CaseResult) -> dict[_Condition, int]:
    """How many conditions of each name failed, in any attempt. They are told apart by where they were written."""
    places: dict[_Condition, set[Location | None]] = {}
    for condition, verdict in _graded(result):
        if verdict.status == "FAIL":
            places.setdefault(condition, set()).add(verdict.at)
    return {condition: len(found) for condition, found in places.items()}


def failures_of(results: Iterable[CaseResult]) -> list[KnownFailure]:
    """Sorted, so that the file changes only where the failures do."""
    failures = [
        KnownFailure(
            suite=result.suite,
            target=result.target,
            character=result.character,
            case=result.id,
            turn=condition.turn,
            condition=condition.name,
            times=times,
        )
        for result in results
        if result.status == "FAIL"
        for condition, times in _failing(result).items()
    ]
    return sorted(failures, key=_order)


def _order(failure: KnownFailure) -> tuple[str, str, str, str, float, str]:
    turn = float("inf") if failure.turn == "overall" else failure.turn
    pair = failure.target or "", failure.character or ""
    return failure.suite, *pair, failure.case, turn, failure.condition


def with_baseline(run: Run, failures: Iterable[KnownFailure]) -> Run:
    """The run with its known failures marked, and with those that are gone listed as fixed."""
    baseline = _Baseline(failures)
    results = MappedResults(run.results, baseline.marked)
    known = 0
    fixed: list[Words] = []
    for result in results:
        known += result.known
        fixed += baseline.fixed_in(result)
    return replace(run, results=results, known=known, fixed=tuple(fixed))


class _Baseline:
    def __init__(self, failures: Iterable[KnownFailure]) -> None:
        self._by_case: dict[tuple[str, str], dict[_Condition, int]] = {}
        for each in failures:
            case = nfc(suite_key(each.suite, each.target, each.character)), nfc(each.case)
            self._by_case.setdefault(case, {})[_Condition(each.turn, nfc(each.condition))] = each.times

    def _listed(self, result: CaseResult) -> dict[_Condition, int]:
        return self._by_case.get((nfc(result.suite_key), nfc(result.id)), {})

    def marked(self, result: CaseResult) -> CaseResult:
        listed = self._listed(result)
        if result.status != "FAIL" or not listed:
            return result
        failing = _failing(result)
        known = {condition for condition, times in failing.items() if times <= listed.get(condition, 0)}
        attempts = []
        for attempt in result.attempts:
            turns = (_marked_turn(number, turn, known) for number, turn in enumerate(attempt.turns, 1))
            attempts.append(replace(attempt, turns=tuple(turns)))
        return replace(result, attempts=tuple(attempts), known=len(known) == len(failing))

    def fixed_in(self, result: CaseResult) -> list[Message]:
        """A condition that nobody could grade this time is not fixed."""
        listed = self._listed(result)
        if result.status in ("ERROR", "SKIP") or not listed:
            return []
        unsettled = {condition for condition, verdict in _graded(result) if verdict.status != "PASS"}
        return [_described(condition, result) for condition in listed if condition not in unsettled]


def _marked_turn(number: int, turn: TurnResult, known: set[_Condition]) -> TurnResult:
    verdicts = []
    for verdict in turn.verdicts:
        is_known = verdict.status == "FAIL" and _condition(number, turn, verdict) in known
        verdicts.append(replace(verdict, known=True) if is_known else verdict)
    return replace(turn, verdicts=tuple(verdicts))


def _described(condition: _Condition, result: CaseResult) -> Message:
    case = f"{result.id} {pair_label(result.target, result.character)}".rstrip()
    if condition.turn == "overall":
        return message("baseline.fixed_overall", case=case, what=condition.name)
    return message("baseline.fixed_in_turn", case=case, turn=condition.turn, what=condition.name)
