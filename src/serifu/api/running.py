"""check, run and expect."""

import gc
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from serifu.api import arguments
from serifu.api.arguments import DEFAULT_CONCURRENCY, Names, Path, Suites, Targets
from serifu.checks import registry
from serifu.engine.offline import check_recorded
from serifu.engine.plan import Plan
from serifu.engine.preflight import prepare
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.conversation import Reply
from serifu.model.run import Progress, Run
from serifu.problems import refusal
from serifu.records.format import Options
from serifu.suites.loader import gc_paused

if TYPE_CHECKING:
    from serifu.engine.events import Event, Listener

OnProgress = Callable[[Progress], None] | None
_is_command = ContextVar("is_command", default=False)


@contextmanager
def from_command_line() -> Iterator[None]:
    """Within this, serifu has the process to itself.

    Python bots then run in a process of their own, and `progress` also hears why a run waits. A program that calls
    serifu may share objects with its bot, and may count the calls to `progress`.
    """
    before = _is_command.set(True)
    try:
        yield
    finally:
        _is_command.reset(before)


@contextmanager
def _loading() -> Iterator[None]:
    with gc_paused():
        yield
        if _is_command.get():
            gc.freeze()  # The suites last as long as the process, so the collector need never walk them.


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
    progress: OnProgress = None,
    target: Targets = None,
    character: Names = (),
    max_cost: float | None = None,
    baseline: Path | None = None,
    encoding: str | None = None,
) -> Run:
    """Grades the replies recorded in the suites, or those of the run `replies`. It never calls the bot.

    `evidence=False` is quicker on large suites: passing cases may then have no attempts, and verdicts no place.
    """
    given = Options(
        only=arguments.names(only),
        tags=arguments.names(tags),
        failed=arguments.record_path(failed),
        shard=shard,
        match=match,
        strict=strict,
        no_judge=no_judge,
        characters=arguments.names(character),
        encoding=encoding,
    )
    options = arguments.checked(given, target)
    arguments.check_limits(max_cost=max_cost)
    against_baseline = arguments.baseline_of(baseline)
    record_path = arguments.new_record(record)
    earlier = arguments.archive(replies)
    with _loading():
        plan = prepare(
            arguments.sources(suites),
            options,
            "stored" if earlier else "recorded",
            among=arguments.not_passed(options.failed),
            stored=list(earlier.suites.values()) if earlier else (),
        )
    needs_evidence = evidence or baseline is not None
    if not (record_path or earlier or _asks_judge(plan)):
        return against_baseline(check_recorded(plan, evidence=needs_evidence))
    from serifu.engine.session import Session, Setup

    setup = Setup(
        live=False,
        record=record_path,
        earlier=earlier,
        concurrency=DEFAULT_CONCURRENCY,
        max_cost=max_cost,
        isolates_functions=_is_command.get(),
        listener=_listener(progress),
        evidence=needs_evidence,
    )
    return against_baseline(Session(plan, setup).run())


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
    target: Targets = None,
    repeat: int | None = None,
    concurrency: int = DEFAULT_CONCURRENCY,
    resume: Path | None = None,
    cluster: str | None = None,
    progress: OnProgress = None,
    character: Names = (),
    max_cost: float | None = None,
    baseline: Path | None = None,
    encoding: str | None = None,
) -> Run:
    """Talks to the bot, grades its replies and writes a run record. It may be called inside a running event loop."""
    from serifu.engine.session import Session, Setup
    from serifu.records.writer import default_record_path

    given = Options(
        only=arguments.names(only),
        tags=arguments.names(tags),
        failed=arguments.record_path(failed),
        shard=shard,
        match=match,
        strict=strict,
        no_judge=no_judge,
        repeat=repeat,
        characters=arguments.names(character),
        encoding=encoding,
    )
    options = arguments.checked(given, target)
    arguments.check_limits(concurrency=concurrency, max_cost=max_cost)
    if resume and record:
        raise refusal(message("planning.resume_and_record"))
    against_baseline = arguments.baseline_of(baseline)
    among = arguments.not_passed(options.failed)
    earlier = arguments.archive(resume)
    path = earlier.records[0].path if earlier else arguments.new_record(record) or default_record_path()
    if earlier and earlier.headers:
        if earlier.headers[0].options.failed:
            among = set(earlier.cases)
        earlier.forget_cases()
        (header,) = earlier.headers
        if header.command != "run":
            raise refusal(message("planning.resume_of_check"), path)
        options = arguments.resumed(header.options, options, path)
        suites = suites or [earlier.records[0].suite_path(suite) for suite in header.suites]
    with _loading():
        plan = prepare(arguments.sources(suites), options, "live", among=among)
    setup = Setup(
        live=True,
        record=path,
        earlier=earlier,
        concurrency=concurrency,
        max_cost=max_cost,
        isolates_functions=_is_command.get(),
        listener=_listener(progress),
    )
    with ExitStack() as stack:
        if cluster is not None:
            from serifu.dialogue.cluster import Cluster

            setup = replace(setup, make_bot=stack.enter_context(closing(Cluster(cluster))).make_bot)
        return against_baseline(Session(plan, setup).run())


def expect(reply: str | Reply, *, match: Match = "normalized", **conditions: Any) -> None:
    """Raises AssertionError unless the reply meets the conditions, which are the keys of an `expect` block."""
    __tracebackhide__ = True
    from serifu.engine.single import check_one
    from serifu.reports.text import failure_text

    result = check_one(Reply(reply) if isinstance(reply, str) else reply, match, conditions)
    if result.status != "PASS":
        raise AssertionError(failure_text(result))


def _asks_judge(plan: Plan) -> bool:
    if plan.options.no_judge or not any(suite.settings.judge for suite in plan.suites):
        return False
    return any(registry.needs_of(*entry.blocks) & {"judge", "judge or person"} for entry in plan.entries)


def _listener(progress: OnProgress) -> "Listener | None":
    """Sums the engine's events up for `progress`."""
    if progress is None:
        return None
    from serifu.engine.events import AttemptEnded, RunStarted

    state = Progress(0)
    hears_waits = _is_command.get()

    def listen(event: "Event") -> None:
        nonlocal state
        if isinstance(event, RunStarted):
            state = Progress(event.attempts, record=event.record)
        elif isinstance(event, AttemptEnded):
            state = state.after(event.status)
        elif hears_waits:
            state = replace(state, waiting=event.reason or "")
        else:
            return
        progress(state)

    return listen
