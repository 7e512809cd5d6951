"""Checks what a caller gave, and puts it in the engine's terms."""

import math
import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from serifu.engine.replies import Replies
from serifu.engine.setup import DEFAULT_CONCURRENCY
from serifu.messages import Message, message
from serifu.model.base import MATCHES
from serifu.model.gate import Limits
from serifu.model.run import Run
from serifu.model.suite import MAX_REPEAT, Suite
from serifu.problems import refusal
from serifu.records.format import Options
from serifu.suites.discovery import DEFAULT_SUITE

if TYPE_CHECKING:
    from serifu.records.archive import Archive

MAX_CONCURRENCY = 1000
MAX_SHARDS = 10_000
# What --resume can't change, by the field of `Options`.
_PLANNED = {
    "only": "--only",
    "tags": "--tag",
    "failed": "--failed",
    "shard": "--shard",
    "repeat": "--repeat",
    "no_judge": "--no-judge",
    "characters": "--character",
}

Path = str | os.PathLike[str]
Suites = Path | Suite | Iterable[Path | Suite] | None
Names = str | Iterable[str]
Targets = Path | Iterable[Path] | None


def sources(suites: Suites) -> list[str | Suite]:
    if suites is None:
        return [DEFAULT_SUITE]
    given = [suites] if isinstance(suites, str | os.PathLike | Suite) else suites
    return [each if isinstance(each, Suite) else os.fspath(each) for each in given]


def names(given: Names) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def checked(options: Options, target: Targets) -> Options:
    """With the targets put in."""
    if options.match is not None and options.match not in MATCHES:
        raise refusal(message("planning.bad_match", modes=MATCHES))
    if options.judge is not None and options.no_judge:
        raise refusal(message("planning.judge_and_no_judge"))
    if options.shard:
        _within(message("planning.shards"), options.shard[1], MAX_SHARDS)
        _within(message("planning.shard_number"), *options.shard)
    if options.repeat is not None:
        _within(message("planning.repeat"), options.repeat, MAX_REPEAT)
    given = [target] if isinstance(target, str | os.PathLike) else target or ()
    targets = tuple(dict.fromkeys(os.fspath(each) for each in given if each))
    if len(targets) == 1:
        return replace(options, target=targets[0])
    return replace(options, targets=targets)


def gate_limits(min_passed: float | None, max_failed: int | None) -> Limits | None:
    if min_passed is not None and not 0 <= min_passed <= 1:
        raise refusal(message("gate.bad_min_passed"))
    if max_failed is not None and not (isinstance(max_failed, int) and max_failed >= 0):
        raise refusal(message("gate.bad_max_failed"))
    limits = Limits(min_passed=min_passed, max_failed=max_failed)
    return limits if limits.names_a_limit else None


def check_limits(*, concurrency: int = DEFAULT_CONCURRENCY, max_cost: float | None) -> None:
    _within(message("planning.concurrency"), concurrency, MAX_CONCURRENCY)
    if max_cost is not None and not 0 < max_cost < math.inf:
        raise refusal(message("planning.bad_max_cost"))


def _within(name: Message, number: int, most: int) -> None:
    if not 1 <= number <= most:
        raise refusal(message("planning.out_of_range", name=name, most=most, number=number))


def new_record(path: Path | None) -> str | None:
    if path is None:
        return None
    if os.path.lexists(path):
        raise refusal(message("records.exists"), os.fspath(path))
    return os.fspath(path)


def record_path(name: Path | None) -> str | None:
    if name is None:
        return None
    from serifu.records.names import record_named

    return record_named(os.fspath(name))


def archive(name: Path | None) -> "Archive | None":
    path = record_path(name)
    if path is None:
        return None
    from serifu.records.archive import Archive
    from serifu.records.reader import Record

    return Archive([Record(path)])


def replies_of(record: Path | None) -> Replies:
    """Those of the run that is named, or else those written in the suites."""
    if record is None:
        return Replies()
    from serifu.engine.stored import StoredReplies

    return StoredReplies(archive(record))


def baseline_of(path: Path | None) -> Callable[[Run], Run] | None:
    """What marks a run's known failures. The file is read now, so that a damaged one costs no calls."""
    if path is None:
        return None
    from serifu.analysis.baseline import with_baseline
    from serifu.analysis.baseline_file import read_baseline

    failures = read_baseline(os.fspath(path))
    return lambda run: with_baseline(run, failures)


def not_passed(record: str | None) -> set[tuple[str, str]] | None:
    opened = archive(record)
    if opened is None:
        return None
    results = opened.run(joining=False).results
    return {(result.suite_key, result.id) for result in results if result.status not in ("PASS", "SKIP")}


def resumed(planned: Options, given: Options, path: str) -> Options:
    """The options that the run had, with those given now in their place."""
    changes = {name: getattr(given, name) for name in given.__struct_fields__ if getattr(given, name)}
    for name, flag in _PLANNED.items():
        if name in changes and changes[name] != getattr(planned, name):
            raise refusal(message("planning.resume_flag", flag=flag), path)
    if given.judge and planned.no_judge:
        raise refusal(message("planning.resume_flag", flag="--no-judge"), path)
    if given.chosen_targets:
        changes |= {"target": given.target, "targets": given.targets}
    if given.limits and planned.limits:
        changes["limits"] = planned.limits.updated(given.limits)
    return replace(planned, **changes)
