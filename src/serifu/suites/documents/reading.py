"""The text of one document."""

import io
import os
from importlib.util import find_spec
from itertools import zip_longest

from serifu.messages import message
from serifu.problems import Problem, refusal, shorten
from serifu.suites.read.formats import extension_of
from serifu.suites.read.source import MAX_BYTES, read_bytes, read_text
from serifu.text.folding import has_letters
from serifu.text.japanese.kana import has_japanese

_PLAIN = (".md", ".markdown", ".mdx", ".txt")
_NEARLY_FULL = 0.8
_HTML = (".html", ".htm")
EXTENSIONS = (*_PLAIN, *_HTML, ".pdf", ".docx")


def read_document(path: str, encoding: str | None, warnings: list[Problem]) -> str:
    """Raises `SuiteError`. Line ends are made alike, so that a checkout on Windows gives the same hashes."""
    extension = extension_of(path)
    if extension in _PLAIN:
        text = read_text(path, encoding, warnings)
    elif extension in _HTML:
        text = _of_html(path, encoding, warnings)
    elif extension == ".pdf":
        text = _of_pdf(path)
    elif extension == ".docx":
        text = _of_docx(path)
    elif not os.path.exists(path):
        raise refusal(message("source.no_file", advice=""), path)
    else:
        raise refusal(message("documents.unknown_kind", extensions=EXTENSIONS), path)
    if not text.strip():
        raise refusal(message("documents.no_text"), path)
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _of_html(path: str, encoding: str | None, warnings: list[Problem]) -> str:
    from serifu.suites.documents.html import declared_encoding, text_of_html

    data = read_bytes(path)
    return text_of_html(read_text(path, declared_encoding(data) or encoding, warnings, data=data))


def _of_pdf(path: str) -> str:
    _require("pypdfium2", path)
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(read_bytes(path)) as pdf:
            pages: list[str] = [page.get_textpage().get_text_bounded() for page in pdf]
    except pypdfium2.PdfiumError as error:
        raise refusal(message("documents.bad_pdf", cause=str(error)), path) from None
    if not has_letters("".join(pages)):
        raise refusal(message("documents.pdf_without_text"), path)
    # PDFium marks a hyphen at the end of a line with U+0002.
    return "\n\n".join(map(_unwrapped, pages)).replace("\x02", "-")


def _unwrapped(page: str) -> str:
    """Japanese wraps anywhere, even between 550 and 円. A line of nearly the full width is taken to go on."""
    lines = page.splitlines()
    full_width = _NEARLY_FULL * max(map(len, lines), default=0)
    pieces = []
    for line, following in zip_longest(lines, lines[1:], fillvalue=""):
        goes_on = len(line) >= full_width and not line.endswith("。") and has_japanese(line[-1:] + following[:1])
        pieces.append(line if goes_on else line + "\n")
    return "".join(pieces).rstrip()


def _of_docx(path: str) -> str:
    _require("mammoth", path)
    import zipfile

    import mammoth

    from serifu.suites.documents.html import text_of_html

    file = io.BytesIO(read_bytes(path))
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(file).infolist() if part.filename.endswith(".xml"))
        html = None if unpacked > MAX_BYTES else mammoth.convert_to_html(file, convert_image=lambda image: []).value
    except Exception as error:  # The library lets through whatever its parsers raise.
        raise refusal(message("documents.bad_docx", cause=shorten(str(error), 100)), path) from None
    if html is None:
        raise refusal(message("source.too_large", megabytes=MAX_BYTES >> 20), path)
    return text_of_html(html)


def _require(module: str, path: str) -> None:
    if find_spec(module) is None:
        raise refusal(message("documents.needs_extra"), path)
