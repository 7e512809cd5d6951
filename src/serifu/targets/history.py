"""A conversation's messages as a model's API takes them: with the answered tool calls, and in an order it accepts."""

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from serifu.model.conversation import ChatMessage
from serifu.model.templates import as_text
from serifu.targets.base import Conversation

OPENING = "…"
"""What the user says ahead of a greeting, where the user must speak first. It suggests no language and no topic."""


class AnsweredCall(NamedTuple):
    id: str
    name: str
    arguments: Any
    result: str


class Outgoing(Struct, kw_only=True):
    role: str
    content: str
    calls: tuple[AnsweredCall, ...] = ()
    original: Any = None
    """The message as the server sent it, with the thinking and signatures that it wants back beside its calls."""


def call_id(conversation: Conversation, position: int) -> str:
    """An id for a call in the coming reply that the server gave none."""
    return _made_up_id(len(conversation.messages), position)


def remember_calls(conversation: Conversation, ids: list[str | None], original: object) -> None:
    """Keeps an id for each call of the coming reply, or None for one that the server has run itself."""
    if ids:
        conversation.state[f"calls.{len(conversation.messages)}"] = (ids, original)


def outgoing(conversation: Conversation) -> list[Outgoing]:
    """Calls with no result are left out, and so is a message of the bot's that then holds nothing."""
    messages = [Outgoing(role="system", content=conversation.system)] if conversation.system else []
    for index, each in enumerate(conversation.messages):
        calls, original = _answered(each, index, conversation.state)
        if calls or each.role != "assistant" or each.content.strip():
            messages.append(Outgoing(role=each.role, content=each.content, calls=calls, original=original))
    return messages


def in_strict_order(messages: list[Outgoing]) -> list[Outgoing]:
    """One system message, then the user and the bot in turn, as the templates of Gemma and Mistral demand."""
    system = "\n\n".join(each.content for each in messages if each.role == "system")
    ordered: list[Outgoing] = []
    for each in messages:
        if each.role == "system":
            continue
        if not ordered and each.role != "user":
            ordered.append(Outgoing(role="user", content=OPENING))
        if ordered and ordered[-1].role == each.role and not (ordered[-1].calls or each.calls):
            ordered[-1] = replace(each, content=f"{ordered[-1].content}\n\n{each.content}")
        else:
            ordered.append(each)
    return [Outgoing(role="system", content=system), *ordered] if system else ordered


def without_system_role(messages: list[Outgoing]) -> list[Outgoing]:
    """In strict order, with the system prompt at the head of the user's first message."""
    return in_strict_order([replace(each, role="user") if each.role == "system" else each for each in messages])


def _answered(message: ChatMessage, index: int, state: dict[str, Any]) -> tuple[tuple[AnsweredCall, ...], Any]:
    if not message.tool_calls:
        return (), None
    ids, original = state.get(f"calls.{index}", ([], None))
    if len(ids) != len(message.tool_calls):  # This server did not write the message.
        ids, original = [_made_up_id(index, position) for position in range(len(message.tool_calls))], None
    answered = tuple(
        AnsweredCall(id=given_id, name=call.name, arguments=call.arguments, result=as_text(call.result))
        for given_id, call in zip(ids, message.tool_calls, strict=True)
        if given_id is not None and call.result is not None
    )
    return answered, original


def _made_up_id(index: int, position: int) -> str:
    """Mistral takes only nine letters or digits."""
    return f"c{index:05}{position:03}"
