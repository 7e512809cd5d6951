"""The start of a conversation, without a copy of it for every turn."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

from serifu.model.conversation import HistoryMessage


class Opening(Sequence[HistoryMessage]):
    """The messages that a list holds now. The list may go on growing."""

    def __init__(self, messages: list[HistoryMessage]) -> None:
        self._messages = messages
        self._length = len(messages)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[HistoryMessage]:
        return islice(self._messages, self._length)

    @overload
    def __getitem__(self, index: int) -> HistoryMessage: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[HistoryMessage]: ...
    def __getitem__(self, index: int | slice) -> HistoryMessage | Sequence[HistoryMessage]:
        positions = range(self._length)
        if isinstance(index, slice):
            return [self._messages[position] for position in positions[index]]
        return self._messages[positions[index]]
