"""Turns the rows of a table into cases, and finds the cell that a value came from."""

from collections.abc import Iterable
from typing import Any

from serifu.model.base import KeyPath
from serifu.problems import Location, Problem, SuiteError, shorten
from serifu.suites.read.document import Bare, Document
from serifu.suites.read.tables import misplaced
from serifu.suites.read.tables.cells import lines_of, value_of
from serifu.suites.read.tables.columns import CASE_KEYS, LIST_KEYS, NUMBERINGS, advice_for, column_of, header_score
from serifu.suites.read.tables.grid import HEADER_REACH, Grid, Sheet, read_delimited
from serifu.suites.read.yaml_text import typed
from serifu.text.folding import fold, nfkc

_SECTION_MARKS = tuple("■□●◆◇▼▽★【#＃")


class TableDocument(Document):
    def __init__(self, file: str) -> None:
        super().__init__(file)
        self._cases: list[dict[str, Any]] = []
        self._origins: list[tuple[Sheet, list[int]]] = []
        if file.lower().endswith(".xlsx"):
            from serifu.suites.read.tables.workbook import read_workbook

            grids = read_workbook(file)
        else:
            grids = [read_delimited(file, header_score)]
        for grid in grids:
            self.warnings += grid.warnings
        sheets = [sheet for grid in grids if (sheet := self._read_header(grid))]
        if not sheets:
            message = 'no header row; name the columns "id", "input", "reply" and so on (or ID, 入力, 応答)'
            raise SuiteError(*self.problems or [Problem(message, Location(file, 1, 1))])
        for sheet in sheets:
            self._read_rows(sheet)
        if not self._cases:
            raise SuiteError(*self.problems, Problem("the table has no cases below its header", Location(file)))
        self.data = {"version": 2, "cases": self._cases}

    def _at(self, grid: Grid, row: int, column: int) -> Location:
        return Location(self.file, row + 1, column + 1, grid.name)

    def _defect(self, grid: Grid, row: int, column: int, message: str, case: str = "") -> None:
        self.problems.append(Problem(message, self._at(grid, row, column), case))

    def _read_header(self, grid: Grid) -> Sheet | None:
        scores = [header_score(row) for row in grid.rows[:HEADER_REACH]]
        if max(scores, default=0) < 2:
            if grid.name and any(map(any, grid.rows)):
                self.warnings.append(Problem("this sheet has no header row, so it is not read", self._at(grid, 0, 0)))
            return None
        # The first row that could be a whole header, since cases above a later one would be lost.
        sheet = Sheet(grid, next((row for row, score in enumerate(scores) if score > 2), scores.index(max(scores))))
        _fill_merged(grid, sheet.header)
        for index, heading in enumerate(grid.rows[sheet.header]):
            role, name = column_of(heading)
            if not heading.strip():
                sheet.unnamed.append(index)
            elif role == "note":
                sheet.notes[index] = f"{name} ({index + 1})" if name in sheet.notes.values() else name
            elif role == "unknown":
                message = f'unknown column "{shorten(name)}"; {advice_for(shorten(name))}'
                self._defect(grid, sheet.header, index, message)
            elif name in sheet.keys and name not in LIST_KEYS and not (name == "input" and heading[-1].isdigit()):
                message = f'duplicate column "{heading}": column {sheet.keys[name][0] + 1} is "{name}" too; remove one'
                self._defect(grid, sheet.header, index, message)
            else:
                sheet.keys.setdefault(name, []).append(index)
        numbering = [index for index, name in sheet.notes.items() if fold(name) in NUMBERINGS]
        if "id" not in sheet.keys and numbering:
            sheet.keys["id"] = numbering[:1]
        missing = [key for key in ("id", "input") if key not in sheet.keys]
        for key in missing:
            self._defect(grid, sheet.header, 0, f'missing column "{key}"; add it')
        return None if missing else sheet

    def _read_rows(self, sheet: Sheet) -> None:
        grid, header = sheet.grid, sheet.grid.rows[sheet.header]
        used = [index for indexes in sheet.keys.values() for index in indexes]
        doubtful_rows = {row for row, _ in grid.doubtful}
        groups: list[tuple[str, list[int]]] = []
        for row in range(sheet.header + 1, len(grid.rows)):
            cells = grid.rows[row]
            cells += [""] * (len(header) - len(cells))
            name = cells[sheet.keys["id"][0]].strip()
            for index in used if row in doubtful_rows else ():
                if (row, index) in grid.doubtful:
                    self._defect(grid, row, index, grid.doubtful[row, index], name)
            if cells[: len(header)] == header:
                continue
            if not name[-1:].isdigit() and header_score(cells) > 2:
                message = "a second header, unlike the first; give its rows a sheet or file of their own"
                self._defect(grid, row, 0, message)
                break
            if name.startswith(_SECTION_MARKS) and sum(map(bool, cells)) == 1:
                continue
            self._report(grid, misplaced.stray_cells(sheet, row), name)
            if name or any(cells[index].strip() for index in used):
                self._place(sheet, row, name, groups)
        self._report(grid, misplaced.rows_above_header(sheet, (name for name, _ in groups)))
        self._report(grid, misplaced.wide_rows(sheet, [row for _, rows in groups for row in rows]))
        for name, rows in groups:
            self._cases.append(self._case(sheet, name, rows))
            self._origins.append((sheet, rows))

    def _report(self, grid: Grid, doubts: Iterable[misplaced.Doubt], case: str = "") -> None:
        for row, column, message, certain in doubts:
            (self.problems if certain else self.warnings).append(Problem(message, self._at(grid, row, column), case))

    def _place(self, sheet: Sheet, row: int, name: str, groups: list[tuple[str, list[int]]]) -> None:
        """Starts a case with the row, or adds it to the conversation above."""
        grid, id_column = sheet.grid, sheet.keys["id"][0]
        if "turn" not in sheet.keys:
            if name:
                groups.append((name, [row]))
            else:
                message = 'the row has no id; give it one, or add a "turn" column to form a conversation'
                self._defect(grid, row, id_column, message)
            return
        column = sheet.keys["turn"][0]
        turn = nfkc(grid.rows[row][column]).strip()
        if isinstance(number := typed(turn), Bare):
            turn = f"{number.value:g}"
        continues = bool(groups) and name in ("", groups[-1][0]) and turn != "1"
        if continues and not turn and not grid.rows[groups[-1][1][-1]][column].strip():
            continues = False
        if continues:
            groups[-1][1].append(row)
        elif name:
            groups.append((name, [row]))
        else:
            self._defect(grid, row, id_column, "the row starts a case, so it needs an id")
            return
        if turn and turn.lstrip("0") != str(expected := len(groups[-1][1])):
            advice = "number a conversation's rows 1, 2, 3 from the top"
            message = f'the turn is "{shorten(turn)}" where {expected} is due; {advice}'
            self._defect(grid, row, column, message, groups[-1][0])

    def _case(self, sheet: Sheet, name: str, rows: list[int]) -> dict[str, Any]:
        case: dict[str, Any] = {"id": name}
        turns = []
        for row in rows:
            cells = sheet.grid.rows[row]
            turn: dict[str, Any] = {}
            for key, indexes in sheet.keys.items():
                if key in ("id", "turn") or (value := value_of(key, cells, indexes)) is None:
                    continue
                if key == "tags":
                    case[key] = list(dict.fromkeys(case.get(key, []) + value))
                elif key in CASE_KEYS:
                    if case.setdefault(key, value) != value:
                        message = f'"{key}" is for the whole case, and an earlier row differs'
                        self._defect(sheet.grid, row, indexes[0], message, name)
                elif key in ("input", "reply"):
                    turn[key] = value
                else:
                    outer, _, inner = key.partition(".")
                    expect = turn.setdefault("expect", {})
                    if inner:
                        known = expect.get(outer)
                        expect[outer] = (known if isinstance(known, dict) else {}) | {inner: value}
                    else:
                        expect.setdefault(outer, value)
            for index, note in sheet.notes.items():
                if text := cells[index].strip():
                    notes = case.setdefault("metadata", {})
                    notes[note] = text if notes.get(note, text) == text else f"{notes[note]}\n{text}"
            turns.append(turn)
        return case | (turns[0] if len(turns) == 1 else {"turns": turns})

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        if len(path) < 2 or not isinstance(path[1], int):
            return Location(self.file, 1, 1)
        sheet, rows = self._origins[path[1]]
        row, rest = rows[0], path[2:]
        if len(rest) > 1 and rest[0] == "turns" and isinstance(rest[1], int):
            row, rest = rows[rest[1]], rest[2:]
        names = [step for step in rest if isinstance(step, str) and step != "expect"]
        wanted = ".".join(names) or "id"
        indexes = next(
            (found for name, found in sheet.keys.items() if f"{name}.".startswith(f"{wanted}.")), sheet.keys["id"]
        )
        owners = [index for index in indexes for _ in lines_of(sheet.grid.rows[row][index])]
        item = rest[-1] if rest and isinstance(rest[-1], int) else 0
        return self._at(sheet.grid, row, owners[item] if item < len(owners) else indexes[0])

    def is_unquoted(self, path: KeyPath) -> bool:
        return True


def _fill_merged(grid: Grid, header: int) -> None:
    """A cell merged downward holds for each of its rows. Merged sideways, it does so only as a heading."""
    for (top, left), (bottom, right) in grid.merged:
        if top >= len(grid.rows) or left >= len(grid.rows[top]) or bottom < header:
            continue
        for row in range(max(top, header), min(bottom + 1, len(grid.rows))):
            repeats = row == header and column_of(grid.rows[top][left]).name in LIST_KEYS
            if row == header or top > header:
                for column in range(left, min(right if repeats else left, len(grid.rows[row]) - 1) + 1):
                    grid.rows[row][column] = grid.rows[top][left]
