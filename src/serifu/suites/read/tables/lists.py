"""The several texts that one cell may hold: a list in JSON, or one that Python or NumPy printed."""

import ast
import warnings

import msgspec

from serifu.regexes import pattern
from serifu.suites.read.tables.grid import Grid

_QUOTED = r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\""""
# NumPy prints no commas. Python itself would read such a list as one long text.
_PRINTED_LIST = rf"(?s)\s*\[\s*+(?:(?:{_QUOTED})[\s,]*+)*+\]\s*"
_TEXT_KEYS = ("text", "content", "page_content", "document", "snippet")


def items_in(grid: Grid, row: int, column: int) -> list[str]:
    """A cell that holds no list is one item."""
    if (row, column) in grid.lists:
        return grid.lists[row, column]
    if (row, column) in grid.nested:
        return source_texts(grid.nested[row, column])
    cell = grid.rows[row][column]
    if not cell.lstrip().startswith("["):
        return [cell]
    try:
        return source_texts(msgspec.json.decode(cell, type=list[str | dict[str, object]]))
    except (msgspec.DecodeError, RecursionError):
        return _printed_items(cell)


def source_texts(value: object) -> list[str]:
    """A retrieved passage often comes as a mapping, with its text beside its score and its name."""
    if isinstance(value, list):
        return [text for item in value for text in source_texts(item)]
    if isinstance(value, dict):
        key = next((key for key in _TEXT_KEYS if value.get(key)), None)
        if key:
            return source_texts(value[key])
    if isinstance(value, str):
        return [value]
    return [msgspec.json.encode(value).decode()] if value else []


def _printed_items(cell: str) -> list[str]:
    if not pattern(_PRINTED_LIST).fullmatch(cell):
        return [cell]
    try:
        with warnings.catch_warnings(action="ignore"):  # About an unknown escape, which stays as it is.
            items = [ast.literal_eval(quoted) for quoted in pattern(f"(?s){_QUOTED}").findall(cell)]
        "".join(items).encode()  # An escape may give half of an emoji, which no record could hold.
    except (SyntaxError, ValueError):
        return [cell]
    return items
