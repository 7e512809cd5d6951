"""Which of a run's failures a baseline knows: the same condition, failing in the same way on the same input."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from serifu.analysis.baseline_file import Baseline, FirstFailure, KnownFailure, Listed
from serifu.analysis.drops import Counts
from serifu.analysis.failures import failures_in, traces_of
from serifu.analysis.findings import Condition, condition_of, graded
from serifu.analysis.mapped import MappedResults
from serifu.analysis.statistics import chance_of_drop
from serifu.messages import Message, Words, message
from serifu.model.pairs import pair_label, suite_key
from serifu.model.results import CaseResult, TurnResult
from serifu.model.run import Run
from serifu.model.verdicts import Verdict
from serifu.problems import Location, Problem
from serifu.records.older import name_in_first_baseline
from serifu.text.folding import nfc

ALARM_RATE = 0.04


def failures_of(results: Iterable[CaseResult]) -> list[KnownFailure]:
    """Sorted, so that the file changes only where the failures do."""
    failures = (each for result in results if result.status == "FAIL" for each in failures_in(result).values())
    return sorted(failures, key=_order)


def _order(failure: KnownFailure) -> tuple[str, str, str, str, float, str]:
    turn = float("inf") if failure.turn == "overall" else failure.turn
    pair = failure.target or "", failure.character or ""
    return failure.suite, *pair, failure.case, turn, failure.condition


def with_baseline(run: Run, baseline: Baseline) -> Run:
    """The run with its known failures marked, and with those that are gone listed as fixed."""
    lookup = _Lookup(baseline)
    results = MappedResults(run.results, lookup.marked)
    known = 0
    fixed: list[Words] = []
    warnings = list(run.warnings)
    if baseline.format == 1:
        warnings.append(Problem(message("baseline.write_again"), Location(baseline.path)))
    for result in results:
        known += result.known
        fixed += lookup.fixed_in(result)
        warnings += (Problem(cause, result.at, result.id) for cause in lookup.objections(result))
    return replace(run, results=results, known=known, fixed=tuple(fixed), warnings=tuple(warnings))


class _Lookup:
    def __init__(self, baseline: Baseline) -> None:
        self._is_first_format = baseline.format == 1
        self._by_case: dict[tuple[str, str], dict[Condition, Listed]] = {}
        varying = set()
        for each in baseline.failures:
            case = nfc(suite_key(each.suite, each.target, each.character)), nfc(each.case)
            self._by_case.setdefault(case, {})[Condition(each.turn, nfc(each.condition))] = each
            if isinstance(each, KnownFailure) and each.failed < each.attempts:
                varying.add(case)
        # The more cases vary, the likelier one of them looks worse by luck, so they share the allowed rate.
        self._threshold = ALARM_RATE / max(1, len(varying))

    def _listed(self, result: CaseResult) -> dict[Condition, Listed]:
        return self._by_case.get((nfc(result.suite_key), nfc(result.id)), {})

    def _as_listed(self, condition: Condition, verdict: Verdict) -> Condition:
        return condition._replace(name=nfc(name_in_first_baseline(verdict))) if self._is_first_format else condition

    def marked(self, result: CaseResult) -> CaseResult:
        if result.status != "FAIL" or not self._listed(result):
            return result
        known = self._known_by_name(result) if self._is_first_format else self._known(result)
        attempts = []
        for attempt in result.attempts:
            turns = (_marked_turn(turn, number, known) for number, turn in enumerate(attempt.turns, 1))
            attempts.append(replace(attempt, turns=tuple(turns)))
        failures = (verdict for attempt in attempts for _, verdict in attempt.verdicts() if verdict.status == "FAIL")
        return replace(result, attempts=tuple(attempts), known=all(verdict.known for verdict in failures))

    def _known(self, result: CaseResult) -> set[tuple[Condition, tuple[str, ...]]]:
        """Each condition with the findings of those of its verdicts that are known."""
        standing = {
            condition: (then, now)
            for condition, then, now in self._listed_and_failing(result)
            if not self._objection(then, now, result)
        }
        known = set()
        for condition, verdict in _failed(result):
            if condition not in standing:
                continue
            then, now = standing[condition]
            traces = traces_of(verdict)
            has_more = any(now.personal_data[kind] > then.personal_data.get(kind, 0) for kind, _ in traces.personal)
            if traces.digests <= set(then.found) and not has_more:
                known.add((condition, verdict.found))
        return known

    def _known_by_name(self, result: CaseResult) -> set[tuple[Condition, tuple[str, ...]]]:
        """Format 1 says only how many conditions of each name failed. They differ in where they were written."""
        listed = self._listed(result)
        places: defaultdict[Condition, set[Location | None]] = defaultdict(set)
        for condition, verdict in _failed(result):
            places[self._as_listed(condition, verdict)].add(verdict.at)
        known = set()
        for condition, verdict in _failed(result):
            name = self._as_listed(condition, verdict)
            then = listed.get(name)
            if isinstance(then, FirstFailure) and len(places[name]) <= then.times:
                known.add((condition, verdict.found))
        return known

    def _listed_and_failing(self, result: CaseResult) -> Iterator[tuple[Condition, KnownFailure, KnownFailure]]:
        listed = self._listed(result)
        for condition, now in failures_in(result).items():
            then = listed.get(condition)
            if isinstance(then, KnownFailure):
                yield condition, then, now

    def _objection(self, then: KnownFailure, now: KnownFailure, result: CaseResult) -> Message | None:
        """Why the line excuses nothing, whatever was found."""
        if then.input != now.input:
            return message("baseline.other_input")
        rates = (
            (then.failed_any, now.failed_any, self._threshold),
            (then.failed, now.failed, self._threshold / len(self._listed(result))),
        )
        for failed_then, failed_now, threshold in rates:
            before = Counts(then.attempts - failed_then, then.attempts)
            after = Counts(now.attempts - failed_now, now.attempts)
            if chance_of_drop(before, after) <= threshold:
                return message("baseline.rate_fell", before=str(before), after=str(after))
        return None

    def objections(self, result: CaseResult) -> list[Message]:
        """These would otherwise leave a user wondering why a listed failure is not known."""
        if result.status != "FAIL" or result.known or not self._listed(result):
            return []
        found = (self._objection(then, now, result) for _, then, now in self._listed_and_failing(result))
        return list(dict.fromkeys(filter(None, found)))

    def fixed_in(self, result: CaseResult) -> list[Message]:
        """A condition that nobody could grade this time is not fixed."""
        listed = self._listed(result)
        if result.status in ("ERROR", "SKIP") or not listed:
            return []
        verdicts = (each for attempt in result.attempts for each in graded(attempt))
        unsettled = {self._as_listed(condition, verdict) for condition, verdict in verdicts if verdict.status != "PASS"}
        return [_described(condition, result) for condition in listed if condition not in unsettled]


def _failed(result: CaseResult) -> Iterator[tuple[Condition, Verdict]]:
    for attempt in result.attempts:
        yield from ((condition, verdict) for condition, verdict in graded(attempt) if verdict.status == "FAIL")


def _marked_turn(turn: TurnResult, number: int, known: set[tuple[Condition, tuple[str, ...]]]) -> TurnResult:
    verdicts = []
    for verdict in turn.verdicts:
        is_known = verdict.status == "FAIL" and (condition_of(verdict, turn, number), verdict.found) in known
        verdicts.append(replace(verdict, known=True) if is_known else verdict)
    return replace(turn, verdicts=tuple(verdicts))


def _described(condition: Condition, result: CaseResult) -> Message:
    case = f"{result.id} {pair_label(result.target, result.character)}".rstrip()
    if condition.turn == "overall":
        return message("baseline.fixed_overall", case=case, what=condition.name)
    return message("baseline.fixed_in_turn", case=case, turn=condition.turn, what=condition.name)
