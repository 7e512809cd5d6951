"""What people's answers say about the judge and the rules."""

from collections import defaultdict
from collections.abc import Callable
from itertools import takewhile
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from serifu.analysis.correction import CorrectedRate, Stratum, corrected_rate
from serifu.analysis.sampling import Ticket, is_settled, ranks_of
from serifu.model.results import CaseResult, attempt_status
from serifu.model.verdicts import Status, Verdict

Settler = Literal["judge", "rule"]


class Disagreement(Struct, frozen=True):
    """`judge` is the answer of the judge, or of the rule."""

    suite: str
    case: str
    turn: int
    question: str
    judge: str
    person: str


class Agreement(Struct, frozen=True):
    """Over the questions that both answered. `kappa` is None where both always gave the one same answer."""

    count: int
    agreement: float
    kappa: float | None
    disagreements: tuple[Disagreement, ...]


class SampleFindings(Struct, frozen=True):
    """Of the questions that people answered blind. `corrected` is None until this run's draw has a whole case."""

    corrected: CorrectedRate | None
    judge_agreement: Agreement | None
    rule_agreement: Agreement | None


class _Checkable(NamedTuple):
    """A case with a settled question. `passes_for_people` is None until each has its blind answer."""

    ticket: int
    passes: bool
    passes_for_people: bool | None
    is_reversible: bool


class Audit:
    """Goes through a run's cases, one at a time."""

    def __init__(self) -> None:
        self._cases = self._passes = 0
        self._tickets: list[Ticket] = []
        self._checkable: list[_Checkable] = []
        self._chosen: defaultdict[Settler, dict[tuple[str, str], Disagreement]] = defaultdict(dict)
        self._sampled: defaultdict[Settler, dict[tuple[str, str], Disagreement]] = defaultdict(dict)

    def add(self, result: CaseResult) -> None:
        if result.status == "SKIP":
            return
        self._cases += 1
        asked = [each for attempt in result.attempts for each in attempt.verdicts() if each[1].question]
        if asked:
            self._tickets.append(Ticket.of(result))
        settled = [(turn, verdict) for turn, verdict in asked if is_settled(verdict)]
        if not settled:
            self._passes += result.status == "PASS"
            return
        for turn, verdict in settled:
            self._note_answers(result, turn, verdict)
        # Answers that people chose to give are left out, since they choose what looks wrong.
        passes = _passes_if(result, lambda verdict: verdict.status_without_review)
        is_checked = all(verdict.blind_answer for _, verdict in settled)
        self._passes += passes
        self._checkable.append(
            _Checkable(
                ticket=len(self._tickets) - 1,
                passes=passes,
                passes_for_people=_passes_if(result, _blind_status) if is_checked else None,
                is_reversible=passes or _passes_if(result, lambda _: "PASS"),
            )
        )

    def _note_answers(self, result: CaseResult, turn: int, verdict: Verdict) -> None:
        """By conversation and question, since repeats of one reply are one question, answered once."""
        chosen = verdict.review.verdict if verdict.review and not verdict.review.sampled else None
        settler: Settler = "rule" if verdict.settled else "judge"
        for answers, person in ((self._chosen, chosen), (self._sampled, verdict.blind_answer)):
            if person:
                answers[settler][verdict.conversation, verdict.question] = Disagreement(
                    suite=result.suite_key,
                    case=result.id,
                    turn=turn,
                    question=verdict.question,
                    judge=verdict.status_without_review.lower(),
                    person=person,
                )

    def chosen_agreement(self, settler: Settler) -> Agreement | None:
        return _agreement(list(self._chosen[settler].values()))

    def sample(self) -> SampleFindings | None:
        judge, rule = (_agreement(list(self._sampled[settler].values())) for settler in ("judge", "rule"))
        if not (judge or rule):
            return None
        return SampleFindings(corrected=self._corrected(), judge_agreement=judge, rule_agreement=rule)

    def _corrected(self) -> CorrectedRate | None:
        """Only the unbroken start of the draw is random. What lies beyond a gap was picked in some other way."""
        ranks = ranks_of(self._tickets)
        in_order = sorted(self._checkable, key=lambda case: ranks[case.ticket])
        checked = list(takewhile(lambda case: case.passes_for_people is not None, in_order))
        if not checked:
            return None

        def stratum(*, passes: bool) -> Stratum:
            size = sum(case.is_reversible and case.passes == passes for case in in_order)
            seen = [case for case in checked if case.is_reversible and case.passes == passes]
            return Stratum(size, len(seen), sum(case.passes_for_people != passes for case in seen))

        return corrected_rate(self._cases, self._passes, stratum(passes=True), stratum(passes=False))


def _blind_status(verdict: Verdict) -> Status:
    return "PASS" if verdict.blind_answer == "pass" else "FAIL"


def _passes_if(result: CaseResult, status_of: Callable[[Verdict], Status]) -> bool:
    """Whether the case would pass if its settled questions stood so."""
    attempts = []
    for attempt in result.attempts:
        turns = []
        for turn in attempt.turns:
            verdicts = (replace(each, status=status_of(each)) if is_settled(each) else each for each in turn.verdicts)
            turns.append(replace(turn, verdicts=tuple(verdicts)))
        attempts.append(replace(attempt, status=attempt_status(turns)))
    return result.with_attempts(tuple(attempts)).status == "PASS"


def _agreement(answers: list[Disagreement]) -> Agreement | None:
    count = len(answers)
    if not count:
        return None
    differing = tuple(each for each in answers if each.judge != each.person)
    observed = 1 - len(differing) / count
    judge = sum(each.judge == "pass" for each in answers) / count
    person = sum(each.person == "pass" for each in answers) / count
    by_chance = judge * person + (1 - judge) * (1 - person)
    kappa = None if by_chance == 1 else round((observed - by_chance) / (1 - by_chance), 4)
    return Agreement(count, round(observed, 4), kappa, differing)
