"""Opens suites and records, and calls nothing."""

import os
from typing import TYPE_CHECKING

from serifu.api.arguments import Names, Path, baseline_of, names
from serifu.messages import message
from serifu.model.run import Run
from serifu.model.suite import Suite
from serifu.problems import SuiteError, in_file_order, refusal
from serifu.suites.discovery import DEFAULT_SUITE
from serifu.suites.loader import load_suite

if TYPE_CHECKING:
    from serifu.model.comparison import Comparison


def load(path: Path = DEFAULT_SUITE, *, encoding: str | None = None) -> Suite:
    """Reads and validates one suite. Raises `SuiteError` with all of its defects."""
    loaded = load_suite(os.fspath(path), encoding=encoding)
    if loaded.suite is None or loaded.problems:
        raise SuiteError(*in_file_order(loaded.problems))
    return loaded.suite


def report(
    *records: Path, strict: bool = False, baseline: Path | None = None, target: Names = (), character: Names = ()
) -> Run:
    """Opens a run from its record, or from the records of its shards, with today's reviews."""
    from serifu.records.archive import Archive

    if not records:
        raise refusal(message("records.none_named"))
    against_baseline = baseline_of(baseline)
    archive = Archive.of(os.fspath(record) for record in records)
    archive.narrow(names(target), names(character))
    return against_baseline(archive.run(strict=strict))


def compare(base: Path, new: Path, *, target: Names = (), character: Names = ()) -> "Comparison":
    """What changed between two runs. Each is a record, or a folder that holds the records of its shards."""
    from serifu.engine.regrading import compare_records

    base_path, new_path = record_named(os.fspath(base)), record_named(os.fspath(new))
    return compare_records(base_path, new_path, targets=names(target), characters=names(character))


def record_named(name: str) -> str:
    """The path that a name such as `last` stands for."""
    from serifu.records.names import record_named as path_of

    return path_of(name)


def sources_of(*records: str) -> list[str]:
    """The suites that the records were made from, and the files that those name."""
    from serifu.records.archive import Archive

    return Archive.of(records).sources()
