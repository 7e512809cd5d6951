"""CSV that Excel opens correctly in any locale."""

import csv
import io
from collections.abc import Iterable, Iterator

from serifu.model.run import Run
from serifu.problems import without_controls
from serifu.regexes import pattern
from serifu.reports.rows import Cell, columns_of, headings, rows
from serifu.text.folding import nfkc


def _inert(cell: Cell) -> Cell:
    """Excel runs a cell that starts like a formula, even a quoted one, and in Japanese also in full width."""
    if not isinstance(cell, str):
        return cell
    # Line breaks and tabs are all that a cell keeps of the control characters.
    text = pattern(r"[^\n\r\t]+").sub(lambda piece: without_controls(piece[0]), cell)
    starts_formula = text.startswith(("\t", "\r")) or nfkc(text.lstrip()[:1]) in ("=", "+", "-", "@")
    return f"'{text}" if starts_formula else text


def csv_line(cells: Iterable[Cell]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_inert, cells))
    return line.getvalue()


def render(run: Run) -> Iterator[str]:
    yield "\ufeff"  # Without it, Japanese Excel reads the file as Shift_JIS.
    columns = columns_of(run)
    yield csv_line(headings(columns))
    for row in rows(run):
        yield csv_line(row.get(column, "") for column in columns)
