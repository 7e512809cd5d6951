"""A run that waits on a bot or a judge, or keeps a record: attempts in parallel, each written as it ends."""

import asyncio
import contextlib
import os
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from serifu.analysis.cost import bot_spending
from serifu.dialogue.stopping import Stop
from serifu.engine.batches import words_split_ahead
from serifu.engine.connecting import MakeBot, Role, budget_of, connect, parties_of
from serifu.engine.cores import on_all_cores
from serifu.engine.events import AttemptEnded, Listener, RunStarted, Waiting
from serifu.engine.header import make_header, refuse_other_run
from serifu.engine.lanes import Job, Lanes
from serifu.engine.offline import bare_pass, says_only_pass
from serifu.engine.pipeline import Pipeline
from serifu.engine.plan import Plan
from serifu.messages import Message, message
from serifu.model.results import CaseResult, Status
from serifu.model.run import Run, Summary
from serifu.model.spending import Spending
from serifu.problems import Location, Problem, system_cause
from serifu.records.archive import Archive, Files
from serifu.records.format import End, Line
from serifu.records.lines import encoded, now
from serifu.records.writer import RecordWriter
from serifu.targets.open_files import fit_concurrency
from serifu.targets.registry import make_bot
from serifu.threads import Worker
from serifu.usercode import wait_for

_AttemptLine = tuple[bytes, Status, bool]
"""An encoded attempt, its status, and whether it says only that the case passes."""


class Setup(Struct, frozen=True, kw_only=True):
    """How a plan is carried out. `earlier` is the record to resume, or the one whose replies are graded.

    Without `evidence`, a passing case may have no attempts in the `Run`. The record always has them.
    """

    live: bool
    record: str | None = None
    earlier: Archive | None = None
    concurrency: int = 1
    max_cost: float | None = None
    isolates_functions: bool = False
    recalls_judge: bool = False
    evidence: bool = True
    make_bot: MakeBot | None = None
    listener: Listener | None = None


class Session:
    """Making one raises `SuiteError` if a key or a function is missing. Nothing is called or written until `run`."""

    def __init__(self, plan: Plan, setup: Setup) -> None:
        self._plan = plan
        self._setup = setup
        self._stop = Stop()
        self._write_error: OSError | None = None
        self._warnings = list(plan.warnings)
        self._waiting: Message | None = None
        self._bare_passes: dict[tuple[str, str], CaseResult] = {}
        self._header = make_header(plan, live=setup.live, record=setup.record, earlier=setup.earlier)
        self._resumed = setup.earlier if setup.live else None
        if self._resumed:
            refuse_other_run(self._header, self._resumed)
        parties = parties_of(plan, live=setup.live)
        make_here = partial(make_bot, isolated=setup.isolates_functions)
        self._callers = connect(
            parties,
            make_bot=setup.make_bot or make_here,
            make_other=make_here,
            stop=self._stop,
            budget=budget_of(parties, setup.max_cost, self._stop),
            on_wait=self._note_wait,
        )
        self._pipeline = Pipeline(
            plan, self._callers, live=setup.live, earlier=setup.earlier, recalls_judge=setup.recalls_judge
        )

    def run(self) -> Run:
        setup = self._setup
        self._writer = RecordWriter(setup.record, resumed=self._resumed.records[0] if self._resumed else None)
        # Users' code may change the working folder, which every path of the run is relative to.
        with contextlib.closing(self._writer), contextlib.chdir(os.getcwd()):
            self._write(self._header)
            if self._write_error:
                return self._never_started(self._write_error)
            if self._callers:
                wait_for(self._run_all())
            else:
                self._grade_all()
            causes = self._stop.causes()
            self._write(End(now(), "; ".join(cause.english for cause in causes), tuple(causes)))
        return self._read_back()

    def _never_started(self, error: OSError) -> Run:
        self._writer.discard()
        cause = message("records.nothing_run", path=self._setup.record or "", cause=system_cause(error))
        return Run(suites=(), results=(), summary=Summary.of(()), causes=(cause,))

    def _read_back(self) -> Run:
        if self._setup.earlier and not self._resumed:
            cut = (record for record in self._setup.earlier.records if record.end is None)
            self._warnings += [Problem(message("records.is_incomplete"), Location(record.path)) for record in cut]
        written = Archive([self._writer.read_back()], self._pipeline.reviews)
        run = written.run(warnings=self._warnings, joining=False, results=self._results_in_memory(written))
        if self._write_error:
            return replace(run, causes=(self._write_failure(self._write_error), *run.causes))
        return run

    def _results_in_memory(self, written: Archive) -> list[CaseResult] | None:
        """Where most cases need no attempts, the rest are read once, and not on each pass over the results."""
        if not self._bare_passes:
            return None
        with written.opened() as files:
            return [
                self._bare_passes.get(key) or written.result(files, stored) for key, stored in written.cases.items()
            ]

    def _write(self, line: Line) -> None:
        if self._write_error:
            return
        try:
            self._writer.write(line)
        except OSError as error:
            self._note_write_error(error)

    def _note_write_error(self, error: OSError) -> None:
        self._write_error = error
        self._stop.now(self._write_failure(error))

    def _write_failure(self, error: OSError) -> Message:
        return message("records.write_failed", path=self._setup.record or "", cause=system_cause(error))

    def _tell(self, event: RunStarted | AttemptEnded | Waiting) -> None:
        if self._setup.listener:
            self._setup.listener(event)

    def _note_wait(self, reason: Message | None) -> None:
        if reason != self._waiting:
            self._waiting = reason
            self._tell(Waiting(reason))

    def _jobs(self) -> Iterator[tuple[Stop, Job]]:
        cases = (planned for suite in self._header.suites for planned in suite.cases)
        for entry, planned in zip(self._plan.entries, cases, strict=True):
            if entry.case.skip:
                continue
            bot = self._callers.get((entry.suite.key, "target"))
            for repeat in range(1, planned.repeat + 1):
                yield bot.stop if bot else self._stop, Job(entry, planned, repeat)

    def _charge_what_is_stored(self, resumed: Archive, files: Files) -> None:
        """The limit is on the whole run, and not on each part of it."""
        (record,) = resumed.records
        for identity in record.offsets:
            attempt = record.attempt(files[record], identity)
            assert attempt
            spent: dict[Role, Spending] = {
                "target": bot_spending(attempt),
                "judge": attempt.judge_spending,
                "simulator": attempt.simulator_spending,
            }
            for role, spending in spent.items():
                if (attempt.suite, role) in self._callers:
                    self._callers[attempt.suite, role].charge(replace(spending, uncounted=0))

    def _grade_all(self) -> None:
        """With nobody to call, nothing is waited for, and the cores can share the work."""
        jobs = [job for _, job in self._jobs()]
        # A board, and the totals of stored replies, are made from every attempt.
        needs_attempts = self._setup.evidence or self._setup.earlier or self._header.has_pairs
        with on_all_cores(self._lines_unless_user_code, jobs) as lines:
            self._tell(RunStarted(len(jobs), self._setup.record))
            for job, line in zip(jobs, lines, strict=True):
                text, status, is_bare_pass = line or self._line_here(job)
                suite, case = job.entry.suite.key, job.entry.case.id
                try:
                    self._writer.write_attempt((suite, case, job.repeat), text)
                except OSError as error:
                    self._note_write_error(error)
                    return
                if is_bare_pass and not needs_attempts:
                    self._bare_passes[suite, case] = bare_pass(job.entry)
                self._tell(AttemptEnded(suite, case, job.repeat, status))

    def _lines_unless_user_code(self, jobs: Sequence[Job]) -> list[_AttemptLine | None]:
        recorded = [] if self._setup.earlier else [job.entry for job in jobs]
        with self._earlier_files() as files, words_split_ahead(recorded, self._plan.options):
            return [None if job.entry.runs_user_code else self._line(job, files) for job in jobs]

    def _line_here(self, job: Job) -> _AttemptLine:
        with self._earlier_files() as files:
            return self._line(job, files)

    def _line(self, job: Job, files: Files) -> _AttemptLine:
        attempt = self._pipeline.attempt_without_calls(job, files)
        return encoded(attempt), attempt.status, says_only_pass(attempt)

    def _earlier_files(self) -> contextlib.AbstractContextManager[Files]:
        return self._setup.earlier.opened() if self._setup.earlier else contextlib.nullcontext({})

    async def _run_all(self) -> None:
        lanes = Lanes(self._jobs())
        callers = set(self._callers.values())
        concurrency, shortage = fit_concurrency(min(self._setup.concurrency, lanes.size), connections=len(callers))
        if shortage:
            self._warnings.append(Problem(shortage))
        async with contextlib.AsyncExitStack() as stack:
            for caller in callers:
                stack.push_async_callback(caller.bot.close)
            files = stack.enter_context(self._earlier_files())
            grader = stack.enter_context(contextlib.closing(Worker()))
            if self._resumed and self._setup.max_cost is not None:
                self._charge_what_is_stored(self._resumed, files)
            self._tell(RunStarted(lanes.size, self._setup.record))
            workers = [asyncio.ensure_future(self._work(lanes, files, grader)) for _ in range(concurrency)]
            try:
                await asyncio.gather(*workers)
            finally:
                for worker in workers:
                    worker.cancel()
                await asyncio.gather(*workers, return_exceptions=True)

    async def _work(self, lanes: Lanes, files: Files, grader: Worker) -> None:
        while True:
            with lanes.next_job() as job:
                if job is None:
                    return
                status = await self._pipeline.attempt(job, files, grader, self._write)
            self._tell(AttemptEnded(job.entry.suite.key, job.entry.case.id, job.repeat, status))
            await asyncio.sleep(0)  # Lets an interrupt in, where nothing else waits.
