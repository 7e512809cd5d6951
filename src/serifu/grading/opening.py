"""The start of a conversation, without a copy of it for every turn."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

Item = TypeVar("Item")


class Opening(Sequence[Item]):
    """The messages or sources that a list holds now. The list may go on growing."""

    def __init__(self, items: list[Item]) -> None:
        self._items = items
        self._length = len(items)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        return islice(self._items, self._length)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | Sequence[Item]:
        positions = range(self._length)
        if isinstance(index, slice):
            return [self._items[position] for position in positions[index]]
        return self._items[positions[index]]
