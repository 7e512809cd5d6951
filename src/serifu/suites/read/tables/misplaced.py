"""Finds cells and rows that lie where they would be lost, or read under the wrong heading."""

from serifu.messages import Words, message
from serifu.regexes import pattern
from serifu.suites.read.tables.columns import columns, heading_of
from serifu.suites.read.tables.header import Sheet


def find_stray_cells(sheet: Sheet, row: int, case: str) -> None:
    cells, delimiter, width = sheet.grid.rows[row], sheet.grid.delimiter, sheet.width
    for index in (*sheet.unnamed, *range(width, len(cells))):
        # A nameless first column of numbers is a row count, as pandas writes it.
        if not cells[index].strip() or (index == 0 and cells[0].isdigit()):
            continue
        if delimiter and index >= width:
            sheet.defect(row, index, message("table.past_last_heading", mark=delimiter), case)
        else:
            sheet.defect(row, index, message("table.under_no_heading"), case)


def find_split_numbers(sheet: Sheet, rows: list[int], ids: list[str]) -> None:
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
            whole = f"{cells[index]},{following}"
            if is_wide and following[:3].isdigit():
                sheet.defect(row, index, message("table.split_number", whole=whole), case)
            elif index not in sheet.literal and pattern(r"0\d\d(?!\d|-\d+-)").match(following):
                way = message("table.as_two_cells", name=sheet.heading(index))
                what = message("suite.slip", slip=message("table.split_number", whole=whole), as_written=way)
                sheet.defect(row, index, what, case)


def find_wide_rows(sheet: Sheet, case_rows: list[int]) -> None:
    """An unquoted delimiter shifts the cells after it, and may show only as a blank one past the last column."""
    rows, width = sheet.grid.rows, sheet.width
    wide = [row for row in case_rows if len(rows[row]) > width and not "".join(rows[row][width:]).strip()]
    mark: Words = message("table.quoted_mark", mark=sheet.grid.delimiter)
    if sheet.grid.delimiter == "\t":
        mark = message("table.tab")
    what = message("table.wide_row", mark=mark)
    # Where every row ends alike, that may be how the file was written, or each may hold a price such as 1,000円.
    if len(wide) > 1 and wide == case_rows and len({len(rows[row]) for row in wide}) == 1:
        way = message("table.as_an_empty_column", mark=mark)
        sheet.defect(wide[0], width, message("suite.slip", slip=what, as_written=way))
        return
    for row in wide:
        sheet.defect(row, width, what)


def find_rows_above_header(sheet: Sheet) -> None:
    """Sorting a sheet can carry its header down among the cases."""
    for row, cells in enumerate(sheet.grid.rows[: sheet.header]):
        filled = [index for index, cell in enumerate(cells) if cell.strip()]
        keys = {key for key, indexes in sheet.keys.items() if not set(indexes).isdisjoint(filled)}
        # A title fills one cell, and a case at least its input and one more.
        could_be_case = sheet.first_column in filled and "input" in keys and len(keys) > 1
        if could_be_case and not _is_label(cells[filled[0]].strip()):
            sheet.defect(row, sheet.first_column, message("table.above_header"))


def _is_label(cell: str) -> bool:
    """Whether the cell opens a line about the sheet, as 作成者 does."""
    heading = heading_of(cell)
    return bool(pattern(r"[#＃](?!\d)").match(cell)) or heading.role == "note" or heading.name == "description"
