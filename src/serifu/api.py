"""What the command line, the web page and the pytest plugin call."""

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from serifu.engine.offline import check_recorded
from serifu.engine.plan import Plan
from serifu.engine.preflight import prepare
from serifu.model.base import MATCHES, Match
from serifu.model.conversation import Reply
from serifu.model.run import Progress, Run
from serifu.model.suite import MAX_REPEAT, Suite
from serifu.problems import SuiteError, in_file_order, refusal
from serifu.records.format import Options
from serifu.suites.discovery import DEFAULT_SUITE
from serifu.suites.loader import gc_paused, load_suite

if TYPE_CHECKING:
    from serifu.model.comparison import Comparison
    from serifu.records.archive import Archive

DEFAULT_CONCURRENCY = 8
MAX_CONCURRENCY = 1000
MAX_SHARDS = 10_000

Path = str | os.PathLike[str]
Suites = Path | Suite | Iterable[Path | Suite] | None
Names = str | Iterable[str]


def load(path: Path = DEFAULT_SUITE) -> Suite:
    """Reads and validates one suite. Raises `SuiteError` with all of its defects."""
    loaded = load_suite(os.fspath(path))
    if loaded.suite is None or loaded.problems:
        raise SuiteError(*in_file_order(loaded.problems))
    return loaded.suite


def check(
    suites: Suites = None,
    *,
    only: Names = (),
    tags: Names = (),
    failed: Path | None = None,
    shard: tuple[int, int] | None = None,
    match: Match | None = None,
    strict: bool = False,
    no_judge: bool = False,
    record: Path | None = None,
    replies: Path | None = None,
    evidence: bool = True,
    progress: Callable[[Progress], None] | None = None,
) -> Run:
    """Grades the replies recorded in the suites, or those of the run `replies`. It never calls the bot.

    `evidence=False` is quicker on large suites: passing cases may then have no attempts, and verdicts no place.
    """
    options = _options(only, tags, failed, shard, match, strict=strict, no_judge=no_judge)
    record_path, earlier = _new_record(record), _archive(replies)
    with gc_paused():
        plan = prepare(_sources(suites), options, "stored" if earlier else "recorded", _not_passed(options.failed))
        if not (record_path or earlier or _needs_judge(plan)):
            return check_recorded(plan, evidence=evidence)
    from serifu.engine.session import Session

    return Session(plan, "check", record_path, earlier).run(DEFAULT_CONCURRENCY, progress)


def run(
    suites: Suites = None,
    *,
    only: Names = (),
    tags: Names = (),
    failed: Path | None = None,
    shard: tuple[int, int] | None = None,
    match: Match | None = None,
    strict: bool = False,
    no_judge: bool = False,
    record: Path | None = None,
    target: Path | None = None,
    repeat: int | None = None,
    concurrency: int = DEFAULT_CONCURRENCY,
    resume: Path | None = None,
    cluster: str | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Run:
    """Talks to the bot, grades its replies and writes a run record. It may be called inside a running event loop."""
    from serifu.engine.session import Session
    from serifu.records.writer import default_record_path

    _within("repeat", 1 if repeat is None else repeat, MAX_REPEAT)
    _within("concurrency", concurrency, MAX_CONCURRENCY)
    if resume and record:
        raise refusal("--resume goes on in the same record, so it takes no --record")
    options = _options(only, tags, failed, shard, match, strict=strict, no_judge=no_judge)
    options = replace(options, repeat=repeat, target=target and os.fspath(target))
    among, earlier = _not_passed(options.failed), _archive(resume)
    if earlier and (header := earlier.records[0].header):
        if header.command != "run":
            raise refusal("this record was made by `check`, so there is nothing to resume", resume)
        if header.options.failed:
            among = set(earlier.cases)
        given = {name: value for name in options.__struct_fields__ if (value := getattr(options, name))}
        for name in ("only", "tags", "failed", "shard", "repeat", "no_judge"):
            if name in given and given[name] != getattr(header.options, name):
                flag = name.removesuffix("s").replace("_", "-")
                raise refusal(f"--resume finishes the run as it was planned, so --{flag} can't differ", resume)
        options = replace(header.options, **given)
        suites = suites or [earlier.records[0].suite_path(suite) for suite in header.suites]
    path = os.fspath(resume) if resume else _new_record(record) or default_record_path()
    with gc_paused():
        plan = prepare(_sources(suites), options, "live", among)
    if cluster is None:
        return Session(plan, "run", path, earlier).run(concurrency, progress)
    from contextlib import closing

    from serifu.dialogue.cluster import Cluster

    with closing(Cluster(cluster)) as workers:
        return Session(plan, "run", path, earlier, workers.make_bot).run(concurrency, progress)


def report(*records: Path, strict: bool = False) -> Run:
    """Opens a run from its record, or from the records of its shards, with today's reviews."""
    from serifu.records.archive import Archive

    if not records:
        raise refusal("name at least one record")
    return Archive.of(os.fspath(record) for record in records).run(strict=strict)


def compare(base: Path, new: Path) -> "Comparison":
    """What changed between two runs. Each is a record, or a folder that holds the records of its shards."""
    from serifu.engine.regrading import compare_records

    return compare_records(os.fspath(base), os.fspath(new))


def expect(reply: str | Reply, *, match: Match = "normalized", **conditions: Any) -> None:
    """Raises AssertionError unless the reply meets the conditions, which are the keys of an `expect` block."""
    __tracebackhide__ = True
    from serifu.engine.single import check_one
    from serifu.reports.text import failure_text

    result = check_one(Reply(reply) if isinstance(reply, str) else reply, match, conditions)
    if result.status != "PASS":
        raise AssertionError(failure_text(result))


def _sources(suites: Suites) -> list[str | Suite]:
    given = [suites] if isinstance(suites, str | os.PathLike | Suite) else [DEFAULT_SUITE] if suites is None else suites
    return [each if isinstance(each, Suite) else os.fspath(each) for each in given]


def _options(
    only: Names,
    tags: Names,
    failed: Path | None,
    shard: tuple[int, int] | None,
    match: Match | None,
    *,
    strict: bool,
    no_judge: bool,
) -> Options:
    if match is not None and match not in MATCHES:
        raise refusal(f"match must be one of {', '.join(MATCHES)}")
    if shard:
        _within("the number of shards", shard[1], MAX_SHARDS)
        _within("the shard's number", *shard)
    only, tags = ((names,) if isinstance(names, str) else tuple(names) for names in (only, tags))
    return Options(only, tags, None if failed is None else os.fspath(failed), shard, match, strict, no_judge)


def _within(name: str, number: int, most: int) -> None:
    if not 1 <= number <= most:
        raise refusal(f"{name} must be from 1 to {most}, not {number}")


def _new_record(path: Path | None) -> str | None:
    if path is not None and os.path.lexists(path):
        raise refusal("this file exists, and a record is never overwritten; choose another name", os.fspath(path))
    return None if path is None else os.fspath(path)


def _archive(path: Path | None) -> "Archive | None":
    if path is None:
        return None
    from serifu.records.archive import Archive
    from serifu.records.reader import Record

    return Archive([Record(os.fspath(path))])


def _not_passed(path: str | None) -> set[tuple[str, str]] | None:
    if (archive := _archive(path)) is None:
        return None
    return {(each.suite, each.id) for each in archive.run(joining=False).results if each.status not in ("PASS", "SKIP")}


def _needs_judge(plan: Plan) -> bool:
    if plan.options.no_judge or not any(suite.settings.judge for suite in plan.suites):
        return False
    return any(block.judge for entry in plan.entries for block in entry.blocks)
