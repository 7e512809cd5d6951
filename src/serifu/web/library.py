"""The suites and records that the page may show. Nothing else can be reached through it."""

import os
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from serifu import api
from serifu.engine.offline import check_recorded
from serifu.engine.plan import Entry, Plan, entries_of
from serifu.engine.preflight import vet
from serifu.model.results import CaseResult, Review
from serifu.model.run import Run, Summary
from serifu.model.suite import Suite
from serifu.problems import SuiteError, in_file_order, refusal
from serifu.records.format import RUNS_FOLDER, Options
from serifu.records.hashes import digest
from serifu.records.reviews import Reviews, reviews_path
from serifu.suites.collection import load_all
from serifu.suites.discovery import DEFAULT_SUITE, is_record, records_in, suites_below


class Source(NamedTuple):
    kind: Literal["suite", "run"]
    path: str


class Listing(Struct):
    id: str
    kind: str
    path: str
    started: str = ""
    suites: Sequence[str] = ()
    summary: Summary | None = None
    whole: bool = True
    problem: str = ""


class Submission(Struct, forbid_unknown_fields=True):
    """A person's answer. The positions count from 0, and `conversation` proves which reply they read."""

    source: str
    case: int
    attempt: int
    turn: int
    verdict: int
    conversation: str
    answer: Literal["pass", "fail", "withdrawn"]
    by: str
    note: str = ""


class Library:
    def __init__(self, paths: Sequence[str], replies: str | None) -> None:
        self._replies = replies
        self._folders = [path for path in paths if os.path.isdir(path)] + [RUNS_FOLDER]
        self._records = [path for path in paths if is_record(path)] + ([replies] if replies else [])
        if replies:
            api.report(replies)
        suites = [
            path
            for path in paths
            if path not in self._records and (path not in self._folders or any(suites_below(path)))
        ]
        loaded = load_all(suites if paths else [DEFAULT_SUITE] * os.path.exists(DEFAULT_SUITE))
        if problems := [problem for each in loaded for problem in each.problems]:
            raise SuiteError(*in_file_order(problems))
        self._suites = [each.suite.path for each in loaded if each.suite and (replies or _with_replies(each.suite))]
        self._listings: dict[str, tuple[list[str], object, Listing]] = {}
        self._shown: dict[str, Run] = {}
        if not (loaded or self.sources()):
            raise refusal(
                f"nothing to show: there is no {DEFAULT_SUITE} and no run in {RUNS_FOLDER}; name a suite or a record"
            )

    def sources(self) -> dict[str, Source]:
        """Looked for anew each time, so that a run made while the page is open appears."""
        found = (path for folder in self._folders for path in records_in(folder))
        records = [Source("run", path) for path in (*self._records, *found)]
        everything = [*(Source("suite", path) for path in self._suites), *records]
        return {digest(os.fsencode(os.path.realpath(source.path)))[:12]: source for source in everything}

    def listings(self) -> Iterator[Listing]:
        for key, source in self.sources().items():
            files, stamp, listing = self._listings.get(key, ([], None, None))
            if listing is None or stamp != _stamp(files):
                try:
                    run = self._open(source)
                except SuiteError as error:
                    yield Listing(key, *source, problem=str(error))
                    continue
                named = (file for suite in run.suites for file in (*suite.files, reviews_path(suite.path)))
                files = [source.path, *named]
                listing = Listing(
                    key, *source, run.started, [suite.name for suite in run.suites], run.summary, not run.faults
                )
                self._listings[key] = files, _stamp(files), listing
            yield listing

    def _open(self, source: Source) -> Run:
        if source.kind == "run":
            return api.report(source.path)
        suite = api.load(source.path)
        if self._replies:
            return api.check(suite, replies=self._replies, no_judge=True)
        return check_recorded(
            vet(Plan([suite], _with_replies(suite), Options(no_judge=True)), "recorded"), evidence=True
        )

    def show(self, key: str) -> Run:
        """Raises KeyError for a source that is not in the library."""
        self._shown[key] = self._open(self.sources()[key])
        return self._shown[key]

    def approved(self, run: Run) -> dict[str, list[Review]]:
        return {suite.name: [*Reviews(suite.path).approved()] for suite in run.suites}

    def answer(self, given: Submission) -> CaseResult:
        """Stores the answer and gives the case as it now stands. Raises LookupError if the page is out of date."""
        run = self._shown.get(given.source) or self.show(given.source)
        result = run.results[given.case]
        attempt = result.attempts[given.attempt]
        verdict = attempt.turns[given.turn].verdicts[given.verdict]
        if not verdict.question or verdict.conversation != given.conversation or given.turn < 0:
            raise LookupError
        path = next(suite.path for suite in run.suites if suite.name == result.suite)
        if not os.path.isfile(path):
            raise refusal("the suite is not here, and its reviews are kept beside it", path)
        reviews = Reviews(path)
        by = given.by.strip() or "unknown"
        if given.answer == "withdrawn":
            reviews.withdraw(attempt.case, verdict, by=by)
        else:
            reviews.add(attempt, given.turn + 1, verdict, given.answer, by=by, note=given.note)
        return result.with_attempts(tuple(map(reviews.settle, result.attempts)))


def _with_replies(suite: Suite) -> list[Entry]:
    """Cases that only a live run can answer are seen in its record."""
    return [entry for entry in entries_of(suite) if entry.case.has_replies]


def _stamp(files: list[str]) -> object:
    return [(os.path.getmtime(file), os.path.getsize(file)) if os.path.exists(file) else None for file in files]
