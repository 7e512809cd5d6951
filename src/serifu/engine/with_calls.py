"""Goes through the jobs of a run that waits for a bot or a judge, several at a time."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing
from functools import partial

from msgspec.structs import replace

from serifu.dialogue.journal import Journal
from serifu.dialogue.stopping import Stop
from serifu.engine.connecting import budget_of, charge_what_is_stored, connect
from serifu.engine.events import RunStarted, Waiting
from serifu.engine.lanes import Lanes
from serifu.engine.plan import Job, Parties
from serifu.engine.setup import Setup
from serifu.engine.steps import Steps
from serifu.grading.judge import Judge
from serifu.grading.rulings import Rulings
from serifu.messages import Message, message
from serifu.model.calls import Call
from serifu.model.results import Attempt
from serifu.model.verdicts import Status, Verdict
from serifu.problems import Problem
from serifu.targets.open_files import fit_concurrency
from serifu.targets.registry import make_bot
from serifu.threads import Worker
from serifu.usercode import wait_for


class Calls:
    """Making one raises `SuiteError` if a key or a function is missing. Nobody is called until `work`."""

    def __init__(self, parties: Parties, steps: Steps, setup: Setup) -> None:
        self._steps = steps
        self._setup = setup
        self.stop = Stop()
        self.warnings: list[Problem] = []
        self._waiting: Message | None = None
        make_here = partial(make_bot, isolated=setup.isolates_functions)
        self._callers = connect(
            parties,
            make_bot=setup.make_bot or make_here,
            make_other=make_here,
            stop=self.stop,
            budget=budget_of(parties, setup.max_cost, self.stop),
            on_wait=self._note_wait,
        )
        for suite in parties.values():
            _ = steps.answers.reviews(suite).latest  # A damaged reviews file is found before any call is paid for.
        asked = {key: caller for (key, role), caller in self._callers.items() if role == "judge"}
        judges = {caller: Judge(caller, steps.answers.judgements) for caller in asked.values()}
        self._judges = {key: judges[caller] for key, caller in asked.items()}
        self._rulings = {key: Rulings(steps.answers.reviews(parties[key, "judge"]).latest.counting()) for key in asked}

    def work(self, jobs: Sequence[Job], started: RunStarted) -> None:
        replies = self._steps.replies
        if replies.origin == "live" and replies.earlier and self._setup.max_cost is not None:
            charge_what_is_stored(self._callers, replies.earlier)
        wait_for(self._work_through(jobs, started))

    async def _work_through(self, jobs: Sequence[Job], started: RunStarted) -> None:
        lanes = Lanes((self._stop_of(job), job) for job in jobs)
        callers = set(self._callers.values())
        concurrency, shortage = fit_concurrency(min(self._setup.concurrency, len(jobs)), connections=len(callers))
        if shortage:
            self.warnings.append(Problem(shortage))
        async with AsyncExitStack() as stack:
            for caller in callers:
                stack.push_async_callback(caller.bot.close)
            stack.enter_context(self._steps.replies.opened())
            grader = stack.enter_context(closing(Worker()))
            if self._steps.listener:
                self._steps.listener(started)
            workers = [asyncio.ensure_future(self._take_jobs(lanes, grader)) for _ in range(concurrency)]
            try:
                await asyncio.gather(*workers)
            finally:
                for worker in workers:
                    worker.cancel()
                await asyncio.gather(*workers, return_exceptions=True)

    def _stop_of(self, job: Job) -> Stop:
        bot = self._callers.get((job.entry.suite.key, "target"))
        return bot.stop if bot else self.stop

    async def _take_jobs(self, lanes: Lanes, grader: Worker) -> None:
        while True:
            with lanes.next_job() as job:
                if job is None:
                    return
                status = self._steps.keeper.earlier_status(job) or await self._attempt(job, grader)
            self._steps.ended(job, status)
            await asyncio.sleep(0)  # Lets an interrupt in, where nothing else waits.

    async def _attempt(self, job: Job, grader: Worker) -> Status:
        steps, save = self._steps, partial(self._save, job)
        rubric = job.entry.rubric(steps.options)
        hear = partial(self._hear, job)
        ungraded = await steps.replies.fetch(job, steps.options, self._callers, hear)
        if ungraded is None:  # Its calls stay open in the record, for a resumed run to go on from.
            return "ERROR"
        try:
            # A dictionary, a long reply or a user's check can take seconds, which would count against calls under way.
            attempt = await grader.do(partial(steps.graded, ungraded, job, rubric))
        except asyncio.CancelledError:
            save(_interrupted(ungraded))
            raise
        if rubric.suite in self._judges:
            judge, rulings = self._judges[rubric.suite], self._rulings[rubric.suite]
            attempt = await judge.resolve(attempt, rubric, rulings, save, Journal(job.identity, hear))
        attempt = steps.answers.settle(attempt, rubric, job.entry.suite)
        save(attempt)
        return attempt.status

    def _save(self, job: Job, attempt: Attempt) -> None:
        self._steps.keeper.save(job, attempt)
        self._stop_if_unkept()

    def _hear(self, job: Job, call: Call) -> None:
        self._steps.keeper.hear(job, call)
        self._stop_if_unkept()

    def _stop_if_unkept(self) -> None:
        if self._steps.keeper.failure:
            self.stop.now(self._steps.keeper.failure)

    def _note_wait(self, reason: Message | None) -> None:
        if reason != self._waiting and self._steps.listener:
            self._waiting = reason
            self._steps.listener(Waiting(reason))


def _interrupted(attempt: Attempt) -> Attempt:
    """With its replies, which a resumed run grades without asking for them again."""
    pending = Verdict("interrupt", "ERROR", "error").saying(detail=message("grading.not_graded"))
    first, *rest = (replace(turn, verdicts=()) for turn in attempt.turns)
    return replace(attempt, turns=(replace(first, verdicts=(pending,)), *rest))
