"""Lays the rows out as CSV or as a workbook."""

import io

from serifu.messages import message, term
from serifu.reports.csv import csv_line
from serifu.reports.verdict_sheet.questions import COLUMNS, TO_FILL

_OPTIONAL = ("target", "character", "guidance", "sources")
_WIDTHS = {"conversation": 64, "reference": 40, "question": 32, "guidance": 48, "note": 28, "sources": 40}
_USUAL_WIDTH = 14
_TO_FILL_COLOUR = "#FDF1CF"


def as_csv(rows: list[dict[str, str]]) -> bytes:
    columns = _columns(rows)
    lines = [_headings(columns), *([row.get(column, "") for column in columns] for row in rows)]
    return "".join(map(csv_line, lines)).encode("utf-8-sig")


def as_workbook(rows: list[dict[str, str]]) -> bytes:
    import xlsxwriter

    from serifu.reports.xlsx import LAYOUT, write_cell

    columns = _columns(rows)
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet(str(message("verdict_sheet.title")))
        plain = workbook.add_format(LAYOUT)
        # As Text, so that Excel makes no date of a point such as 9:30.
        to_fill = workbook.add_format(LAYOUT | {"num_format": "@", "bg_color": _TO_FILL_COLOUR})
        sheet.write_row(0, 0, _headings(columns), workbook.add_format(LAYOUT | {"bold": True, "bottom": 1}))
        for position, column in enumerate(columns):
            sheet.set_column(position, position, _WIDTHS.get(column, _USUAL_WIDTH))
            for number, row in enumerate(rows, 1):
                if column in TO_FILL:
                    sheet.write_blank(number, position, None, to_fill)
                else:
                    write_cell(sheet, number, position, row[column], plain)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(rows), len(columns) - 1)
        answers = [str(term("report_answer", answer)) for answer in ("pass", "fail")]
        at = columns.index("answer")
        sheet.data_validation(
            1, at, max(len(rows), 1), at, {"validate": "list", "source": answers, "show_error": False}
        )
    return content.getvalue()


def _columns(rows: list[dict[str, str]]) -> list[str]:
    return [column for column in COLUMNS if column not in _OPTIONAL or any(row[column] for row in rows)]


def _headings(columns: list[str]) -> list[str]:
    return [str(term("sheet_column", column)) for column in columns]
