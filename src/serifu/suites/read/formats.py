"""Picks the reader for a file by its extension."""

import os
from collections.abc import Mapping

from serifu.messages import message
from serifu.problems import refusal
from serifu.suites.read.document import Document, Shortcut
from serifu.suites.read.flat import as_table_if_flat

TABLES = (".csv", ".tsv", ".xlsx")
YAML = (".yaml", ".yml")
SUITE_EXTENSIONS = (*YAML, ".json", ".jsonl", *TABLES)


def extension_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def read_data(path: str, encoding: str | None, *, as_cases: bool = False) -> Document:
    """A JSON or JSON Lines file, or else a YAML one."""
    extension = extension_of(path)
    if extension in (".json", ".jsonl", ".ndjson"):
        from serifu.suites.read.json_reader import JsonDocument, LinesDocument

        return (
            JsonDocument(path, encoding, as_cases=as_cases) if extension == ".json" else LinesDocument(path, encoding)
        )
    from serifu.suites.read.yaml_reader import YamlDocument

    return YamlDocument(path, encoding, as_cases=as_cases)


def read_case_file(path: str, encoding: str | None, shortcut: Shortcut, columns: Mapping[str, str]) -> Document:
    """Any file that can hold cases. A table or a list of cases is presented as a version 2 suite."""
    extension = extension_of(path)
    if extension in (".xls", ".xlsm", ".xlsb", ".ods", ".numbers"):
        raise refusal(message("table.other_workbook", extension=extension), path)
    if extension in TABLES:
        from serifu.suites.read.tables.mapping import Headings
        from serifu.suites.read.tables.reader import TableDocument, read_grids

        return TableDocument(path, read_grids(path, encoding, Headings(columns).score), columns)
    if extension == ".jsonl":
        from serifu.suites.read.json_reader import LinesDocument

        return as_table_if_flat(LinesDocument(path, encoding, None if columns else shortcut), columns)
    document = read_data(path, encoding, as_cases=True)
    return as_table_if_flat(document, columns) if extension in (".json", ".ndjson") else document


def read_suite_data(path: str, encoding: str | None, shortcut: Shortcut, columns: Mapping[str, str]) -> Document:
    """A YAML suite must state its version, since the two versions match phrases differently."""
    return (
        read_data(path, encoding) if extension_of(path) in YAML else read_case_file(path, encoding, shortcut, columns)
    )
