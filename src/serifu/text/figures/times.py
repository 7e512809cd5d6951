"""Times of day: 15時, 午後3時半, 15:00, 3 pm."""

from decimal import Decimal

from serifu.regexes import pattern
from serifu.text.figures.numerals import Number, number_at
from serifu.text.figures.values import Amount, Figure

HOUR = 3600
DAY = 24 * HOUR
# Shops and broadcasters count on past midnight, to 25時 and beyond.
_LATEST_HOUR = 29
_REACH = 14

AM_OR_PM = r"[ap](?:m(?![a-z])|\.m(?![a-z])\.?)"
_PART_OF_DAY_BEFORE = r"(午前|午後|早朝|朝|昼|夕方|深夜|夜中|夜|晩|(?<![a-z])[ap]m)[の ]?\Z"
_PART_OF_DAY_AFTER = f" ?({AM_OR_PM})| in the (morning|afternoon|evening)| at (night)| (noon|midday|midnight)"
_MINUTES_BEFORE = r"(?<![a-z])(half past|quarter past|quarter to) \Z"
_OFFSETS = {"half past": 1800, "quarter past": 900, "quarter to": -900}
_MORNING = ("午前", "早朝", "朝", "am", "morning", "midnight")
_NIGHT = ("深夜", "夜中", "夜", "晩", "night")
_MAY_FOLLOW_HOUR = " ?[:時apoi]"
_CLOCK = r"[:.]([0-5][0-9])(?::([0-5][0-9]))?(?![0-9]|:[0-9])"
_HOUR_SIGN = " ?時(?![間限点期代的]|停止|中断|保[存管留]|利用|預|金|払)"


def time_of_day(seconds: int) -> Amount:
    return Amount("time", "second", seconds)


def read_time(text: str, number: Number, earliest: int) -> Figure | None:
    """The time whose hour this number is."""
    if not pattern(_MAY_FOLLOW_HOUR).match(text, number.end) and not text.endswith(("past ", "to "), 0, number.start):
        return None
    with_point = pattern(rf"([0-9]{{1,2}})\.[0-5][0-9] ?{AM_OR_PM}").match(text, number.start)
    if with_point:  # 10.30am
        number = number._replace(end=with_point.end(1), value=Decimal(with_point[1]), whole=int(with_point[1]))
    hour = number.whole
    if hour is None or hour > 99:
        return None
    rest = _after_hour(text, number)
    if rest is None:
        return None
    end, seconds = rest
    start, part_of_day = number.start, ""
    reach = max(earliest, number.start - _REACH)
    before = pattern(_PART_OF_DAY_BEFORE).search(text, reach, number.start)
    after = pattern(_PART_OF_DAY_AFTER).match(text, end)
    minutes = pattern(_MINUTES_BEFORE).search(text, reach, number.start)
    if after:
        end, part_of_day = after.end(), after[after.lastindex or 0].replace(".", "")
    elif before and end > number.end:
        start, part_of_day = before.start(), before[1]
    if minutes:
        start, seconds = minutes.start(), _OFFSETS[minutes[1]]
    is_bare = end == number.end and not minutes
    if is_bare or (hour > 12 and after and end - len(after[0]) == number.end):
        return None
    hours = _hours(hour, part_of_day, is_padded=number.written.startswith("0"))
    values = tuple(time_of_day(_on_the_clock(each * HOUR + seconds)) for each in hours)
    # 一時 also means "for a while".
    is_idiom = text[start:end] == "一時" and not pattern("から|まで|に|頃|ごろ|~").match(text, end)
    return Figure(start, end, values, None if seconds else number.value, certain=not is_idiom)


def _on_the_clock(seconds: int) -> int:
    return seconds % DAY if seconds < (_LATEST_HOUR + 1) * HOUR else seconds


def _after_hour(text: str, number: Number) -> tuple[int, int] | None:
    """Where the time ends, and the seconds past the hour. None if what stands here can't be a time."""
    clock = pattern(_CLOCK).match(text, number.end)
    if clock and not number.is_in_kanji:
        is_offset_or_ratio = pattern(r"(?<=\+)|(?<=[0-9]:)").match(text, number.start) or number.value > _LATEST_HOUR
        if is_offset_or_ratio:
            return None
        return clock.end(), 60 * int(clock[1]) + int(clock[2] or 0)
    sign = pattern(_HOUR_SIGN).match(text, number.end)
    if sign:
        return _japanese_minutes(text, sign.end())
    o_clock = pattern(" o'?clock").match(text, number.end)
    return (o_clock.end() if o_clock else number.end), 0


def _japanese_minutes(text: str, end: int) -> tuple[int, int]:
    if pattern("半(?![額分])").match(text, end):
        return end + 1, HOUR // 2
    seconds = 0
    for label, size in (("分", 60), ("秒", 1)):
        number = number_at(text, end + 1 if text.startswith(" ", end) else end)
        if not number or number.whole is None:
            break
        found = pattern(f" ?{label}(?!間)").match(text, number.end)
        if not found:
            break
        end, seconds = found.end(), seconds + number.whole * size
    return end, seconds


def _hours(hour: int, part_of_day: str, *, is_padded: bool) -> list[int]:
    """What the hour may be on a clock of 24 hours."""
    if hour > 12:
        return [hour]
    if not part_of_day:
        return [hour] if is_padded or hour == 0 else [hour, hour + 12]
    if part_of_day in ("午前", "午後") and hour == 12:
        # People use each of these both for noon and for midnight, but 午後12時 mostly for noon.
        return [0, 12] if part_of_day == "午前" else [12]
    if part_of_day in _MORNING:
        return [hour % 12]
    if part_of_day in _NIGHT and (hour <= 4 or hour == 12):
        return [hour % 12]
    if part_of_day == "昼" and hour >= 10:
        return [hour]
    return [hour % 12 + 12]
