"""All that a text states exactly, and whether other texts bear it out."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

from serifu.regexes import pattern
from serifu.text.bits import BITS_SPELLED_OUT
from serifu.text.figures.bounds import agreement
from serifu.text.figures.claims import claims_in
from serifu.text.figures.contacts import emails_in, paths_in, phones_in, urls_in
from serifu.text.figures.index import Index
from serifu.text.figures.layout import laid_out
from serifu.text.figures.numerals import NUMBER
from serifu.text.figures.ranges import is_link
from serifu.text.figures.respelling import spaced_groups
from serifu.text.figures.terms import Term
from serifu.text.figures.units import CURRENCIES
from serifu.text.figures.values import BARE, CODE, COUNT, WEEKDAY, Amount, Date, Figure, Value, bare
from serifu.text.figures.weekdays import OF_SOME_DATE, weekdays_implied
from serifu.text.folding import FOLDING, View, fold_keeping_lines
from serifu.text.reading import shown

_FREE_OF_CHARGE = ("無料", "無償", "free")
# Sources are often shared between cases, but only a few long ones are worth their memory.
_LONG = 100_000
_MOST_KEPT_APART = 16
_REACH = 80
_FOLDING = (BITS_SPELLED_OUT, *FOLDING)

Support = Literal[
    "found", "unclear unit", "unclear bound", "unclear weekday", "other count", "other bound", "other terms", "none"
]


class Stated:
    """The figures, phone numbers and addresses of a text as a person sees it.

    Finding the way back to the original is slow, so a figure's own span is not in it: ask `span`.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        self._shown = shown(laid_out(text))
        self.folded = fold_keeping_lines(BITS_SPELLED_OUT.apply(self._shown.text))
        self._folded = View(self._shown.text, _FOLDING, self.folded)
        self._phones = list(phones_in(self.folded))
        self.figures = claims_in(self.folded, self._phones)

    @cached_property
    def _addresses(self) -> dict[Figure, None]:
        """Their spans are in the text as it was written."""
        return dict.fromkeys([*urls_in(self._text), *emails_in(self._text)])

    @cached_property
    def contacts(self) -> list[Figure]:
        """The phone numbers, links and e-mail addresses."""
        return [*self._phones, *self._addresses]

    def certain(self) -> list[Figure]:
        """The figures that can't be idioms."""
        return [figure for figure in self.figures if figure.certain]

    def claims(self) -> list[Figure]:
        """All that needs support."""
        return [*self.certain(), *self.contacts]

    def span(self, figure: Figure) -> tuple[int, int]:
        """Where the figure stands in the text as it was written."""
        if figure in self._addresses:
            return figure.start, figure.end
        return self._shown.original_span(*self._folded.original_span(figure.start, figure.end))

    def around(self, figure: Figure) -> tuple[str, str]:
        """The folded text just before the figure, and just after it."""
        text = self._text if figure in self._addresses else self.folded
        before, after = text[max(0, figure.start - _REACH) : figure.start], text[figure.end : figure.end + _REACH]
        return fold_keeping_lines(before), fold_keeping_lines(after)

    def quote(self, figure: Figure, *, with_any_bound: bool = False) -> str:
        """The figure as it is shown. The end of a range that has no unit of its own comes with the other end.

        Words such as から and まで seldom matter, and are left out unless they are asked for.
        """
        if figure in self._addresses:
            return self._text[figure.start : figure.end]
        start, end = figure.start, figure.end
        if pattern(f"-?{NUMBER}").fullmatch(self.folded, start, end):
            start, end = self._range_of(figure)
        end = max(end, figure.word_end)
        if figure.bound and (with_any_bound or figure.bound.name not in ("from", "until")):
            start, end = min(start, figure.bound.start), max(end, figure.bound.end)
        start, end = self._folded.original_span(start, end)
        return self._shown.text[start:end]

    def _range_of(self, figure: Figure) -> tuple[int, int]:
        index = bisect_left(self.figures, figure.start, key=lambda each: each.start)
        for first, last in pairwise(self.figures[max(0, index - 1) : index + 2]):
            if figure in (first, last) and is_link(self.folded[first.end : last.start]):
                return first.start, last.end
        return figure.start, figure.end

    @cached_property
    def index(self) -> Index:
        unclaimed = [*weekdays_implied(self.folded, self.figures), *paths_in(self._text)]
        if any(word in self.folded for word in _FREE_OF_CHARGE):
            unclaimed += [Amount("money", currency, 0) for currency in CURRENCIES]
        index = Index()
        index.add([*self.figures, *self.contacts], unclaimed)
        index.unitless.update(spaced_groups(self.folded))
        return index

    @cached_property
    def implied_values(self) -> set[Value]:
        return set(self.index.bounds)

    @property
    def yearless_dates(self) -> set[Date]:
        return self.index.yearless_dates


_kept = lru_cache(maxsize=512)(Stated)
_kept_long = lru_cache(maxsize=8)(Stated)


def stated_in(text: str) -> Stated:
    """For a text that many cases may share, such as a source or the system prompt."""
    return _kept(text) if len(text) <= _LONG else _kept_long(text)


class Grounds:
    """The texts that a reply may take its figures from. Each is read only when those before it lack a figure."""

    def __init__(self, texts: Iterable[str] = (), *, beside: "Grounds | None" = None) -> None:
        self._beside = beside
        self._unread = deque(text for text in texts if text)
        self._indexes: list[Index] = []
        self._merged = Index()

    def add(self, texts: Iterable[str]) -> None:
        self._unread.extend(text for text in texts if text)

    def hold(self, figures: Iterable[Figure]) -> None:
        """Takes in some figures of a text, and not the rest."""
        self._merged.add(figures)

    def name(self, figure: Figure) -> bool:
        """As `bear_out`, but a count that may be a way of speaking must be there too."""
        return self.bear_out(figure) if figure.certain else any(map(self._imply, figure.values))

    def bear_out(self, figure: Figure) -> bool:
        return self.support(figure) == "found"

    def give_its_kind(self, figure: Figure) -> bool:
        topics = figure.topics()
        return self._any(lambda index: not topics.isdisjoint(index.topics))

    def support(self, figure: Figure) -> Support:
        if figure.terms and any(self._differ_on(figure.values[0], term) for term in figure.terms):
            return "other terms"
        agreements: set[str] = set()
        bound = figure.bound_name
        for index in self._each_index():
            for value in figure.values:
                known = index.bounds.get(value, ())
                if bound in known:
                    return "found"
                agreements.update(agreement(bound, each) for each in known)
            if "same" in agreements:
                return "found"
        if agreements:
            return "unclear bound" if "unclear" in agreements else "other bound"
        if any(isinstance(value, Date) and self._give_in_parts(value) for value in figure.values):
            return "found"
        return self._partial_support(figure)

    def _differ_on(self, value: Value, term: Term) -> bool:
        if self._any(lambda index: (value, term) in index.terms):
            return False
        return self._any(lambda index: (value, term[0]) in index.terms)

    def _partial_support(self, figure: Figure) -> Support:
        """For a figure whose value is in none of the texts."""
        value, number = figure.values[0], figure.number
        if isinstance(value, Amount) and value.kind == WEEKDAY:
            is_other_day = self._any(lambda index: f"{WEEKDAY} {value.unit}" in index.topics)
            if value.unit:
                return "none" if is_other_day else "unclear weekday"
            return "unclear weekday" if self._imply(value._replace(unit=OF_SOME_DATE)) else "none"
        if isinstance(value, Date) and value.day and value.month:
            is_in_fields = self._any(lambda index: {value.month, value.day} <= index.unitless)
            return "unclear unit" if is_in_fields else "none"
        if isinstance(value, Amount) and value.kind == CODE:
            parts = pattern("[0-9]+").findall(str(value.size))
            is_spelled_out = not self.give_its_kind(figure) and all(self._imply(bare(Decimal(part))) for part in parts)
            return "unclear unit" if is_spelled_out else "none"
        if number is None or value.kind == BARE:
            return "none"
        if value.kind == COUNT:
            return self._support_of_count(figure, number)
        return "unclear unit" if self._any(lambda index: number in index.unitless) else "none"

    def _support_of_count(self, figure: Figure, number: Decimal) -> Support:
        """A number with no unit is taken for this count, unless the texts count the same thing otherwise."""
        is_contested = self.give_its_kind(figure)
        if not figure.certain:
            return "other count" if is_contested else "found"
        if self._any(lambda index: number in index.unitless):
            is_bound_known = any(
                agreement(figure.bound_name, known) == "same"
                for index in self._each_index()
                for known in index.bounds.get(bare(number), ())
            )
            return "found" if is_bound_known and not is_contested else "unclear unit"
        return "unclear unit" if not is_contested and self._any(lambda index: number in index.loose) else "none"

    def _imply(self, value: Value) -> bool:
        return self._any(lambda index: value in index.bounds)

    def _give_in_parts(self, date: Date) -> bool:
        """A text often names the year once, and then only months and days."""
        if date.year is None or not self._imply(Date(date.year)):
            return False
        return self._any(lambda index: date._replace(year=None) in index.yearless_dates)

    def _any(self, holds: Callable[[Index], bool]) -> bool:
        return any(map(holds, self._each_index()))

    def _each_index(self) -> Iterator[Index]:
        """A few texts keep their own indexes, which other cases share. Many are merged, so that look-ups stay quick."""
        if self._beside:
            yield from self._beside._each_index()
        yield from self._indexes
        if self._merged.bounds:
            yield self._merged
        while self._unread:
            index = stated_in(self._unread.popleft()).index
            if len(self._indexes) < _MOST_KEPT_APART:
                self._indexes.append(index)
            else:
                self._merged.update(index)
            yield index
