"""Reads the sheet as it comes back: sorted, saved by another program, and with columns added."""

from functools import cache
from typing import NamedTuple

from serifu.messages import message
from serifu.messages.wording import wordings_of
from serifu.problems import Location, Problem, SuiteError, refusal
from serifu.records.review_lines import Decision
from serifu.regexes import pattern
from serifu.reports.verdict_sheet.questions import TO_FILL
from serifu.suites.read.tables.grid import Grid
from serifu.suites.read.tables.reader import read_grids
from serifu.text.folding import fold

_PASS = "pass passed ok yes y true good 合格 合 はい 可 良 まる ○ 〇 ◯ ◎ ⭕ o ✓ ✔ ✅"
_FAIL = "fail failed ng no n false bad 不合格 否 いいえ 不可 ばつ × ✕ ✖ ✗ ❌ x"
_UNDECIDED = "保留 判断保留 未 未定 △ ? - ー ― − — pending unsure"
_DECISIONS: dict[str, Decision] = dict.fromkeys(_PASS.split(), "pass")
_DECISIONS.update((word, "fail") for word in _FAIL.split())


class Row(NamedTuple):
    """`cells` are by serifu's names for the columns, and `added` are those under any other heading."""

    cells: dict[str, str]
    added: list[str]
    at: Location

    def get(self, column: str) -> str:
        return self.cells.get(column, "").strip()

    @property
    def is_answered(self) -> bool:
        return _word(self.get("answer")) not in ("", *_UNDECIDED.split())

    @property
    def decision(self) -> Decision | None:
        return _DECISIONS.get(_word(self.get("answer")))


def read_rows(path: str, encoding: str | None) -> tuple[list[Row], list[Problem]]:
    """With a warning if the encoding was guessed."""
    grids = read_grids(path, encoding, _is_header)
    sheets = [rows for grid in grids if (rows := _rows_of(grid, path)) is not None]
    if not sheets:
        raise refusal(message("verdict_sheet.no_header"), path)
    return [row for rows in sheets for row in rows], [warning for grid in grids for warning in grid.warnings]


def is_untouched(path: str) -> bool:
    """Whether it is a sheet of questions in which nobody has written."""
    try:
        sheets = [_rows_of(grid, path) for grid in read_grids(path, None, _is_header)]
    except SuiteError:
        return False
    if len(sheets) != 1 or sheets[0] is None:
        return False
    return not any(row.added or not row.get("key") or any(map(row.get, TO_FILL)) for row in sheets[0])


def _rows_of(grid: Grid, path: str) -> list[Row] | None:
    """Rows above the header count too, since sorting can carry it down."""
    header = next(filter(_is_header, grid.rows), None)
    if header is None:
        return None
    names = list(map(_column_named, header))
    for column in ("key", *TO_FILL):
        if names.count(column) > 1:
            what = message("verdict_sheet.column_twice", heading=header[names.index(column)])
            raise SuiteError(Problem(what, grid.at(path, grid.rows.index(header), names.index(column))))
    rows = []
    for number, cells in enumerate(grid.rows):
        if cells == header or not "".join(cells).strip():
            continue
        row = Row({}, [], grid.at(path, number, names.index("answer")))
        for position, cell in enumerate(cells):
            name = names[position] if position < len(names) else None
            if name and name not in row.cells:
                row.cells[name] = cell
            elif cell.strip():
                row.added.append(cell)
        rows.append(row)
    return rows


def _is_header(cells: list[str]) -> bool:
    return {"key", "answer"} <= set(map(_column_named, cells))


def _column_named(heading: str) -> str | None:
    return _columns_by_heading().get(fold(heading[:40]).strip())


@cache
def _columns_by_heading() -> dict[str, str]:
    """In both languages, since whoever reads the sheet in may not be who wrote it."""
    wordings = wordings_of("sheet_column")
    return {fold(heading): name for name, each in wordings.items() for heading in (each.en, each.ja)}


def _word(cell: str) -> str:
    return pattern(r"[\s。.!\ufe0e\ufe0f]").sub("", fold(cell))
