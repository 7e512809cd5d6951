"""Replies that an earlier run has in its record."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from serifu.engine.plan import Entry, Job
from serifu.engine.replies import Replies, ungraded
from serifu.messages import Message, message
from serifu.model.results import Attempt, TurnResult
from serifu.model.spending import NO_SPENDING
from serifu.records.archive import Archive, Files
from serifu.records.format import Options
from serifu.records.hashes import input_hash


class FromRecord(Replies):
    """What the sources that read a record share."""

    def __init__(self, earlier: Archive | None) -> None:
        self.earlier = earlier
        self._files: Files = {}

    @contextmanager
    def opened(self) -> Iterator[None]:
        if self.earlier is None:
            yield
            return
        outer = self._files
        try:
            with self.earlier.opened() as self._files:
                yield
        finally:
            self._files = outer

    def stored_attempt(self, job: Job) -> Attempt | None:
        """The earlier attempt, if it was made for the same input."""
        for record, file in self._files.items():
            attempt = record.attempt(file, job.identity)
            if attempt and attempt.input_hash == input_hash_of(job.entry):
                return attempt
        return None


class StoredReplies(FromRecord):
    """For grading a run again under today's conditions. Its repeats carry over."""

    origin = "stored"
    earlier: Archive

    def repeats(self, entry: Entry, options: Options) -> int:
        stored = self.earlier.cases.get((entry.suite.key, entry.case.id))
        return stored.planned.repeat if stored else 1

    def at_hand(self, job: Job) -> Attempt:
        stored = self.stored_attempt(job)
        if stored is None:
            return ungraded(job, [TurnResult(job.entry.case.as_turns()[0].input).failed(self._why_absent(job.entry))])
        return replace(stored, status="ERROR", grading_hash="", judge_spending=NO_SPENDING)

    def _why_absent(self, entry: Entry) -> Message:
        key, suites = entry.suite.key, tuple(self.earlier.suites)
        if key not in suites:
            return message("planning.suite_not_stored", suite=key, stored=suites or message("planning.none"))
        stored = self.earlier.cases.get((key, entry.case.id))
        if stored and stored.planned.input_hash != input_hash_of(entry):
            return message("planning.input_changed")
        return message("planning.reply_not_stored")


def input_hash_of(entry: Entry) -> str:
    return input_hash(entry.case, entry.suite.settings)
