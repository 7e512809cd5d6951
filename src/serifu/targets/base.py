"""What the engine needs from any bot."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any, Literal

import msgspec
from msgspec import Struct

from serifu.messages import Words
from serifu.model.conversation import ChatMessage, Reply, ToolCall

FaultKind = Literal["reply", "transport", "unusable", "fatal", "lost"]


class Fault(Exception):
    """No reply could be had.

    transport: it may pass, so it is worth a retry.
    unusable: it is not worth a retry and may hit every case, as a 404 does.
    fatal: it is sure to hit every case, as a bad key is.
    reply: it is this turn's own.
    lost: a cluster worker died with the turn.
    """

    def __init__(
        self, message: Words, kind: FaultKind = "reply", wait: float | None = None, delivered: bool = True
    ) -> None:
        super().__init__(message, kind, wait, delivered)
        self.message = message
        self.kind = kind
        self.wait = wait
        self.delivered = delivered


class Conversation(Struct):
    """One attempt's conversation. It is plain data, so that a turn can be sent to another machine."""

    id: str
    system: str
    messages: list[ChatMessage]
    state: dict[str, Any] = {}

    @property
    def input(self) -> str:
        return self.messages[-1].content

    def with_system(self) -> list[dict[str, str]]:
        system = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, *({"role": each.role, "content": each.content} for each in self.messages)]


def tool_call(name: str, arguments: object) -> ToolCall:
    """Arguments that a model wrote as JSON text are parsed, and kept as text if they are no JSON."""
    if isinstance(arguments, str) and arguments.strip():
        with suppress(ValueError, RecursionError):
            arguments = msgspec.json.decode(arguments)
    return ToolCall(name, arguments or {})


class Bot(ABC):
    """One target, shared by all attempts of a run."""

    times_itself = False
    """Set where the wait for a reply includes more than the bot's own time."""

    @abstractmethod
    async def reply(self, conversation: Conversation) -> Reply:
        """Answers the last message, or raises `Fault`. It may change `conversation.state`."""

    async def close(self) -> None:  # noqa: B027
        """Releases connections."""
