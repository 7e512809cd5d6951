"""What a run tells whoever listens, as it goes."""

from collections.abc import Callable

from msgspec import Struct

from serifu.messages import Message
from serifu.model.verdicts import Status


class RunStarted(Struct, frozen=True):
    attempts: int
    record: str | None


class AttemptEnded(Struct, frozen=True):
    """`suite` is the suite's key."""

    suite: str
    case: str
    repeat: int
    status: Status


class Waiting(Struct, frozen=True):
    """Calls are held up for this reason, or go on again if it is None."""

    reason: Message | None


Event = RunStarted | AttemptEnded | Waiting
Listener = Callable[[Event], None]
