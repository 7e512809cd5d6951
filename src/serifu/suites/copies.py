"""Writes a changed suite out again, as one file that needs no other."""

import csv
import io
import re
from collections.abc import Callable
from typing import Any

import msgspec

from serifu.model.suite import ID_V1, Suite
from serifu.problems import refusal
from serifu.suites.readers import TABLES, extension_of
from serifu.suites.tables.columns import header_score
from serifu.suites.tables.grid import Grid, read_delimited
from serifu.suites.yaml_writer import to_yaml

Change = Callable[[str], str]


def suite_copy(suite: Suite, extension: str, learn: Change, change: Change) -> bytes:
    """A table is copied cell by cell, so that it keeps its layout: each cell goes through `learn`, then `change`."""
    if extension in TABLES:
        return _table_copy(suite.path, extension, learn, change)
    data = _as_data(suite)
    if extension == ".json":
        return msgspec.json.format(msgspec.json.encode(data)) + b"\n"
    if extension != ".jsonl":
        return to_yaml(data).encode()
    if data.keys() - {"name"} != {"version", "cases"} or data["version"] != 2:
        raise refusal("JSON Lines can't hold this suite's settings; write the copy as .yaml", suite.path)
    return msgspec.json.Encoder().encode_lines(data["cases"])


def _as_data(suite: Suite) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode({"settings": suite.settings, "cases": suite.cases}))
    cases, settings = data["cases"], data["settings"]
    for holder in (settings, *cases, *(turn for case in cases for turn in case.get("turns", ()))):
        if not (expect := holder.get("expect", {})):
            holder.pop("expect", None)
        # Two spellings of one value may have become the same phrase.
        for key in expect.keys() & {"must_include", "must_not_include"}:
            expect[key] = list({repr(phrase): phrase for phrase in expect[key]}.values())
    if suite.version == 1 and all(re.fullmatch(ID_V1, case["id"]) for case in cases):
        for case in cases:
            case["expect"] = {"must_include": [], "must_not_include": []} | case.get("expect", {})
        return {"version": 1, "cases": cases}
    # With its name, the copy still fits the records of the original.
    labels = {"name": suite.name, "revision": suite.revision}
    return {"version": 2, **{key: value for key, value in labels.items() if value}, **settings, "cases": cases}


def _table_copy(path: str, extension: str, learn: Change, change: Change) -> bytes:
    if extension_of(path) != extension:
        raise refusal(f"only a {extension} file can be copied as {extension}; write the copy as .yaml", path)
    if extension == ".xlsx":
        from serifu.suites.tables.workbook import read_workbook

        grids = read_workbook(path)
    else:
        grids = [read_delimited(path, header_score)]
    for step in (learn, change):
        for grid in grids:
            grid.rows = [list(map(step, row)) for row in grid.rows]
    if extension == ".xlsx":
        return _workbook(grids, change)
    text = io.StringIO()
    csv.writer(text, delimiter=grids[0].delimiter).writerows(grids[0].rows)
    return text.getvalue().encode("utf-8-sig")


def _workbook(grids: list[Grid], change: Change) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        wrapped = workbook.add_format({"text_wrap": True, "valign": "top"})
        for number, grid in enumerate(grids, 1):
            sheet = workbook.add_worksheet(grid.name if change(grid.name) == grid.name else f"Sheet {number}")
            sheet.set_column(0, 30, 24)
            for first, last in grid.merged:
                if first != last:
                    sheet.merge_range(*first, *last, "", wrapped)
            for row, cells in enumerate(grid.rows):
                for column, cell in enumerate(cells):
                    if cell:
                        sheet.write_string(row, column, cell, wrapped)
    return file.getvalue()
