"""Finds the figures whose unit is known in a folded text."""

import re
from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from serifu.regexes import pattern
from serifu.text.figures.amounts import read_amount
from serifu.text.figures.cues import has_english_cue
from serifu.text.figures.dates import fraction, read_bare_year, read_date
from serifu.text.figures.numerals import NUMBER, NUMBER_OR_WORDS, Number, number_at, number_of
from serifu.text.figures.ranges import completed, is_link, unit_edits
from serifu.text.figures.respelling import respelled
from serifu.text.figures.times import read_time
from serifu.text.figures.units import UNIT
from serifu.text.figures.values import Figure
from serifu.text.figures.wordings import ENGLISH_WORDING, JAPANESE_WORDING, read_wording
from serifu.text.folding import View, editing

_FIRST_IN_JAPANESE = "[0-9〇零一二三四五六七八九十百千正半令平昭大明]"
_IN_JAPANESE = f"(?={_FIRST_IN_JAPANESE})(?:(?P<wording>{JAPANESE_WORDING})|{NUMBER})"
_IN_BOTH = f"(?P<wording>{JAPANESE_WORDING}|{ENGLISH_WORDING})|{NUMBER_OR_WORDS}"
# 数十分 and 何百円 are vague, 第3週 is an ordinal, and 統一 and 唯一 are words.
_NO_NUMBER = r"(?<=[数何幾])[十百千]|(?<=第)|(?<=[統唯均同万単択])一|(?<=[0-9]\.)[0-9]"
_JOINS_TWO_NUMBERS = "(?<=[0-9][tx])|(?<=mx)|(?<=[×x][wdh])|(?<=(?<![a-z])[wdh])[0-9.]+[cm]m"
_UNIT_FOLLOWS = f" ?(?:[時月年(]|世紀|{UNIT})"
_COMMONEST_UNITS = frozenset("円年月日時")
_MAY_STAND_ALONE = "(?<=[0-9a-z万億兆千百])"
_DIGITS_BETWEEN_JAPANESE = "(?<![ -~¥€£₩₹])(?!(?:1[5-9]|2[01])[0-9]{2}(?![0-9]))[0-9]+(?![十百千万億兆])[ぁ-ヺ一-鿿]"


def figures_in_folded(text: str) -> list[Figure]:
    """The figures with a known unit, in order and without overlap."""
    text = respelled(text)
    return figures_in_respelled(text, in_words=has_english_cue(text))


def figures_in_respelled(text: str, *, in_words: bool) -> list[Figure]:
    """With `in_words`, English number words count too."""
    edits = unit_edits(text, in_words=in_words)
    if not edits:
        return _read_all(text, in_words=in_words)
    spelled_out = View(text, (editing(lambda _: iter(edits)),))
    return _in_original(spelled_out, _read_all(spelled_out.text, in_words=in_words))


def _in_original(view: View, figures: list[Figure]) -> list[Figure]:
    moved = []
    for figure in figures:
        start, end = view.original_span(figure.start, figure.end)
        moved.append(replace(figure, start=start, end=end))
    return moved


def _read_all(text: str, *, in_words: bool) -> list[Figure]:
    figures: list[Figure] = []
    for figure in _scan(text, in_words=in_words):
        if figures and is_link(text[figures[-1].end : figure.start]):
            figures[-1:] = completed(figures[-1], figure)
        else:
            figures.append(figure)
    return figures


def _next_opening(text: str, position: int, *, in_words: bool) -> re.Match[str] | None:
    if in_words:
        return pattern(_IN_BOTH).search(text, position)
    # A search for one letter skips over the rest far more quickly.
    first = pattern(_FIRST_IN_JAPANESE).search(text, position)
    while first:
        found = pattern(_IN_JAPANESE).match(text, first.start())
        if found:
            return found
        first = pattern(_FIRST_IN_JAPANESE).search(text, first.end())
    return None


def _scan(text: str, *, in_words: bool) -> Iterator[Figure]:
    position = previous_end = 0
    while True:
        found = _next_opening(text, position, in_words=in_words)
        if not found:
            return
        position = found.end()
        if found["wording"]:
            figure = read_wording(text, found)
        elif _leads_nowhere(text, found.start(), position):
            continue
        else:
            figure = _read_number(text, number_of(found[0], found.start()), previous_end)
        if figure:
            yield figure
            previous_end = figure.end
            position = max(position, figure.end)


def _leads_nowhere(text: str, start: int, end: int) -> bool:
    """Most numerals in Japanese are counts (12号店) or parts of words (一般), which have no known unit."""
    if text[end : end + 1] in _COMMONEST_UNITS:
        return False
    if pattern(_MAY_STAND_ALONE).match(text, end) and not pattern(_DIGITS_BETWEEN_JAPANESE).match(text, start):
        return False
    return not pattern(_UNIT_FOLLOWS).match(text, end)


def _read_number(text: str, number: Number | None, earliest: int) -> Figure | None:
    if number is None or pattern(_NO_NUMBER).match(text, number.start):
        return None
    number = _with_leading_point(text, number)
    figure = (
        _read_fraction(text, number)
        or read_date(text, number, earliest)
        or read_time(text, number, earliest)
        or read_amount(text, number, earliest)
        or read_bare_year(text, number)
    )
    if figure and _is_inside_code(text, figure, earliest):
        return None
    return figure


def _with_leading_point(text: str, number: Number) -> Number:
    """As in $.99. After a letter, a point ends a sentence."""
    if not text.endswith((" .", "$.", "€.", "£."), 0, number.start) or not number.written.isdecimal():
        return number
    written = f".{number.written}"
    return Number(number.start - 1, number.end, written, Decimal(written), whole=None)


def _read_fraction(text: str, denominator: Number) -> Figure | None:
    """3分の1 is not three minutes."""
    if not text.startswith("分の", denominator.end):
        return None
    numerator = number_at(text, denominator.end + 2)
    if not numerator or numerator.value >= denominator.value or pattern("[回本コ]").match(text, numerator.end):
        return None
    return Figure(denominator.start, numerator.end, (fraction(numerator.value, denominator.value),), certain=False)


def _is_inside_code(text: str, figure: Figure, earliest: int) -> bool:
    """As the 100g of A100G is. The T of 2027-01-05T15:00 and the x of 30x40cm only join two numbers."""
    if figure.start == earliest or not text[figure.start - 1].isascii():
        return False
    if not pattern("(?<=[a-z_])[0-9]").match(text, figure.start):
        return False
    if pattern(_JOINS_TWO_NUMBERS).match(text, figure.start):
        return False
    return text[figure.start : figure.end].isascii()
