"""Reads suites and runs for the page, and reads them again when their files change. Several threads may use it."""

import os
import shlex
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from serifu import api
from serifu.api.reading import load_one_of_several
from serifu.api.viewing.edition import Edition, Watch
from serifu.api.viewing.listing import broken_listing
from serifu.api.viewing.refusals import ConflictError
from serifu.api.viewing.sources import Source, Sources, Stamp, stamp_of
from serifu.engine.finish import finish
from serifu.grading.people import questions_in
from serifu.messages import message
from serifu.model.run import Run, Summary
from serifu.model.suite import Suite
from serifu.page.serving import SourceView
from serifu.problems import SuiteError, printable, refusal
from serifu.records.hashes import digest
from serifu.records.writer import is_being_written

# Enough for the run in view, its suite and a comparison. Each edition holds all of its replies.
_KEPT_EDITIONS = 4


class _Known(NamedTuple):
    """What is kept of every source that was read. `parts` are the files that a suite names."""

    source: Source
    listing: SourceView
    watch: Watch
    parts: frozenset[str]


class Library:
    def __init__(
        self,
        paths: Sequence[str],
        replies: str | None,
        encoding: str | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> None:
        self._encoding = encoding
        self._columns = columns or {}
        self._replies = api.record_named(replies) if replies else None
        self._sources = Sources([api.record_named(path) for path in paths], self._replies)
        self._known: dict[str, _Known] = {}
        self._editions: OrderedDict[str, Edition] = OrderedDict()
        self._locks: defaultdict[str, threading.RLock] = defaultdict(threading.RLock)
        self._shelf = threading.Lock()
        self._grading = threading.Lock()

    def source(self, key: str) -> Source:
        found = self._sources.find().get(key)
        if found is None:
            raise ConflictError("gone", message("web.gone"))
        return found

    def suites(self) -> list[Source]:
        return [source for source in self._sources.find().values() if source.kind == "suite"]

    def include(self, suite: str) -> None:
        """As if the command had named it."""
        self._sources.named_suites.append(suite)

    def record_of(self, key: str) -> str | None:
        """The path of the run whose replies a source shows, if any."""
        source = self._sources.find().get(key)
        return source.path if source and source.kind == "run" else self._replies

    def files_revision(self) -> str:
        """Changes when a source comes, goes or is written to."""
        sources = self._sources.find().values()
        return digest([(source.id, stamp_of(source.path), self._is_running(source)) for source in sources])[:12]

    def listings(self) -> list[SourceView]:
        known = [self._known_of(source) for source in self._sources.find().values()]
        named = {os.path.realpath(path) for path in self._sources.named_suites}
        parts = {part for each in known for part in each.parts} - named
        listings = [each.listing for each in known if os.path.realpath(each.source.path) not in parts]
        # A program that takes the first source expects results in it.
        return sorted(listings, key=_has_no_results)

    def source_to_sample(self) -> Source:
        """The file that was named, or else the newest run, or else the only suite. Raises SuiteError if in doubt."""
        sources = self._sources.named()
        if not sources:
            listed = [each for each in self.listings() if not _has_no_results(each)]
            runs = [each for each in listed if each.started and each.kind == "run" and not self._replies]
            newest = sorted(runs, key=lambda each: datetime.fromisoformat(each.started).astimezone())[-1:]
            sources = [self.source(each.id) for each in newest or listed if newest or each.kind == "suite"]
        if len(sources) != 1:
            raise refusal(message("sample.which"))
        return sources[0]

    def revision(self, key: str) -> str:
        """Empty for a source that is gone or can't be read."""
        try:
            return self._known_of(self.source(key)).listing.revision
        except ConflictError:
            return ""

    @contextmanager
    def opened(self, key: str) -> Iterator[Edition]:
        """The source as it is now, which no other thread touches meanwhile. Raises ConflictError or SuiteError."""
        source = self.source(key)
        with self._lock_of(source):
            with self._shelf:
                edition = self._editions.get(key)
            if edition is None or not self._is_current(source, edition.source, edition.watch):
                edition = self._read(source)
            try:
                yield edition
            finally:
                self._remember(edition)
                self._keep(edition, in_use=True)

    def _lock_of(self, source: Source) -> threading.RLock:
        with self._shelf:
            return self._locks[source.id]

    def _known_of(self, source: Source) -> _Known:
        with self._lock_of(source):
            known = self._known.get(source.id)
            if known and self._is_current(source, known.source, known.watch):
                return known
            try:
                edition = self._read(source)
            except SuiteError as error:
                # It is not kept, since any file may be the one that mends it.
                return _Known(source, broken_listing(source, error), Watch({}), frozenset())
            self._keep(edition, in_use=False)
            return self._remember(edition)

    def _is_current(self, source: Source, as_read: Source, watch: Watch) -> bool:
        if source != as_read or watch.has_changed():
            return False
        return not watch.running or _is_being_written(source)

    def _is_running(self, source: Source) -> bool:
        known = self._known.get(source.id)
        return known is not None and known.watch.running and _is_being_written(source)

    def _read(self, source: Source) -> Edition:
        # Files are stamped before they are read, so that a change in between shows at the next look.
        earlier = self._known.get(source.id)
        watched = [*source.files, *(earlier.watch.stamps if earlier else ())]
        before = {path: stamp_of(path) for path in watched}
        run = self._open(source)
        files = Edition.files_of(source, run)
        if self._replies and source.kind == "suite":
            files.append(self._replies)
        stamps = {path: before[path] if path in before else stamp_of(path) for path in files}
        running = source.kind == "run" and not run.finished and _is_being_written(source)
        return Edition(source, run, Watch(stamps, running=running), self._was_held)

    def _open(self, source: Source) -> Run:
        if source.kind == "run":
            return api.report(*source.files)
        # Users' checks may not expect to run in two threads at once.
        with self._grading:
            suite = load_one_of_several(source.path, self._encoding, self._columns)
            if self._replies:
                return api.check_with_stored_answers(suite, self._replies)
            return _recorded_part(suite)

    def _remember(self, edition: Edition) -> _Known:
        source = edition.source
        named = [file for suite in edition.suites.values() for file in suite.named_files]
        parts = frozenset(map(os.path.realpath, named)) if source.kind == "suite" else frozenset()
        known = _Known(source, edition.listing(), edition.watch, parts)
        with self._shelf:
            self._known[source.id] = known
        return known

    def _keep(self, edition: Edition, *, in_use: bool) -> None:
        """One that was read only to be listed is the first to go, so that listing never displaces the run in view."""
        with self._shelf:
            self._editions[edition.source.id] = edition
            self._editions.move_to_end(edition.source.id, last=in_use)
            if len(self._editions) > _KEPT_EDITIONS:
                self._editions.popitem(last=False)

    def _was_held(self, conversation: str, before: datetime) -> bool:
        with self._shelf:
            runs = [known for known in self._known.values() if known.source.kind == "run" and known.listing.started]
        earlier = [
            known.source for known in runs if datetime.fromisoformat(known.listing.started).astimezone() < before
        ]
        records = (record for run in reversed(earlier) for record in run.files)
        return any(conversation in _asked_about(record, stamp_of(record)) for record in records)


def _is_being_written(source: Source) -> bool:
    return any(map(is_being_written, source.files))


def _has_no_results(listing: SourceView) -> bool:
    """As a suite has none whose cases all need the bot."""
    return listing.kind == "suite" and listing.summary == Summary.of([])


def _recorded_part(suite: Suite) -> Run:
    """The cases that need the bot are left out, and the rest alone can't meet the suite's gate."""
    run = api.check_recorded_cases(suite)
    left_out = sum(not case.has_replies and not case.skip for case in suite.cases)
    if not left_out:
        return run
    cause = message("web.needs_the_bot", count=left_out, command=f"serifu run {shlex.quote(printable(suite.path))}")
    return finish(replace(run, causes=(*run.causes, cause)))


@lru_cache(maxsize=64)
def _asked_about(record: str, stamp: Stamp) -> frozenset[str]:
    """The conversations of a record's questions. The stamp tells one state of the file from another."""
    try:
        results = api.report(record).results
        return frozenset(each.verdict.conversation for result in results for each in questions_in(result))
    except SuiteError:
        return frozenset()
