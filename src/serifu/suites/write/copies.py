"""Writes a changed suite out again, as one file that needs no other, and recognises such a copy later."""

import csv
import hashlib
import io
import re
from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from serifu.messages import message
from serifu.model.conversation import Reply, Source, as_recorded
from serifu.model.documents import Documents
from serifu.model.suite import ID_V1, Case, Suite, Turn
from serifu.problems import refusal
from serifu.suites.read.formats import extension_of
from serifu.suites.read.source import read_bytes
from serifu.suites.read.tables.grid import Grid
from serifu.suites.read.tables.reader import read_grids
from serifu.suites.write.as_written import as_written
from serifu.suites.write.yaml_writer import to_yaml

Change = Callable[[str], str]
SIGNED = (".yaml", ".yml", ".xlsx")
_Step = TypeVar("_Step", Case, Turn)
_MAKER = "serifu redact"


def with_documents_written_out(suite: Suite) -> Suite:
    """The suite with each source that names a document replaced by the text, and no documents."""
    if suite.settings.documents is None:
        return suite
    documents: Documents = suite.settings.documents

    def written_out(step: _Step) -> _Step:
        reply = Reply().citing(source for source in step.sources if isinstance(source, Source))
        recorded: list[Source] = as_recorded(reply.source_ids or (), documents.read_by(reply))
        return replace(step, sources=(*suite.settings.source_texts(step.sources), *recorded))

    cases = (replace(written_out(case), turns=tuple(map(written_out, case.turns))) for case in suite.cases)
    return replace(suite, cases=tuple(cases), settings=replace(suite.settings, documents=None))


def suite_copy(suite: Suite, extension: str) -> bytes:
    data = suite_as_data(suite)
    if extension == ".json":
        return _json(data)
    if extension != ".jsonl":
        text = to_yaml(data).encode()
        return text + _signature(text)
    if data.keys() - {"name"} != {"version", "cases"} or data["version"] != 2:
        raise refusal(message("redact.settings_in_lines"), suite.path)
    return msgspec.json.Encoder().encode_lines(data["cases"])


def grids_of(path: str, extension: str, encoding: str | None) -> list[Grid]:
    if extension_of(path) != extension:
        raise refusal(message("redact.other_table", extension=extension), path)
    return read_grids(path, encoding)


def table_copy(grids: list[Grid], extension: str, change: Change) -> bytes:
    """A table is copied cell by cell, so that it keeps its layout."""
    if extension == ".xlsx":
        return _workbook(grids, change)
    text = io.StringIO()
    csv.writer(text, delimiter=grids[0].delimiter).writerows(map(change, row) for row in grids[0].rows)
    return text.getvalue().encode("utf-8-sig")


def is_signed_copy(path: str) -> bool:
    """Whether `redact` wrote the file, and nobody has saved it since. Only YAML and workbooks have room to say so."""
    if extension_of(path) == ".xlsx":
        return _is_signed_workbook(path)
    # Git may have changed the line ends.
    text, mark, rest = read_bytes(path).replace(b"\r\n", b"\n").rpartition(b"# ")
    return mark + rest == _signature(text)


def _json(data: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(data)) + b"\n"


def _signature(text: bytes) -> bytes:
    return f"# {_MAKER} sha256:{hashlib.sha256(text).hexdigest()[:12]}\n".encode()


def suite_as_data(suite: Suite) -> dict[str, Any]:
    """With its cases, characters and schemas written out. It must have no documents."""
    several = {"targets": suite.targets, "characters": [member.character for member in suite.cast]}
    settings, several, cases = msgspec.json.decode(msgspec.json.encode([suite.settings, several, suite.cases]))
    _tidy_conditions(settings)
    for case in cases:
        _tidy_conditions(case)
        for turn in case.get("turns", ()):
            _tidy_conditions(turn)
    if suite.version == 1 and all(re.fullmatch(ID_V1, case["id"]) for case in cases):
        for case in cases:
            case["expect"] = {"must_include": [], "must_not_include": []} | case.get("expect", {})
        return {"version": 1, "cases": cases}
    # With its name, the copy still fits the records of the original.
    optional = {"name": suite.name, "revision": suite.revision, **several}
    given = {key: value for key, value in optional.items() if value}
    data: dict[str, Any] = as_written({"version": 2, **given, **settings, "cases": cases})
    return data


def _tidy_conditions(holder: dict[str, Any]) -> None:
    for name in ("expect", "overall"):
        block = holder.get(name)
        if not block:
            holder.pop(name, None)
            continue
        # Two spellings of one value may have become the same phrase.
        for key in ("must_include", "must_not_include"):
            if len(block.get(key, ())) > 1:
                block[key] = list({repr(phrase): phrase for phrase in block[key]}.values())


def _workbook(grids: list[Grid], change: Change) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"author": _MAKER})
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
                        sheet.write_string(row, column, change(cell), wrapped)
    return file.getvalue()


def _is_signed_workbook(path: str) -> bool:
    """A spreadsheet program puts its user's name there when it saves."""
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(path) as workbook, workbook.open("docProps/core.xml") as properties:
            return f"<cp:lastModifiedBy>{_MAKER}<".encode() in properties.read(4096)
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError):
        return False
