"""Keeps a run's calls and attempts in a record, each as it ends."""

from collections.abc import Sequence

from msgspec.structs import replace

from serifu.engine.answers import Answers
from serifu.engine.header import make_header, refuse_other_run
from serifu.engine.keeping import Keeper, Outcome, bare_pass, ends_with_board, says_only_pass
from serifu.engine.plan import Job, Plan
from serifu.engine.replies import Replies
from serifu.engine.stored import FromRecord
from serifu.messages import Message, message
from serifu.model.calls import Call
from serifu.model.results import Attempt, CaseResult
from serifu.model.run import Run
from serifu.model.verdicts import Status
from serifu.problems import system_cause
from serifu.records.archive import Archive
from serifu.records.format import End, Line
from serifu.records.lines import encoded, now
from serifu.records.writer import RecordWriter

_MOST_BYTES_IN_MEMORY = 24 * 1024 * 1024


class Recording(Keeper):
    """The record has all the evidence. Without `evidence`, a passing case may have no attempts in the `Run`."""

    wants_evidence = True

    def __init__(self, plan: Plan, replies: Replies, answers: Answers, path: str, *, evidence: bool) -> None:
        """Raises `SuiteError` if the record to resume is of another run."""
        self._plan = plan
        self._replies = replies
        self._answers = answers
        self._path = path
        self._header = make_header(plan, replies, path)
        self._planned = [planned for suite in self._header.suites for planned in suite.cases]
        self._resumed = replies.earlier if replies.origin == "live" else None
        if self._resumed:
            refuse_other_run(self._header, self._resumed)
        # A board is made from every attempt.
        self._reads_passes_back = evidence or any(map(ends_with_board, plan.suites))
        self._bare_passes: dict[tuple[str, str], CaseResult] = {}
        self._has_header = False

    def open(self) -> None:
        self._writer = RecordWriter(self._path, resumed=self._resumed.records[0] if self._resumed else None)
        try:
            self._writer.write(self._header)
        except OSError as error:
            self._writer.discard()
            self.failure = message("records.nothing_run", path=self._path, cause=system_cause(error))
        else:
            self._has_header = True

    def earlier_status(self, job: Job) -> Status | None:
        if not (self._resumed and isinstance(self._replies, FromRecord)):
            return None
        stored = self._replies.stored_attempt(job)
        if not stored or stored.status == "ERROR" or stored.grading_hash != self._planned[job.position].grading_hash:
            return None
        # A user's check may read the case's metadata, which no hash covers.
        has_metadata = job.entry.case.metadata or (stored.suite, stored.case) in self._resumed.with_metadata
        return None if has_metadata and job.entry.runs_user_code else stored.status

    def outcome(self, job: Job, attempt: Attempt) -> Outcome:
        is_bare_pass = not self._reads_passes_back and says_only_pass(attempt)
        return Outcome(attempt.status, is_bare_pass, line=encoded(self._stamped(job, attempt)))

    def _stamped(self, job: Job, attempt: Attempt) -> Attempt:
        planned = self._planned[job.position]
        return replace(attempt, input_hash=planned.input_hash, grading_hash=planned.grading_hash)

    def keep(self, job: Job, outcome: Outcome) -> None:
        try:
            self._writer.write_attempt(job.identity, outcome.line)
        except OSError as error:
            self._note(error)
            return
        if outcome.is_bare_pass:
            self._bare_passes[job.entry.suite.key, job.entry.case.id] = bare_pass(job.entry)

    def save(self, job: Job, attempt: Attempt) -> None:
        self._write(self._stamped(job, attempt))

    def hear(self, job: Job, call: Call) -> None:
        self._write(replace(call, input_hash=self._planned[job.position].input_hash))

    def _write(self, line: Line) -> None:
        if self.failure:
            return
        try:
            self._writer.write(line)
        except OSError as error:
            self._note(error)

    def _note(self, error: OSError) -> None:
        self.failure = message("records.write_failed", path=self._path, cause=system_cause(error))

    def close(self) -> None:
        self._writer.close()

    def run(self, stopped: Sequence[Message]) -> Run:
        self._write(End(now(), "; ".join(cause.english for cause in stopped), tuple(stopped)))
        failures = (self.failure,) if self.failure else ()
        if not self._has_header:
            return Run(suites=(), results=(), causes=failures)
        reviews = {suite.key: self._answers.reviews(suite) for suite in self._plan.suites}
        written = Archive([self._writer.read_back()], reviews)
        run = written.run(joining=False)
        if self._bare_passes or self._writer.size <= _MOST_BYTES_IN_MEMORY:
            run = replace(run, results=self._results_in_memory(written))
        return replace(run, causes=(*failures, *run.causes))

    def _results_in_memory(self, written: Archive) -> list[CaseResult]:
        """Where the attempts that are needed are few, they are read once, and not on each pass over the results."""
        with written.opened() as files:
            return [
                self._bare_passes.get(key) or written.result(files, stored) for key, stored in written.cases.items()
            ]
