"""The progress bar, and what to say when a run is interrupted."""

import sys
from types import TracebackType
from typing import TYPE_CHECKING

from serifu.cli.console import is_terminal, warn
from serifu.model.run import Progress

if TYPE_CHECKING:
    import rich.progress


class Tracker:
    def __init__(self, *, quiet: bool, resumable: bool) -> None:
        self._wanted = not quiet and is_terminal(sys.stderr)
        self._resumable = resumable
        self._bar: rich.progress.Progress | None = None
        self._latest: Progress | None = None

    def __enter__(self) -> "Tracker":
        return self

    def update(self, state: Progress) -> None:
        self._latest = state
        if self._wanted:
            self._bar = self._bar or _start_bar(state.total)
            self._bar.update(
                self._bar.task_ids[0], completed=state.done, description=f"{state.failed} failed, {state.errors} errors"
            )

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._bar:
            self._bar.stop()
        if kind is KeyboardInterrupt and (state := self._latest) and state.record:
            advice = f"; go on with `serifu run --resume {state.record}`" if self._resumable else ""
            warn(f"{state.done} of {state.total} attempts are in {state.record}{advice}")


def _start_bar(total: int) -> "rich.progress.Progress":
    from rich import console, progress

    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "{task.description}",
        progress.TimeRemainingColumn(),
        "left",
    )
    bar = progress.Progress(*columns, console=console.Console(file=sys.stderr), transient=True)
    bar.add_task("", total=total)
    bar.start()
    return bar
