"""Where a run's replies come from. Those of an earlier run and of a bot are in `stored.py` and `live.py`."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, ClassVar, Literal

from serifu.engine.plan import Entry, Job
from serifu.grading.grade import recorded_turns
from serifu.model.calls import Call, Role
from serifu.model.results import Attempt, TurnResult
from serifu.records.format import Options

if TYPE_CHECKING:
    from serifu.dialogue.calling import Caller
    from serifu.records.archive import Archive

Callers = dict[tuple[str, Role], "Caller"]
"""By the suite's key and the role."""
Origin = Literal["recorded", "stored", "live"]
"""The suite, an earlier run, or the bot."""


class Replies:
    """Gives each job an attempt that is yet to be graded. This base takes the replies that are written in the suite."""

    origin: ClassVar[Origin] = "recorded"
    earlier: "Archive | None" = None
    """The record that the run builds on."""

    def repeats(self, entry: Entry, options: Options) -> int:
        return 1

    def opened(self) -> AbstractContextManager[None]:
        """Replies are asked for within this. Each process opens its own files."""
        return nullcontext()

    def at_hand(self, job: Job) -> Attempt:
        """Where no bot is called."""
        return ungraded(job, recorded_turns(job.entry.case))

    async def fetch(self, job: Job, options: Options, callers: Callers, hear: Callable[[Call], None]) -> Attempt | None:
        """`hear` gets each call as it is answered. None says that the run stopped before the conversation's end."""
        return self.at_hand(job)


class GivenTurns(Replies):
    """Replies that a program holds already."""

    def __init__(self, turns: Sequence[TurnResult]) -> None:
        self._turns = turns

    def at_hand(self, job: Job) -> Attempt:
        return ungraded(job, self._turns)


def ungraded(job: Job, turns: Sequence[TurnResult]) -> Attempt:
    """It is an ERROR until grading says otherwise."""
    return Attempt(job.entry.suite.key, job.entry.case.id, job.repeat, "ERROR", tuple(turns))
