"""How a record was made, as far as its first line tells. The list of runs needs no more."""

import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from serifu.records.format import Options
from serifu.records.hashes import digest


class _Edition(Struct, frozen=True):
    name: str
    content_hash: str = ""


class Origin(Struct, frozen=True):
    """Some of a header's fields."""

    command: str = "run"
    started: str = ""
    options: Options = Options()
    suites: tuple[_Edition, ...] = ()
    shard_sizes: tuple[int, ...] = ()


def origin_of(path: str, identity: str) -> Origin:
    """`identity` tells a record from a later one at its path. Damage is reported when the record is opened."""
    try:
        return _read(path, identity)
    except (OSError, ValueError, RecursionError):
        return Origin()


@lru_cache(maxsize=4096)
def _read(path: str, identity: str) -> Origin:
    """A failure is not kept, since the line may only be half written."""
    with open(path, "rb") as file:
        origin = msgspec.json.decode(file.readline(), type=Origin)
    datetime.fromisoformat(origin.started)
    return origin


def whole_runs(records: Iterable[tuple[str, Origin]]) -> Iterator[tuple[str, ...]]:
    """The paths of each full set of shards. They lie in one folder, and were made alike and one after another."""
    shards = [(path, origin) for path, origin in records if origin.options.shard]
    shards.sort(key=lambda shard: datetime.fromisoformat(shard[1].started).astimezone())
    gathering: dict[str, dict[int, str]] = {}
    for path, origin in shards:
        assert origin.options.shard
        folder = os.fsencode(os.path.dirname(path))
        kind = digest(folder, replace(origin, started="", options=replace(origin.options, shard=None)))
        found = gathering.setdefault(kind, {})
        found[origin.options.shard[0]] = path
        needed = {number for number, size in enumerate(origin.shard_sizes, 1) if size}
        if len(found) > 1 and needed <= found.keys():
            yield tuple(found[number] for number in sorted(found))
            del gathering[kind]
