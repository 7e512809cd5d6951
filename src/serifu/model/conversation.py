"""What is said in a conversation."""

from typing import Any, Literal

from msgspec import Struct

from serifu.model.base import Spec, Text

REMOVED_SECRET = "[secret removed]"
"""Stands where a bot repeated one of its target's own secrets."""


class HistoryMessage(Spec, frozen=True):
    """One line of a fixed history."""

    role: Literal["system", "user", "assistant"]
    content: Text


class ToolCall(Spec, frozen=True):
    """A tool that the bot called."""

    name: Text
    arguments: Any = {}


class ChatMessage(Struct, frozen=True):
    """One message of a conversation that is under way. The bot's may carry the tools that it called."""

    role: Literal["system", "user", "assistant"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()


class Usage(Struct, frozen=True, omit_defaults=True, gc=False):
    """Tokens, as the server counted them."""

    input_tokens: int = 0
    output_tokens: int = 0


class Reply(Struct, frozen=True, omit_defaults=True):
    """What a bot answered. A Python bot may return one in place of plain text."""

    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    thought: str = ""
    model: str = ""
    finish_reason: str = ""
    usage: Usage | None = None
    seconds: float | None = None


class Context(Struct, frozen=True):
    """Given to a `python:` check that has a `context` parameter. `messages` ends with the user's input."""

    reply: Reply
    messages: tuple[HistoryMessage, ...]
