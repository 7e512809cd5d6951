"""What grading finds, from one turn up to one case."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from serifu.messages import Message, Words, verbatim, worded
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.documents import Documents
from serifu.model.pairs import suite_key
from serifu.model.spending import NO_SPENDING, Spending
from serifu.model.suite import Case, SuiteInfo
from serifu.model.users import User
from serifu.model.verdicts import (
    Status,
    Verdict,
    as_stored,
)
from serifu.problems import Location


class TurnResult(Struct, frozen=True, omit_defaults=True):
    """One turn as it went. With `error` set there is no reply to grade, and it says why."""

    input: str
    reply: Reply | None = None
    verdicts: tuple[Verdict, ...] = ()
    error: str = ""
    error_message: Message | None = None
    step: int = 0
    """Which of the case's `turns` sent it, from 1. It is left out where the case has only fixed inputs."""
    written_by: Literal["script", "simulator"] | None = None
    sources: tuple[str, ...] = ()
    """Those that the suite gives for this step. A record holds a document's name, and a case's result its text."""
    thought_is_guessed: bool = False
    """The reply's thought had no opening tag, so a person may have seen it."""
    user_is_done: bool = False
    """The simulated user said that this input was its last."""
    new_session: bool = False
    lore: tuple[str, ...] = ()
    """The entries of the character's lorebook that were first sent with this turn."""

    @property
    def cause(self) -> Message:
        """The error, to be part of another message."""
        return self.error_message or verbatim(self.error)

    def failed(self, cause: Words) -> "TurnResult":
        error, error_message = as_stored(cause)
        return replace(self, error=error, error_message=error_message)

    def in_language(self) -> "TurnResult":
        verdicts = tuple(verdict.in_language() for verdict in self.verdicts)
        return replace(self, verdicts=verdicts, error=worded(self.error, self.error_message), error_message=None)


class Attempt(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="attempt"):
    """One try at one case. The hashes cover what shaped the replies and what graded them."""

    suite: str
    case: str
    repeat: int
    status: Status
    turns: tuple[TurnResult, ...]
    input_hash: str = ""
    grading_hash: str = ""
    judge_spending: Spending = NO_SPENDING
    simulator_spending: Spending = NO_SPENDING
    discarded_spending: Spending = NO_SPENDING
    """The bot's calls in conversations that broke off and were started again."""
    interim: bool = False
    """It only keeps one answer of the judge safe, and does not stand for the attempt."""

    def in_language(self) -> "Attempt":
        return replace(self, turns=tuple(turn.in_language() for turn in self.turns))

    @property
    def has_every_reply(self) -> bool:
        return all(turn.reply and not turn.error for turn in self.turns)

    @property
    def has_questions(self) -> bool:
        return any(verdict.question for _, verdict in self.verdicts())

    def verdicts(self) -> Iterator[tuple[int, Verdict]]:
        """Every verdict, with its turn counted from 1."""
        for number, turn in enumerate(self.turns, 1):
            for verdict in turn.verdicts:
                yield number, verdict


class CaseResult(Struct, frozen=True, omit_defaults=True):
    """A case's outcome over all of its attempts."""

    suite: str
    id: str
    status: Status
    attempts: tuple[Attempt, ...] = ()
    at: Location | None = None
    tags: tuple[str, ...] = ()
    description: str | None = None
    metadata: dict[str, Any] | None = None
    skip: str | None = None
    history: tuple[HistoryMessage, ...] = ()
    min_pass_rate: float = 1.0
    target: str | None = None
    character: str | None = None
    system: str = ""
    sources: tuple[str, ...] = ()
    known: bool = False
    """It failed, and the baseline lists every one of its failures."""
    script: tuple[str | User, ...] = ()
    """What each step says, or who says it. With `history` and `own_system`, this is the case's input."""
    own_system: str = ""

    @property
    def suite_key(self) -> str:
        return suite_key(self.suite, self.target, self.character)

    def with_attempts(self, attempts: tuple[Attempt, ...]) -> "CaseResult":
        return replace(self, attempts=attempts, status=_case_status(attempts, self.min_pass_rate))

    def in_language(self) -> "CaseResult":
        return replace(self, attempts=tuple(attempt.in_language() for attempt in self.attempts))

    def verdicts(self) -> Iterator[Verdict]:
        return (verdict for attempt in self.attempts for _, verdict in attempt.verdicts())

    def sources_beside(self, turn: TurnResult) -> list[str]:
        """Those of the case, of the turn's step and of its reply."""
        return list(dict.fromkeys((*self.sources, *turn.sources, *(turn.reply.sources if turn.reply else ()))))

    @property
    def passes(self) -> int:
        return sum(attempt.status == "PASS" for attempt in self.attempts)

    @property
    def flaky(self) -> bool:
        statuses = {attempt.status for attempt in self.attempts}
        return "FAIL" in statuses and not statuses.isdisjoint(("PASS", "REVIEW"))

    @property
    def telling_attempt(self) -> Attempt | None:
        """The first attempt that went the way the case did."""
        alike = (attempt for attempt in self.attempts if attempt.status == self.status)
        return next(alike, self.attempts[0] if self.attempts else None)


class BareFailure(CaseResult, frozen=True):
    """A case that failed on plain phrases, with no more than its plain lines need. No program is given one."""

    missing: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()


def spending_on(turns: Iterable[TurnResult]) -> Spending:
    """A reply that was written in the suite has neither a time nor usage, and was no call."""
    spending = NO_SPENDING
    for turn in turns:
        if turn.reply and (turn.reply.seconds is not None or turn.reply.usage):
            spending += Spending.of_call(turn.reply.usage)
    return spending


def attempt_status(turns: Collection[TurnResult]) -> Status:
    seen = {verdict.status for turn in turns for verdict in turn.verdicts}
    if "ERROR" in seen or any(turn.error for turn in turns):
        return "ERROR"
    if "FAIL" in seen:
        return "FAIL"
    return "REVIEW" if "REVIEW" in seen else "PASS"


def _case_status(attempts: Collection[Attempt], min_pass_rate: float) -> Status:
    statuses = [attempt.status for attempt in attempts]
    if not statuses or "ERROR" in statuses:
        return "ERROR"
    passes = statuses.count("PASS")
    if passes / len(statuses) >= min_pass_rate:
        return "PASS"
    return "REVIEW" if (passes + statuses.count("REVIEW")) / len(statuses) >= min_pass_rate else "FAIL"


def _with_documents(attempt: Attempt, documents: Documents) -> Attempt:
    turns = (replace(turn, sources=documents.texts_of(turn.sources)) for turn in attempt.turns)
    return replace(attempt, turns=tuple(turns))


def case_result(
    suite: SuiteInfo,
    case: Case,
    attempts: tuple[Attempt, ...],
    *,
    min_pass_rate: float = 1.0,
    at: Location | None = None,
    system: str = "",
) -> CaseResult:
    documents = suite.settings.documents
    if documents and case.turns:
        attempts = tuple(_with_documents(attempt, documents) for attempt in attempts)
    return CaseResult(
        suite=suite.name,
        id=case.id,
        status="SKIP" if case.skip else _case_status(attempts, min_pass_rate),
        attempts=attempts,
        at=at,
        tags=case.tags,
        description=case.description,
        metadata=case.metadata,
        skip=case.skip,
        history=suite.settings.history_of(case),
        min_pass_rate=min_pass_rate,
        target=suite.target,
        character=suite.character,
        system=system,
        sources=suite.settings.source_texts(case.sources),
        script=tuple(turn.user or turn.input for turn in case.as_turns()),
        own_system=case.system or "",
    )
