"""A case as the page shows it."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from serifu.analysis.statistics import pass_to_the, wilson
from serifu.checks.questions import prompt_of, standards_of, states_answer
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.results import Attempt, CaseResult, TurnResult
from serifu.model.suite import SuiteInfo
from serifu.model.verdicts import RETRIEVAL, Judgement, Review, Span, Status, Verdict
from serifu.page.grounds import Grounds, GroundsFinder
from serifu.page.languages import Said, said, stored
from serifu.page.view import View
from serifu.problems import Location
from serifu.records.hashes import digest
from serifu.reports.reasons import has_wrong_answer
from serifu.text.folding import nfc

ShownStatus = Status | Literal["PENDING"]
_PASS_K = 3


class AnswerView(View, frozen=True):
    verdict: Literal["pass", "fail", "withdrawn"]
    by: str
    at: str
    note: str
    points: tuple[str, ...] = ()


class Edit(View, frozen=True):
    """One part of a conversation, as it was answered and as it is here."""

    turn: int
    part: Literal["input", "reply", "calls"]
    approved: str
    shown: str


class Precedent(View, frozen=True):
    """An answer to the same question about another conversation. `later` is set if that one is the newer of the two.

    `masked` are the parts of this conversation in which a changed value would make no edit.
    """

    answer: AnswerView
    later: bool
    edits: list[Edit]
    masked: list[Edit]


class Precedents(View, frozen=True):
    """What the reviews file knows about a question, beyond the answer that counts."""

    answers: list[AnswerView]
    approval: Precedent | None = None
    rejection: Precedent | None = None


class QuestionView(View, frozen=True):
    """`id` and `conversation` identify it within its case, wherever it stands and however its text is masked."""

    id: str
    conversation: str
    text: Said
    prompt: Said = ""
    """What a reviewer is asked, where `text` is only the right answer."""
    standards: tuple[Said, ...] = ()
    judgement: Judgement | None = None
    review: AnswerView | None = None
    precedents: Precedents | None = None


class VerdictView(View, frozen=True):
    status: Status
    check: str
    label: str
    rule: str = ""
    detail: Said = ""
    hint: Said = ""
    warning: Said = ""
    spans: tuple[Span, ...] = ()
    place: str = ""
    overall: bool = False
    known: bool = False
    question: QuestionView | None = None


class TurnView(View, frozen=True):
    input: str
    verdicts: list[VerdictView]
    reply: Reply | None = None
    error: Said = ""
    written_by: Literal["script", "simulator"] | None = None
    new_session: bool = False
    lore: tuple[str, ...] = ()
    grounds: Grounds | None = None


class AttemptView(View, frozen=True):
    repeat: int
    status: ShownStatus
    turns: list[TurnView]


class Reliability(View, frozen=True):
    """`pass_k` is the chance that `k` attempts all pass."""

    passes: int
    flaky: bool
    interval: tuple[float, float]
    k: int
    pass_k: float


class CaseView(View, frozen=True):
    """`suite` is the key of its suite and pair. `system` is a place in the run's list of prompts."""

    suite: str
    id: str
    status: ShownStatus
    attempts: list[AttemptView]
    masked_key: str | None = None
    target: str | None = None
    character: str | None = None
    place: str = ""
    tags: tuple[str, ...] = ()
    description: str | None = None
    metadata: dict[str, Any] | None = None
    skip: str | None = None
    history: tuple[HistoryMessage, ...] = ()
    system: int | None = None
    known: bool = False
    reliability: Reliability | None = None

    @property
    def identity(self) -> tuple[str, str]:
        return self.suite, self.masked_key or self.id


FindPrecedents = Callable[[Attempt, int, Verdict], Precedents | None]
"""Given an attempt, a turn's number and a question on that turn, all unmasked."""


def question_id(verdict: Verdict) -> str:
    return digest(nfc(verdict.question))[:12]


def masked_key(pair: str, case: str) -> str:
    """Stands for a case whose id is masked."""
    return digest(pair, case)[:8]


def is_pending(attempt: Attempt) -> bool:
    """Of a run in progress. Only an attempt that the record holds has a hash."""
    return not attempt.input_hash


def answer_view(review: Review) -> AnswerView:
    return AnswerView(verdict=review.verdict, by=review.by, at=review.at, note=review.note, points=review.points)


class CaseViewer:
    """Texts come from the masked copy of a case. Identities come from the case, as masking can make two texts alike."""

    def __init__(self, suites: Iterable[SuiteInfo], *, running: bool, most_marked: float) -> None:
        """`suites` are masked already."""
        self._guidance = {suite.key: suite.settings.guidance for suite in suites}
        # Many cases share a long system prompt, so each is sent once.
        self.prompts: dict[str, int] = {}
        self._running = running
        self._grounds = GroundsFinder(most_marked)

    def view(self, result: CaseResult, masked: CaseResult, precedents: FindPrecedents | None) -> CaseView:
        attempts = [
            self._attempt(attempt, masked_attempt, masked, precedents)
            for attempt, masked_attempt in zip(result.attempts, masked.attempts, strict=True)
        ]
        is_unfinished = self._running and any(map(is_pending, result.attempts))
        is_renamed = (result.suite_key, result.id) != (masked.suite_key, masked.id)
        return CaseView(
            suite=masked.suite_key,
            id=masked.id,
            status="PENDING" if is_unfinished else result.status,
            attempts=attempts,
            masked_key=masked_key(result.suite_key, result.id) if is_renamed else None,
            target=masked.target,
            character=masked.character,
            place=line_of(masked.at),
            tags=masked.tags,
            description=masked.description,
            metadata=masked.metadata,
            skip=masked.skip,
            history=masked.history,
            system=self.prompts.setdefault(masked.system, len(self.prompts)) if masked.system else None,
            known=result.known,
            reliability=_reliability(result) if len(attempts) > 1 and not is_unfinished else None,
        )

    def _attempt(
        self, attempt: Attempt, masked: Attempt, case: CaseResult, precedents: FindPrecedents | None
    ) -> AttemptView:
        if self._running and is_pending(attempt):
            unsent = [TurnView(input=turn.input, verdicts=[]) for turn in masked.turns]
            return AttemptView(repeat=attempt.repeat, status="PENDING", turns=unsent)
        turns = []
        for number, (turn, masked_turn) in enumerate(zip(attempt.turns, masked.turns, strict=True), 1):
            verdicts = []
            for verdict, masked_verdict in zip(turn.verdicts, masked_turn.verdicts, strict=True):
                question = None
                if verdict.question:
                    found = precedents(attempt, number, verdict) if precedents else None
                    question = _question_view(verdict, masked_verdict, found, self._guidance.get(case.suite_key, ""))
                verdicts.append(_verdict_view(masked_verdict, question))
            turns.append(_turn_view(masked_turn, verdicts, self._grounds.of(case, masked.turns, number)))
        return AttemptView(repeat=attempt.repeat, status=attempt.status, turns=turns)


def _reliability(result: CaseResult) -> Reliability:
    passes, total = result.passes, len(result.attempts)
    k = min(_PASS_K, total)
    return Reliability(
        passes=passes, flaky=result.flaky, interval=wilson(passes, total), k=k, pass_k=pass_to_the(k, passes, total)
    )


def turn_view(masked: TurnResult) -> TurnView:
    """A turn outside its case, as in a comparison, where no question can be answered."""
    verdicts = [
        _verdict_view(verdict, _question_view(verdict, verdict, None) if verdict.question else None)
        for verdict in masked.verdicts
    ]
    return _turn_view(masked, verdicts, None)


def _turn_view(turn: TurnResult, verdicts: list[VerdictView], grounds: Grounds | None) -> TurnView:
    if not has_wrong_answer(turn):
        verdicts = [verdict for verdict in verdicts if verdict.check != RETRIEVAL]
    return TurnView(
        input=turn.input,
        verdicts=verdicts,
        reply=turn.reply,
        error=stored(turn.error, turn.error_message),
        written_by=turn.written_by,
        new_session=turn.new_session,
        lore=turn.lore,
        grounds=grounds,
    )


def _question_view(
    verdict: Verdict, masked: Verdict, precedents: Precedents | None, guidance: str = ""
) -> QuestionView:
    prompt = said(prompt_of(masked))
    return QuestionView(
        id=question_id(verdict),
        conversation=verdict.conversation,
        text=masked.detail if states_answer(masked) else prompt,
        prompt=prompt if states_answer(masked) else "",
        standards=tuple(map(said, standards_of(masked, guidance))),
        judgement=masked.judgement,
        review=answer_view(masked.review) if masked.review else None,
        precedents=precedents,
    )


def _verdict_view(verdict: Verdict, question: QuestionView | None) -> VerdictView:
    return VerdictView(
        status=verdict.status,
        check=verdict.check,
        label=verdict.label,
        rule=verdict.rule,
        detail="" if question else stored(verdict.detail, verdict.detail_message),
        hint=stored(verdict.hint, verdict.hint_message),
        warning=stored(verdict.warning, verdict.warning_message),
        spans=verdict.spans,
        place=line_of(verdict.at) if verdict.status == "FAIL" else "",
        overall=verdict.overall,
        known=verdict.known,
        question=question,
    )


def line_of(at: Location | None) -> str:
    return str(Location(at.file, at.line, sheet=at.sheet)) if at else ""
