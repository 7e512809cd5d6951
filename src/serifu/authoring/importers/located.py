"""A value of another tool's file, which knows where it stands."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from serifu.model.base import KeyPath
from serifu.problems import Location


class Located(NamedTuple):
    value: Any
    path: KeyPath
    locate: Callable[[KeyPath], Location]

    @property
    def at(self) -> Location:
        return self.locate(self.path)

    @property
    def mapping(self) -> dict[str, Any]:
        """The value if it is a mapping, and else an empty one."""
        return self.value if isinstance(self.value, dict) else {}

    def get(self, key: str) -> "Located":
        return Located(self.mapping.get(key), (*self.path, key), self.locate)

    def first_of(self, *keys: str) -> "Located":
        """The value of the first of these keys that is there."""
        return self.get(next((key for key in keys if key in self.mapping), keys[0]))

    def items(self) -> list["Located"]:
        """The items of a list; a single value counts as a list of one."""
        if not isinstance(self.value, list):
            return [] if self.value is None else [self]
        return [Located(item, (*self.path, index), self.locate) for index, item in enumerate(self.value)]

    def other_keys(self, known: tuple[str, ...]) -> list[str]:
        """The keys that hold something and are not among `known`."""
        return [key for key, value in self.mapping.items() if key not in known and value not in (None, "", {}, [])]

    def file(self) -> str:
        """The file that this value names, relative to the one it stands in."""
        return os.path.join(os.path.dirname(self.at.file), str(self.value).removeprefix("file://"))
