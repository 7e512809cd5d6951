"""Finds cells and rows that lie where they would be lost, or read under the wrong heading."""

from collections.abc import Iterable

from serifu.messages import Words, message
from serifu.regexes import pattern
from serifu.suites.read.tables.columns import columns
from serifu.suites.read.tables.findings import Findings
from serifu.suites.read.tables.header import Sheet


def find_stray_cells(sheet: Sheet, row: int, case: str, findings: Findings) -> None:
    cells, delimiter, width = sheet.grid.rows[row], sheet.grid.delimiter, sheet.width
    for index in (*sheet.unnamed, *range(width, len(cells))):
        # A nameless first column of numbers is a row count, as pandas writes it.
        if not cells[index].strip() or (index == 0 and cells[0].isdigit()):
            continue
        if delimiter and index >= width:
            findings.defect(row, index, message("table.past_last_heading", mark=delimiter), case)
        else:
            findings.defect(row, index, message("table.under_no_heading"), case)


def find_split_numbers(sheet: Sheet, rows: list[int], findings: Findings, ids: list[str]) -> None:
    """An unquoted 1,000円 fills two cells of a CSV. `ids` gives the case of each of the rows."""
    if sheet.grid.delimiter != ",":
        return
    of_phrases = [index for key, indexes in sheet.keys.items() if columns()[key].as_patterns for index in indexes]
    for index in of_phrases:
        for row, case in zip(rows, ids, strict=True):
            cells = sheet.grid.rows[row]
            if not cells[index][-1:].isdigit() or index + 1 == len(cells):
                continue
            following, is_wide = cells[index + 1], len(cells) > sheet.width
            if following[:3].isdigit() and (following[0] == "0" or is_wide):
                what = message("table.split_number", whole=f"{cells[index]},{following}")
                findings.add(row, index, what, case, is_certain=is_wide)


def find_wide_rows(sheet: Sheet, case_rows: list[int], findings: Findings) -> None:
    """An unquoted delimiter shifts the cells after it, and may show only as a blank one past the last column."""
    rows, width = sheet.grid.rows, sheet.width
    wide = [row for row in case_rows if len(rows[row]) > width and not "".join(rows[row][width:]).strip()]
    mark: Words = message("table.quoted_mark", mark=sheet.grid.delimiter)
    if sheet.grid.delimiter == "\t":
        mark = message("table.tab")
    what = message("table.wide_row", mark=mark)
    # Where every row ends alike, that is most likely how the file was written.
    if len(wide) > 1 and wide == case_rows and len({len(rows[row]) for row in wide}) == 1:
        findings.warn(wide[0], width, what)
        return
    for row in wide:
        findings.defect(row, width, what)


def find_rows_above_header(sheet: Sheet, ids: Iterable[str], findings: Findings) -> None:
    """Sorting a sheet can carry its header down among the cases. A row numbered like them is surely one."""
    if not sheet.header:
        return
    numberings = {_numbering(name) for name in ids} - {""}
    for row, cells in enumerate(sheet.grid.rows[: sheet.header]):
        filled = {index for index, cell in enumerate(cells) if cell.strip()}
        keys = {key for key, indexes in sheet.keys.items() if filled.intersection(indexes)}
        # A title fills one cell, and a case at least its input and one more.
        if sheet.first_column in filled and "input" in keys and len(keys) > 1:
            is_numbered = "id" in keys and _numbering(cells[sheet.first_column].strip()) in numberings
            findings.add(row, sheet.first_column, message("table.above_header"), is_certain=is_numbered)


def _numbering(name: str) -> str:
    """The same for TC-001 and TC-017, and empty for an id without a number."""
    alike, numbers = pattern(r"\d+").subn("0", name)
    return alike if numbers else ""
