"""Days of the week, by themselves and beside a date."""

import datetime
from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.figures.ranges import is_link
from serifu.text.figures.values import WEEKDAY, Amount, Date, Figure

OF_SOME_DATE = "some date"

_LETTERS = "月火水木金土日"
_NAMES = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY = f"[{_LETTERS}]"
_SHORT = r"(?:mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\b\.?"
_JOINT = " ?[-~・、,/] ?|から|と"
# One letter is a day only in brackets or among other days, since 水 is also water.
_JAPANESE = (
    rf"(?:{_DAY}(?:{_JOINT})?){{0,6}}{_DAY}曜日?|(?<=\(){_DAY}(?=[・/]?祝?\))|土日|(?<=毎週){_DAY}{{1,6}}"
    rf"|(?:(?<=[休館曜]日[:は ])|(?<=[休館曜]日: )){_DAY}(?![一-鿿]|[-~・/])"
    rf"|(?<![0-9一-鿿])(?<![0-9] )(?:{_DAY}(?:(?: ?[-~・/] ?|から){_DAY}){{1,6}}|月水金|火木土?)"
    r"(?=[祝定休営]|[^一-鿿]|\Z)"
)
_ENGLISH = (
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b"
    rf"|{_SHORT}(?:(?: ?[-~/,&] ?| to | and ){_SHORT}){{1,6}}|(?<=\(){_SHORT}(?=\))"
    rf'|(?<="){_SHORT}(?=")'
    rf"|{_SHORT}(?=,? (?:[a-z]{{3,9}}\.? )?[0-9]))"
)
_MAY_BE_JAPANESE = f"[曜週{_LETTERS}](?:(?<=曜)|(?<=土日|毎週|[休館]日)|[-~・/)か水木 ])"
_MAY_BE_ENGLISH = "|".join(_NAMES)
_SPANS = {"平日": range(5), "weekday": range(5), "週末": (5, 6), "weekend": (5, 6)}


def weekday(day: int, date: Date | None = None) -> Amount:
    """Monday is 0. Beside a date it is a claim about that date, which another date's weekday doesn't bear out."""
    return Amount(WEEKDAY, f"{date.month or ''}/{date.day}" if date else "", day)


def weekdays_in(text: str, figures: list[Figure]) -> list[Figure]:
    """`figures` are those that were read already."""
    days = list(_days_in(text))
    if not days:
        return []
    dates = [(figure, date) for figure in figures for date in figure.values if isinstance(date, Date) and date.day]
    by_end = {figure.end: date for figure, date in reversed(dates)}
    by_start = {figure.start: date for figure, date in reversed(dates)}
    taken = {position for figure in figures for position in range(figure.start, figure.end)}
    found: list[Figure] = []
    previous = None
    for start, end, day in days:
        if start in taken:
            continue
        date = _date_beside(text, start, end, by_end, by_start)
        also = [weekday(day), weekday(day, date._replace(month=None))] if date else []
        if previous is not None and not date and is_link(text[found[-1].end : start]):
            also += [weekday((previous + step) % 7) for step in range(1, (day - previous) % 7)]
        # The calendar itself bears out the weekday of a whole date.
        is_evident = date is not None and _by_calendar(date) == day
        found.append(Figure(start, end, (weekday(day, date),), certain=not is_evident, also=tuple(also)))
        previous = day
    return found


def weekdays_implied(text: str, figures: list[Figure]) -> Iterator[Amount]:
    """Those of 平日 and the like, and those of whole dates. They bear a weekday out, and claim none."""
    for word, days in _SPANS.items():
        if word in text:
            yield from map(weekday, days)
    for figure in figures:
        date = figure.values[0]
        if isinstance(date, Date):
            day = _by_calendar(date)
            if day is not None:
                yield weekday(day, date)
                yield Amount(WEEKDAY, OF_SOME_DATE, day)


def _days_in(text: str) -> Iterator[tuple[int, int, int]]:
    if pattern(_MAY_BE_JAPANESE).search(text):
        for run in pattern(_JAPANESE).finditer(text):
            for found in pattern(f"{_DAY}(?:曜日?)?").finditer(text, *run.span()):
                yield *found.span(), _LETTERS.index(found[0][0])
    if pattern(_MAY_BE_ENGLISH).search(text):
        for run in pattern(_ENGLISH).finditer(text):
            for found in pattern(f"({'|'.join(_NAMES)})[a-z]*").finditer(text, *run.span()):
                yield *found.span(), _NAMES.index(found[1])


def _date_beside(text: str, start: int, end: int, by_end: dict[int, Date], by_start: dict[int, Date]) -> Date | None:
    gap_before = pattern(r"(?:[ のは]?\(?|, )\Z").search(text, max(0, start - 2), start)
    if gap_before and gap_before.start() in by_end:
        return by_end[gap_before.start()]
    gap_after = pattern(r"\.?,? (?:the )?").match(text, end)
    return by_start.get(gap_after.end()) if gap_after else None


def _by_calendar(date: Date) -> int | None:
    if not (date.year and date.month and date.day):
        return None
    try:
        return datetime.date(date.year, date.month, date.day).weekday()
    except (ValueError, OverflowError):
        return None
