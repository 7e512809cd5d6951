"""Dates, whole or in part: 令和9年1月5日, 2027/1/5, January 5, 1990年代."""

from decimal import Decimal

from serifu.regexes import pattern
from serifu.text.figures.cues import MONTHS
from serifu.text.figures.numerals import Number, number_at
from serifu.text.figures.values import Amount, Date, Figure, Value

ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "大正": 1911, "明治": 1867}
"""The year before each era's first."""
_ERA_LETTERS = {"r": 2018, "h": 1988, "s": 1925}
MODERN_YEARS = range(1500, 2200)
_REACH = 16

_MONTH_NUMBERS = {name[:3]: index for index, name in enumerate(MONTHS, 1)}
MONTH = rf"(?<![a-z])(?:(?:{'|'.join(MONTHS)})(?![a-z])|(?:sept|{'|'.join(_MONTH_NUMBERS)})(?![a-z])\.?)"
ORDINAL = "(?:st|nd|rd|th)"
_ERA = rf"({'|'.join(ERAS)}|西暦|紀元前|(?<![a-z])[rhs](?=[0-9]|\Z)) ?\Z"
# The other calendar's year, as in 2027年(令和9年)1月5日.
_OTHER_YEAR = rf" ?\((?P<era>{'|'.join(ERAS)}|西暦|) ?(?P<year>[0-9元一二三四五六七八九十]{{1,4}})年?\)"
_NUMERIC = r"([0-9]{1,4})([-/.⁄])([0-9]{1,4})(?:\2([0-9]{1,4}))?(?![0-9]|[/.][0-9]|\2[0-9])"
_AFTER_FRACTION = " ?(?:カップ|個|本|杯|枚|程度|以下|サイズ|ページ|cup|tsp|tbsp|inch|hour|mile|pound|lb|oz|of )"
# A letter of Japanese after the number settles it, unless an English month stands before.
_MAY_BE_DATE = r"[ -~年月世⁄]|\W|\Z|(?<=[ -][0-9])|(?<=[ -][0-9]{2})|(?<= [0-9]{4})"
_ENGLISH_YEAR = r",? ((?:1[5-9]|2[01])[0-9]{2})(?![0-9]|,[0-9])"


def month_named(name: str) -> int:
    return _MONTH_NUMBERS[name[:3]]


def read_date(text: str, number: Number, earliest: int) -> Figure | None:
    """The date whose first number this is."""
    if text.startswith("月", number.end) and number.whole is not None:
        return _read_japanese(text, number, earliest)
    if not pattern(_MAY_BE_DATE).match(text, number.end):
        return None
    if number.whole is None and not pattern(r"[0-9]+\.[0-9]+\.[0-9]").match(text, number.start):
        return None
    for reader in (_read_numeric, _read_period, _read_japanese, _read_english):
        figure = reader(text, number, earliest)
        if figure:
            return figure
    return None


def _era_before(text: str, number: Number, earliest: int) -> tuple[int, str]:
    """Where the date starts, and the name of its era, if it has one."""
    era = pattern(_ERA).search(text, max(earliest, number.start - 4), number.start)
    return (era.start(), era[1]) if era else (number.start, "")


def _years(year: int, era: str) -> list[int]:
    if era == "紀元前":
        return [-year]
    offset = ERAS.get(era) or _ERA_LETTERS.get(era)
    if offset:
        return [offset + year]
    if year < 100 and not era:
        return [2000 + year, 1900 + year, ERAS["令和"] + year, ERAS["平成"] + year]
    return [year]


def _read_numeric(text: str, number: Number, earliest: int) -> Figure | None:
    found = pattern(_NUMERIC).match(text, number.start)
    if not found or pattern(r"(?<=[0-9][/.])").match(text, number.start):
        return None
    if found[2] == "⁄":  # What folding makes of ½.
        return Figure(*found.span(), (fraction(Decimal(found[1]), Decimal(found[3])),), certain=False)
    start, era = _era_before(text, number, earliest)
    if found[4]:
        dates = _three_parts(found[1], found[3], found[4], era=era, separator=found[2])
    else:
        start = number.start
        dates = _two_parts(found[1], found[3], separator=found[2])
    values: list[Value] = [date for date in dates if _is_possible(date)]
    if not values:
        return None
    if values[0] == Date(month=7, day=24) and found[0] == "24/7":
        return None
    if not found[4] and found[2] == "/":
        values.append(fraction(Decimal(found[1]), Decimal(found[3])))
    return Figure(start, found.end(), tuple(values), certain=not pattern(_AFTER_FRACTION).match(text, found.end()))


def fraction(numerator: Decimal, denominator: Decimal) -> Amount:
    """A fraction is no figure of its own, but it is one way to read 1/5."""
    return Amount("fraction", "", f"{numerator}/{denominator}")


def _three_parts(first: str, second: str, third: str, *, era: str, separator: str) -> list[Date]:
    one, two, three = int(first), int(second), int(third)
    if era or one in MODERN_YEARS:
        return [Date(year, two, three) for year in _years(one, era)]
    if three in MODERN_YEARS:
        return [Date(three, one, two), Date(three, two, one)]
    # With hyphens or points, three short numbers are an address or a version.
    if separator != "/" or max(one, three) > 99:
        return []
    return [Date(2000 + one, two, three), Date(2000 + three, one, two), Date(2000 + three, two, one)]


def _two_parts(first: str, second: str, *, separator: str) -> list[Date]:
    one, two = int(first), int(second)
    if one in MODERN_YEARS and (separator == "/" or (separator == "-" and len(second) == 2)):
        return [Date(one, two)]
    if separator != "/":
        return []
    if two in MODERN_YEARS:
        return [Date(two, one)]
    return [Date(month=one, day=two), Date(month=two, day=one)]


def _is_possible(date: Date) -> bool:
    return date.month in range(1, 13) and (date.day is None or date.day in range(1, 32))


def _read_period(text: str, number: Number, earliest: int) -> Figure | None:
    """A decade or a century."""
    found = pattern(rf"(?P<decade>年代|(?<=[0-9]{{3}}0)'?s(?![a-z]))| ?世紀|{ORDINAL}[ -]century").match(
        text, number.end
    )
    if not found:
        return None
    start, era = _era_before(text, number, earliest)
    if found["decade"]:
        years = _years(int(number.value), era)[:2]
        return Figure(start, found.end(), tuple(Amount("decade", "", year) for year in years))
    century = -number.value if era == "紀元前" else number.value
    return Figure(start, found.end(), (Amount("century", "", century),))


def _read_japanese(text: str, number: Number, earliest: int) -> Figure | None:
    if pattern(" ?月").match(text, number.end):
        end, month, day = _month_and_day(text, number.start)
        return Figure(number.start, end, (Date(month=month, day=day),)) if month else None
    unit = pattern(f"(?:{_OTHER_YEAR})? ?年(?!間|生(?![まき産])|半(?!ば))").match(text, number.end)
    if not unit:
        return None
    start, era = _era_before(text, number, earliest)
    year = int(number.value)
    figure = read_rest_of_date(text, start, unit.end(), _years(year, era))
    has_month = any(isinstance(value, Date) and value.month for value in figure.values)
    if era or has_month:
        return figure
    # Any other lone 年 may be a length of time, and is read as an amount.
    if year in MODERN_YEARS and not pattern("以上|[前後](?![半期後])").match(text, unit.end()):
        return Figure(start, figure.end, figure.values, number.value)
    return None


def read_rest_of_date(text: str, start: int, after_year: int, years: list[int]) -> Figure:
    """A date whose year has been read, with its month and day if they follow."""
    year_end = _end_of_year(text, after_year, years)
    gap = pattern("[ の]").match(text, year_end)
    end, month, day = _month_and_day(text, gap.end() if gap else year_end)
    if month is None:
        end = year_end
    return Figure(start, end, tuple(Date(year, month, day) for year in years))


def _end_of_year(text: str, end: int, years: list[int]) -> int:
    """A year in brackets belongs to the date only if it is the same year. Another is a figure of its own."""
    if text.startswith("度", end):
        return end + 1
    other = pattern(_OTHER_YEAR).match(text, end)
    if not other:
        return end
    number = number_at(other["year"].replace("元", "1"), 0)
    is_same = number is not None and _years(int(number.value), other["era"])[0] in years
    return other.end() if is_same else end


def _month_and_day(text: str, start: int) -> tuple[int, int | None, int | None]:
    """Where they end, and each of the two that is there. 13月 is kept, since a bot that says it has invented it."""
    month, month_end = _labelled(text, start, " ?月(?![曜額])")
    if month is None:
        return start, None, None
    gap = pattern("[ の]").match(text, month_end)
    day, day_end = _labelled(text, gap.end() if gap else month_end, " ?日(?!間)")
    return (month_end if day is None else day_end), month, day


def _labelled(text: str, start: int, label: str) -> tuple[int | None, int]:
    number = number_at(text, start)
    if not number or not number.whole or number.whole > 99:
        return None, start
    found = pattern(label).match(text, number.end)
    return (number.whole, found.end()) if found else (None, start)


def _read_english(text: str, number: Number, earliest: int) -> Figure | None:
    if not number.written.isascii() or not number.written.isdigit():
        return None
    if not pattern("[ -]?[a-z]").match(text, number.end) and not text.endswith(" ", 0, number.start):
        return None
    value = int(number.value)
    month_after = pattern(rf"{ORDINAL}?(?: of |[ -])({MONTH})").match(text, number.end)
    month_before = pattern(rf"({MONTH}),? (?:the |of )?\Z").search(
        text, max(earliest, number.start - _REACH), number.start
    )
    if month_before and value in MODERN_YEARS:
        return Figure(month_before.start(), number.end, (Date(value, month_named(month_before[1])),))
    if not 1 <= value <= 31:
        return None
    ordinal = pattern(f"{ORDINAL}(?![a-z])").match(text, number.end)
    end = ordinal.end() if ordinal else number.end
    if month_before and not pattern(r":[0-9]| ?[ap]\.?m\b").match(text, end):
        return _with_year(text, month_before.start(), end, Date(month=month_named(month_before[1]), day=value))
    if month_after and not pattern(r"may (?:be|have|not|also|apply|take)\b").match(text, month_after.start(1)):
        return _with_year(text, number.start, month_after.end(), Date(month=month_named(month_after[1]), day=value))
    if (
        ordinal
        and text.endswith("the ", 0, number.start)
        and pattern(r" of (?:each|every|the|this|next) month|[.,]|\Z").match(text, end)
    ):
        return Figure(number.start, end, (Date(day=value),), number.value)
    return None


def _with_year(text: str, start: int, end: int, date: Date) -> Figure:
    year = pattern(_ENGLISH_YEAR).match(text, end)
    if not year:
        return Figure(start, end, (date,))
    return Figure(start, year.end(), (date._replace(year=int(year[1])),))


def read_bare_year(text: str, number: Number) -> Figure | None:
    """Four digits with no unit are certainly a year only in a phrase such as "since 1990"."""
    if number.whole not in MODERN_YEARS or len(number.written) != 4:
        return None
    cue = pattern(r"\b(?:in|since|until|year) \Z").search(text, max(0, number.start - 7), number.start)
    return Figure(number.start, number.end, (Date(number.whole),), number.value, certain=cue is not None)
