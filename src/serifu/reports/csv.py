"""CSV that Excel opens correctly in any locale."""

import csv
import io
from collections.abc import Iterator
from itertools import chain

from serifu.model.run import Run
from serifu.reports.rows import HEADINGS, rows
from serifu.text.folding import nfkc


def _inert(cell: object) -> object:
    """Excel runs a cell that starts like a formula, even a quoted one, and in Japanese also in full width."""
    if not isinstance(cell, str):
        return cell
    starts_formula = cell.startswith(("\t", "\r")) or nfkc(cell.lstrip()[:1]) in ("=", "+", "-", "@")
    return "'" * starts_formula + cell.replace("\0", "\\x00")


def render(run: Run) -> Iterator[str]:
    yield "\ufeff"  # Without it, Japanese Excel reads the file as Shift_JIS.
    for row in chain([HEADINGS], rows(run)):
        line = io.StringIO()
        csv.writer(line).writerow(map(_inert, row))
        yield line.getvalue()
