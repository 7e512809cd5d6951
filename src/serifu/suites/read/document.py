"""What every reader gives: plain data, and a way to find where each value was written.

Places are worked out on demand, so a large suite with nothing to report never pays for them.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from serifu.messages import Words, message
from serifu.model.base import KeyPath
from serifu.model.suite import AnswerColumn
from serifu.problems import Location, Problem, Slip, shorten

Shortcut = Callable[[list[Any]], Sequence[object] | None]
"""Turns some cases from plain data into the model's, or declines."""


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
    is_indented = False
    """Whether indentation gives the structure, so that advice about it can be true."""
    shares_values = False
    """Whether one mapping may stand in several places, as with YAML's aliases."""
    is_table = False
    """Whether it is rows under headings, as flat JSON is too."""

    def __init__(self, file: str, encoding: str | None = None) -> None:
        self.file = file
        self.encoding = encoding
        """As declared for this file, and so for the files that it names."""
        self.weak_guess: str | None = None
        """The encoding that the file was read in, if there was little to tell it by."""
        self.answer_columns: list[AnswerColumn] = []
        self.headings: list[str] = []
        self.unless_suite_checks: list[Problem] = []
        """Defects of a table that has no conditions, unless its suite has some."""
        self.data: object = None
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.slips: list[Slip] = []
        """They count only where the document is part of a suite."""
        self.holds_only_cases = False

    def present_as_suite(self, cases: object) -> None:
        """For a file that is nothing but cases, such as a table."""
        self.data = {"version": 2, "cases": cases}
        self.holds_only_cases = True

    @abstractmethod
    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        """Where the value is, or its key. For a path that goes too far, the nearest value that exists."""

    def is_unquoted(self, path: KeyPath, *, key: bool = False) -> bool:
        return False

    def typing_slips(self) -> list[Problem]:
        """Likely causes, for when something is known to be wrong."""
        return []

    def case_id(self, path: KeyPath) -> str:
        """The id of the case that the path leads into, if it has one."""
        if len(path) < 2 or path[0] != "cases" or not isinstance(self.data, dict):
            return ""
        cases, index = self.data.get("cases"), path[1]
        if not isinstance(cases, list) or not isinstance(index, int) or index >= len(cases):
            return ""
        if not isinstance(cases[index], dict):
            return ""
        return shorten(text_of(cases[index].get("id")) or "", 100)

    def problem(self, path: KeyPath, what: Words, *, key: bool = False) -> Problem:
        return Problem(what, self.locate(path, key=key), self.case_id(path))

    def repeated_key(self, path: KeyPath, first: Location, second: Location) -> Problem:
        return Problem(message("syntax.repeated_key", key=str(path[-1]), line=first.line), second, self.case_id(path))


class InMemory(Document):
    shares_values = True

    def __init__(self, data: object, file: str = "") -> None:
        super().__init__(file)
        self.data = data

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        return Location(self.file)
