"""Colour, and marks under text that may hold wide characters."""

from typing import NamedTuple

from serifu.model.verdicts import Span
from serifu.problems import printable

_COLOURS = {"PASS": "32", "FAIL": "1;31", "ERROR": "1;35", "REVIEW": "1;33", "SKIP": "2", "note": "2", "frame": "34"}


class Style(NamedTuple):
    colour: bool = False
    width: int = 100

    def paint(self, text: str, role: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if self.colour else text


def cells(text: str) -> int:
    from rich.cells import cell_len

    return cell_len(text)


def _head(text: str, width: int) -> str:
    """As much of the start as fits in so many cells, escaped."""
    text = text[: width + 1]
    if cells(printable(text)) <= width:
        return printable(text)
    while text and cells(printable(text)) > width - 3:
        text = text[:-1]
    return printable(text) + "..."


def _tail(text: str, width: int) -> str:
    text = text[-width - 1 :]
    if cells(printable(text)) <= width:
        return printable(text)
    while text and cells(printable(text)) > width - 3:
        text = text[1:]
    return "..." + printable(text)


def excerpt(text: str, span: Span | None, width: int) -> tuple[str, str]:
    """One line of the text around the span, and the line of marks that goes under it."""
    width = max(width, 30)
    if span is None:
        return _head(text, width), ""
    start, end = span
    hit = _head(text[start:end], width * 2 // 3)
    room = width - cells(hit)
    before = _tail(text[:start], max(room // 2, room - cells(printable(text[end : end + width]))))
    after = _head(text[end:], room - cells(before))
    return before + hit + after, " " * cells(before) + "^" * max(1, cells(hit))
