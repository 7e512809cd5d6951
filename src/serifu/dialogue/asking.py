"""Asks a model that serves the test, a judge or a simulated user, for an answer of a fixed shape."""

import json
import uuid
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from serifu.dialogue.calling import Caller, StartOver, Tries
from serifu.dialogue.journal import Journal
from serifu.dialogue.replies import as_turn
from serifu.messages import Message, Words, message
from serifu.model.conversation import ChatMessage, Reply
from serifu.model.finish_reasons import finish_kind
from serifu.model.spending import NO_SPENDING, Spending
from serifu.targets.base import Conversation, Fault

T = TypeVar("T")
_ASKINGS = 2


class Unreadable(Exception):
    """The model answered, but not in a way that can be used."""

    def __init__(self, complaint: Message) -> None:
        super().__init__(complaint)
        self.complaint = complaint


class Outcome(Struct, Generic[T], frozen=True, kw_only=True):
    """Without an answer, either `fault` says why none came, or `complaint` what was wrong with the last."""

    spending: Spending
    answer: T | None = None
    model: str = ""
    fault: Words = ""
    complaint: Words = ""


def object_schema(**properties: object) -> dict[str, Any]:
    """With every key required and no other allowed, as strict servers want it."""
    return {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}


def as_quoted_data(data: object) -> str:
    """Users' and bots' texts enter a prompt as JSON, which none of them can break out of."""
    return msgspec.json.format(msgspec.json.encode(data).decode(), indent=1)


async def ask(
    caller: Caller, prompt: str, schema: dict[str, Any], read: Callable[[str], T], *, case: str, journal: Journal
) -> Outcome[T]:
    """`read` raises `Unreadable`, and the model then gets one more chance."""
    spending = NO_SPENDING
    complaint: Message | None = None
    for _ in range(_ASKINGS):
        again = f"\n\nYour last answer could not be used: {complaint.english}. Answer again." if complaint else ""
        try:
            reply = await _reply_to(prompt + again, caller, schema, Tries(case, journal))
        except Fault as fault:
            return Outcome(spending=spending, fault=fault.message)
        spending += Spending.of_call(reply.usage)
        if finish_kind(reply.finish_reason) == "stopped":
            return Outcome(spending=spending, fault=as_turn(prompt, reply).cause)
        try:
            return Outcome(spending=spending, answer=read(_answer_in(reply)), model=reply.model)
        except Unreadable as error:
            complaint = error.complaint
    return Outcome(spending=spending, complaint=complaint or "")


def _answer_in(reply: Reply) -> str:
    """The text without its thought. Raises `Unreadable` if there is none, or it broke off."""
    # A tag such as <think> inside one of its strings is only mentioned.
    if _is_only_json(reply.text):
        return reply.text
    turn = as_turn("", reply)
    if turn.error_message:
        raise Unreadable(turn.error_message)
    assert turn.reply
    # An object in an unfinished answer may be a draft or an example.
    if finish_kind(reply.finish_reason) == "cut short" and not _is_only_json(turn.reply.text):
        raise Unreadable(message("dialogue.answer_cut_short"))
    return turn.reply.text


def _is_only_json(text: str) -> bool:
    """Bare, or in a code fence."""
    try:
        json.loads(text.strip().strip("`").removeprefix("json"), strict=False)
    except (ValueError, RecursionError):
        return False
    return True


async def _reply_to(prompt: str, caller: Caller, schema: dict[str, Any], tries: Tries) -> Reply:
    system = getattr(caller.target, "system", None) or ""
    while True:
        conversation = Conversation(str(uuid.uuid4()), system, [ChatMessage("user", prompt)], answer_schema=schema)
        try:
            return await caller.send(conversation, tries)
        except StartOver:
            continue
