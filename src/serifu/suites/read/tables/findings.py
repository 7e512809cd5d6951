"""Gathers what is wrong with a table, each at its cell."""

from serifu.messages import Words
from serifu.problems import Location, Problem
from serifu.suites.read.document import Document
from serifu.suites.read.tables.grid import Grid


class Findings:
    """Adds to the document what is found in one of its grids. Rows and columns count from 0."""

    def __init__(self, document: Document, grid: Grid) -> None:
        self._document = document
        self._sheet = grid.name

    def defect(self, row: int, column: int, what: Words, case: str = "") -> None:
        self.add(row, column, what, case, is_certain=True)

    def warn(self, row: int, column: int, what: Words) -> None:
        self.add(row, column, what, is_certain=False)

    def add(self, row: int, column: int, what: Words, case: str = "", *, is_certain: bool) -> None:
        """A defect if it is certain, and otherwise a warning."""
        found = self._document.problems if is_certain else self._document.warnings
        found.append(Problem(what, Location(self._document.file, row + 1, column + 1, self._sheet), case))
