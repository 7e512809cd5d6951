"""Tells a number from a part of one: 13,300円 and -3,300円 do not say 3,300円. All texts here are folded."""

from serifu.regexes import pattern

_KANJI_NUMERALS = "〇一二三四五六七八九十百千万億兆"
_CURRENCIES = "¥$€£"
_BEFORE_A_NUMBER = frozenset(f",.-▲△ス{_CURRENCIES}")
_REACH = 24
# Kanji numerals also open ordinary words (一緒, 千葉), so they count as a number only before a unit.
_KANJI_NUMBER = f"[{_KANJI_NUMERALS}]{{1,20}}[円年月日時分秒週歳人名個件回冊枚本台点泊割倍階%]"
_MORE_BEFORE = rf"(?:[1-9]0*|\d\.0*|\d,0+|[\d{_KANJI_NUMERALS}][十百千万億兆])\Z"
_MORE_AFTER = r"\d|,\d{3}(?!\d)|\.0*[1-9]|[万億兆]|[百千](?![^\W\d円万億])"
_MINUS = f"(?:-|▲|△|マイナス)[{_CURRENCIES}]?"
_SIGN = rf"{_MINUS}\Z"
# A hyphen is no sign in a code or a range (9時-17時).
_JOINED_BY_HYPHEN = rf"(?:[a-z)-]|\d[^\s\dぁ-ゖ、。,:=(「]{{0,3}})-[{_CURRENCIES}]?\Z"


def has_number_at_edge(phrase: str) -> bool:
    first = phrase[:1]
    return first.isdigit() or phrase[-1:].isdigit() or first in _KANJI_NUMERALS or first in _CURRENCIES


def cuts_number(text: str, start: int, end: int) -> bool:
    """Whether the span starts or ends inside a number, or leaves out its minus sign."""
    before = text[start - 1 : start]
    may_go_on = before.isnumeric() or before in _BEFORE_A_NUMBER
    if may_go_on and (_starts_inside_number(text, start) or drops_sign(text, start)):
        return True
    return text[end - 1].isdigit() and pattern(_MORE_AFTER).match(text, end) is not None


def drops_sign(text: str, start: int) -> bool:
    """Whether a number starts here, with a minus sign before it."""
    if text[start - 1 : start] not in _BEFORE_A_NUMBER or not pattern(rf"[{_CURRENCIES}]?\d").match(text, start):
        return False
    before = text[max(0, start - _REACH) : start]
    return bool(pattern(_SIGN).search(before)) and not pattern(_JOINED_BY_HYPHEN).search(before)


def may_have_minus(text: str) -> bool:
    """Whether `drops_sign` could hold anywhere in the text."""
    return pattern(rf"{_MINUS}[{_CURRENCIES}]?\d").search(text) is not None


def _starts_inside_number(text: str, start: int) -> bool:
    before = text[max(0, start - _REACH) : start]
    if text[start].isdigit():
        is_group_of_three = pattern(r"(?<=\d,)\d{3}(?!\d)").match(text, start)
        return bool(is_group_of_three or pattern(_MORE_BEFORE).search(before))
    follows_number = before[-1].isdigit() or before[-1] in _KANJI_NUMERALS
    return follows_number and pattern(_KANJI_NUMBER).match(text, start) is not None
