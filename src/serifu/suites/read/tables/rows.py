"""Tells which rows below a header are cases, and which of them form one conversation."""

from typing import NamedTuple

from serifu.messages import message
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.suites.read.document import Bare
from serifu.suites.read.tables import misplaced
from serifu.suites.read.tables.header import Sheet
from serifu.suites.read.tables.ids import IdMaker
from serifu.suites.read.yaml_text import typed
from serifu.text.folding import nfkc

_FENCE = "```"  # It ends a table that was copied out of a chat.
_SECTION_MARKS = (*"■□●◆◇▼▽★【#＃", _FENCE)
# Without ids a section's title stands among the inputs, and 【至急】返品したい is an input.
_SECTION_AMONG_INPUTS = r"[■□●◆◇▼▽★][^?？。]{0,30}|【[^】]*】"


class Group(NamedTuple):
    """The rows of one case."""

    id: str
    rows: list[int]


class Grouper:
    def __init__(self, sheet: Sheet, ids: IdMaker) -> None:
        self._groups: list[Group] = []
        self._sheet = sheet
        self._rows = sheet.grid.rows
        self._has_ids = "id" in sheet.keys
        self._first_column = sheet.first_column
        self._ids = ids

    def groups(self) -> list[Group]:
        sheet = self._sheet
        header = self._rows[sheet.header]
        used = [index for indexes in sheet.keys.values() for index in indexes]
        for row in range(sheet.header + 1, len(self._rows)):
            cells = self._rows[row]
            cells += [""] * (len(header) - len(cells))
            name = cells[self._first_column].strip() if self._has_ids else ""
            if sheet.grid.locate:  # Every row of JSON is a case.
                self._refuse_nested_values(row, used, name)
                self._place(row, name)
                continue
            if sheet.grid.doubtful:
                self._refuse_doubtful_cells(row, used, name)
            if cells[: len(header)] == header or self._is_section(cells):
                continue
            if not name[-1:].isdigit() and self._is_header(cells):
                sheet.defect(row, 0, message("table.second_header"))
                break
            if sheet.unnamed or len(cells) > len(header):
                misplaced.find_stray_cells(sheet, row, name)
            if name or any(cells[index].strip() for index in used):
                self._place(row, name)
        case_rows = [row for group in self._groups for row in group.rows]
        ids = [group.id for group in self._groups for _ in group.rows]
        misplaced.find_split_numbers(sheet, case_rows, ids)
        misplaced.find_rows_above_header(sheet)
        misplaced.find_wide_rows(sheet, case_rows)
        return self._groups

    def _refuse_doubtful_cells(self, row: int, columns: list[int], name: str) -> None:
        for column in columns:
            doubt = self._sheet.grid.doubtful.get((row, column))
            if doubt:
                self._sheet.defect(row, column, doubt, name)

    def _refuse_nested_values(self, row: int, columns: list[int], name: str) -> None:
        sheet = self._sheet
        for column in columns:
            if (row, column) in sheet.grid.nested and column not in sheet.keys.get("sources", ()):
                sheet.defect(row, column, message("table.nested_value", name=shorten(sheet.heading(column))), name)

    def _is_section(self, cells: list[str]) -> bool:
        if cells[0].strip() == _FENCE and not any(cells[1:]):
            return True
        title = cells[self._first_column].strip()
        if not title.startswith(_SECTION_MARKS) or sum(map(bool, cells)) > 1:
            return False
        if self._has_ids:
            return True
        # In a lone column of inputs, nothing sets a title apart from a case.
        return len(self._sheet.keys) > 1 and pattern(_SECTION_AMONG_INPUTS).fullmatch(title) is not None

    def _is_header(self, cells: list[str]) -> bool:
        # Looking at every sentence of a large table would cost more than reading it, and headings are short.
        short = [cell for cell in cells if 0 < len(cell) <= 30 and "。" not in cell]
        return len(short) > 1 and self._sheet.headings.score(short) > min(2, self._sheet.width - 1)

    def _place(self, row: int, name: str) -> None:
        """Starts a case with the row, or adds it to the conversation above."""
        has_turns = "turn" in self._sheet.keys
        if has_turns and self._continues(row, name):
            self._groups[-1].rows.append(row)
        elif name:
            self._groups.append(Group(name, [row]))
        elif self._has_ids:
            what = message("table.first_turn_without_id") if has_turns else message("table.row_without_id")
            self._sheet.defect(row, self._first_column, what)
            return
        elif self._input_of(row):
            self._groups.append(Group(self._ids.id_for(self._input_of(row)), [row]))
        else:
            self._sheet.defect(row, self._first_column, message("table.row_without_input"))
            return
        if has_turns:
            self._check_turn_number(row)

    def _input_of(self, row: int) -> str:
        phrasings = [self._rows[row][index] for index in self._sheet.keys["input"]]
        return next(filter(str.strip, phrasings), "")

    def _continues(self, row: int, name: str) -> bool:
        if not self._groups or name not in ("", self._groups[-1].id):
            return False
        turn = self._turn_of(row)
        if turn:
            return turn != "1"
        # Without ids, only its number can tie a row to the one above.
        return self._has_ids and self._turn_of(self._groups[-1].rows[-1]) != ""

    def _check_turn_number(self, row: int) -> None:
        turn, group = self._turn_of(row), self._groups[-1]
        if turn and turn.lstrip("0") != str(len(group.rows)):
            what = message("table.wrong_turn", found=shorten(turn), due=len(group.rows))
            self._sheet.defect(row, self._sheet.keys["turn"][0], what, group.id)

    def _turn_of(self, row: int) -> str:
        text = nfkc(self._rows[row][self._sheet.keys["turn"][0]]).strip()
        number = typed(text)
        return f"{number.value:g}" if isinstance(number, Bare) else text
