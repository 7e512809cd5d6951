"""An Excel workbook, in which every text is a text cell."""

import io
import tempfile
from collections.abc import Iterator
from typing import Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from serifu.messages import message
from serifu.model.run import Run
from serifu.problems import shorten
from serifu.reports.board import board, tables, verdict_lines
from serifu.reports.rows import Cell, columns_of, headings, rows
from serifu.reports.wording import has_board

_WIDTHS = {
    "id": 24,
    "attempt": 9,
    "turn": 7,
    "input": 40,
    "reply": 56,
    "reference": 40,
    "sources": 40,
    "details": 44,
    "seconds": 9,
    "place": 26,
}
_USUAL_WIDTH = 14
LAYOUT = {"valign": "top", "text_wrap": True, "font_name": "Yu Gothic"}
_FILLS = {"PASS": "#E3F4E8", "FAIL": "#FBE0DD", "ERROR": "#F0E1F8", "REVIEW": "#FDF1CF"}
_CELL_LIMIT = 32_767
_ROW_LIMIT = 1_048_575


def render(run: Run) -> Iterator[bytes]:
    """Rows wait in temporary files, so a full disk can raise `OSError` here too."""
    content = io.BytesIO()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        workbook = xlsxwriter.Workbook(content, {"constant_memory": True, "tmpdir": folder})
        _write_results(workbook, run)
        if has_board(run):
            _write_board(workbook, run)
        try:
            workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None  # The OSError that it wraps.
    yield content.getvalue()


def _write_results(workbook: Any, run: Run) -> None:
    columns = columns_of(run)
    plain = workbook.add_format(LAYOUT)
    filled = {status: workbook.add_format(LAYOUT | {"bg_color": colour}) for status, colour in _FILLS.items()}
    for index, row in enumerate(rows(run)):
        full_sheets, rows_above = divmod(index, _ROW_LIMIT)
        if rows_above == 0:
            sheet = _add_results_sheet(workbook, full_sheets + 1, columns)
        for position, column in enumerate(columns):
            cell = row.get(column, "")
            style = plain
            if column in ("status", "turn status"):
                style = filled.get(str(cell).partition(" ")[0], plain)
            write_cell(sheet, rows_above + 1, position, cell, style)


def _add_results_sheet(workbook: Any, number: int, columns: tuple[str, ...]) -> Any:
    name = str(message("report.results_sheet"))
    sheet = workbook.add_worksheet(name if number == 1 else f"{name} {number}")
    for position, column in enumerate(columns):
        sheet.set_column(position, position, _WIDTHS.get(column, _USUAL_WIDTH))
    sheet.write_row(0, 0, headings(columns), workbook.add_format(LAYOUT | {"bold": True, "bottom": 1}))
    sheet.freeze_panes(1, columns.index("id") + 1)
    sheet.autofilter(0, 0, 0, len(columns) - 1)
    return sheet


def _write_board(workbook: Any, run: Run) -> None:
    sheet = workbook.add_worksheet(str(message("board.sheet")))
    sheet.set_column(0, 20, 24)
    plain = workbook.add_format({"font_name": LAYOUT["font_name"]})
    bold = workbook.add_format({"font_name": LAYOUT["font_name"], "bold": True})
    figures = board(run)
    lines = [([str(line)], plain) for line in verdict_lines(figures)]
    for table in tables(figures):
        first, *body = table.rows
        lines += [([], plain), ([table.title], bold), (first, bold), *((row, plain) for row in body)]
    for number, (row, style) in enumerate(lines):
        for position, cell in enumerate(row):
            write_cell(sheet, number, position, cell, style)


def write_cell(sheet: Any, row: int, column: int, cell: Cell, style: Any) -> None:
    if not isinstance(cell, str):
        sheet.write_number(row, column, cell, style)
    elif cell:
        text = cell.encode(errors="backslashreplace").decode()
        if text.startswith("<r>") and text.endswith("</r>"):
            text += " "  # The writer takes a text of this shape for ready-made XML.
        sheet.write_string(row, column, shorten(text, _CELL_LIMIT), style)
