"""A sheet of cells as text, from CSV or TSV."""

import csv
import io
from collections.abc import Callable, Sequence
from itertools import islice

from msgspec import Struct

from serifu.problems import refusal
from serifu.regexes import pattern
from serifu.suites.source import MAX_BYTES, checked, read_bytes

HEADER_REACH = 50
# Western accents read as Shift_JIS give a lone kanji inside a Latin word, and never this.
_JAPANESE_WORD = r"[\u3040-\u30ff\uff01-\uff5e]|(?<![A-Za-z])[\u4e00-\u9fff](?![A-Za-z])"


class Grid(Struct):
    """`rows[0]` is row 1. `doubtful` says, by row and column from 0, why a cell's text can't be trusted."""

    name: str
    rows: list[list[str]]
    doubtful: dict[tuple[int, int], str] = {}
    merged: Sequence[tuple[tuple[int, int], tuple[int, int]]] = ()
    delimiter: str = ""


class Sheet(Struct):
    """A grid with its header understood: the header's row, and the columns of each role."""

    grid: Grid
    header: int
    keys: dict[str, list[int]] = {}
    notes: dict[int, str] = {}
    unnamed: list[int] = []

    @property
    def width(self) -> int:
        return len(self.grid.rows[self.header])


def read_delimited(path: str, header_score: Callable[[list[str]], int]) -> Grid:
    """The delimiter is the one that makes the best header."""
    text = checked(_decode(path).lstrip("\ufeff"), path)
    csv.field_size_limit(MAX_BYTES)

    def score(delimiter: str) -> int:
        rows = csv.reader(io.StringIO(text[:200_000], newline=None), delimiter=delimiter, skipinitialspace=True)
        return max(map(header_score, islice(rows, HEADER_REACH)))

    delimiter = max("\t,;|" if path.lower().endswith(".tsv") else ",;\t|", key=score)
    # Typed by hand as "id, input". Otherwise a space at the start of a cell is part of its text.
    padded = f"{delimiter} " in text.lstrip().partition("\n")[0] or f'{delimiter} "' in text
    rows: list[list[str]] = []
    try:
        rows.extend(
            csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, strict=True, skipinitialspace=padded)
        )
    except csv.Error as error:
        advice = 'a cell that starts with " must end with one, and a " inside it is written ""'
        raise refusal(f"CSV syntax error: {error}; {advice}", path, len(rows) + 1) from None
    return Grid("", rows, delimiter=delimiter)


def _decode(path: str) -> str:
    from charset_normalizer import from_bytes

    data = read_bytes(path)
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp932", "cp1252"]).best()
    if decoded is None or decoded.encoding == "cp1252":
        # The library takes a mostly English Shift_JIS file for Western, and no phrase would match its replies.
        japanese = data.decode("cp932", "replace")
        if "\ufffd" not in japanese and pattern(_JAPANESE_WORD).search(japanese):
            return japanese
    if decoded is None:
        raise refusal("wrong encoding; save the file as UTF-8, UTF-16, Shift_JIS or Windows-1252", path)
    return str(decoded)
