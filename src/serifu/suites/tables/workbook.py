"""The sheets of an xlsx file as text, with the cells that Excel has changed marked as doubtful."""

import datetime
import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook

from serifu.problems import SuiteError, refusal
from serifu.suites.source import read_bytes
from serifu.suites.tables.grid import Grid
from serifu.text.folding import pattern

MAX_UNPACKED_BYTES = 512 * 1024 * 1024
MAX_CELLS = 20_000_000

_RETYPE = "format the cell as Text and type it again"
_PERCENT_FORMATS = {"9": "0%", "10": "0.00%"}
_CELL = rb'<(?:\w+:)?c (?=[^>]*?\br="([A-Z]+)([0-9]+)")'


def read_workbook(path: str) -> list[Grid]:
    data = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise refusal(f"the workbook unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MB", path)
            styles = _reshaping_styles(archive)
            doubts = {name: _survey(archive.read(part), styles, name, path) for name, part in _sheet_parts(archive)}
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [_grid(workbook, name, doubtful) for name, doubtful in doubts.items()]
    except (SuiteError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A damaged file fails in zip, XML or Rust code, whose panic is no Exception.
        raise refusal(
            f"not a readable xlsx workbook ({error}); if it has a password, save a copy without", path
        ) from None


def _grid(workbook: CalamineWorkbook, name: str, doubtful: dict[tuple[int, int], str]) -> Grid:
    sheet = workbook.get_sheet_by_name(name)
    rows = []
    for row, cells in enumerate(sheet.to_python(skip_empty_area=False)):
        texts = []
        for column, cell in enumerate(cells):
            if isinstance(cell, str):
                texts.append(cell.replace("_x000D_", "\r").replace("\r\n", "\n"))
                continue
            if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
                doubtful[row, column] = f"Excel turned this cell into a date or time ({cell}); {_RETYPE}"
            elif abs(cell) >= 1e15:
                doubtful[row, column] = f"Excel keeps only 15 digits of a number; {_RETYPE}"
            texts.append(f"{cell:.15g}" if isinstance(cell, float) else str(cell).upper())
        rows.append(texts)
    return Grid(name, rows, doubtful, sheet.merged_cell_ranges or ())


def _sheet_parts(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): link.get("Target", "") for link in links if link.get("Type", "").endswith("worksheet")}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        if link in parts:
            yield sheet.get("name", ""), posixpath.normpath(posixpath.join("xl", parts[link])).lstrip("/")


def _reshaping_styles(archive: zipfile.ZipFile) -> list[str]:
    """The styles under which a number shows as other text than its value: 50%, 0120, ¥1,000, 21時."""
    if "xl/styles.xml" not in archive.namelist():
        return []
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    codes = _PERCENT_FORMATS | {
        each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.iterfind(".//{*}numFmt")
    }
    shown = (codes.get(style.get("numFmtId", ""), "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return [str(index) for index, code in enumerate(shown) if pattern(r'%|^00|"[^" ]+"|[¥$€£]').search(code)]


def _survey(xml: bytes, styles: list[str], name: str, path: str) -> dict[tuple[int, int], str]:
    """Looks for what calamine would pass over in silence, or run out of memory on."""
    filled = re.compile(_CELL + rb"[^>]*[^/>]>").findall(xml)
    last_row = max((int(row) for _, row in filled), default=0)
    last_column = max(map(_column_index, {column for column, _ in filled}), default=0) + 1
    if last_row * last_column > MAX_CELLS:
        raise refusal(
            f'sheet "{name}" spans more than the limit of {MAX_CELLS:,} cells; delete stray far-off cells', path
        )
    signs = {
        rb'[^>]*\bt="e"': "the cell shows an error value, such as #N/A; fix its formula",
        rb"(?![^>]*\bt=\"str\")[^>]*><(?:\w+:)?f\b[^<]*(?:</(?:\w+:)?f>)?(?:<(?:\w+:)?v ?/>|<v></v>)?</(?:\w+:)?c>": (
            "the formula has no saved result; open the workbook in Excel and save it"
        ),
    }
    if styles:
        styled = rb'(?![^>]*\bt="[^n])[^>]*\bs="(?:' + "|".join(styles).encode() + rb')"[^>/]*><'
        signs[styled] = f"Excel holds this cell as a number and shows it otherwise (as 50% or 0120); {_RETYPE}"
    return {
        (int(row) - 1, _column_index(column)): message
        for sign, message in reversed(signs.items())
        for column, row in re.compile(_CELL + sign).findall(xml)
    }


def _column_index(letters: bytes) -> int:
    index = 0
    for letter in letters:
        index = index * 26 + letter - ord("A") + 1
    return index - 1
