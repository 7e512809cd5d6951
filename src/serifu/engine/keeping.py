"""Keeps a run's attempts in memory. `recording.py` keeps them in a record."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from serifu.engine.plan import Entry, Job, Plan
from serifu.engine.replies import Replies, ungraded
from serifu.messages import Message, message
from serifu.model.calls import Call
from serifu.model.results import Attempt, BareFailure, CaseResult, TurnResult, case_result
from serifu.model.run import Run
from serifu.model.suite import Suite, SuiteInfo
from serifu.model.verdicts import Status, Verdict


class Outcome(Struct, frozen=True):
    """What a keeper wants of an attempt, fit to be sent from another process. A bare pass has nothing more to say."""

    status: Status
    is_bare_pass: bool
    attempt: Attempt | None = None
    line: bytes = b""
    bare_failure: BareFailure | None = None


BARE_PASS = Outcome("PASS", is_bare_pass=True)


class Keeper:
    """Listens to the attempts of a run, and gives its results afterwards."""

    wants_evidence: bool
    """Without it, a passing case needs no verdicts, and a verdict no place."""
    takes_bare_passes = False
    takes_bare_failures = False
    failure: Message | None = None
    """Why nothing more can be kept."""

    def open(self) -> None:
        """Raises `SuiteError` if it can't."""

    def earlier_status(self, job: Job) -> Status | None:
        """Of an attempt that it holds already, and that need not be made again."""
        return None

    def outcome(self, job: Job, attempt: Attempt) -> Outcome:
        """It changes nothing, so any process may call it."""
        raise NotImplementedError

    def keep(self, job: Job, outcome: Outcome) -> None:
        raise NotImplementedError

    def save(self, job: Job, attempt: Attempt) -> None:
        """A later attempt of the same job takes its place."""
        self.keep(job, self.outcome(job, attempt))

    def hear(self, job: Job, call: Call) -> None:
        """Each call as it is answered. Only a keeper that outlives the run has a use for it."""

    def close(self) -> None:
        """Also after an interrupt."""

    def run(self, stopped: Sequence[Message]) -> Run:
        """The run, yet to be finished. `stopped` says why it ended early."""
        raise NotImplementedError


class Memory(Keeper):
    """A run with no `started` time is a plain check, which calls nobody and so needs no targets or prices."""

    def __init__(self, plan: Plan, replies: Replies, *, evidence: bool, started: str, only_lines: bool = False) -> None:
        self._plan = plan
        self._replies = replies
        self._started = started
        self.wants_evidence = evidence
        # A board is made from every attempt.
        self.takes_bare_passes = not evidence and not any(map(ends_with_board, plan.suites))
        self.takes_bare_failures = self.takes_bare_passes and only_lines
        self._bare_results: list[CaseResult | None] = [None] * len(plan.entries)
        self._attempts: dict[tuple[int, int], Attempt] = {}

    def outcome(self, job: Job, attempt: Attempt) -> Outcome:
        if self.takes_bare_passes and says_only_pass(attempt):
            return BARE_PASS
        if self.takes_bare_failures:
            attempt = _without_bare_passes(attempt)
        return Outcome(attempt.status, is_bare_pass=False, attempt=attempt)

    def keep(self, job: Job, outcome: Outcome) -> None:
        if outcome.attempt is None:
            self._bare_results[job.position] = outcome.bare_failure or bare_pass(job.entry)
        elif not outcome.attempt.interim:
            self._attempts[job.position, job.repeat] = outcome.attempt

    def run(self, stopped: Sequence[Message]) -> Run:
        infos = {suite.key: suite.info() for suite in self._plan.suites}
        if self._started:
            from serifu.engine.header import public_info

            infos = {suite.key: public_info(suite, self._replies) for suite in self._plan.suites}
        results = [
            self._bare_results[position] or self._result(position, entry, infos[entry.suite.key])
            for position, entry in enumerate(self._plan.entries)
        ]
        return Run(
            suites=tuple(infos.values()),
            results=results,
            strict=self._plan.options.strict,
            causes=tuple(message("records.stopped", cause=cause) for cause in stopped),
            started=self._started,
            selection=self._plan.options.selection,
        )

    def _result(self, position: int, entry: Entry, info: SuiteInfo) -> CaseResult:
        repeats = 0 if entry.case.skip else self._replies.repeats(entry, self._plan.options)
        attempts = tuple(
            self._attempts.get((position, repeat)) or _never_made(Job(entry, position, repeat))
            for repeat in range(1, repeats + 1)
        )
        return case_result(
            info,
            entry.case,
            attempts,
            min_pass_rate=entry.min_pass_rate,
            at=entry.at if self.wants_evidence else None,
            system=entry.suite.settings.system_of(entry.case),
        )


def ends_with_board(suite: Suite) -> bool:
    """Even where it is only checked, and so has no target to speak of."""
    if suite.target_name or suite.character_name or suite.settings.expect.must_retrieve:
        return True
    if any(case.expect.must_retrieve or case.overall.must_retrieve for case in suite.cases):
        return True
    return any(turn.expect.must_retrieve for case in suite.cases for turn in case.turns)


def _never_made(job: Job) -> Attempt:
    return ungraded(job, [TurnResult(job.entry.case.as_turns()[0].input).failed(message("dialogue.stopped_early"))])


def says_only_pass(attempt: Attempt) -> bool:
    """Whether nothing is lost by leaving the attempt out of results that need no evidence."""
    if attempt.status != "PASS":
        return False
    return not any(_says_more(verdict) for _, verdict in attempt.verdicts())


def _says_more(verdict: Verdict) -> bool:
    return bool(verdict.warning or verdict.question or verdict.rank)


def _without_bare_passes(attempt: Attempt) -> Attempt:
    """No plain line tells of them, and sending them from another process is slow."""
    turns = []
    for turn in attempt.turns:
        kept = [verdict for verdict in turn.verdicts if verdict.status != "PASS" or _says_more(verdict)]
        turns.append(replace(turn, verdicts=tuple(kept)))
    return replace(attempt, turns=tuple(turns))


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
