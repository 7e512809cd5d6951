"""What is said in a conversation."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from serifu.model.base import Spec, Text

REMOVED_SECRET = "[secret removed]"
"""Stands where a bot repeated one of its target's own secrets."""

CallStatus = Literal["failed", "awaiting_approval"]


class HistoryMessage(Spec, frozen=True):
    """One line of a fixed history."""

    role: Annotated[Literal["system", "user", "assistant"], Meta(description="Who says it.")]
    content: Annotated[Text, Meta(description="What is said.")]


class ToolCall(Spec, frozen=True):
    """A tool that the bot called, and what the tool gave back, if that is known."""

    name: Annotated[Text, Meta(description="The tool's name.")]
    arguments: Annotated[Any, Meta(description="What the bot gave it.")] = {}
    result: Annotated[Any, Meta(description="What it gave back. This counts as a source.")] = None
    status: Annotated[
        CallStatus | None, Meta(description="Set if it did not go through. It then meets no must_call or call_order.")
    ] = None

    @property
    def is_waiting(self) -> bool:
        """For its result or for approval, so that the bot need not have answered yet."""
        return self.status == "awaiting_approval" or (self.result is None and self.status is None)


class Tool(Spec, frozen=True):
    """A tool that the bot may call. serifu answers with `returns`, or with what `function` returns."""

    name: Annotated[Text, Meta(description="What the bot calls it.")]
    description: Annotated[str, Meta(description="Tells the bot what it is for.")] = ""
    parameters: Annotated[dict[str, Any], Meta(description="A JSON Schema for the arguments.")] = {}
    returns: Annotated[Any, Meta(description="The fixed result of every call.")] = None
    function: Annotated[Text | None, Meta(description="module:function. This runs code.")] = None


class ChatMessage(Struct, frozen=True):
    """One message of a conversation that is under way. The bot's may carry the tools that it called."""

    role: Literal["system", "user", "assistant"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()


class Usage(Struct, frozen=True, omit_defaults=True, gc=False):
    """Tokens, as the server bills them. `cached_input_tokens` are those of `input_tokens` that came from its cache."""

    input_tokens: int = 0
    output_tokens: int = 0
    cached_input_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cached_input_tokens=self.cached_input_tokens + other.cached_input_tokens,
        )


class Reply(Struct, frozen=True, omit_defaults=True):
    """What a bot answered. A Python bot may return one in place of plain text.

    `sources` are the documents that it looked up. `attachments` hold the text of each card, image or row of buttons.
    """

    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    thought: str = ""
    model: str = ""
    finish_reason: str = ""
    usage: Usage | None = None
    seconds: float | None = None
    sources: tuple[str, ...] = ()
    attachments: tuple[str, ...] = ()


class Context(Struct, frozen=True):
    """Given to a `python:` check that has a `context` parameter. `messages` ends with the user's input."""

    reply: Reply
    messages: tuple[HistoryMessage, ...]
    reference: str | None = None
    sources: tuple[str, ...] = ()
    metadata: dict[str, Any] = {}
