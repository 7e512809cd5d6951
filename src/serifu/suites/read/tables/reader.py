"""Turns the rows of a table into cases, and finds the cell that a value came from."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from serifu.checks.columns import Column
from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.model.suite import AnswerColumn
from serifu.problems import Location, Problem, SuiteError, once_for_each_cause
from serifu.regexes import pattern
from serifu.suites.read.document import Document
from serifu.suites.read.tables.cells import lines_of, value_of
from serifu.suites.read.tables.columns import (
    CASE_KEYS,
    ROW_KEYS,
    TURN_KEYS,
    columns,
    header_score,
    holds_lines,
    is_condition,
)
from serifu.suites.read.tables.grid import Grid, read_delimited
from serifu.suites.read.tables.header import Sheet, header_row, read_header
from serifu.suites.read.tables.ids import IdMaker
from serifu.suites.read.tables.lists import items_in
from serifu.suites.read.tables.mapping import Headings
from serifu.suites.read.tables.rows import Group, Grouper
from serifu.text.folding import fold

# The names of sheets that are about the cases, and hold none.
_OTHER_SHEETS = (
    r"#.*|表紙|目次|概要|説明|使い方|凡例|メモ|集計|(?:改訂|改版|変更|更新)?履歴|cover|contents|readme|notes?|summary"
)


class TableDocument(Document):
    def __init__(
        self, file: str, grids: list[Grid], given: Mapping[str, str], problems: Sequence[Problem] = ()
    ) -> None:
        """`problems` are those that were found in reading the grids."""
        super().__init__(file)
        self.problems += problems
        self.is_table = True
        self._origins: list[tuple[Sheet, list[int]]] = []
        sheets = self._sheets(grids, Headings(given))
        if not sheets:
            raise SuiteError(*self.problems or [Problem(message("table.no_header"), Location(file, 1, 1))])
        cases: list[dict[str, Any]] = []
        ids = IdMaker()
        for sheet in sheets:
            maker = _CaseMaker(sheet)
            first = len(cases)
            for group in Grouper(sheet, ids).groups():
                cases.append(maker.case(group))
                self._origins.append((sheet, group.rows))
            self._warn_of_copied_replies(sheet)
            if sheet.answers is not None:
                self._note_answers(sheet, sheet.answers, range(first, len(cases)))
        if not cases:
            raise SuiteError(
                *once_for_each_cause(self.problems) or [Problem(message("table.no_cases"), Location(file))]
            )
        self.present_as_suite(cases)

    def _sheets(self, grids: list[Grid], headings: Headings) -> list[Sheet]:
        rows = [header_row(grid, headings, least_score=2) for grid in grids]
        if all(row is None for row in rows):
            # One known heading is enough to read a lone column of questions, or to say what the header lacks.
            rows = [header_row(grid, headings, least_score=1) for grid in grids]
        has_header = any(row is not None for row in rows)
        sheets = []
        for grid, row in zip(grids, rows, strict=True):
            self.warnings += grid.warnings
            self.weak_guess = grid.weak_guess
            sheet = None if row is None else read_header(grid, row, self, headings)
            if sheet:
                sheets.append(sheet)
                self.headings += grid.rows[sheet.header]
            elif row is None and has_header and _may_hold_cases(grid):
                self.problems.append(Problem(message("table.sheet_not_read"), Location(self.file, 1, 1, grid.name)))
        return sheets

    def _warn_of_copied_replies(self, sheet: Sheet) -> None:
        if "reply" not in sheet.keys or "reference" not in sheet.keys:
            return
        reply, reference = sheet.keys["reply"][0], sheet.keys["reference"][0]
        rows = [sheet.grid.rows[row] for origin, group in self._origins if origin is sheet for row in group]
        pairs = [(cells[reply].strip(), cells[reference].strip()) for cells in rows if cells[reference].strip()]
        if len(pairs) > 1 and all(said == expected for said, expected in pairs):
            what = message("table.reply_is_reference", reply=sheet.heading(reply), reference=sheet.heading(reference))
            self.warnings.append(Problem(what, sheet.at(sheet.header, reply)))

    def _note_answers(self, sheet: Sheet, column: int, cases: range) -> None:
        name, at = sheet.heading(column), sheet.at(sheet.header, column)
        note = Problem(message("table.answer_is_reference", name=name), at)
        if "reference" in sheet.keys:
            self.warnings.append(note)
            return
        self.answer_columns.append(AnswerColumn(cases, note))
        # An unknown column may be the one that holds what the bot said.
        if sheet.unknown or not any(map(is_condition, sheet.keys)):
            self.warnings.append(Problem(message("table.answer_is_reply", name=name), at))

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        if len(path) < 2 or not isinstance(path[1], int):
            return Location(self.file, 1, 1)
        sheet, rows = self._origins[path[1]]
        row, rest = rows[0], path[2:]
        if len(rest) > 1 and rest[0] == "turns" and isinstance(rest[1], int):
            row, rest = rows[rest[1]], rest[2:]
        return sheet.at(row, _column_of(sheet, row, rest))

    def is_unquoted(self, path: KeyPath, *, key: bool = False) -> bool:
        return True


def read_grids(file: str, encoding: str | None, score: Callable[[list[str]], int] = header_score) -> list[Grid]:
    """The sheets of a workbook, or the one of a CSV. `score` says how much a row looks like the header."""
    if not file.lower().endswith(".xlsx"):
        return [read_delimited(file, encoding, score)]
    from serifu.suites.read.tables.workbook import read_workbook

    return read_workbook(file)


def _may_hold_cases(sheet: Grid) -> bool:
    """For a sheet of a workbook in which no header was found."""
    filled_cells = sum(bool(cell.strip()) for cells in sheet.rows for cell in cells)
    return filled_cells > 1 and not pattern(_OTHER_SHEETS).fullmatch(fold(sheet.name).strip())


def _column_of(sheet: Sheet, row: int, path: KeyPath) -> int:
    """The column of the value at this path within a row."""
    wanted = ".".join(step for step in path if isinstance(step, str) and step != "expect")
    key = next((key for key in sheet.keys if key == wanted or key.startswith(f"{wanted}.")), None)
    if key is None and wanted == "reference" and sheet.answers is not None:
        return sheet.answers
    if key is None:
        return sheet.first_column
    owners = []
    for index in sheet.keys[key]:
        lines = lines_of(sheet.grid.rows[row][index])
        owners += [index] * (len(lines) if holds_lines(key) else len(lines[:1]))
    item = path[-1] if isinstance(path[-1], int) else 0
    return owners[item] if item < len(owners) else sheet.keys[key][0]


class _CaseMaker:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._columns = [(columns()[key], indexes) for key, indexes in sheet.keys.items() if key not in ROW_KEYS]

    def case(self, group: Group) -> dict[str, Any]:
        case: dict[str, Any] = {"id": group.id}
        turns = [self._turn(row, case) for row in group.rows]
        case.update(turns[0] if len(turns) == 1 else {"turns": turns})
        return case

    def _turn(self, row: int, case: dict[str, Any]) -> dict[str, Any]:
        """What the row says of the whole case is put into `case`."""
        cells = self._sheet.grid.rows[row]
        turn: dict[str, Any] = {}
        for column, indexes in self._columns:
            key = column.key
            value = value_of(column, self._texts(row, indexes))
            if value is None:
                continue
            if self._sheet.literal and column.literal_key:
                value = [item for index in indexes for item in self._items(column, index, cells[index])]
            if key in TURN_KEYS:
                turn[key] = value
            elif key not in CASE_KEYS:
                _add_condition(turn.setdefault("expect", {}), key, value)
            elif key == "tags":
                case[key] = list(dict.fromkeys(case.get(key, []) + value))
            elif case.setdefault(key, value) != value:
                self._sheet.defect(row, indexes[0], message("table.rows_differ", key=key), case["id"])
        for index, name in self._sheet.notes.items():
            _add_note(case, name, cells[index].strip())
        return turn

    def _texts(self, row: int, indexes: list[int]) -> list[str]:
        grid = self._sheet.grid
        texts = []
        for index in indexes:
            if index in self._sheet.listed or (row, index) in grid.lists:
                texts += items_in(grid, row, index)
            else:
                texts.append(grid.rows[row][index])
        return texts

    def _items(self, column: Column, index: int, cell: str) -> Sequence[object]:
        if index in self._sheet.literal:
            return [{column.literal_key: line} for line in lines_of(cell)]
        return lines_of(cell)


def _add_condition(expect: dict[str, Any], key: str, value: object) -> None:
    """An option, such as json.schema, takes the place of the switch that it refines."""
    if "." not in key:
        expect.setdefault(key, value)
        return
    check, _, option = key.partition(".")
    if not isinstance(expect.get(check), dict):
        expect[check] = {}
    expect[check][option] = value


def _add_note(case: dict[str, Any], name: str, text: str) -> None:
    if not text:
        return
    notes = case.setdefault("metadata", {})
    if notes.setdefault(name, text) != text:
        notes[name] += f"\n{text}"
