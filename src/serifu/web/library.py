"""Reads suites and runs for the page, and reads them again when their files change. Several threads may use it."""

import os
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from serifu import api
from serifu.model.run import Run, Summary
from serifu.problems import SuiteError, printable
from serifu.records.hashes import digest
from serifu.records.writer import is_being_written
from serifu.reports.page.languages import Said, in_both
from serifu.web.edition import Edition, Watch
from serifu.web.sources import Source, Sources, stamp_of

# Enough for the run in view, its suite and a comparison. Each edition holds all of its replies.
_KEPT_EDITIONS = 4


class GoneError(Exception):
    """The page asked for a source that is not here."""


class Listing(Struct, kw_only=True):
    """A source in the list. `selection` names the flags that made it a part of its suites."""

    id: str
    kind: str
    path: str
    started: str = ""
    suites: Sequence[str] = ()
    summary: Summary | None = None
    whole: bool = True
    running: bool = False
    selection: Sequence[str] = ()
    revision: str = ""
    problem: str = ""
    said: Said = ""


class _Known(NamedTuple):
    """What is kept of every source that was read. `parts` are the files that a suite names."""

    listing: Listing
    watch: Watch
    conversations: frozenset[str]
    parts: frozenset[str]


class Library:
    def __init__(self, paths: Sequence[str], replies: str | None) -> None:
        self._replies = api.record_named(replies) if replies else None
        self._sources = Sources([api.record_named(path) for path in paths], self._replies)
        self._known: dict[str, _Known] = {}
        self._editions: OrderedDict[str, Edition] = OrderedDict()
        self._locks: defaultdict[str, threading.RLock] = defaultdict(threading.RLock)
        self._shelf = threading.Lock()

    def source(self, key: str) -> Source:
        found = self._sources.find().get(key)
        if found is None:
            raise GoneError
        return found

    def files_revision(self) -> str:
        """Changes when a source comes, goes or is written to."""
        sources = self._sources.find().values()
        return digest([(source.id, stamp_of(source.path), self._is_running(source)) for source in sources])[:12]

    def listings(self) -> list[Listing]:
        known = [self._known_of(source) for source in self._sources.find().values()]
        named = {os.path.realpath(path) for path in self._sources.named_suites}
        parts = {part for each in known for part in each.parts} - named
        listings = [each.listing for each in known if os.path.realpath(each.listing.path) not in parts]
        # Cases that only a live run can answer are seen in its record.
        return [each for each in listings if each.kind == "run" or each.summary != Summary.of([])]

    def revision(self, key: str) -> str:
        """Empty for a source that is gone or can't be read."""
        try:
            return self._known_of(self.source(key)).listing.revision
        except GoneError:
            return ""

    @contextmanager
    def opened(self, key: str) -> Iterator[Edition]:
        """The source as it is now, which no other thread touches meanwhile. Raises GoneError or SuiteError."""
        source = self.source(key)
        with self._lock_of(source):
            with self._shelf:
                edition = self._editions.get(key)
            if edition is None or not self._is_current(source, edition.source.path, edition.watch):
                edition = self._read(source)
            try:
                yield edition
            finally:
                self._keep(edition)

    def _lock_of(self, source: Source) -> threading.RLock:
        with self._shelf:
            return self._locks[source.id]

    def _known_of(self, source: Source) -> _Known:
        with self._lock_of(source):
            known = self._known.get(source.id)
            if known and self._is_current(source, known.listing.path, known.watch):
                return known
            try:
                return self._keep(self._read(source))
            except SuiteError as error:
                # It is not kept, since any file may be the one that mends it.
                return _Known(_broken(source, error), Watch({}), frozenset(), frozenset())

    def _is_current(self, source: Source, path: str, watch: Watch) -> bool:
        if printable(path) != printable(source.path) or watch.has_changed():
            return False
        return not watch.running or is_being_written(source.path)

    def _is_running(self, source: Source) -> bool:
        known = self._known.get(source.id)
        return known is not None and known.watch.running and is_being_written(source.path)

    def _read(self, source: Source) -> Edition:
        # Files are stamped before they are read, so that a change in between shows at the next look.
        earlier = self._known.get(source.id)
        watched = [source.path, *(earlier.watch.stamps if earlier else ())]
        before = {path: stamp_of(path) for path in watched}
        run = self._open(source)
        files = Edition.files_of(source, run)
        if self._replies and source.kind == "suite":
            files.append(self._replies)
        stamps = {path: before[path] if path in before else stamp_of(path) for path in files}
        running = source.kind == "run" and not run.finished and is_being_written(source.path)
        return Edition(source, run, Watch(stamps, running=running), self._first_seen)

    def _open(self, source: Source) -> Run:
        if source.kind == "run":
            return api.report(source.path)
        suite = api.load(source.path)
        if self._replies:
            return api.check_with_stored_answers(suite, self._replies)
        return api.check_recorded_cases(suite)

    def _keep(self, edition: Edition) -> _Known:
        source, run = edition.source, edition.run
        listing = Listing(
            id=source.id,
            kind=source.kind,
            path=printable(source.path),
            started=run.started,
            suites=list(dict.fromkeys(suite.name for suite in run.suites)),
            summary=run.summary,
            whole=not run.causes,
            running=edition.watch.running,
            selection=run.selection,
            revision=edition.watch.revision,
        )
        named = [file for suite in run.suites for file in suite.named_files] if source.kind == "suite" else []
        known = _Known(
            listing, edition.watch, frozenset(edition.conversations), frozenset(map(os.path.realpath, named))
        )
        with self._shelf:
            self._known[source.id] = known
            self._editions[source.id] = edition
            self._editions.move_to_end(source.id)
            if len(self._editions) > _KEPT_EDITIONS:
                self._editions.popitem(last=False)
        return known

    def _first_seen(self, conversation: str) -> datetime | None:
        with self._shelf:
            runs = [known for known in self._known.values() if known.listing.kind == "run" and known.listing.started]
        holding = [known.listing.started for known in runs if conversation in known.conversations]
        return min((datetime.fromisoformat(started).astimezone() for started in holding), default=None)


def _broken(source: Source, error: SuiteError) -> Listing:
    path = printable(source.path)
    return Listing(id=source.id, kind=source.kind, path=path, problem=str(error), said=in_both(lambda: str(error)))
