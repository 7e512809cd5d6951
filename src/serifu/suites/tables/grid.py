"""A sheet of cells as text, from CSV or TSV."""

import csv
import io
from collections.abc import Callable, Sequence
from itertools import islice

from msgspec import Struct

from serifu.problems import refusal
from serifu.suites.source import MAX_BYTES, checked, read_bytes

HEADER_REACH = 50


class Grid(Struct):
    """`rows[0]` is row 1. `doubtful` says, by row and column from 0, why a cell's text can't be trusted."""

    name: str
    rows: list[list[str]]
    doubtful: dict[tuple[int, int], str] = {}
    merged: Sequence[tuple[tuple[int, int], tuple[int, int]]] = ()
    delimiter: str = ""


def read_delimited(path: str, header_score: Callable[[list[str]], int]) -> Grid:
    """The delimiter is the one that makes the best header."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(read_bytes(path), cp_isolation=["utf_8", "utf_16", "cp932", "cp1252"]).best()
    if decoded is None:
        raise refusal("wrong encoding; save the file as UTF-8, UTF-16, Shift_JIS or Windows-1252", path)
    text = checked(str(decoded).lstrip("\ufeff"), path)
    csv.field_size_limit(MAX_BYTES)

    def score(delimiter: str) -> int:
        rows = csv.reader(io.StringIO(text[:200_000], newline=None), delimiter=delimiter, skipinitialspace=True)
        return max(map(header_score, islice(rows, HEADER_REACH)))

    delimiter = max("\t,;|" if path.lower().endswith(".tsv") else ",;\t|", key=score)
    rows: list[list[str]] = []
    try:
        rows.extend(
            csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, strict=True, skipinitialspace=True)
        )
    except csv.Error as error:
        advice = 'a cell that starts with " must end with one, and a " inside it is written ""'
        raise refusal(f"CSV syntax error: {error}; {advice}", path, len(rows) + 1) from None
    return Grid("", rows, delimiter=delimiter)
