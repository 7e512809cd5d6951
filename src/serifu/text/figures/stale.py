"""Figures of a reference that its sources have replaced."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from serifu.text.figures.stated import Grounds, stated_in
from serifu.text.figures.values import Figure

_MOST_QUOTED = 5


class Stale(NamedTuple):
    """`current` quotes the first few figures of that kind that the sources give."""

    figure: Figure
    quote: str
    current: list[str]


def stale_figures(reference: str, sources: Sequence[str], users_words: Iterable[str]) -> list[Stale]:
    """A figure that the user gave is not the sources' to bear out."""
    stated, grounds, asked = stated_in(reference), Grounds(sources), Grounds(users_words)
    found = []
    for figure in stated.claims():
        if grounds.support(figure) != "none" or asked.name(figure):
            continue
        current = list(islice(_of_its_kind(figure, sources), _MOST_QUOTED))
        if current:
            found.append(Stale(figure, stated.quote(figure), current))
    return found


def _of_its_kind(figure: Figure, sources: Sequence[str]) -> Iterable[str]:
    topics = figure.topics()
    for stated in map(stated_in, sources):
        if not topics.isdisjoint(stated.index.topics):
            yield from (stated.quote(other) for other in stated.claims() if not topics.isdisjoint(other.topics()))
