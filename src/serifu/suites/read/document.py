"""What every reader gives: plain data, and a way to find where each value was written.

Places are worked out on demand, so a large suite with nothing to report never pays for them.
"""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from serifu.messages import Words
from serifu.model.base import KeyPath
from serifu.problems import Location, Problem, shorten


class Bare(Struct, frozen=True, array_like=True, gc=False):
    """An unquoted scalar such as 1.10 or true: `text` where text is expected, and `value` elsewhere."""

    text: str
    value: bool | int | float


def text_of(value: object) -> str | None:
    """A scalar as it was typed."""
    if isinstance(value, Bare):
        return value.text
    if isinstance(value, int | float):
        return str(value).lower()
    return value if isinstance(value, str) else None


class Document(ABC):
    def __init__(self, file: str) -> None:
        self.file = file
        self.data: object = None
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []

    @abstractmethod
    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        """Where the value is, or its key. For a path that goes too far, the nearest value that exists."""

    def is_unquoted(self, path: KeyPath) -> bool:
        return False

    def typing_slips(self) -> list[Problem]:
        """Likely causes, for when something is known to be wrong."""
        return []

    def case_id(self, path: KeyPath) -> str:
        """The id of the case that the path leads into, if it has one."""
        cases = self.data.get("cases") if isinstance(self.data, dict) else None
        if len(path) < 2 or path[0] != "cases" or not isinstance(cases, list) or not isinstance(path[1], int):
            return ""
        case = cases[path[1]] if path[1] < len(cases) else None
        return shorten(text_of(case.get("id")) or "", 100) if isinstance(case, dict) else ""

    def problem(self, path: KeyPath, what: Words, *, key: bool = False) -> Problem:
        return Problem(what, self.locate(path, key=key), self.case_id(path))


class InMemory(Document):
    def __init__(self, data: object, file: str = "") -> None:
        super().__init__(file)
        self.data = data

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        return Location(self.file)


class Token(NamedTuple):
    kind: Literal["mapping", "list", "end", "scalar", "alias"]
    line: int
    column: int
    text: str = ""
    unquoted: bool = False
    anchor: str | None = None


class Spot(Struct, gc=False):
    """Where one value stands. A mapping's children are pairs of key and value."""

    line: int
    column: int
    unquoted: bool = False
    items: "list[Spot] | None" = None
    entries: "dict[str, tuple[Spot, Spot]] | None" = None

    def descend(self, path: KeyPath, *, key: bool = False) -> "Spot":
        spot = name = self
        for step in path:
            if spot.entries is not None and isinstance(step, str) and step in spot.entries:
                name, spot = spot.entries[step]
            elif spot.items is not None and isinstance(step, int) and step < len(spot.items):
                name = spot = spot.items[step]
            elif step != 0:  # A single value may stand for a list of one.
                return spot
        return name if key else spot


class Outline:
    """The places of a document's values, and the keys that a mapping has twice."""

    def __init__(self, tokens: Iterable[Token]) -> None:
        self.repeats: list[tuple[KeyPath, Spot, Spot]] = []
        self._tokens = iter(tokens)
        self._anchors: dict[str, tuple[Spot, str]] = {}
        self.root = self._read(next(self._tokens), ())[0]

    def _read(self, token: Token, path: KeyPath) -> tuple[Spot, str]:
        if token.kind == "alias":
            return self._anchors[token.text]
        spot = Spot(token.line, token.column, token.unquoted)
        if token.kind == "list":
            spot.items = []
            while (item := next(self._tokens)).kind != "end":
                spot.items.append(self._read(item, (*path, len(spot.items)))[0])
        elif token.kind == "mapping":
            spot.entries = self._read_entries(path)
        if token.anchor:
            self._anchors[token.anchor] = spot, token.text
        return spot, token.text

    def _read_entries(self, path: KeyPath) -> dict[str, tuple[Spot, Spot]]:
        entries: dict[str, tuple[Spot, Spot]] = {}
        while (token := next(self._tokens)).kind != "end":
            key, name = self._read(token, path)
            name = sys.intern(name)
            value = self._read(next(self._tokens), (*path, name))[0]
            if name in entries:
                self.repeats.append(((*path, name), entries[name][0], key))
            else:
                entries[name] = key, value
        if "<<" in entries and entries["<<"][0].unquoted:
            merged = entries["<<"][1]
            for source in merged.items or [merged]:
                entries = (source.entries or {}) | entries
        return entries


def repeated_key(path: KeyPath, first: Spot, second: Spot, document: Document) -> Problem:
    message = f'duplicate key "{path[-1]}", first at line {first.line}; remove one, or merge the two'
    return Problem(message, Location(document.file, second.line, second.column), document.case_id(path))
