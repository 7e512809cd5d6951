"""The suites and records that the page may show. Nothing else can be reached through it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from serifu import api
from serifu.api.viewing.origins import Origin, origin_of, whole_runs
from serifu.records.format import RUNS_FOLDER
from serifu.records.hashes import digest
from serifu.suites.discovery import DEFAULT_SUITE, is_record, records_in, suites_below

# Enough of a header to hold its start time, to the millisecond, and its options.
_HEADER_START = 4096

Stamp = tuple[int, int] | None
"""A file's time and size, or None while it does not exist."""


class Source(NamedTuple):
    """`id` stays the same when the folder is copied or moved, and a record's also when it is renamed or resumed."""

    id: str
    kind: Literal["suite", "run"]
    path: str
    shards: tuple[str, ...] = ()
    """The records of a run that was made in parts. `path` is then their folder."""

    @property
    def files(self) -> tuple[str, ...]:
        return self.shards or (self.path,)

    @property
    def origin(self) -> Origin:
        return origin_of(self.files[0], self.id)


def stamp_of(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


class Sources:
    """Looks anew each time, so that a suite or a run that is made while the page is open appears."""

    def __init__(self, paths: Sequence[str], replies: str | None) -> None:
        """Raises SuiteError for a path that does not exist. A file with defects is shown with them."""
        self._replies = replies
        self._folders = [path for path in paths if os.path.isdir(path)]
        self._records = [path for path in paths if is_record(path)]
        self.named_suites = [path for path in paths if path not in self._folders and path not in self._records]
        self._has_default = not paths
        if replies:
            api.report(replies)
            self._records.append(replies)
        for path in self.named_suites:
            if not os.path.exists(path):
                api.check(path)  # Raises, with the name that was probably meant.

    def find(self) -> dict[str, Source]:
        replies = _header_of(self._replies) if self._replies else None
        found: dict[str, Source] = {}
        for path in _distinct(self._suite_paths()):
            key = _key("suite", _as_typed(path), replies)
            found[key] = Source(key, "suite", path)
        for path in _distinct(self._record_paths()):
            header = _header_of(path)
            if header is None:
                continue
            key = _key("run", header)
            if key in found:  # A copy of another record.
                key = _key("run", header, _as_typed(path))
            found[key] = Source(key, "run", path)
        return found | _joined_shards(found.values())

    def named(self) -> list[Source]:
        """Those that the command names as files, apart from the record of `--replies`."""
        records = [path for path in self._records if path != self._replies]
        return [source for source in self.find().values() if source.path in (*self.named_suites, *records)]

    def _suite_paths(self) -> Iterator[str]:
        yield from self.named_suites
        if self._has_default and os.path.exists(DEFAULT_SUITE):
            yield DEFAULT_SUITE
        for folder in self._folders:
            yield from suites_below(folder)

    def _record_paths(self) -> Iterator[str]:
        yield from self._records
        for folder in (*self._folders, RUNS_FOLDER):
            yield from records_in(folder)


def _joined_shards(sources: Iterable[Source]) -> dict[str, Source]:
    runs = {source.path: source for source in sources if source.kind == "run"}
    joined = {}
    for shards in whole_runs((path, source.origin) for path, source in runs.items()):
        key = _key("shards", [runs[path].id for path in shards])
        joined[key] = Source(key, "run", os.path.dirname(shards[0]) or os.curdir, shards)
    return joined


def _key(*parts: object) -> str:
    return digest(*parts)[:12]


def _as_typed(path: str) -> bytes:
    return os.fsencode(os.path.normpath(path).replace(os.sep, "/"))


def _header_of(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.readline(_HEADER_START).rstrip()
    except OSError:
        return None


def _distinct(paths: Iterable[str]) -> Iterable[str]:
    by_file: dict[str, str] = {}
    for path in paths:
        by_file.setdefault(os.path.realpath(path), path)
    return by_file.values()
