"""Passes on each answered call of one attempt, and gives a resumed conversation the answers that it had."""

import hashlib
from collections.abc import Callable, Sequence

import msgspec

from serifu.model.calls import Call, Role
from serifu.model.conversation import Reply
from serifu.targets.base import Conversation


class Journal:
    """A conversation is resumed by playing it again, with no call for as long as it asks what it asked before."""

    def __init__(
        self, identity: tuple[str, str, int], listener: Callable[[Call], None], earlier: Sequence[Call] = ()
    ) -> None:
        self._identity = identity
        self._listener = listener
        self._earlier = list(earlier)
        self._place = 0
        self.recalled: list[Call] = []
        self.bot_holds_state = False
        """The bot has heard a part of this conversation that it can't be told again."""
        self.was_cut = False
        """The run stopped before the conversation's end."""

    def recall(self, role: Role, conversation: Conversation) -> Reply | None:
        if self._place >= len(self._earlier):
            return None
        call = self._earlier[self._place]
        if (call.role, call.request_hash) != (role, _request_hash(conversation)):
            return None
        self._place += 1
        self.recalled.append(call)
        return call.reply

    def note(self, role: Role, conversation: Conversation, reply: Reply) -> None:
        self._earlier.clear()
        request_hash = _request_hash(conversation)
        self._listener(Call(*self._identity, role=role, reply=reply, place=self._place, request_hash=request_hash))
        self._place += 1

    def start_over(self) -> None:
        self._earlier.clear()
        self._place = 0
        self.bot_holds_state = False


def resumable(calls: Sequence[Call], *, bot_keeps_state: bool, has_tools: bool) -> list[Call]:
    """Of an attempt's stored calls, those that its conversation can go on from."""
    latest: list[Call] = []
    for call in calls:
        if call.role != "judge":
            latest[call.place :] = [call]
    if bot_keeps_state:
        return latest[: next((call.place for call in latest if call.role == "target"), len(latest))]
    # Within a turn a server wants its own signed thinking back, which is not stored.
    while has_tools and latest and any(each.result is None for each in latest[-1].reply.tool_calls):
        latest.pop()
    return latest


def _request_hash(conversation: Conversation) -> str:
    """Of the last message only: the calls before this one vouch for the rest."""
    return hashlib.sha256(msgspec.json.encode(conversation.messages[-1])).hexdigest()[:16]
