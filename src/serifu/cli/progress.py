"""The progress bar, and what to say when a run waits or is interrupted."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from types import TracebackType
from typing import TYPE_CHECKING

from serifu.cli.console import in_language_of_errors, is_terminal, warn
from serifu.messages import message
from serifu.model.run import Progress
from serifu.problems import printable, shorten

if TYPE_CHECKING:
    import rich.progress

_SECONDS_BETWEEN_NOTICES = 30
_LONGEST_REASON = 150


class Tracker:
    def __init__(self, *, quiet: bool, resume: Callable[[str], str] | None = None) -> None:
        """`resume` gives the command that goes on with a record."""
        self._quiet = quiet
        self._on_terminal = is_terminal(sys.stderr)
        self._resume = resume
        self._bar: rich.progress.Progress | None = None
        self._latest: Progress | None = None
        self._last_notice = -math.inf

    def __enter__(self) -> "Tracker":
        return self

    def update(self, state: Progress) -> None:
        self._latest = state
        if self._quiet:
            return
        if self._on_terminal:
            with in_language_of_errors():
                self._draw(state)
        elif state.waiting:
            self._log_the_wait(state)

    def _draw(self, state: Progress) -> None:
        if self._bar is None:
            self._bar = _start_bar(state.total)
        counts = message("command.progress", failed=state.failed, errors=state.errors)
        waiting = shorten(printable(str(state.waiting)), _LONGEST_REASON)
        self._bar.update(self._bar.task_ids[0], completed=state.done, description=str(counts), waiting=waiting)

    def _log_the_wait(self, state: Progress) -> None:
        """A CI log has no bar, and a silent job looks hung."""
        if time.monotonic() - self._last_notice >= _SECONDS_BETWEEN_NOTICES:
            self._last_notice = time.monotonic()
            warn(message("command.waiting", done=state.done, total=state.total, why=state.waiting))

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._bar:
            self._bar.stop()
        state = self._latest
        if kind is not KeyboardInterrupt or state is None or not state.record:
            return
        advice = message("command.resume_advice", command=self._resume(state.record)) if self._resume else ""
        warn(message("command.kept", done=state.done, total=state.total, record=state.record, advice=advice))


def _start_bar(total: int) -> "rich.progress.Progress":
    from rich import console, progress, text

    class Bar(progress.Progress):
        """The reason for a wait has a line of its own, since a narrow terminal leaves no room beside the bar."""

        def get_renderables(self) -> Iterator[console.RenderableType]:
            yield from super().get_renderables()
            yield from (text.Text(task.fields["waiting"]) for task in self.tasks if task.fields["waiting"])

    bar = Bar(
        progress.BarColumn(bar_width=20),
        progress.MofNCompleteColumn(),
        "{task.description}",
        progress.TimeRemainingColumn(),
        str(message("command.time_left")),
        console=console.Console(file=sys.stderr),
        transient=True,
    )
    bar.add_task("", total=total, waiting="")
    bar.start()
    return bar
