"""Figures that are written with no number: 正午, 半年, 令和元年, noon, half an hour, in March."""

import re
from decimal import Decimal

from serifu.regexes import pattern
from serifu.text.figures.cues import MONTHS
from serifu.text.figures.dates import ERAS, month_named, read_rest_of_date
from serifu.text.figures.times import HOUR, time_of_day
from serifu.text.figures.units import unit_named
from serifu.text.figures.values import Date, Figure

JAPANESE_WORDING = f"正午|半(?:年間?|日)|(?:{'|'.join(ERAS)})元年"
ENGLISH_WORDING = (
    "(?<![a-z])(?:(?:12 )?(?:noon|midnight)|midday|(?:half an?|an? half|an?)[ -](?:minute|hour|day|week|month|year)"
    f"(?: and a half)?|(?:{'|'.join(MONTHS)})(?!,? (?:the |of )?[0-9]))(?![a-z])"
)
_REACH = 8
_HALF = Decimal("0.5")


def read_wording(text: str, found: re.Match[str]) -> Figure | None:
    """The figure that one of this module's expressions has matched."""
    start, end = found.span()
    written = found[0]
    if written.endswith(("正午", "noon", "midday")):
        return Figure(start, end, (time_of_day(12 * HOUR),))
    if written.endswith("midnight"):
        return Figure(start, end, (time_of_day(0),))
    if written.endswith("元年"):
        return read_rest_of_date(text, start, end, [ERAS[written[:2]] + 1])
    if written in MONTHS:
        is_cued = _follows("in|from|until|since|by|of|early|late", text, start)
        if not is_cued and written in ("may", "march"):
            return None
        return Figure(start, end, (Date(month=month_named(written)),), certain=is_cued)
    return _read_duration(text, start, end)


def _read_duration(text: str, start: int, end: int) -> Figure:
    written = text[start:end]
    count = Decimal(1)
    if written.endswith(" and a half"):
        count += _HALF
    elif "half" in written or "半" in written:
        count = _HALF
    name = pattern("minute|hour|day|week|month|year|年|日").findall(written)[0]
    values = tuple(unit._replace(size=count * Decimal(unit.size)) for unit in unit_named(name))
    # In "twice a day", it means "per".
    certain = count != 1 or _follows("within|in|for|about|takes?|after|to", text, start)
    return Figure(start, end, values, certain=certain)


def _follows(words: str, text: str, start: int) -> bool:
    return pattern(rf"\b(?:{words}) \Z").search(text, max(0, start - _REACH), start) is not None
