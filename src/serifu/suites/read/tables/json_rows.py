"""Flat rows in JSON or JSON Lines, laid out as a grid whose header is their keys."""

from typing import Any, NamedTuple

import msgspec

from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.problems import Location, refusal
from serifu.suites.read.document import Bare, Document, text_of
from serifu.suites.read.source import MAX_DEPTH, TOO_DEEP
from serifu.suites.read.tables.grid import MAX_CELLS, Grid


class Row(NamedTuple):
    """`path` leads to the row. In a file of columns there is no such place, and it is the row's place in each."""

    values: dict[str, Any]
    path: KeyPath
    is_in_columns: bool = False

    def path_of(self, key: str) -> KeyPath:
        return (key, *self.path) if self.is_in_columns else (*self.path, key)


def rows_in(document: Document) -> list[Row]:
    """From a list of mappings, one such list under any key, or a list for each column. Empty for anything else."""
    data = document.data
    if not isinstance(data, dict):
        return []
    if document.holds_only_cases:
        return _listed(data["cases"], "cases")
    if _is_columns(data):
        by_row = zip(*data.values(), strict=True)
        return [Row(dict(zip(data, row, strict=True)), (index,), True) for index, row in enumerate(by_row)]
    lists = list(filter(None, (_listed(value, key) for key, value in data.items())))
    return lists[0] if len(lists) == 1 else []


def _is_columns(data: dict[str, Any]) -> bool:
    if len(data) < 2 or not all(isinstance(value, list) for value in data.values()):
        return False
    return len(set(map(len, data.values()))) == 1


def _listed(items: object, key: str) -> list[Row]:
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        return []
    # Azure's and OpenAI's evaluators wrap each row.
    if all(item.keys() == {"item"} and isinstance(item["item"], dict) for item in items):
        return [Row(item["item"], (key, index, "item")) for index, item in enumerate(items)]
    return [Row(item, (key, index)) for index, item in enumerate(items)]


def grid_of(rows: list[Row], document: Document) -> Grid:
    """A key that holds nothing in any row is no column, since tools write out every field that they have."""
    first_rows: dict[str, Row] = {}
    for row in rows:
        for key, value in row.values.items():
            if value not in (None, [], {}):
                first_rows.setdefault(key, row)
    header = list(first_rows)
    if len(header) * len(rows) > MAX_CELLS:
        raise refusal(message("table.too_many_keys", limit=MAX_CELLS), document.file)

    def locate(row: int, column: int) -> Location:
        key = header[column] if header else ""
        if row == 0:
            return document.locate(first_rows.get(key, rows[0]).path_of(key), key=True)
        return document.locate(rows[row - 1].path_of(key))

    grid = Grid("", [header], locate=locate)
    for number, row in enumerate(rows, 1):
        cells = []
        for column, key in enumerate(header):
            value = row.values.get(key)
            if isinstance(value, list | dict):
                items = value if isinstance(value, list) else [value]
                if any(isinstance(item, list | dict) for item in items):
                    grid.nested[number, column] = _plain(value, document.file)
                else:
                    grid.lists[number, column] = [text_of(item) or "" for item in items]
            cells.append(_cell(grid, (number, column), value))
        grid.rows.append(cells)
    return grid


def _cell(grid: Grid, place: tuple[int, int], value: object) -> str:
    if place in grid.lists:
        return "\n".join(grid.lists[place])
    if place in grid.nested:
        return msgspec.json.encode(grid.nested[place]).decode() if value else ""
    return text_of(value) or ""


def _plain(value: object, file: str, depth: int = 0) -> object:
    if depth > MAX_DEPTH:
        raise refusal(TOO_DEEP, file)
    if isinstance(value, list):
        return [_plain(item, file, depth + 1) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item, file, depth + 1) for key, item in value.items()}
    return value.value if isinstance(value, Bare) else value
