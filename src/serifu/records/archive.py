"""One run, from its record or from the records of its shards."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from typing import BinaryIO, NamedTuple, overload

from serifu.model.results import Attempt, CaseResult, TurnResult, case_result
from serifu.model.run import Run, SuiteInfo, Summary
from serifu.problems import Problem, counted, refusal
from serifu.records.format import PlannedCase, RecordedSuite
from serifu.records.hashes import identity_of
from serifu.records.reader import Record
from serifu.records.reviews import Reviews
from serifu.suites.discovery import records_in

Files = dict[Record, BinaryIO]


class Stored(NamedTuple):
    record: Record
    suite: RecordedSuite
    planned: PlannedCase


class Archive:
    def __init__(self, records: Iterable[Record], reviews: Mapping[str, Reviews] | None = None) -> None:
        """`reviews`, by suite, are given where the suites are loaded: those know every case, and a record may not."""
        self.records = list(records)
        self.headers = [record.header for record in self.records if record.header]
        self.suites: dict[str, RecordedSuite] = {}
        self._suite_paths: dict[str, str] = {}
        self._doubled = 0
        found: dict[tuple[str, str], Stored] = {}
        for record in self.records:
            for suite in record.header.suites if record.header else ():
                self.suites.setdefault(suite.name, suite)
                self._suite_paths.setdefault(suite.name, record.suite_path(suite))
                for planned in suite.cases:
                    stored = Stored(record, suite, planned)
                    self._doubled += found.setdefault((suite.name, planned.case.id), stored) is not stored
        order = {name: index for index, name in enumerate(self.suites)}
        sharded = all(header.options.shard for header in self.headers)
        self.cases = dict(
            sorted(found.items(), key=lambda item: (0 if sharded else order[item[0][0]], item[1].planned.position))
        )
        self._reviews = dict(reviews or {})

    @classmethod
    def of(cls, paths: Iterable[str]) -> "Archive":
        """A folder stands for the records in it."""
        return cls(Record(file) for path in paths for file in (_shards_in(path) if os.path.isdir(path) else [path]))

    @contextmanager
    def opened(self) -> Iterator[Files]:
        with ExitStack() as stack:
            yield {record: stack.enter_context(record.open()) for record in self.records}

    def attempts(self, files: Files, stored: Stored) -> Iterator[Attempt]:
        """One for each repeat, with today's reviews. One that is absent or out of date is an ERROR."""
        record, suite, planned = stored
        for repeat in range(1, 0 if planned.case.skip else planned.repeat + 1):
            attempt = record.attempt(files[record], (suite.name, planned.case.id, repeat))
            if attempt and (attempt.input_hash, attempt.grading_hash) == (planned.input_hash, planned.grading_hash):
                yield self.reviews(suite.name).settle(attempt)
            else:
                why = "the run stopped early" if record.end else "the record is incomplete"
                turn = TurnResult(planned.case.as_turns()[0].input, error=f"not run, since {why}")
                yield Attempt(suite.name, planned.case.id, repeat, "ERROR", (turn,))

    def result(self, files: Files, stored: Stored) -> CaseResult:
        planned, attempts = stored.planned, tuple(self.attempts(files, stored))
        return case_result(
            stored.suite.name, planned.case, stored.suite.settings, attempts, planned.min_pass_rate, planned.at
        )

    def reviews(self, suite: str) -> Reviews:
        if suite not in self._reviews:
            partial = any(h.options.only or h.options.tags or h.options.failed or h.options.shard for h in self.headers)
            cases = (stored.planned.case for stored in self.cases.values() if stored.suite.name == suite)
            started = min(datetime.fromisoformat(header.started).astimezone() for header in self.headers)
            self._reviews[suite] = Reviews(self._suite_paths[suite], None if partial else cases, settled=started)
        return self._reviews[suite]

    def run(self, *, strict: bool = False, warnings: Iterable[Problem] = (), joining: bool = True) -> Run:
        """With `joining`, the records must make up a whole run."""
        results = _Results(self)
        return Run(
            tuple(_info(suite, self._suite_paths[name]) for name, suite in self.suites.items()),
            results,
            Summary.of(result.status for result in results),
            strict or any(header.options.strict for header in self.headers),
            tuple(warnings),
            (*self._record_faults(), *(self._shard_faults() if joining else ())),
            min((record.started for record in self.records if record.started), default=""),
            self.records[0].path or None if len(self.records) == 1 else None,
        )

    def sources(self) -> list[str]:
        """The suites and the files that they name, where they are now. Records may differ on a suite of one name."""
        suites = ((record, suite) for record in self.records if record.header for suite in record.header.suites)
        return [file for record, suite in suites for file in _info(suite, record.suite_path(suite)).files]

    def _record_faults(self) -> Iterator[str]:
        for record in self.records:
            if record.end is None:
                resumable = record.header is None or record.header.command == "run"
                advice = f"; finish it with `serifu run --resume {record.path}`" if resumable else ""
                yield f"{record.path}: the record is incomplete{advice}"
            elif record.end.stopped:
                yield f"the run stopped early: {record.end.stopped}"

    def _shard_faults(self) -> Iterator[str]:
        shards = Counter(header.options.shard for header in self.headers if header.options.shard)
        splits = {header.shard_sizes for header in self.headers if header.options.shard}
        if len(splits) > 1:
            yield "the shards come from different splits or selections of the cases"
        for sizes in splits if len(splits) == 1 else ():
            total = len(sizes)
            for number, size in enumerate(sizes, 1):
                if size and (number, total) not in shards:
                    yield f"shard {number}/{total} is missing"
        doubled = [f"shard {number}/{total} is doubled" for (number, total), count in shards.items() if count > 1]
        yield from doubled
        if self._doubled and not doubled:
            cases = counted(self._doubled, "case")
            yield f"{cases} doubled: these records are no parts of one run; see `serifu compare`"
        if len({(h.options.match, h.options.strict, h.options.no_judge, h.options.repeat) for h in self.headers}) > 1:
            yield "the records were made with different --match, --strict, --no-judge or --repeat"
        for name, first in self.suites.items():
            versions = [suite for header in self.headers for suite in header.suites if suite.name == name]
            code = {item for suite in versions for item in suite.code_hashes.items()}
            if len(code) > len(dict(code)) or any(suite.content_hash != first.content_hash for suite in versions):
                yield f'the records were made from different editions of the suite "{name}"'
            if any(identity_of(suite.settings.target) != identity_of(first.settings.target) for suite in versions[1:]):
                yield f'the records were made with different targets for the suite "{name}"'


def _info(suite: RecordedSuite, path: str) -> SuiteInfo:
    named = tuple(_moved(file, suite.path, path) for file in suite.named_files)
    return SuiteInfo(suite.name, path, suite.settings, suite.revision, suite.content_hash, named)


def _moved(file: str, suite_then: str, suite_now: str) -> str:
    """A path from the working folder of the run, as seen from today's."""
    if os.path.isabs(file) or os.path.isabs(suite_then) or suite_then == suite_now:
        return file
    from_suite = os.path.relpath(file, os.path.dirname(suite_then) or ".")
    return os.path.normpath(os.path.join(os.path.dirname(suite_now), from_suite))


def _shards_in(folder: str) -> list[str]:
    if not (found := records_in(folder)):
        raise refusal("this folder holds no run record", folder)
    return found


class _Results(Sequence[CaseResult]):
    """Read anew on each pass, so that no more than one case's replies are in memory."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._cases = list(archive.cases.values())

    def __len__(self) -> int:
        return len(self._cases)

    def __iter__(self) -> Iterator[CaseResult]:
        return self._read(self._cases)

    @overload
    def __getitem__(self, index: int) -> CaseResult: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[CaseResult]: ...
    def __getitem__(self, index: int | slice) -> CaseResult | Sequence[CaseResult]:
        found = list(self._read(self._cases[index] if isinstance(index, slice) else [self._cases[index]]))
        return found if isinstance(index, slice) else found[0]

    def _read(self, cases: list[Stored]) -> Iterator[CaseResult]:
        with self._archive.opened() as files:
            for stored in cases:
                yield self._archive.result(files, stored)
