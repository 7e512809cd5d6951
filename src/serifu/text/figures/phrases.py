"""Finds a phrase where a text spells its figures in another way."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache

from serifu.text.figures.finding import figures_in_folded
from serifu.text.figures.number_edges import drops_sign
from serifu.text.figures.ranges import is_link
from serifu.text.figures.values import Amount, Figure

_RULE = "same figure"

Found = tuple[int, int, str]
Search = Callable[[str], Sequence[Found]]
"""Finds a folded phrase as whole words, in order and without overlap."""


class FigureIndex:
    """The figures of one folded text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._figures = _certain_figures(text)

    def find(self, phrase: str, search: Search) -> Iterator[Found]:
        """For a phrase that holds a figure. Spells its figures as the text does, and leaves the rest to `search`."""
        wanted = _figures_of_phrase(phrase)
        searched: dict[str, Sequence[Found]] = {}
        for run in self._runs_saying(wanted):
            start, end = run[0].start, run[-1].end
            respelled = self._respelled(phrase, wanted, run)
            if respelled == self._text[start:end]:
                yield start, end, _RULE
                continue
            if respelled not in searched:
                searched[respelled] = search(respelled)
            hits = searched[respelled]
            begun = bisect_right(hits, start, key=lambda hit: hit[0])
            if begun and hits[begun - 1][1] >= end:
                yield hits[begun - 1][0], hits[begun - 1][1], _RULE

    def _runs_saying(self, wanted: list[Figure]) -> Iterator[list[Figure]]:
        """Each run of the text's figures that says the wanted ones, in their order."""
        for index, figure in enumerate(self._figures):
            first = figure if figure.says(wanted[0]) else self._without_sign(figure)
            run = [first, *self._figures[index + 1 : index + len(wanted)]]
            if len(run) == len(wanted) and all(map(Figure.says, run, wanted)):
                yield run

    def _without_sign(self, figure: Figure) -> Figure:
        """A forbidden ¥500 is found in -500円. For a required phrase, the caller rules such a place out."""
        if figure.number is None or figure.number >= 0:
            return figure
        for start in range(figure.start + 1, figure.end):
            if drops_sign(self._text, start):
                amounts = [value for value in figure.values if isinstance(value, Amount)]
                return Figure(start, figure.end, tuple(each._replace(size=-Decimal(each.size)) for each in amounts))
        return figure

    def _respelled(self, phrase: str, wanted: list[Figure], run: list[Figure]) -> str:
        parts = [phrase[: wanted[0].start], self._text[run[0].start : run[0].end]]
        for index in range(1, len(run)):
            my_gap = phrase[wanted[index - 1].end : wanted[index].start]
            their_gap = self._text[run[index - 1].end : run[index].start]
            is_same_gap = (is_link(my_gap) and is_link(their_gap)) or my_gap.strip() == their_gap.strip()
            parts += [their_gap if is_same_gap else my_gap, self._text[run[index].start : run[index].end]]
        return "".join([*parts, phrase[wanted[-1].end :]])


def _certain_figures(folded: str) -> list[Figure]:
    return [figure for figure in figures_in_folded(folded) if figure.certain]


_figures_of_phrase = lru_cache(maxsize=20_000)(_certain_figures)
