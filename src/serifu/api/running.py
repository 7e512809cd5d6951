"""check and run."""

import gc
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, chdir, closing, contextmanager
from contextvars import ContextVar

from msgspec.structs import replace

from serifu.api import arguments
from serifu.api.arguments import Names, Path, Suites, Targets
from serifu.engine.events import AttemptEnded, Event, Listener, RunStarted
from serifu.engine.pipeline import carry_out
from serifu.engine.preflight import prepare
from serifu.engine.setup import DEFAULT_CONCURRENCY, Setup
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.run import Progress, Run
from serifu.problems import refusal
from serifu.records.format import Options
from serifu.suites.loader import gc_paused

OnProgress = Callable[[Progress], None] | None
is_command = ContextVar("is_command", default=False)


@contextmanager
def from_command_line() -> Iterator[None]:
    """Within this, serifu has the process to itself.

    Python bots then run in a process of their own, and `progress` also hears why a run waits. A program that calls
    serifu may share objects with its bot, and may count the calls to `progress`.
    """
    before = is_command.set(True)
    try:
        with chdir(os.curdir):  # Importing a user's function may change the folder that reports are written to.
            yield
    finally:
        is_command.reset(before)


@contextmanager
def _loading() -> Iterator[None]:
    with gc_paused():
        yield
        if is_command.get():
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
    columns: Mapping[str, str] | None = None,
    min_passed: float | None = None,
    max_failed: int | None = None,
    judge: Path | None = None,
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
        columns=dict(columns or {}),
        limits=arguments.gate_limits(min_passed, max_failed),
        judge=None if judge is None else os.fspath(judge),
    )
    options = arguments.checked(given, target)
    arguments.check_limits(max_cost=max_cost)
    setup = Setup(
        baseline=arguments.baseline_of(baseline),
        record=arguments.new_record(record),
        evidence=evidence or baseline is not None,
        only_lines=is_command.get() and not evidence,
        max_cost=max_cost,
        isolates_functions=is_command.get(),
        listener=_listener(progress),
    )
    source = arguments.replies_of(replies)
    with _loading():
        plan = prepare(arguments.sources(suites), options, source, among=arguments.not_passed(options.failed))
    return carry_out(plan, source, setup)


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
    columns: Mapping[str, str] | None = None,
    min_passed: float | None = None,
    max_failed: int | None = None,
    judge: Path | None = None,
) -> Run:
    """Talks to the bot, grades its replies and writes a run record. It may be called inside a running event loop."""
    from serifu.engine.live import LiveReplies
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
        columns=dict(columns or {}),
        limits=arguments.gate_limits(min_passed, max_failed),
        judge=None if judge is None else os.fspath(judge),
    )
    options = arguments.checked(given, target)
    arguments.check_limits(concurrency=concurrency, max_cost=max_cost)
    if resume and record:
        raise refusal(message("planning.resume_and_record"))
    against_baseline = arguments.baseline_of(baseline)
    among = arguments.not_passed(options.failed)
    earlier = arguments.archive(resume)
    path = earlier.records[0].path if earlier else arguments.new_record(record) or default_record_path()
    if earlier:
        if not earlier.headers:
            raise refusal(message("planning.resume_of_nothing"), path)
        if earlier.headers[0].options.failed:
            among = set(earlier.cases)
        earlier.forget_cases()
        (header,) = earlier.headers
        if header.command != "run":
            raise refusal(message("planning.resume_of_check"), path)
        options = arguments.resumed(header.options, options, path)
        suites = suites or [earlier.records[0].suite_path(suite) for suite in header.suites]
    source = LiveReplies(earlier)
    with _loading():
        plan = prepare(arguments.sources(suites), options, source, among=among)
    setup = Setup(
        record=path,
        baseline=against_baseline,
        concurrency=concurrency,
        max_cost=max_cost,
        isolates_functions=is_command.get(),
        listener=_listener(progress),
    )
    with ExitStack() as stack:
        if cluster is not None:
            from serifu.dialogue.cluster import Cluster

            setup = setup._replace(make_bot=stack.enter_context(closing(Cluster(cluster))).make_bot)
        return carry_out(plan, source, setup)


def _listener(progress: OnProgress) -> Listener | None:
    """Sums the engine's events up for `progress`."""
    if progress is None:
        return None
    state = Progress(0)
    hears_waits = is_command.get()

    def listen(event: Event) -> None:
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
