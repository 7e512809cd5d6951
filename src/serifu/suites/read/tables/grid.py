"""A sheet of cells as text, from CSV or TSV."""

import csv
import io
from collections.abc import Callable, Sequence
from itertools import islice

from msgspec import Struct

from serifu.messages import Message, message, term
from serifu.problems import Location, Problem, refusal
from serifu.suites.read.source import MAX_BYTES, decode_file, guess_warning

HEADER_REACH = 50
MAX_CELLS = 20_000_000


class Grid(Struct):
    """`rows[0]` is row 1. `doubtful` says, by row and column from 0, why a cell's text can't be trusted.

    A grid made of JSON has its own way to `locate` a cell, and keeps the `lists` and the more deeply `nested` values.
    """

    name: str
    rows: list[list[str]]
    doubtful: dict[tuple[int, int], Message] = {}
    merged: Sequence[tuple[tuple[int, int], tuple[int, int]]] = ()
    delimiter: str = ""
    warnings: Sequence[Problem] = ()
    weak_guess: str | None = None
    locate: Callable[[int, int], Location] | None = None
    lists: dict[tuple[int, int], list[str]] = {}
    nested: dict[tuple[int, int], object] = {}

    def at(self, file: str, row: int, column: int) -> Location:
        """Rows and columns count from 0."""
        return self.locate(row, column) if self.locate else Location(file, row + 1, column + 1, self.name)


def read_delimited(path: str, encoding: str | None, header_score: Callable[[list[str]], int]) -> Grid:
    """The delimiter is the one that makes the best header."""
    text, guess, is_weak_guess = decode_file(path, encoding)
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
        raise refusal(
            message("table.csv_syntax", cause=term("parser_error", str(error))), path, len(rows) + 1
        ) from None
    warnings = [_guess_shown(guess, rows, path)] if guess else []
    return Grid("", rows, delimiter=delimiter, warnings=warnings, weak_guess=guess if is_weak_guess else None)


def _guess_shown(guess: str, rows: list[list[str]], path: str) -> Problem:
    """Shows a cell below the first row if it can, since a heading that was misread is a defect anyway."""
    for row in (*range(1, len(rows)), 0):
        for column, cell in enumerate(rows[row]):
            if not cell.isascii():
                return guess_warning(guess, cell, Location(path, row + 1, column + 1))
    raise AssertionError("an encoding is guessed only for text outside ASCII")
