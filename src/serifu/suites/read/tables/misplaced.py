"""Finds cells and rows that lie where they would be lost, or read under the wrong heading."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from serifu.regexes import pattern
from serifu.suites.read.tables.grid import Sheet


class Doubt(NamedTuple):
    """A defect if it is `certain`, and otherwise a warning."""

    row: int
    column: int
    message: str
    certain: bool = True


def stray_cells(sheet: Sheet, row: int) -> Iterator[Doubt]:
    cells, delimiter, width = sheet.grid.rows[row], sheet.grid.delimiter, sheet.width
    for index in (*sheet.unnamed, *range(width, len(cells))):
        # A nameless first column of numbers is a row count, as pandas writes it.
        if cells[index].strip() and not (index == 0 and cells[0].isdigit()):
            advice = f', or quote the cell that holds a "{delimiter}"' if delimiter and index >= width else ""
            yield Doubt(row, index, f"this cell is under no heading; name its column{advice}")
    for index in sheet.keys.get("must_include", ()) if delimiter == "," else ():
        following = cells[index + 1] if index + 1 < len(cells) else ""
        if cells[index][-1:].isdigit() and following[:3].isdigit() and (following[0] == "0" or len(cells) > width):
            whole = f"{cells[index]},{following}"
            message = f'{whole} fills two cells; if it is one phrase, quote it: "{whole}"'
            yield Doubt(row, index, message, len(cells) > width)


def wide_rows(sheet: Sheet, case_rows: list[int]) -> Iterator[Doubt]:
    """An unquoted delimiter shifts the cells after it, and may show only as a blank one past the last column."""
    rows, width = sheet.grid.rows, sheet.width
    wide = [row for row in case_rows if len(rows[row]) > width and not "".join(rows[row][width:]).strip()]
    mark = "tab" if sheet.grid.delimiter == "\t" else f'"{sheet.grid.delimiter}"'
    message = f"the row has more cells than the header; remove the last {mark}, or quote the cell that holds one"
    # Where every row ends alike, that is most likely how the file was written.
    alike = len(wide) > 1 and wide == case_rows and len({len(rows[row]) for row in wide}) == 1
    yield from (Doubt(row, width, message, not alike) for row in (wide[:1] if alike else wide))


def rows_above_header(sheet: Sheet, ids: Iterable[str]) -> Iterator[Doubt]:
    """Sorting a sheet can carry its header down among the cases. A row numbered like them is surely one."""
    id_column = sheet.keys["id"][0]
    numberings = {_numbering(name) for name in (ids if sheet.header else ())} - {""}
    for row, cells in enumerate(sheet.grid.rows[: sheet.header]):
        filled = {index for index, cell in enumerate(cells) if cell.strip()}
        keys = {key for key, indexes in sheet.keys.items() if filled.intersection(indexes)}
        if keys >= {"id", "input"}:
            message = "this row is above the header, so it is not read; if it is a case, move it below"
            yield Doubt(row, id_column, message, _numbering(cells[id_column].strip()) in numberings)


def _numbering(name: str) -> str:
    """The same for TC-001 and TC-017, and empty for an id without a number."""
    alike, numbers = pattern(r"\d+").subn("0", name)
    return alike if numbers else ""
