"""One attempt on its way: converse, grade, resolve, record."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from serifu.analysis.cost import bot_spending
from serifu.checks import registry
from serifu.dialogue.calling import Caller
from serifu.dialogue.loop import Scene, converse
from serifu.engine.connecting import Role
from serifu.engine.lanes import Job
from serifu.engine.offline import reviews_of
from serifu.engine.plan import Plan
from serifu.engine.stored import absent_reply, has_usable_replies, stored_attempt
from serifu.grading.grade import grade, recorded_turns
from serifu.grading.judge import Judge
from serifu.grading.judgements import Judgements
from serifu.grading.rubric import Rubric
from serifu.messages import message
from serifu.model.results import Attempt, Status, TurnResult, Verdict
from serifu.model.spending import NO_SPENDING
from serifu.records.archive import Archive, Files
from serifu.records.hashes import identity_of
from serifu.threads import Worker


class Pipeline:
    """`earlier` is the record being resumed if the run is live, and the source of replies if it is not."""

    def __init__(
        self,
        plan: Plan,
        callers: dict[tuple[str, Role], Caller],
        *,
        live: bool,
        earlier: Archive | None,
        recalls_judge: bool,
    ) -> None:
        """With `recalls_judge`, the judge's stored answers are shown even though no judge is called."""
        self._options = plan.options
        self._callers = callers
        self._live = live
        self._earlier = earlier
        self._recalls_judge = recalls_judge
        self.reviews = {suite.key: reviews_of(suite) for suite in plan.suites}
        for key in {entry.suite.key for entry in plan.entries if registry.asks_questions(*entry.blocks)}:
            _ = self.reviews[key].latest  # A damaged reviews file is found before any call is paid for.
        judge_callers = {key: caller for (key, role), caller in callers.items() if role == "judge"}
        judged = earlier.records if earlier and (judge_callers or recalls_judge) else ()
        self._judgements = Judgements(attempt for record in judged for attempt in record.attempts())
        judges = {caller: Judge(caller, self._judgements) for caller in judge_callers.values()}
        self._judges = {key: judges[caller] for key, caller in judge_callers.items()}

    async def attempt(self, job: Job, files: Files, grader: Worker, write: Callable[[Attempt], None]) -> Status:
        stored = stored_attempt(job, self._earlier, files) if self._earlier else None
        if self._live and stored and self._still_holds(stored, job):
            return stored.status
        rubric = job.entry.rubric(self._options)
        ungraded = await self._replies(job, rubric, stored)
        try:
            attempt = await self._graded(ungraded, job, rubric, grader)
        except asyncio.CancelledError:
            write(_interrupted(ungraded))
            raise
        attempt = await self._resolved(attempt, job, rubric, write)
        write(attempt)
        return attempt.status

    def _still_holds(self, stored: Attempt, job: Job) -> bool:
        if stored.status == "ERROR" or stored.grading_hash != job.planned.grading_hash:
            return False
        # A user's check may read the case's metadata, which no hash covers.
        had_metadata = self._earlier and (stored.suite, stored.case) in self._earlier.with_metadata
        return not ((had_metadata or job.entry.case.metadata) and job.entry.runs_user_code)

    def attempt_without_calls(self, job: Job, files: Files) -> Attempt:
        """For a run that has neither a bot nor a judge to wait for. It changes nothing, so any process may do it."""
        stored = stored_attempt(job, self._earlier, files) if self._earlier else None
        rubric = job.entry.rubric(self._options)
        ungraded = self._given_replies(job, stored)
        graded = grade(rubric, ungraded.turns, places=job.entry.suite.places)
        return self._settled(replace(ungraded, turns=graded.turns, status=graded.status), job, rubric)

    def _given_replies(self, job: Job, stored: Attempt | None) -> Attempt:
        if self._earlier is None:
            return _ungraded(job, recorded_turns(job.entry.case))
        if stored is None:
            return _ungraded(job, [absent_reply(job, self._earlier)])
        return replace(_to_regrade(stored, job), judge_spending=NO_SPENDING)

    async def _replies(self, job: Job, rubric: Rubric, stored: Attempt | None) -> Attempt:
        if not self._live:
            return self._given_replies(job, stored)
        if stored and has_usable_replies(stored, strict=self._options.strict):
            return _to_regrade(stored, job)
        scene = Scene(
            case=job.entry.case,
            settings=job.entry.suite.settings,
            match=rubric.match,
            folder=rubric.folder,
            bot=self._callers[rubric.suite, "target"],
            simulator=self._callers.get((rubric.suite, "simulator")),
        )
        transcript = await converse(scene)
        # What an unfinished try used was paid for all the same.
        before = stored or _ungraded(job, ())
        return replace(
            _ungraded(job, transcript.turns),
            judge_spending=before.judge_spending,
            simulator_spending=before.simulator_spending + transcript.simulator_spending,
            discarded_spending=bot_spending(before) + transcript.discarded_spending,
        )

    async def _graded(self, ungraded: Attempt, job: Job, rubric: Rubric, grader: Worker) -> Attempt:
        # A dictionary, a long reply or a user's check can take seconds, which would count against the calls under way.
        graded = await grader.do(partial(grade, rubric, ungraded.turns, places=job.entry.suite.places))
        return replace(ungraded, turns=graded.turns, status=graded.status)

    async def _resolved(self, attempt: Attempt, job: Job, rubric: Rubric, save: Callable[[Attempt], None]) -> Attempt:
        if rubric.suite in self._judges:
            attempt = await self._judges[rubric.suite].resolve(attempt, rubric, save)
        return self._settled(attempt, job, rubric)

    def _settled(self, attempt: Attempt, job: Job, rubric: Rubric) -> Attempt:
        """With the answers that are stored."""
        if self._recalls_judge and rubric.suite not in self._judges:
            attempt = self._judgements.recall(attempt, rubric, identity_of(job.entry.suite.settings.judge))
        return self.reviews[rubric.suite].settle(attempt)


def _to_regrade(stored: Attempt, job: Job) -> Attempt:
    return replace(stored, status="ERROR", grading_hash=job.planned.grading_hash)


def _ungraded(job: Job, turns: Sequence[TurnResult]) -> Attempt:
    return Attempt(
        suite=job.entry.suite.key,
        case=job.entry.case.id,
        repeat=job.repeat,
        status="ERROR",
        turns=tuple(turns),
        input_hash=job.planned.input_hash,
        grading_hash=job.planned.grading_hash,
    )


def _interrupted(attempt: Attempt) -> Attempt:
    """With its replies, which a resumed run grades without asking for them again."""
    pending = Verdict("interrupt", "ERROR", "error").saying(detail=message("grading.not_graded"))
    first, *rest = (replace(turn, verdicts=()) for turn in attempt.turns)
    return replace(attempt, turns=(replace(first, verdicts=(pending,)), *rest))
