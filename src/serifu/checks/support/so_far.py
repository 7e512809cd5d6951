"""Keeps what a check has gathered from a conversation, so that each turn reads only the messages that are new."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Generic, NamedTuple, TypeVar

from serifu.model.conversation import HistoryMessage

Gathered = TypeVar("Gathered")


class _Progress(NamedTuple, Generic[Gathered]):
    """`last` is the latest message that was read, and the conversation's `length`-th."""

    gathered: Gathered
    length: int
    last: HistoryMessage


class SoFar(Generic[Gathered]):
    """Turns are graded in order, so only the latest conversation of each thread or task is kept."""

    def __init__(self, start: Callable[[], Gathered], add: Callable[[Gathered, HistoryMessage], None]) -> None:
        self._start = start
        self._add = add
        self._latest: ContextVar[_Progress[Gathered] | None] = ContextVar("latest", default=None)

    def of(self, messages: Sequence[HistoryMessage]) -> Gathered:
        latest = self._latest.get()
        if latest and latest.length <= len(messages) and messages[latest.length - 1] is latest.last:
            gathered, already_read = latest.gathered, latest.length
        else:
            gathered, already_read = self._start(), 0
        for said in messages[already_read:]:
            self._add(gathered, said)
        if messages:
            self._latest.set(_Progress(gathered, len(messages), messages[-1]))
        return gathered
