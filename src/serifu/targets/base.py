"""What the engine needs from any bot."""

import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from serifu.messages import Words
from serifu.model.conversation import CallStatus, ChatMessage, Reply, Tool, ToolCall
from serifu.problems import shorten
from serifu.targets.arrivals import Arrivals

_QUOTED_WIDTH = 400

FaultKind = Literal["reply", "rejected", "transport", "unusable", "fatal", "lost"]


class Fault(Exception):
    """No reply could be had. Its kind says what is worth doing next.

    reply: it is this turn's own, as a blocked prompt is.
    rejected: the server answered and refused the request. If it refuses all, a setting is wrong.
    transport: it may pass, so it is worth a retry.
    unusable: it is not worth a retry and may hit every case, as a 404 does.
    fatal: it is sure to hit every case, as a bad key is.
    lost: a cluster worker died with the turn.
    """

    def __init__(
        self,
        message: Words,
        kind: FaultKind = "reply",
        wait: float | None = None,
        delivered: bool = True,
        rate_limited: bool = False,
    ) -> None:
        super().__init__(message, kind, wait, delivered, rate_limited)  # All of them, so that it can be pickled.
        self.message = message
        self.kind = kind
        self.wait = wait
        self.delivered = delivered
        self.rate_limited = rate_limited

    def saying(self, message: Words) -> "Fault":
        """The same fault in other words."""
        return Fault(message, self.kind, wait=self.wait, delivered=self.delivered, rate_limited=self.rate_limited)

    def fit_to_show(self, scrub: Callable[[str], str]) -> "Fault":
        """With each quoted text on one short line. Secrets are removed first, or half a key could be left."""

        def tidied(text: str) -> str:
            return shorten(" ".join(scrub(text).split()), _QUOTED_WIDTH)

        return self.saying(tidied(self.message) if isinstance(self.message, str) else self.message.changed(tidied))


class Conversation(Struct):
    """One attempt's conversation. It is plain data, so that a turn can be sent to another machine."""

    id: str
    system: str
    messages: list[ChatMessage]
    state: dict[str, Any] = {}
    """What the client must remember from one request to the next."""
    answer_schema: dict[str, Any] | None = None
    """A JSON Schema for the answer. Strict servers need every property required, and no others allowed."""
    tools: tuple[Tool, ...] = ()
    watched_tools: tuple[str, ...] = ()
    """The tools that conditions ask about. A client that finds that it can't see calls then raises `Fault`."""
    watched_arguments: tuple[str, ...] = ()
    """Those of `watched_tools` whose arguments a condition asks about."""
    user_id: str = field(default_factory=lambda: f"serifu-{uuid.uuid4()}")
    has_sessions: bool = False
    """The user holds several conversations, so even a model's API is told who it is, and may remember."""
    arrivals: Arrivals = field(default_factory=Arrivals)
    """Of the reply that is being streamed."""

    @property
    def input(self) -> str:
        return self.messages[-1].content

    def with_system(self) -> list[dict[str, str]]:
        """The messages as plain text, for a bot that takes no tool calls."""
        system = [{"role": "system", "content": self.system}] if self.system else []
        spoken = (each for each in self.messages if each.role != "assistant" or each.content.strip())
        return [*system, *({"role": each.role, "content": each.content} for each in spoken)]


def tool_call(name: str, arguments: object, result: object = None, status: CallStatus | None = None) -> ToolCall:
    """Arguments that a model wrote as JSON text are parsed, and kept as text if they are no JSON."""
    if isinstance(arguments, str) and arguments.strip():
        with suppress(ValueError, RecursionError):
            arguments = msgspec.json.decode(arguments)
    return ToolCall(name, arguments or {}, result, status)


def are_whole(argument_parts: list[str]) -> bool:
    """Whether streamed arguments are complete, so that more of them would belong to another call."""
    if not argument_parts or not argument_parts[-1].rstrip().endswith("}"):
        return False
    return not isinstance(tool_call("", "".join(argument_parts)).arguments, str)


def without_answer(reply: Reply) -> Reply:
    """For a reply whose words all came before its work was done. They are kept, but must not pass for an answer."""
    thought = "\n".join(filter(None, (reply.thought, *reply.attachments, reply.text)))
    return replace(reply, text="", thought=thought, attachments=())


class Bot(ABC):
    """One target, shared by all attempts of a run."""

    times_itself = False
    """Set where the wait for a reply includes more than the bot's own time."""

    def code_hash(self) -> str:
        """Of the user's code that answers. It is empty for a service."""
        return ""

    @abstractmethod
    async def reply(self, conversation: Conversation) -> Reply:
        """Answers the last message, or raises `Fault`. It may change `conversation.state`."""

    async def close(self) -> None:  # noqa: B027
        """Releases connections and processes."""
