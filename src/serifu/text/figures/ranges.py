"""A range gives its unit to both ends: 3~5万円 is read as 3万円~5万円."""

import re
from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from serifu.regexes import pattern
from serifu.text.figures.amounts import CURRENCY
from serifu.text.figures.dates import MONTH, ORDINAL
from serifu.text.figures.numerals import LARGE_POWERS, NUMBER, NUMBER_OR_WORDS, Number, number_at, number_of
from serifu.text.figures.times import AM_OR_PM, DAY, HOUR
from serifu.text.figures.units import UNIT, unit_named
from serifu.text.figures.values import Amount, Date, Figure
from serifu.text.folding import Edit

TO = " ?(?:[-~—ー]|から|ないし) ?| (?:to|through|until|till) "
_LINK_BETWEEN = rf"(?: ?\(\w{{1,3}}\))?(?:{TO})"
_LINK = f"(?:{ORDINAL}|:[0-5][0-9])?(?P<link>{TO}| or | and |、)(?:-|マイナス)?"
# The last letter of a link, and the first of a number.
_IN_A_NUMBER = "0-9〇零一二三四五六七八九十百千万億兆a-z"
_MAY_HOLD_RANGE = f"[-~—ー、らし ](?<![^{_IN_A_NUMBER}]、)(?:-|マイナス)?[{_IN_A_NUMBER}]"
_UNIT_OF_RANGE = f" ?(?:時(?!間)|月|年代|世紀|{AM_OR_PM}|o'clock|{UNIT})|{ORDINAL}? {MONTH}"
_PART_OF_A_CODE = r"(?<=[a-z/第])|(?<=[0-9][:.])|(?<=[0-9a-z]-)"
_POWER = rf"(?:[百千]?[万億兆]|千| (?:{'|'.join(LARGE_POWERS)}))\Z"
_SIDE = r"[0-9]++(?:[.,][0-9]++)?"
_TIMES = " ?[×x*] ?(?:[幅横縦高奥行厚長さきみwdh]{1,3} ?)?"
_DIMENSIONS = f"(?<![0-9.,])(?:{_SIDE}{_TIMES}){{1,2}}(?P<last>{_SIDE}) ?(?P<unit>{UNIT})"
_REACH = 12
# A hyphen also parts a label from its price, as in プラン2 - 3,000円, so a range with one must be narrow.
_WIDEST = {"-": 100, " - ": 10}


def is_link(gap: str) -> bool:
    """Whether the text between two figures makes them a range. A day of the week may stand in it."""
    return len(gap) <= _REACH and gap[-1:] in "-~—ーらし " and pattern(_LINK_BETWEEN).fullmatch(gap) is not None


def unit_edits(text: str, *, in_words: bool) -> list[Edit]:
    """Gives a unit that is written once to each number that shares it. With `in_words`, English words count too."""
    edits = list(_range_edits(text, in_words=in_words))
    if "×" in text or "x" in text or "*" in text:
        edits = sorted({edit[0]: edit for edit in (*_dimension_edits(text), *edits)}.values())
    return edits


def _dimension_edits(text: str) -> Iterator[Edit]:
    """55×40×25cm is three lengths."""
    for found in pattern(_DIMENSIONS).finditer(text):
        if unit_named(found["unit"])[0].kind != "length":
            continue
        for side in pattern(_SIDE).finditer(text, found.start(), found.start("last")):
            yield from _appending(text, side.end(), found["unit"])


def _range_edits(text: str, *, in_words: bool) -> Iterator[Edit]:
    if not pattern(_MAY_HOLD_RANGE).search(text):
        return
    for found in pattern(NUMBER_OR_WORDS if in_words else NUMBER).finditer(text):
        link = pattern(_LINK).match(text, found.end())
        if not link or pattern(_PART_OF_A_CODE).match(text, found.start()):
            continue
        low, high = number_of(found[0], found.start()), number_at(text, link.end())
        if low and high and _can_be_range(text, low, link["link"], high):
            yield from _edits_of_range(text, low, link, high)


def _can_be_range(text: str, low: Number, link: str, high: Number) -> bool:
    if link == "、":
        return high.value == low.value + 1 and high.value < 10
    if link == " and ":
        return pattern(r"between \W?\Z").search(text, max(0, low.start - _REACH), low.start) is not None
    return not pattern("-[0-9]").match(text, high.end)


def _edits_of_range(text: str, low: Number, link: re.Match[str], high: Number) -> Iterator[Edit]:
    low_end = link.start("link")
    minutes = pattern(":[0-5][0-9]").match(text, high.end)
    unit = pattern(_UNIT_OF_RANGE).match(text, minutes.end() if minutes else high.end)
    if unit and pattern(f" ?(?:{AM_OR_PM}|時(?!間)|o'clock)").fullmatch(unit[0]):
        yield from _appending(text, low_end, _unit_of_first_time(low, high, unit[0]))
        return
    if minutes or ":" in link[0]:
        return
    power = shared_power(low, high)
    prefix = pattern(rf"(?:{CURRENCY} ?|{MONTH} )\Z").search(text, max(0, low.start - _REACH), low.start)
    widest = _WIDEST.get(link["link"])
    if widest and 0 < low.value * widest < high.value and not power:
        return
    if prefix and not unit and (power or low.value < high.value):
        yield from _appending(text, low_end, power)
        yield high.start, high.start + 1, prefix[0] + text[high.start]
    elif unit and not prefix:
        yield from _appending(text, low_end, power + pattern(f"^{ORDINAL}").sub("", unit[0]))
        if unit[0] == "年" and len(low.written) == 4 and len(high.written) == 2:
            yield high.start, high.start + 1, low.written[:2] + text[high.start]


def _appending(text: str, end: int, addition: str) -> Iterator[Edit]:
    """What is added takes the place of the last letter, so that it leads back to that letter."""
    if addition:
        yield end - 1, end, text[end - 1] + addition


def _unit_of_first_time(low: Number, high: Number, unit: str) -> str:
    """In 3-5 pm both are in the afternoon, but in 9-5 pm they are not."""
    if "m" in unit and low.value % 12 > high.value % 12:
        return " o'clock"
    return unit


def shared_power(low: Number, high: Number) -> str:
    """The 万 of 3~5万円, which 5,000~1万円 does not share."""
    power = pattern(_POWER).search(high.written)
    if not power or pattern(f"[万億兆]|{_POWER}").search(low.written):
        return ""
    scaled = number_of(low.written + power[0])
    return power[0] if scaled and scaled.value < high.value else ""


def completed(first: Figure, last: Figure) -> tuple[Figure, Figure]:
    """The two ends of a range, each with what the other tells about it, as in 1月5日~7日 and 午後3時~5時."""
    opening = first.values[0]
    if isinstance(opening, Date) and opening.month:
        if len(first.values) > 1:
            return first, last
        return first, _later_date(opening, last)
    if first.topics() != {"time"} or last.topics() != {"time"} or min(len(first.values), len(last.values)) > 1:
        return first, last
    if len(first.values) > 1 and 5 * HOUR <= _seconds(opening) < 12 * HOUR:
        # Shops open in the morning: 9時~22時 is not one hour. Only an end past midnight leaves it open.
        is_same_day = _seconds(opening) < _seconds(last.values[0])
        return replace(first, values=(opening,)) if is_same_day else first, last
    pairs = [(start, end) for start in first.values for end in last.values]
    start, end = min(pairs, key=lambda pair: (_seconds(pair[1]) - _seconds(pair[0]) - 1 + DAY) % DAY)
    return replace(first, values=(start,)), replace(last, values=(end,))


def _seconds(time: Amount | Date) -> Decimal:
    assert isinstance(time, Amount)
    return Decimal(time.size)


def _later_date(opening: Date, last: Figure) -> Figure:
    dates = [value for value in last.values if isinstance(value, Date)]
    if len(dates) != 1 or dates[0].year:
        return last
    month, day = dates[0].month or opening.month, dates[0].day
    # A range that runs into the next month or year says too little to go by.
    if (month or 0, day or 0) < (opening.month or 0, opening.day or 0):
        return last
    return replace(last, values=(Date(opening.year, month, day),), certain=True)
