"""Asks a model that serves the test, a judge or a simulated user, for an answer of a fixed shape."""

import json
import uuid
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec import Struct

from serifu.dialogue.calling import Caller, StartOver, Tries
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


async def ask(
    caller: Caller, prompt: str, schema: dict[str, Any], read: Callable[[str], T], *, case: str
) -> Outcome[T]:
    """`read` raises `Unreadable`, and the model then gets one more chance."""
    spending = NO_SPENDING
    complaint: Message | None = None
    for _ in range(_ASKINGS):
        again = f"\n\nYour last answer could not be used: {complaint.english}. Answer again." if complaint else ""
        try:
            reply = await _reply_to(prompt + again, caller, schema, Tries(case))
        except Fault as fault:
            return Outcome(spending=spending, fault=fault.message)
        spending += Spending.of_call(reply.usage)
        turn = as_turn(prompt, reply)
        if finish_kind(reply.finish_reason) == "stopped":
            return Outcome(spending=spending, fault=turn.cause)
        if turn.error or turn.reply is None:
            complaint = turn.cause
            continue
        if _breaks_off(turn.reply):
            complaint = message("dialogue.answer_cut_short")
            continue
        try:
            return Outcome(spending=spending, answer=read(turn.reply.text), model=reply.model)
        except Unreadable as error:
            complaint = error.complaint
    return Outcome(spending=spending, complaint=complaint or "")


def _breaks_off(reply: Reply) -> bool:
    """An object in an unfinished answer may be a draft or an example, unless it is all that the model wrote."""
    if finish_kind(reply.finish_reason) != "cut short":
        return False
    text = reply.text.strip().strip("`").removeprefix("json")
    try:
        json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return True
    return False


async def _reply_to(prompt: str, caller: Caller, schema: dict[str, Any], tries: Tries) -> Reply:
    system = getattr(caller.target, "system", None) or ""
    while True:
        conversation = Conversation(str(uuid.uuid4()), system, [ChatMessage("user", prompt)], answer_schema=schema)
        try:
            return await caller.send(conversation, tries)
        except StartOver:
            continue
