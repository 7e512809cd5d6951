"""Opens suites and records, and calls nobody."""

import os
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from serifu.api.arguments import Names, Path, baseline_of, gate_limits, names
from serifu.engine.finish import finish
from serifu.files import write_file
from serifu.messages import message
from serifu.model.run import Run
from serifu.model.suite import Suite
from serifu.problems import SuiteError, in_file_order, refusal
from serifu.suites.collection import refuse_bad_names, refuse_unused_headings
from serifu.suites.discovery import DEFAULT_SUITE, looks_like_suite
from serifu.suites.loader import Loaded, load_suite


def load(path: Path = DEFAULT_SUITE, *, encoding: str | None = None, columns: Mapping[str, str] | None = None) -> Suite:
    """Reads and validates one suite. Raises `SuiteError` with all of its defects."""
    refuse_bad_names(columns or {})
    loaded = load_suite(os.fspath(path), encoding=encoding, columns=columns)
    refuse_unused_headings(columns or {}, [loaded])
    return _sound_suite(loaded)


def load_one_of_several(path: str, encoding: str | None, columns: Mapping[str, str]) -> Suite:
    """`columns` may name headings that only the others have."""
    refuse_bad_names(columns)
    return _sound_suite(load_suite(path, encoding=encoding, columns=columns))


def _sound_suite(loaded: Loaded) -> Suite:
    if loaded.suite is None or loaded.problems:
        raise SuiteError(*in_file_order(loaded.problems))
    return loaded.suite


def report(
    *records: Path,
    strict: bool = False,
    baseline: Path | None = None,
    target: Names = (),
    character: Names = (),
    min_passed: float | None = None,
    max_failed: int | None = None,
) -> Run:
    """Opens a run from its record, or from the records of its shards, with today's reviews."""
    from serifu.records.archive import Archive

    if not records:
        raise refusal(message("records.none_named"))
    limits = gate_limits(min_passed, max_failed)
    against_baseline = baseline_of(baseline)
    archive = Archive.of(os.fspath(record) for record in records)
    archive.narrow(names(target), names(character))
    run = archive.run(strict=strict)
    if limits:
        run = replace(run, suites=tuple(replace(each, settings=each.settings.gated(limits)) for each in run.suites))
    return finish(run, against_baseline)


def record_named(name: str) -> str:
    """The path that a name such as `last` stands for."""
    from serifu.records.names import record_named as path_of

    return path_of(name)


def write_baseline(records: Iterable[str], output: str) -> tuple[Run, int]:
    """The run, and how many failures were written down."""
    from serifu.analysis.baseline import failures_of
    from serifu.analysis.baseline_file import encode_baseline, is_baseline

    if looks_like_suite(output):
        raise refusal(message("baseline.named_like_a_suite"), output)
    run = report(*records)
    failures = failures_of(run.results)
    write_file(output, encode_baseline(failures), replaces=is_baseline)
    return run, len(failures)
