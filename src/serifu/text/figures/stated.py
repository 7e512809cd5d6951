"""All that a text states exactly, and whether other texts bear it out."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import pairwise

from serifu.regexes import pattern
from serifu.text.figures.contacts import URL, phones_in, shorter_addresses, urls_in
from serifu.text.figures.finding import figures_in_folded
from serifu.text.figures.numerals import NUMBER, number_of
from serifu.text.figures.ranges import is_link
from serifu.text.figures.values import Amount, Date, Figure, Value
from serifu.text.folding import FOLDING, View, fold_keeping_lines
from serifu.text.reading import shown

# A number that fills a field of JSON, of a table or of a "name: value" line, or that ends a row laid out with spaces.
_BEFORE_FIELD = r"""(?m)(?:^|[|=]|(?<![0-9]):|(?<![0-9]),|,(?![0-9]{3}\b)|: ?\[)[ "']*+\Z"""
_AFTER_FIELD = r"""(?m)[ "']*+(?:[|,}]|\][,}]|$)"""
_END_OF_ROW = r"(?m)(?<![^ ~\n])-?[0-9][0-9,.]*+(?:[ ~][0-9][0-9,.]*+){0,8}+ ?$"
_REACH = 8
# Sources are often shared between cases, but a long one is not worth its memory.
_LONGEST_KEPT = 100_000


class Stated:
    """The figures, phone numbers and URLs of a text as a person sees it.

    Finding the way back to the original is slow, so a figure's own span is not in it: ask `span`.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        self._shown = shown(text)
        self._folded = View(self._shown.text, FOLDING, fold_keeping_lines(self._shown.text))
        self.figures = figures_in_folded(self._folded.text)

    @cached_property
    def contacts(self) -> list[Figure]:
        """The phone numbers and URLs."""
        return [*phones_in(self._folded.text), *urls_in(self._text)]

    def certain(self) -> list[Figure]:
        """The figures that can't be idioms or counts."""
        return [figure for figure in self.figures if figure.certain]

    def span(self, figure: Figure) -> tuple[int, int]:
        """Where the figure stands in the text as it was written."""
        if figure.values[0].kind == URL:
            return figure.start, figure.end
        return self._shown.original_span(*self._folded.original_span(figure.start, figure.end))

    def quote(self, figure: Figure) -> str:
        """The figure as it is shown. The end of a range that has no unit of its own comes with the other end."""
        if figure.values[0].kind == URL:
            return self._text[figure.start : figure.end]
        start, end = figure.start, figure.end
        folded = self._folded.text
        if pattern(f"-?{NUMBER}").fullmatch(folded, start, end):
            start, end = self._range_of(figure)
        start, end = self._folded.original_span(start, end)
        return self._shown.text[start:end]

    def _range_of(self, figure: Figure) -> tuple[int, int]:
        index = bisect_left(self.figures, figure.start, key=lambda each: each.start)
        for first, last in pairwise(self.figures[max(0, index - 1) : index + 2]):
            if figure in (first, last) and is_link(self._folded.text[first.end : last.start]):
                return first.start, last.end
        return figure.start, figure.end

    @cached_property
    def implied_values(self) -> set[Value]:
        values: set[Value] = set()
        for figure in (*self.figures, *self.contacts):
            values |= figure.implied_values()
            first = figure.values[0]
            if isinstance(first, Amount) and first.kind == URL:
                values.update(shorter_addresses(first))
        return values

    @cached_property
    def yearless_dates(self) -> set[Date]:
        values = (value for figure in self.figures for value in figure.values)
        return {value for value in values if isinstance(value, Date) and value.year is None}

    @cached_property
    def bare_numbers(self) -> set[Decimal]:
        """Numbers whose unit the text leaves to a heading or a key, as in {"fee": 3300}."""
        text, numbers = self._folded.text, set()
        for found in pattern(f"(-?)((?>{NUMBER}))").finditer(text):
            number = number_of(found[2])
            if number and _is_field(text, *found.span()):
                numbers.add(-number.value if found[1] else number.value)
        return numbers


def _is_field(text: str, start: int, end: int) -> bool:
    if pattern(_END_OF_ROW).match(text, start):
        return True
    is_opened = pattern(_BEFORE_FIELD).search(text, max(0, start - _REACH), start)
    return bool(is_opened and pattern(_AFTER_FIELD).match(text, end))


_kept = lru_cache(maxsize=512)(Stated)


def stated_in(text: str) -> Stated:
    """For a text that many cases may share, such as a source or the system prompt."""
    return _kept(text) if len(text) <= _LONGEST_KEPT else Stated(text)


class Grounds:
    """The texts that a reply may take its figures from. Each is read only when those before it lack a figure."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = [text for text in texts if text]
        self._read: list[Stated] = []

    def _stated(self) -> Iterator[Stated]:
        for position, text in enumerate(self._texts):
            if position == len(self._read):
                self._read.append(stated_in(text))
            yield self._read[position]

    def bear_out(self, figure: Figure) -> bool:
        if any(map(self._imply, figure.values)):
            return True
        if any(isinstance(value, Date) and self._give_in_parts(value) for value in figure.values):
            return True
        return figure.number is not None and any(figure.number in each.bare_numbers for each in self._stated())

    def _imply(self, value: Value) -> bool:
        return any(value in each.implied_values for each in self._stated())

    def _give_in_parts(self, date: Date) -> bool:
        """A text often names the year once, and then only months and days."""
        if date.year is None or not self._imply(Date(date.year)):
            return False
        return any(date._replace(year=None) in each.yearless_dates for each in self._stated())
