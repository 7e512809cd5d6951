"""Recognises a report that serifu wrote, in any release and language. Only such a file is replaced by a new one."""

import os
import re

from serifu.messages import LANGUAGES, in_language
from serifu.reports.formats import format_for
from serifu.reports.rows import COLUMNS, OPTIONAL_COLUMNS, headings

_ENOUGH = 4096
# Each is matched at the start of the file, except that a text report is known by its last line.
_MARKS = {
    "json": r'\{\s*"format": ?\d+,\s*"(serifu|exit_code)":',
    "junit": r'<\?xml [^>]*>\s*<testsuites name="serifu"',
    "markdown": r"# serifu: (\d+ (passed|regressed), |(合格|悪化) \d+ 件、)",
    "html": r"(?s)<!doctype html>.*<title>serifu",
    "text": r"summary: \d+ (passed|regressed), |集計: (合格|悪化) \d+ 件、",
}


def is_earlier_report(path: str) -> bool:
    kind = format_for(path)
    if kind == "xlsx":
        return _are_headings(_first_row_of_workbook(path))
    with open(path, "rb") as file:
        if kind == "text":
            file.seek(max(0, os.path.getsize(path) - _ENOUGH))
        text = file.read(_ENOUGH).decode("utf-8-sig", errors="replace")
    if kind == "csv":
        return _are_headings(text.partition("\n")[0].strip().split(","))
    if kind == "text":
        text = text.rstrip().rpartition("\n")[2]
    return re.match(_MARKS[kind], text) is not None


def _are_headings(cells: list[str]) -> bool:
    """A table to which someone has added a column is their work now."""
    for language in LANGUAGES:
        with in_language(language):
            named = zip(COLUMNS, headings(COLUMNS), strict=True)
        if cells == [heading for column, heading in named if heading in cells or column not in OPTIONAL_COLUMNS]:
            return True
    return False


def _first_row_of_workbook(path: str) -> list[str]:
    """Empty for a workbook that a spreadsheet program has saved, since those keep texts in a shared table."""
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(path) as workbook, workbook.open("xl/worksheets/sheet1.xml") as sheet:
            start = sheet.read(_ENOUGH).decode(errors="replace")
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError):
        return []
    return re.findall(r"<is><t>([^<]*)</t></is>", start.partition("</row>")[0])
