"""Every number that has no known unit: a count (10冊), a code (A-100), or a number by itself."""

import re
from collections.abc import Iterator
from decimal import Decimal

from msgspec.structs import replace

from serifu.regexes import pattern
from serifu.text.figures.bounds import bound_of
from serifu.text.figures.counters import COMMON, Counter, counter_at, ordinal_counter
from serifu.text.figures.dates import MODERN_YEARS
from serifu.text.figures.no_claims import Numbering, is_figure_of_speech, names_parts_of_reply
from serifu.text.figures.number_edges import drops_sign
from serifu.text.figures.numerals import NUMBER, NUMBER_OR_WORDS, Number, number_at, number_of
from serifu.text.figures.ranges import TO, shared_power
from serifu.text.figures.values import CODE, COUNT, Amount, Date, Figure, Value, bare

_CODE = (
    "(?<![a-z0-9])(?:[a-z]++-?[0-9]|[0-9]++[a-z]++[0-9])[a-z0-9]*+(?:[-.^][0-9][a-z0-9]*+)*+"
    "|[0-9]++(?:[-.:/_][0-9]++){2,}+|0[0-9]++(?:-[0-9]++)?|[0-9]++(?::|-0)[0-9]++"
)
_MAY_OPEN = "[0-9〇零一二三四五六七八九十百千a-z](?:(?<=[a-z])[a-z]*+)?"
# 六本木 and 二人三脚 go on as words.
_ENDS_A_COUNT = "(?![一-鿿])|[以未様分目程限迄超毎]|前後"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_WORDS = {word: value for value, word in enumerate(_ORDINALS.split(), 1)} | {"once": 1, "twice": 2, "dozen": 12}
_WORD = f"(?:{'|'.join(_WORDS)})(?![a-z])"
_VAGUE_OR_WORD = "(?<=[数何幾])|[十百千万]+数|.(?<=[統唯均同万単択第]一)|五十[音嵐肩]|四十肩|八百[屋長]|三十路"
_OTHER_CURRENCY = r"((?<![a-z])[a-z]{1,2}\$|[\u0e3f\u20a0-\u20c0]) ?\Z"
_LONGEST_WORD = 24


def counts_in(text: str, unread: str, *, in_words: bool) -> Iterator[Figure]:
    """`unread` is the text with the figures that have been read blanked out."""
    any_number = pattern(f"(?P<code>{_CODE})|(?P<word>{_WORD})|{NUMBER_OR_WORDS if in_words else NUMBER}")
    numbering = Numbering(text)
    position = 0
    # A search for one letter skips over the rest far more quickly.
    for first in pattern(_MAY_OPEN).finditer(unread):
        found = any_number.match(unread, first.start()) if first.start() >= position else None
        if not found:
            continue
        position = found.end()
        if numbering.holds(found):
            continue
        if found["word"]:
            yield from _read_word(text, found)
            continue
        number = None if found["code"] else number_of(found[0], found.start())
        figure = _read_count(text, number) if number else _read_code(found)
        if figure:
            # A counter may run into the next figure, as in 3一円.
            if "\0" in unread[position : figure.end]:
                figure = replace(figure, end=position)
            yield figure
            position = figure.end


def _read_code(found: re.Match[str]) -> Figure:
    """A code can only contradict another with the same letters in front."""
    letters = pattern("^[a-z]*").findall(found[0])[0]
    # A caret is how a raised digit is typed, and folding has lowered those.
    rest = found[0].removeprefix(letters).removeprefix("-").replace("^", "")
    is_number = pattern(r"[0-9]{1,24}(?:\.[0-9]{1,24})?").fullmatch(rest)
    also = (bare(Decimal(rest)),) if is_number else ()
    return Figure(*found.span(), (Amount(CODE, letters, rest),), also=also)


def _read_word(text: str, found: re.Match[str]) -> Iterator[Figure]:
    """Words such as "twice" and "third" are often a way of speaking."""
    word, value = found[0], Decimal(_WORDS[found[0]])
    if word in ("once", "twice"):
        counter: Counter | None = Counter("回", found.end(), found.end())
    else:
        counter = counter_at(text, found.end()) if word == "dozen" else ordinal_counter(text, found.end())
    also = (bare(value),) if value > 2 else ()
    if counter or also:
        word_end = counter.word_end if counter else 0
        yield Figure(*found.span(), _readings(value, counter), value, certain=False, also=also, word_end=word_end)


def _read_count(text: str, number: Number) -> Figure | None:
    if number.is_in_kanji and pattern(_VAGUE_OR_WORD).match(text, number.start):
        return None
    if pattern("k(?![a-z])").match(text, number.end) and number.written.isascii():
        number = number._replace(end=number.end + 1, value=number.value * 1000)
    value, counter = _with_counter(text, number)
    currency = pattern(_OTHER_CURRENCY).search(text, max(0, number.start - 4), number.start)
    if currency:
        counter = Counter(currency[1], number.end, number.end)
    start, end = number.start, number.end
    if counter and counter.end <= number.end + _LONGEST_WORD and not pattern(TO).match(text, number.end):
        end = counter.end
    if text[start - 1 : start] in ("-", "▲", "△") and drops_sign(text, start):
        start, value = start - 1, -value
    if number.is_in_kanji and not _is_kanji_count(text, number):
        is_worth_keeping = counter is not None and (value > 1 or pattern(COMMON).match(text, number.end))
        return Figure(start, end, _readings(value, counter), value, certain=False) if is_worth_keeping else None
    values = _readings(value, counter)
    if counter and counter.name == "つ" and not names_parts_of_reply(text, start, end):
        values += (Amount(COUNT, "個", value),)
    if not counter or counter.end == number.end or "." in number.written:
        values += _dates(number)
    word_end = counter.word_end if counter else 0
    is_bounded = bound_of(text, start, max(end, word_end)) or bound_of(text, start, end)
    certain = bool(is_bounded) or not is_figure_of_speech(text, number, counter)
    return Figure(start, end, values, value, certain, also=_as_part_of_name(text, number), word_end=word_end)


def _with_counter(text: str, number: Number) -> tuple[Decimal, Counter | None]:
    """The low end of 3~5万人 takes its power and its counter from the high end."""
    link = pattern(f"{TO}| or |、").match(text, number.end)
    high = number_at(text, link.end()) if link else None
    if not link or not high or (link[0] == "、" and high.value != number.value + 1):
        return number.value, counter_at(text, number.end, is_one=number.value == 1)
    low = number_of(number.written + shared_power(number, high)) or number
    return low.value, counter_at(text, high.end) if low.value < high.value else None


def _is_kanji_count(text: str, number: Number) -> bool:
    """Whether a kanji numeral is plainly a number, and no part of a word such as 一般 or 千葉."""
    if pattern(f"(?:{COMMON}|つ)(?:{_ENDS_A_COUNT})").match(text, number.end):
        return True
    if pattern("[ァ-ヺ]").match(text, number.end):
        return number.value > 1
    is_compound = len(number.written) > 1 and pattern("[〇十百千万億兆]").search(number.written)
    return bool(is_compound and pattern(f"[一-鿿]?(?:{_ENDS_A_COUNT})").match(text, number.end))


def _readings(value: Decimal, counter: Counter | None) -> tuple[Value, ...]:
    return (Amount(COUNT, counter.name, value) if counter else bare(value),)


def _dates(number: Number) -> tuple[Value, ...]:
    """2024 may be a year, and 2024.4 a month."""
    found = pattern(r"([0-9]{4})(?:\.(0?[1-9]|1[0-2]))?").fullmatch(number.written)
    if not found or int(found[1]) not in MODERN_YEARS:
        return ()
    return (Date(int(found[1]), int(found[2]) if found[2] else None),)


def _as_part_of_name(text: str, number: Number) -> tuple[Value, ...]:
    """iPhone 15 is also written iPhone15."""
    if not text.endswith(" ", 0, number.start):
        return ()
    name = pattern(r"([a-z]+) \Z").search(text, max(0, number.start - _LONGEST_WORD), number.start)
    return (Amount(CODE, name[1], number.written),) if name else ()
