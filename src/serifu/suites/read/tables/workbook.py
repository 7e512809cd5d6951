"""The sheets of an xlsx file as text, with the cells that Excel has changed marked as doubtful."""

import datetime
import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context, Decimal
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook

from serifu.messages import Message, message, term
from serifu.problems import SuiteError, refusal
from serifu.regexes import pattern
from serifu.suites.read.source import read_bytes
from serifu.suites.read.tables.grid import MAX_CELLS, Grid

MAX_UNPACKED_BYTES = 512 * 1024 * 1024

# The workbook does not spell out Excel's own formats. "?" stands for those that are not plain.
_BUILT_IN = {str(number): "?" for number in (*range(5, 14), *range(41, 45), 48)} | {
    "2": "0.00", "3": "#,##0", "4": "#,##0.00", "37": "#,##0;", "38": "#,##0;", "39": "#,##0.00;", "40": "#,##0.00;",
}  # fmt: skip
_PLAIN_FORMAT = r"(?P<commas>#,##)?(?P<digits>0+(?:\.(?P<decimals>0+))?)(?:_.|\\? )?(?P<other_signs>;.*)?"
_CELL = rb'<(?:\w+:)?c (?=[^>]*?\br="([A-Z]+)([0-9]+)")'

_ERROR_VALUE = rb'[^>]*\bt="e"'
_UNSAVED_FORMULA = (
    rb'(?![^>]*\bt="str")[^>]*><(?:\w+:)?f\b[^<]*(?:</(?:\w+:)?f>)?(?:<(?:\w+:)?v ?/>|<v></v>)?</(?:\w+:)?c>'
)

Place = tuple[int, int]


def read_workbook(path: str) -> list[Grid]:
    data = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise refusal(message("table.unpacks_too_large", megabytes=MAX_UNPACKED_BYTES >> 20), path)
            formats = _number_formats(archive)
            sheets = {name: archive.read(part) for name, part in _sheet_parts(archive)}
        doubts = {name: _survey(xml, name, path) for name, xml in sheets.items()}
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [_grid(workbook, name, doubts[name], _formatted(xml, formats)) for name, xml in sheets.items()]
    except (SuiteError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A damaged file fails in zip, XML or Rust code, whose panic is no Exception.
        raise refusal(message("table.unreadable_workbook", cause=term("parser_error", str(error))), path) from None


def _grid(workbook: CalamineWorkbook, name: str, doubtful: dict[Place, Message], formats: dict[Place, str]) -> Grid:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
    rows = []
    for row, cells in enumerate(sheet.to_python(skip_empty_area=False)):
        texts = []
        for column, cell in enumerate(cells):
            if isinstance(cell, str):
                texts.append(cell.replace("_x000D_", "\r").replace("\r\n", "\n"))
                continue
            text, doubt = _as_text(cell, formats.get((row, column)))
            texts.append(text)
            if doubt:
                doubtful[row, column] = doubt
        rows.append(texts)
    return Grid(name, rows, doubtful=doubtful, merged=sheet.merged_cell_ranges or ())


def _as_text(
    cell: float | datetime.date | datetime.time | datetime.timedelta, number_format: str | None
) -> tuple[str, Message | None]:
    """A cell that Excel does not hold as text, and why that may not be what was typed."""
    text = f"{cell:.15g}" if isinstance(cell, float) else str(cell).upper()
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        return text, message("table.turned_into_date", value=str(cell))
    if abs(cell) >= 1e15:
        return text, message("table.lost_digits")
    if not number_format or isinstance(cell, bool):
        return text, None
    shown = _as_shown(cell, number_format)
    if shown is None:
        return text, message("table.shown_otherwise")
    return shown, None


def _sheet_parts(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): link.get("Target", "") for link in links if link.get("Type", "").endswith("worksheet")}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        if link in parts:
            yield sheet.get("name", ""), posixpath.normpath(posixpath.join("xl", parts[link])).lstrip("/")


def _number_formats(archive: zipfile.ZipFile) -> dict[bytes, str]:
    """By style, the formats under which a number shows as other text than its value: 1,000, 50%, 0120, 21時."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    codes = _BUILT_IN | {
        each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.iterfind(".//{*}numFmt")
    }
    shown = (codes.get(style.get("numFmtId", ""), "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {b"%d" % index: code for index, code in enumerate(shown) if code.lower() not in ("", "general", "@")}


def _as_shown(number: float, code: str) -> str | None:
    """The text of a number under a plain format of commas, zeros and decimals; None under any other."""
    plain = pattern(_PLAIN_FORMAT).fullmatch(code)
    if not plain or (plain["other_signs"] and number <= 0):
        return None
    places = len(plain["decimals"] or "")
    rounded = Decimal(f"{number:.15g}").quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=400))
    if plain["commas"]:
        return f"{rounded:,f}"
    return f"{rounded:f}".zfill(len(plain["digits"]))


def _formatted(xml: bytes, formats: dict[bytes, str]) -> dict[Place, str]:
    if not formats:
        return {}
    found = re.findall(_CELL + rb'[^>]*\bs="(%s)"' % b"|".join(formats), xml)
    return {(int(row) - 1, _column_index(column)): formats[style] for column, row, style in found}


def _survey(xml: bytes, name: str, path: str) -> dict[Place, Message]:
    """Looks for what calamine would pass over in silence, or run out of memory on."""
    filled = re.findall(_CELL + rb"[^>]*[^/>]>", xml)
    last_row = max((int(row) for _, row in filled), default=0)
    last_column = max(map(_column_index, {column for column, _ in filled}), default=0) + 1
    if last_row * last_column > MAX_CELLS:
        raise refusal(message("table.too_many_cells", sheet=name, limit=MAX_CELLS), path)
    doubts = {}
    # Most sheets have neither a formula nor an error, and are spared a look at each cell.
    signs = {}
    if b"<f" in xml or b":f" in xml:
        signs[_UNSAVED_FORMULA] = message("table.unsaved_formula")
    if b't="e"' in xml:
        signs[_ERROR_VALUE] = message("table.error_value")
    for sign, doubt in signs.items():
        for column, row in re.findall(_CELL + sign, xml):
            doubts[int(row) - 1, _column_index(column)] = doubt
    return doubts


def _column_index(letters: bytes) -> int:
    index = 0
    for letter in letters:
        index = index * 26 + letter - ord("A") + 1
    return index - 1
