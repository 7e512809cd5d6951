"""What a reader sees of an HTML page, with a line for each block and each row of a table."""

import warnings

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector

from serifu.problems import SuiteError
from serifu.suites.read.source import codec_named

_BREAK = "\0"
_BLOCKS = {
    "address", "article", "aside", "blockquote", "br", "caption", "dd", "details", "div", "dl", "dt", "figcaption",
    "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "option", "p", "pre", "section",
    "summary", "table", "title", "tr",
}  # fmt: skip
_CELLS = ("td", "th")
# What is struck out, such as an old price, must not bear a reply out.
_STRUCK_OUT = ["del", "s", "strike"]


def declared_encoding(data: bytes) -> str | None:
    """What the page says of itself, if that is a known encoding."""
    name = EncodingDetector.find_declared_encoding(data, is_html=True)
    try:
        # An editor's template says UTF-8 whatever the file is then saved as.
        return name if name and codec_named(name) != "utf-8" else None
    except SuiteError:
        return None


def text_of_html(html: str) -> str:
    with warnings.catch_warnings(action="ignore"):  # It would advise another parser for XHTML.
        page = BeautifulSoup(html, "html.parser")
    for tag in page.find_all(_STRUCK_OUT):
        tag.clear()
    for tag in page.find_all():
        _mark(tag)
    lines = (" ".join(line.split()) for line in page.get_text().split(_BREAK))
    return "\n".join(filter(None, lines))


def _mark(tag: Tag) -> None:
    """Puts in as text what `get_text` would lose: breaks, the edges of cells, and where links lead."""
    if tag.name in ("p", "div") and tag.parent and tag.parent.name in _CELLS:  # A row stays on one line.
        tag.insert(0, " ")
    elif tag.name in _BLOCKS:
        tag.insert(0, _BREAK)
        tag.append(_BREAK)
    elif tag.name in _CELLS:
        tag.insert(0, " | ")
    elif tag.name in ("sup", "sub"):  # The mark of a footnote is no digit of the number before it.
        tag.insert(0, " ")
    elif tag.name == "a":
        address = str(tag.get("href", ""))
        if address.startswith(("http://", "https://", "mailto:", "tel:")) and address != tag.string:
            tag.append(f" ({address.removeprefix('mailto:').removeprefix('tel:')})")
