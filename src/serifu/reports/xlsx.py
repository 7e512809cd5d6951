"""An Excel workbook, in which every text is a text cell."""

import xlsxwriter

from serifu.model.run import Run
from serifu.problems import shorten
from serifu.reports.rows import HEADINGS, rows

_WIDTHS = (14, 24, 12, 9, 7, 12, 40, 56, 44, 9, 14, 26)
_FILLS = {"PASS": "#E3F4E8", "FAIL": "#FBE0DD", "ERROR": "#F0E1F8", "REVIEW": "#FDF1CF"}
_CELL_LIMIT = 32_767
_ROW_LIMIT = 1_048_575


def write(run: Run, path: str) -> None:
    with open(path, "wb") as file, xlsxwriter.Workbook(file, {"constant_memory": True}) as workbook:
        layout = {"valign": "top", "text_wrap": True, "font_name": "Yu Gothic"}
        plain, bold = workbook.add_format(layout), workbook.add_format(layout | {"bold": True, "bottom": 1})
        filled = {status: workbook.add_format(layout | {"bg_color": colour}) for status, colour in _FILLS.items()}
        for index, row in enumerate(rows(run)):
            if (number := index % _ROW_LIMIT + 1) == 1:
                sheet = workbook.add_worksheet(f"results {index // _ROW_LIMIT + 1}" if index else "results")
                for column, width in enumerate(_WIDTHS):
                    sheet.set_column(column, column, width)
                sheet.write_row(0, 0, HEADINGS, bold)
                sheet.freeze_panes(1, 2)
                sheet.autofilter(0, 0, 0, len(HEADINGS) - 1)
            for column, cell in enumerate(row):
                if not isinstance(cell, str):
                    sheet.write_number(number, column, cell, plain)
                elif cell:
                    style = filled.get(cell.partition(" ")[0], plain) if "status" in HEADINGS[column] else plain
                    # The writer takes a text of this shape for ready-made XML.
                    text = cell + " " if cell.startswith("<r>") and cell.endswith("</r>") else cell
                    sheet.write_string(number, column, shorten(text, _CELL_LIMIT), style)
