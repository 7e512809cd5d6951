"""Rewrites rare ways of writing a number in the usual way, letter for letter, so that offsets still hold."""

import re
from decimal import Decimal

from serifu.regexes import pattern
from serifu.text.figures.contacts import EMAIL_PATTERN, URL_PATTERN, may_hold_url
from serifu.text.figures.units import UNIT

_CONTINENTAL = (
    r"(?<![0-9.,])(?:[0-9]{1,3}(?:[. ][0-9]{3}){1,4}(?:,[0-9]{1,2})?|[0-9]{1,6},[0-9]{1,2})(?![0-9]|[.,][0-9])"
)
_EUROS = f"(?:(?<=€)|(?<=€ ))(?!0\\.){_CONTINENTAL}|(?!0\\.){_CONTINENTAL}(?= ?€)"
_DECIMAL_COMMA = r",(?<=[0-9],)(?<!,[0-9],)(?<!,[0-9]{2},)(?=[0-9]{1,2} (?:[kcm]?[mgl]\b|%))"
# Those who write 1 200 kg put a space before the unit too. A size of memory may follow a model: iPhone 15 128 GB.
_SPACED = rf"(?<![a-z0-9.,:/-])(?<![0-9] )[1-9][0-9]{{0,2}}(?: [0-9]{{3}}){{1,4}}(?=(?:\.[0-9]+)? (?![kmgt]b){UNIT})"
_MAY_BE_SPACED = " (?<=[0-9] )[0-9]{3}[ .]"
_COMMA_AND_POINT = str.maketrans(",. ", ".,,")
# Shift_JIS has one code for the yen sign and the backslash, so Japanese files often hold \550 for ¥550.
_BACKSLASH_FOR_YEN = r"(?<![a-z0-9._\\])(?<![a-z]:)\\(?=[1-9][0-9,万千][0-9,]*+(?![a-z_\\]))"
# The numerals of contracts and receipts. 参 and 拾 are also common in words, such as 持参 and 拾う.
_FORMAL = (
    "[壱弐萬阡佰圓]|[参伍](?=[拾十百佰千阡万萬億円圓])|(?<=[拾百佰千阡万萬])[参伍](?![加照考])|拾(?![い-ん得])(?<!収拾)"
)
_PLAIN = dict(zip("壱弐参伍拾佰阡萬圓", "一二三五十百千万円", strict=True))


def respelled(folded: str) -> str:
    """Addresses are blanked, since a date or a size within a URL is no figure."""
    text = folded
    if "@" in text:
        text = pattern(EMAIL_PATTERN).sub(_blank, text)
    if may_hold_url(text):
        text = pattern(URL_PATTERN).sub(_blank, text)
    if "\\" in text and not text.isascii():
        text = pattern(_BACKSLASH_FOR_YEN).sub("¥", text)
    if "€" in text:
        text = pattern(_EUROS).sub(lambda found: found[0].translate(_COMMA_AND_POINT), text)
    if "," in text:
        text = pattern(_DECIMAL_COMMA).sub(".", text)
    if pattern(_MAY_BE_SPACED).search(text):
        text = pattern(_SPACED).sub(lambda found: found[0].replace(" ", ","), text)
    if pattern("[壱弐参伍拾佰阡萬圓]").search(text):
        text = pattern(_FORMAL).sub(lambda found: _PLAIN[found[0]], text)
    return text


def spaced_groups(folded: str) -> list[Decimal]:
    """The groups of each number such as 1 200 kg. They may be numbers of their own, as in "plan 1 500 yen"."""
    if not pattern(_MAY_BE_SPACED).search(folded):
        return []
    return [Decimal(group) for number in pattern(_SPACED).findall(folded) for group in number.split()]


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])
