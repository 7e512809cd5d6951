"""Finds a grid's header, and works out what each of its columns holds."""

from itertools import pairwise

from msgspec import Struct

from serifu.messages import Words, message
from serifu.problems import Location, Problem, shorten
from serifu.suites.read.document import Document
from serifu.suites.read.guesses import names_expected_answer
from serifu.suites.read.tables.columns import NUMBERINGS, Heading, bare_name, heading_of, holds_lines, is_condition
from serifu.suites.read.tables.grid import HEADER_REACH, Grid
from serifu.suites.read.tables.mapping import Headings
from serifu.suites.read.tables.unknown import why_refused
from serifu.text.folding import fold


class Sheet(Struct):
    """A grid with its header understood: the header's row, and the columns of each role.

    The items of a `literal` column are meant as they stand, whatever marks they hold.
    `answers` is the column headed 回答 or the like, in a table that has no other column of references.
    The cells of a `listed` column may each hold a list. The `unknown` columns are among the notes.
    """

    grid: Grid
    header: int
    document: Document
    headings: Headings
    keys: dict[str, list[int]] = {}
    notes: dict[int, str] = {}
    unnamed: list[int] = []
    literal: set[int] = set()
    listed: set[int] = set()
    unknown: list[int] = []
    answers: int | None = None

    @property
    def width(self) -> int:
        return len(self.grid.rows[self.header])

    @property
    def first_column(self) -> int:
        """The column that names a case: its id, or else its input."""
        return (self.keys.get("id") or self.keys["input"])[0]

    def heading(self, column: int) -> str:
        return self.grid.rows[self.header][column].strip()

    def is_empty(self, column: int) -> bool:
        below = (cells[column] for cells in self.grid.rows[self.header + 1 :] if column < len(cells))
        return all(cell.strip() in ("", "[]") for cell in below)

    def at(self, row: int, column: int) -> Location:
        """Rows and columns count from 0."""
        return self.grid.at(self.document.file, row, column)

    def defect(self, row: int, column: int, what: Words, case: str = "") -> None:
        self.document.problems.append(Problem(what, self.at(row, column), case))


def header_row(grid: Grid, headings: Headings, least_score: int) -> int | None:
    if grid.locate:
        return 0
    rows = grid.rows[:HEADER_REACH]
    serials = _serial_numbers(rows)
    scores = [headings.score([cell for cell in row if cell not in serials]) for row in rows]
    if max(scores, default=0) < least_score:
        return None
    # The first row that could be a whole header, since cases above a later one would be lost.
    return next((row for row, score in enumerate(scores) if score > 2), scores.index(max(scores)))


def _serial_numbers(rows: list[list[str]]) -> set[str]:
    """Q1 above Q2 numbers the cases, although Q1 beside Q2 heads two inputs."""
    serials: set[str] = set()
    for upper, lower in pairwise(rows):
        for cells in zip(upper, lower, strict=False):
            if all(heading_of(cell).is_numbered for cell in cells) and bare_name(cells[0]) == bare_name(cells[1]):
                serials.update(cells)
    return serials


def read_header(grid: Grid, row: int, document: Document, given: Headings) -> Sheet | None:
    """None if no case can be read under this header."""
    sheet = Sheet(grid, row, document, given)
    _fill_merged(grid, row, given)
    headings = list(map(given.of, grid.rows[row]))
    keys = [heading.name for heading in headings if heading.role == "key"]
    if "reference" not in keys:
        sheet.answers = next((index for index, heading in enumerate(headings) if heading.is_answer), None)
    if sheet.answers is not None and any(each.name == "reply" and not each.is_answer for each in headings):
        # Another column holds what the bot said.
        headings[sheet.answers] = Heading("key", "reference")
    known_defects = len(document.problems)
    for index, heading in enumerate(headings):
        _add_column(sheet, index, heading)
    numberings = [index for index, name in sheet.notes.items() if fold(name) in NUMBERINGS]
    if "id" not in sheet.keys and numberings:
        sheet.keys["id"] = numberings[:1]
    if "input" not in sheet.keys:
        sheet.defect(row, 0, message("table.missing_input"))
        return None
    if sheet.unknown and len(document.problems) == known_defects:
        _list_unknown(sheet)
    return sheet


def _list_unknown(sheet: Sheet) -> None:
    names = tuple(shorten(sheet.heading(index)) for index in sheet.unknown)
    at = sheet.at(sheet.header, sheet.unknown[0])
    sheet.document.warnings.append(Problem(message("table.kept_as_notes", names=names), at))
    if sheet.answers is None and not any(map(is_condition, sheet.keys)):
        sheet.document.unless_suite_checks.append(Problem(message("table.checks_nothing", names=names), at))


def _add_column(sheet: Sheet, index: int, heading: Heading) -> None:
    cell = sheet.heading(index)
    role, name = heading.role, heading.name
    if not cell:
        sheet.unnamed.append(index)
    elif role == "unknown" and (defect := why_refused(name, is_empty=sheet.is_empty(index))):
        sheet.defect(sheet.header, index, defect)
    elif role in ("note", "unknown"):
        sheet.notes[index] = f"{name} ({index + 1})" if name in sheet.notes.values() else name
        if role == "unknown":
            sheet.unknown.append(index)
    elif role == "misread" and name == "reply":
        sheet.defect(sheet.header, index, message("table.expected_column", name=shorten(cell)))
    elif role == "misread":
        sheet.defect(sheet.header, index, message("table.remark_not_followed", name=shorten(cell), key=name))
    elif name in sheet.keys and not (heading.is_numbered or holds_lines(name) or name == "sources"):
        what = message("table.duplicate_column", name=cell, first=sheet.keys[name][0] + 1, key=name)
        sheet.defect(sheet.header, index, what)
    else:
        sheet.keys.setdefault(name, []).append(index)
        if heading.is_literal:
            sheet.literal.add(index)
        if heading.is_list or name == "sources":
            sheet.listed.add(index)
        if name == "reply" and sheet.headings.is_given(cell) and names_expected_answer(cell):
            what = message("table.expected_as_reply", name=shorten(cell))
            sheet.document.warnings.append(Problem(what, sheet.at(sheet.header, index)))


def _fill_merged(grid: Grid, header: int, headings: Headings) -> None:
    """A cell merged downward holds for each of its rows. Merged sideways, it does so only as a list's heading."""
    rows = grid.rows
    for (top, left), (bottom, right) in grid.merged:
        if top >= len(rows) or left >= len(rows[top]) or bottom < header:
            continue
        text = rows[top][left]
        if top > header:
            for cells in rows[top : bottom + 1]:
                cells[left] = text
            continue
        last = right if holds_lines(headings.of(text).name) else left
        for column in range(left, min(last + 1, len(rows[header]))):
            rows[header][column] = text
