"""A number with a unit: money, a percentage, a duration or a measure."""

import re
from decimal import Decimal
from typing import NamedTuple

from msgspec.structs import replace

from serifu.regexes import pattern
from serifu.text.figures.number_edges import drops_sign
from serifu.text.figures.numerals import Number, number_at
from serifu.text.figures.units import ANY_DOLLAR, CURRENCY_SIGNS, DOLLARS, UNIT, unit_named
from serifu.text.figures.values import Amount, Date, Figure, Value

_REACH = 12
CURRENCY = r"(?:[¥€£₩₹]|(?<![a-z])(?:{})|(?<!\b[a-z])(?<!\b[a-z][a-z])\$)".format(
    "|".join(re.escape(sign) for sign in CURRENCY_SIGNS if sign[1:])
)
_CURRENCY_BEFORE = rf"({CURRENCY}) ?(-?)\Z"
_SHORT_POWERS = {
    "k": 10**3, "m": 10**6, "mm": 10**6, "mn": 10**6, "mil": 10**6, "mln": 10**6,
    "b": 10**9, "bn": 10**9, "bln": 10**9, "t": 10**12, "tn": 10**12, "trn": 10**12,
}  # fmt: skip
_SHORT_POWER = f" ?({'|'.join(_SHORT_POWERS)})(?![-a-z])"
# Terms and conditions give a number twice: fourteen (14) days.
_REPEATED_IN_DIGITS = r"(?:(?<=[a-z]) \([0-9]{1,4}\))?"
_UNIT_AFTER = (
    f"{_REPEATED_IN_DIGITS}(?P<half> and a half)?[ -]?(?P<unit>{UNIT})"
    "(?P<half_after>半(?![ば額分年日端袖])| and a half)?"
)
_MAY_GO_ON = "[ と0-9〇零一二三四五六七八九十百千a-z]"
_MINUS = r"(?:[-▲△]|マイナス ?|氷点下|零下|(?<![a-z])(?:minus|negative) )\Z"
_UNSIGNED_KINDS = ("duration", "age")
# After these, 3日 is a length of time and not the third of the month, and 十分 is ten minutes and not "enough".
_SPAN_OF_TIME = "以[内上下]|後|前(?!後)|ほど|程|[くぐ]らい|かか|おき|ごと|毎|経|分|連続|で(?![すしは])"
_DAY_OF_MONTH = r"(?<=[毎今来先翌前同当各]月)|(?<=[毎今来先翌前同当各]月[の ])|\w{1,3}日 ?\([月火水木金土日]"
_HOWEVER_LITTLE = "[1一][日秒分円](?:でも|も早|たりとも)"
_ALSO_WORDS = ("一日", "十分", "百年", "千年")
_COUNTS = ("1度", "2度", "3度", "one day", "one second", "one minute")
_PER_DAY = "[1一]日 ?(?:[あ当]たり|に?つき|[にのは]?[約0-9一二三四五六七八九十数])"
_MEANT_AS_FIGURE = "(?<=毎月)[1一]日|(?<=徒歩)十分|(?:(?<=within )|(?<=takes ))one "
_ONE_OR_THE_NEXT = ("一二", "二三", "三四", "四五", "五六")
_EMPHATIC = (
    "一(?:[年分秒円]|ミリ)(?:[中もを]|たりとも|一秒|の計|で(?:最|一番))|九分(?:九厘|[通ど])|(?<=[東西州国内道県])一円"
)
_NO_FIGURE = "十分[なにだ]|[二三四五六八十廿]日[市町]|三日(?:月|坊主)|十二分に|五分五分|(?<=五分)五分|一円玉"
_YEARS_OF_HISTORY = range(100, 2200)


class _Part(NamedTuple):
    """A number and its unit, such as the 30分 of 1時間30分. It has a size and a unit for each reading."""

    end: int
    spelling: str
    quantity: Decimal
    units: list[Amount]


def read_amount(text: str, number: Number, earliest: int) -> Figure | None:
    """The amount whose first number this is. No sign before `earliest` belongs to it."""
    figure = _read_after_currency(text, number, earliest) or _read_before_unit(text, number, earliest)
    first = figure.values[0] if figure else None
    if figure and isinstance(first, Amount) and first.unit in DOLLARS:
        return replace(figure, also=(first._replace(unit=ANY_DOLLAR),))
    return figure


def _read_after_currency(text: str, number: Number, earliest: int) -> Figure | None:
    before = text[number.start - 1 : number.start]
    if not before.isascii() and before not in CURRENCY_SIGNS:
        return None
    currency = pattern(_CURRENCY_BEFORE).search(text, max(earliest, number.start - 5), number.start)
    if not currency:
        return None
    units = unit_named(CURRENCY_SIGNS[currency[1]])
    size, end = number.value, number.end
    power = pattern(_SHORT_POWER).match(text, end)
    if power:
        size, end = size * _SHORT_POWERS[power[1]], power.end()
    # As in ¥550円 and $50 AUD.
    named = _part_after(text, number._replace(end=end))
    if named and named.units[0].kind == "money" and named.units[0].size == 1:
        units, end = named.units, named.end
    elif pattern("[a-z]").match(text, end):
        return None
    start = _start_with_sign(text, currency.start(), earliest)
    if currency[2] or start < currency.start():
        size = -size
    return Figure(start, end, tuple(unit._replace(size=size) for unit in units if unit.kind == "money"), size)


def _read_before_unit(text: str, number: Number, earliest: int) -> Figure | None:
    part = _part_after(text, number)
    if not part or (number.is_in_kanji and pattern(_NO_FIGURE).match(text, number.start)):
        return None
    if text.endswith(("華氏", "華氏-", "華氏マイナス"), 0, number.start):
        part = part._replace(units=unit_named("°f"))
    end, amounts = _with_smaller_parts(text, part)
    start, quantity = number.start, part.quantity
    if amounts[0].kind not in _UNSIGNED_KINDS:
        start = _start_with_sign(text, start, earliest)
    if start < number.start:
        amounts = [amount._replace(size=-Decimal(amount.size)) for amount in amounts]
        quantity = -quantity
    if end > part.end:
        return Figure(start, end, tuple(amounts))
    dates = _calendar_readings(text, number, part)
    is_day_of_month = part.spelling == "日" and pattern(_DAY_OF_MONTH).match(text, number.start)
    values: list[Value] = [*dates] if dates and is_day_of_month else [*amounts, *dates]
    return Figure(start, end, tuple(values), quantity, certain=not _may_be_idiom(text, number, part))


def _part_after(text: str, number: Number) -> _Part | None:
    found = pattern(_UNIT_AFTER).match(text, number.end)
    if not found:
        return None
    quantity = number.value
    if found["half"] or found["half_after"]:
        quantity += Decimal("0.5")
    return _Part(found.end(), found["unit"], quantity, unit_named(found["unit"]))


def _with_smaller_parts(text: str, part: _Part) -> tuple[int, list[Amount]]:
    """Adds up 1時間30分 or 5 feet 3 inches, and gives where it ends."""
    amounts = [Amount(kind, unit, part.quantity * Decimal(size)) for kind, unit, size in part.units]
    while True:
        following = _next_part(text, part)
        if not following:
            return part.end, amounts
        sums = [
            amount._replace(size=Decimal(amount.size) + following.quantity * Decimal(smaller.size))
            for amount in amounts
            for smaller in following.units
            if amount.unit == smaller.unit and _fits_within(following.quantity, smaller, part.units)
        ]
        if not sums:
            return part.end, amounts
        amounts, part = sums, following


def _next_part(text: str, part: _Part) -> _Part | None:
    # 1日8時間 means eight hours a day.
    if part.spelling == "日":
        return None
    if not pattern(_MAY_GO_ON).match(text, part.end):
        return None
    joint = pattern(" and | |と").match(text, part.end)
    number = number_at(text, joint.end() if joint else part.end)
    if not number:
        return None
    if part.spelling == "割" and text.startswith("分", number.end):
        return _Part(number.end + 1, "分", number.value, unit_named("%"))
    if part.spelling in ("h", "hr", "hrs") and pattern("m(?![a-z])").match(text, number.end):
        return _Part(number.end + 1, "m", number.value, unit_named("min"))
    # Only time is added up over "and": 1kgと500g may well be two things.
    if joint and joint[0] != " " and part.units[0].kind != "duration" and not part.spelling.startswith("dollar"):
        return None
    return _part_after(text, number)


def _fits_within(quantity: Decimal, smaller: Amount, larger_units: list[Amount]) -> bool:
    """Whether so many of the smaller unit are less than one of the larger."""
    size = max(quantity, Decimal(1)) * Decimal(smaller.size)
    return any(larger.unit == smaller.unit and size < Decimal(larger.size) for larger in larger_units)


def _start_with_sign(text: str, start: int, earliest: int) -> int:
    if text[start - 1 : start] not in "-▲△ス下 ":
        return start
    sign = pattern(_MINUS).search(text, max(earliest, start - _REACH), start)
    if not sign:
        return start
    if sign[0] != "-" or text.endswith("~-", 0, start):
        return sign.start()
    # Right after another figure, a hyphen makes a range.
    follows_figure = earliest > 0 and sign.start() == earliest
    return sign.start() if drops_sign(text, start) and not follows_figure else start


def _calendar_readings(text: str, number: Number, part: _Part) -> list[Date]:
    """3日 is also the third of a month, and 794年 also a year."""
    if number.whole is None or part.quantity != number.value or pattern(_SPAN_OF_TIME).match(text, part.end):
        return []
    if part.spelling == "日" and 1 <= number.whole <= 31:
        return [Date(day=number.whole)]
    if part.spelling == "年" and number.whole in _YEARS_OF_HISTORY:
        return [Date(year=number.whole)]
    return []


def _may_be_idiom(text: str, number: Number, part: _Part) -> bool:
    if number.value > 3 and not number.is_in_kanji:
        return False
    written = text[number.start : part.end]
    if pattern(_HOWEVER_LITTLE).match(text, number.start):
        return True
    if pattern(_MEANT_AS_FIGURE).match(text, number.start):
        return False
    if written in _COUNTS or pattern(_PER_DAY).match(text, number.start):
        return True
    if not number.is_in_kanji:
        return False
    if part.spelling in ("度", "元"):  # もう一度, 一元管理
        return number.value < 10
    if number.written in _ONE_OR_THE_NEXT or pattern(_EMPHATIC).match(text, number.start):
        return True
    is_measured = text.endswith("約", 0, number.start) or pattern(_SPAN_OF_TIME).match(text, part.end)
    return written in _ALSO_WORDS and not is_measured
