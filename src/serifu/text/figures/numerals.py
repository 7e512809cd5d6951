"""Numbers in digits, in kanji, in both at once, and in English words."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from serifu.regexes import pattern

_AS_DIGITS = str.maketrans("〇零一二三四五六七八九・点'", "00123456789..,")
_SMALL_POWERS = {"十": 10, "百": 100, "千": 1000, "hundred": 100}
LARGE_POWERS = {
    "万": 10**4, "億": 10**8, "兆": 10**12,
    "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12, "lakh": 10**5, "crore": 10**7,
}  # fmt: skip
_BELOW_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_BELOW_TWENTY.split())}
_WORDS |= {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
# Longer runs are codes, and would lose digits in arithmetic.
_LONGEST = 24
_TOO_LARGE = Decimal(10**_LONGEST)

# Switzerland writes 1'200, and India 1,20,000.
_GROUPED = "[0-9]{1,3}(?:[,'][0-9]{3}){1,7}|[0-9]{1,2}(?:,[0-9]{2}){1,3},[0-9]{3}"
_DIGITS = rf"(?:(?:{_GROUPED})(?![0-9])|[0-9]++)(?:\.[0-9]++)?+"
_KANJI = "[〇零一二三四五六七八九]++(?:[・点][〇一二三四五六七八九]++)?+"
_GROUP = f"(?:{_DIGITS}|{_KANJI})"
_ENGLISH_POWER = "(?:hundred|thousand|[mb]illion|trillion|lakh|crore)(?![a-z])"
# Text that puts spaces round its digits has 1 万 2,000 円. What follows must be less than the power before it.
_INNER_SPACE = (
    "(?:(?<=億) (?=[0-9][0-9,]{0,4} ?[千万])|(?<=万) (?=[0-9],?[0-9]{2,3} ?円|[0-9] ?[千百])|(?<=千) (?=[0-9] ?百))?+"
)
NUMBER = (
    f"(?=[0-9〇零一二三四五六七八九十百千])"
    f"(?:(?:(?:{_GROUP} ?)?[十百千万億兆]{_INNER_SPACE}){{1,16}}+{_GROUP}?+|{_GROUP}(?: {_ENGLISH_POWER})?+)"
)
"""A number in digits or kanji."""

_BELOW_HUNDRED = (
    f"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{'|'.join(_BELOW_TWENTY.split()[1:10])})(?![a-z]))?"
    f"|{_BELOW_TWENTY.replace(' ', '|')})(?![a-z])"
)
NUMBER_OR_WORDS = (
    f"(?:{NUMBER}|(?<![a-z])(?=[aefnostz])(?:{_BELOW_HUNDRED}|a(?= {_ENGLISH_POWER}))"
    f"(?: {_ENGLISH_POWER}(?: (?:and )?{_BELOW_HUNDRED})?){{0,8}}+)"
)


class Number(NamedTuple):
    """`whole` is the value, if it is written as a year or an hour could be: with no comma and no decimal point."""

    start: int
    end: int
    written: str
    value: Decimal
    whole: int | None

    @property
    def is_in_kanji(self) -> bool:
        return not self.written[0].isascii()


def number_at(text: str, start: int) -> Number | None:
    is_word = text[start : start + 1].islower()
    found = pattern(NUMBER_OR_WORDS if is_word else NUMBER).match(text, start)
    return number_of(found[0], start) if found else None


def number_of(written: str, start: int = 0) -> Number | None:
    """None for a number too long to be a figure."""
    if len(written) > _LONGEST and not written[0].islower():
        return None
    value, whole = _reading_of(written)
    return Number(start, start + len(written), written, value, whole) if value < _TOO_LARGE else None


@lru_cache(maxsize=4096)
def _reading_of(written: str) -> tuple[Decimal, int | None]:
    value = _value_of(written)
    is_whole = value < _TOO_LARGE and "," not in written and "." not in written and not value % 1
    return value, int(value) if is_whole else None


def _value_of(written: str) -> Decimal:
    if written.isascii() and written.isdigit():
        return Decimal(written)
    # 1億2千万3百 has the total 1億2千万, the section 3百, and no last digits.
    total = section = last = Decimal(0)
    for token in pattern(r"[0-9][0-9,.]*|[a-z]+|\w").findall(written.translate(_AS_DIGITS)):
        if token in LARGE_POWERS:
            total += ((section + last) or 1) * LARGE_POWERS[token]
            section = last = Decimal(0)
        elif token in _SMALL_POWERS:
            section += (last or 1) * _SMALL_POWERS[token]
            last = Decimal(0)
        elif token[0].isdigit():
            last += Decimal(token.replace(",", ""))
        else:
            last += _WORDS.get(token, 0)
    return total + section + last
