"""The board: how each target and character did, and where the failures are."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

from msgspec import Struct

from serifu.analysis.cost import NO_BILL, Bill, bill_of_attempt
from serifu.analysis.lead import Lead, Score, lead_of
from serifu.analysis.retrieval import Ranks, Retrieval
from serifu.analysis.scores import Scores
from serifu.analysis.statistics import percentile, wilson
from serifu.analysis.style import Samples, StyleTally, samples_of
from serifu.model.results import CaseResult, TurnResult, attempt_status
from serifu.model.run import SuiteInfo
from serifu.model.style import StyleFigures
from serifu.model.verdicts import MeanScore, Status


class Share(Struct, frozen=True):
    """`rate` is passed / (passed + failed + to_review). Errors stand apart, and with nothing else there is no rate."""

    passed: int
    failed: int
    to_review: int
    errors: int
    rate: float | None
    interval_95: tuple[float, float] | None

    @property
    def graded(self) -> int:
        return self.passed + self.failed + self.to_review


class Standing(Struct, frozen=True):
    """One row of the board. `latency` maps p50 and p95 to seconds, and `scores` is by criterion."""

    target: str | None
    character: str | None
    cases: Share
    turns: Share
    latency: dict[str, float]
    bill: Bill
    scores: dict[str, MeanScore]
    style: StyleFigures
    first_text: dict[str, float]
    """As `latency`, for the first text of streamed replies."""
    retrieval: Retrieval | None


class Failures(Struct, frozen=True):
    """How many of a target's cases or turns failed, among those of one check, tag or turn number."""

    name: str
    target: str | None
    failed: int
    graded: int


class Board(Struct, frozen=True):
    """`targets` adds up each target's characters, and `pairs` keeps them apart. Both start with the most passes.

    With `lead_is_open` there is no `lead`, since it depends on open questions. Breakdowns list only what failed.
    """

    targets: list[Standing]
    pairs: list[Standing]
    lead: Lead | None
    lead_is_open: bool
    by_check: list[Failures]
    by_tag: list[Failures]
    by_turn: list[Failures]


class _Tally:
    """Adds up results for one row."""

    def __init__(self) -> None:
        self._cases: Counter[Status] = Counter()
        self._turns: Counter[Status] = Counter()
        self._passed_and_graded_turns: list[tuple[int, int]] = []
        self._seconds: list[float] = []
        self._first_seconds: list[float] = []
        self._bill = NO_BILL
        self._scores = Scores()
        self._style = StyleTally()
        self._ranks = Ranks()

    def add(self, result: CaseResult, turns: Counter[Status], bill: Bill, style: Samples) -> None:
        self._cases[result.status] += 1
        self._turns += turns
        graded = turns.total() - turns["ERROR"]
        if graded:
            self._passed_and_graded_turns.append((turns["PASS"], graded))
        replies = [turn.reply for attempt in result.attempts for turn in attempt.turns if turn.reply]
        self._first_seconds += [reply.first_seconds for reply in replies if reply.first_seconds is not None]
        self._seconds += [reply.seconds for reply in replies if reply.seconds is not None]
        self._bill += bill
        self._scores.add(result)
        self._style.add(style)
        self._ranks.add(result)

    def standing(self, target: str | None, character: str | None) -> Standing:
        return Standing(
            target=target,
            character=character,
            cases=_share(self._cases, self._cases.total() - self._cases["ERROR"]),
            turns=_share(self._turns, _independent_turns(self._passed_and_graded_turns)),
            latency=_usual_and_slow(self._seconds),
            first_text=_usual_and_slow(self._first_seconds),
            bill=self._bill,
            scores=self._scores.means(),
            style=self._style.figures(),
            retrieval=self._ranks.retrieval(),
        )


def _usual_and_slow(seconds: list[float]) -> dict[str, float]:
    in_order = sorted(seconds)
    return {f"p{percent}": percentile(in_order, percent) for percent in (50, 95) if in_order}


def _share(counts: Counter[Status], independent: int) -> Share:
    """The interval is as wide as that of so many independent tries."""
    graded = counts.total() - counts["ERROR"]
    rate = interval = None
    if graded:
        rate = round(counts["PASS"] / graded, 4)
        interval = wilson(counts["PASS"] / graded * independent, independent)
    return Share(
        passed=counts["PASS"],
        failed=counts["FAIL"],
        to_review=counts["REVIEW"],
        errors=counts["ERROR"],
        rate=rate,
        interval_95=interval,
    )


def _independent_turns(cases: Sequence[tuple[int, int]]) -> int:
    """The effective sample size. Turns of one case tend to fail together, so they say less than their number does."""
    passed = sum(passes for passes, _ in cases)
    graded = sum(turns for _, turns in cases)
    if passed in (0, graded) or len(cases) < 2:
        return len(cases)
    rate = passed / graded
    squares = sum((passes - rate * turns) ** 2 for passes, turns in cases)
    variance = squares / graded**2 * len(cases) / (len(cases) - 1)
    if not variance:
        return graded
    return max(len(cases), min(graded, round(rate * (1 - rate) / variance)))


class _Breakdown:
    def __init__(self) -> None:
        self._failed: Counter[tuple[str, str | None]] = Counter()
        self._graded: Counter[tuple[str, str | None]] = Counter()

    def add(self, name: str, target: str | None, *, failed: bool) -> None:
        self._graded[name, target] += 1
        self._failed[name, target] += failed

    def worst_first(self) -> list[Failures]:
        totals: Counter[str] = Counter()
        for (name, _), failed in self._failed.items():
            totals[name] += failed
        rows = [
            Failures(name=name, target=target, failed=self._failed[name, target], graded=graded)
            for (name, target), graded in self._graded.items()
            if totals[name]
        ]
        return sorted(rows, key=lambda row: (-totals[row.name], row.name))


class _Builder:
    def __init__(self) -> None:
        self._targets: defaultdict[str | None, _Tally] = defaultdict(_Tally)
        self._pairs: defaultdict[tuple[str | None, str], _Tally] = defaultdict(_Tally)
        self._scores: defaultdict[str, dict[Hashable, Score]] = defaultdict(dict)
        self._planned: defaultdict[str, set[Hashable]] = defaultdict(set)
        self._by_check = _Breakdown()
        self._by_tag = _Breakdown()
        self._by_turn = _Breakdown()

    def add(self, result: CaseResult, bill: Bill) -> None:
        turns: Counter[Status] = Counter()
        for attempt in result.attempts:
            for number, turn in enumerate(attempt.turns, 1):
                status = attempt_status([turn])
                turns[status] += 1
                if status != "ERROR":
                    self._break_down(number, turn, result.target)
        style = samples_of(result)
        self._targets[result.target].add(result, turns, bill, style)
        if result.character:
            self._pairs[result.target, result.character].add(result, turns, bill, style)
        if result.status != "ERROR":
            for tag in result.tags:
                self._by_tag.add(tag, result.target, failed=result.status == "FAIL")
        if result.target:
            self._score(result.target, result, turns)

    def _break_down(self, number: int, turn: TurnResult, target: str | None) -> None:
        failing = [verdict for verdict in turn.verdicts if verdict.status == "FAIL"]
        failed_checks = {verdict.check for verdict in failing}
        for check in dict.fromkeys(verdict.check for verdict in turn.verdicts if verdict.status != "SKIP"):
            self._by_check.add(check, target, failed=check in failed_checks)
        self._by_turn.add(str(number), target, failed=any(not verdict.overall for verdict in failing))

    def _score(self, target: str, result: CaseResult, turns: Counter[Status]) -> None:
        case = (result.suite, result.character, result.id)
        self._planned[target].add(case)
        scores = self._scores[target]
        if result.status != "ERROR" and turns:
            questions = sorted(
                (each.conversation, each.question) for each in result.verdicts() if each.status == "REVIEW"
            )
            scores[case] = Score(turns["FAIL"] / turns.total(), turns["REVIEW"] / turns.total(), tuple(questions))

    def board(self) -> Board:
        targets = sorted((tally.standing(target, None) for target, tally in self._targets.items()), key=_most_passes)
        ranks = {row.target: rank for rank, row in enumerate(targets)}
        pairs = [tally.standing(target, character) for (target, character), tally in self._pairs.items()]
        lead = lead_of(self._scores, self._planned)
        return Board(
            targets=targets,
            pairs=sorted(pairs, key=lambda row: (ranks[row.target], _most_passes(row))),
            lead=lead if isinstance(lead, Lead) else None,
            lead_is_open=lead == "open",
            by_check=self._by_check.worst_first(),
            by_tag=self._by_tag.worst_first(),
            by_turn=sorted(self._by_turn.worst_first(), key=lambda row: int(row.name)),
        )


def _most_passes(row: Standing) -> tuple[int, int]:
    return -row.cases.passed, -row.turns.passed


def board_of(results: Iterable[CaseResult], suites: Iterable[SuiteInfo]) -> Board:
    """One pass over the results, which keeps a few numbers for each. Skipped cases are left out."""
    settings = {suite.key: suite.settings for suite in suites}
    builder = _Builder()
    for result in results:
        if result.status != "SKIP":
            bills = (bill_of_attempt(attempt, settings[result.suite_key]) for attempt in result.attempts)
            builder.add(result, sum(bills, NO_BILL))
    return builder.board()
