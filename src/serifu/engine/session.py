"""A run that waits on a bot or a judge, or keeps a record: attempts in parallel, each written as it ends."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from serifu.dialogue.calling import Stop
from serifu.engine.connecting import MakeBot, connect
from serifu.engine.grading import grade, recorded_turns
from serifu.engine.header import Command, make_header, refuse_other_run
from serifu.engine.judging import Judgements
from serifu.engine.offline import reviews_of
from serifu.engine.plan import Entry, Plan
from serifu.model.conversation import Reply
from serifu.model.finish_reasons import finish_kind
from serifu.model.results import Attempt, Status, TurnResult
from serifu.model.run import Progress, Run
from serifu.problems import Location, Problem
from serifu.records.archive import Archive, Files
from serifu.records.format import End, Line, PlannedCase
from serifu.records.lines import now
from serifu.records.writer import RecordWriter
from serifu.targets.registry import make_bot
from serifu.usercode import wait_for


class Job(NamedTuple):
    entry: Entry
    planned: PlannedCase
    repeat: int


class Session:
    """`earlier` is the record being resumed under `run`, and the source of replies under `check`."""

    def __init__(
        self, plan: Plan, command: Command, record: str | None, earlier: Archive | None, make: MakeBot = make_bot
    ) -> None:
        self._plan = plan
        self._live = command == "run"
        self._record = record
        self._earlier = earlier
        self._stop = Stop()
        self._write_error = ""
        self._header = make_header(plan, command, record, earlier)
        if self._live and earlier:
            refuse_other_run(self._header, earlier)
        self._callers = connect(plan, self._stop, make, live=self._live)
        self._reviews = {suite.name: reviews_of(suite) for suite in plan.suites}
        for name in {entry.suite.name for entry in plan.entries if any(b.judge or b.review for b in entry.blocks)}:
            _ = self._reviews[name].latest  # A damaged reviews file is found before any call is paid for.
        judged = earlier.records if earlier and any(role == "judge" for _, role in self._callers) else ()
        self._judgements = Judgements(attempt for each in judged for attempt in each.attempts())

    def run(self, concurrency: int, progress: Callable[[Progress], None] | None) -> Run:
        self._writer = RecordWriter(self._record, resume=self._live and self._earlier is not None)
        with ExitStack() as stack:
            stack.callback(self._writer.close)
            self._files: Files = stack.enter_context(self._earlier.opened()) if self._earlier else {}
            self._grader = stack.enter_context(ThreadPoolExecutor(1))
            self._write(self._header)
            self._warm_up()
            wait_for(self._run_all(concurrency, progress))
            self._write(End(now(), self._stop.cause))
        del self._header  # The record has it, and a large one should not be in memory twice.
        regraded = self._earlier.records if self._earlier and not self._live else ()
        cut = (Problem("the record is incomplete", Location(each.path)) for each in regraded if each.end is None)
        written = Archive([self._writer.read_back()], self._reviews)
        run = written.run(warnings=(*self._plan.warnings, *cut), joining=False)
        return replace(run, causes=(self._write_error, *run.causes)) if self._write_error else run

    def _warm_up(self) -> None:
        """Loading a dictionary stalls the event loop, and that time would be put down to the replies under way."""
        kinds = {
            (each.match(self._plan.options), *(tuple(b.keys()) for b in each.blocks[:3])): each
            for each in self._plan.entries[:200]
        }
        for entry in kinds.values() if self._live and len(self._plan.entries) > 1 else ():
            if not any(block.python for block in entry.blocks):
                grade(entry, 1, [TurnResult("はい", Reply("はい、03-1234-5678"))], self._plan.options)

    def _write(self, line: Line) -> None:
        try:
            if not self._write_error:
                self._writer.write(line)
        except OSError as error:
            self._write_error = f"cannot write the record {self._record}: {error.strerror}"
            self._stop.now(self._write_error)

    def _jobs(self) -> Iterator[Job]:
        cases = (planned for suite in self._header.suites for planned in suite.cases)
        for entry, planned in zip(self._plan.entries, cases, strict=True):
            for repeat in range(1, 0 if entry.case.skip else planned.repeat + 1):
                yield Job(entry, planned, repeat)

    async def _run_all(self, concurrency: int, progress: Callable[[Progress], None] | None) -> None:
        jobs, state = self._jobs(), Progress(sum(1 for _ in self._jobs()), record=self._record)
        tell = progress or (lambda _: None)
        tell(state)

        async def work() -> None:
            nonlocal state
            for job in jobs:
                if self._stop.cause:
                    return
                status = await self._attempt(job)
                state = state.after(status)
                tell(state)
                await asyncio.sleep(0)  # Lets an interrupt in, where nothing else waits.

        workers = [asyncio.ensure_future(work()) for _ in range(min(concurrency, state.total))]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)
            for caller in set(self._callers.values()):
                await caller.bot.close()

    async def _attempt(self, job: Job) -> Status:
        entry, planned, repeat = job
        settings, options, reviews = entry.suite.settings, self._plan.options, self._reviews[entry.suite.name]
        stored = self._stored(job)
        if self._live and stored and stored.status != "ERROR" and stored.grading_hash == planned.grading_hash:
            return stored.status
        grading = partial(grade, entry, repeat, await self._turns(job, stored), options)
        # The user's own checks may be slow, and must not hold up the clock of replies under way.
        slow = any(block.python for block in entry.blocks)
        attempt = await asyncio.get_running_loop().run_in_executor(self._grader, grading) if slow else grading()
        attempt = replace(attempt, input_hash=planned.input_hash, grading_hash=planned.grading_hash)
        if judge := self._callers.get((entry.suite.name, "judge")):
            attempt = await self._judgements.ask(attempt, settings, entry.case, judge, self._write)
        attempt = reviews.settle(attempt)
        self._write(attempt)
        return attempt.status

    def _stored(self, job: Job) -> Attempt | None:
        """The earlier attempt, if it was made for the same input."""
        name, case = job.entry.suite.name, job.entry.case.id
        for record in self._earlier.records if self._earlier else ():
            attempt = record.attempt(self._files[record], (name, case, job.repeat))
            if attempt and attempt.input_hash == job.planned.input_hash:
                return attempt
        return None

    async def _turns(self, job: Job, stored: Attempt | None) -> list[TurnResult]:
        suite, case = job.entry.suite, job.entry.case
        inputs = [turn.input for turn in case.as_turns()]
        if not self._live:
            if self._earlier is None:
                return recorded_turns(case)
            return list(stored.turns) if stored else [TurnResult(inputs[0], error=_why_absent(job, self._earlier))]
        if stored and all(_is_usable(turn, strict=self._plan.options.strict) for turn in stored.turns):
            return list(stored.turns)
        caller, character = self._callers[suite.name, "target"], suite.settings.character
        prompts = (case.system or getattr(caller.target, "system", None), character.description if character else None)
        return await caller.converse("\n\n".join(filter(None, prompts)), suite.settings.history_of(case), inputs)


def _is_usable(turn: TurnResult, *, strict: bool) -> bool:
    return (
        turn.reply is not None and not turn.error and (not strict or finish_kind(turn.reply.finish_reason) == "whole")
    )


def _why_absent(job: Job, earlier: Archive) -> str:
    name = job.entry.suite.name
    if name not in earlier.suites:
        return f'the record has no suite named "{name}"; it has {", ".join(earlier.suites) or "none"}'
    stored = earlier.cases.get((name, job.entry.case.id))
    if stored and stored.planned.input_hash != job.planned.input_hash:
        return "its input has changed since that run, so it needs a new reply"
    return "the record has no reply for this case"
