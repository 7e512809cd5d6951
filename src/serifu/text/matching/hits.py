"""The places at which something was found in a text."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple, TypeVar


class Hit(NamedTuple):
    """A span of the original text, and the rule that found it."""

    start: int
    end: int
    rule: str


Found = tuple[int, int, str]
"""As a `Hit`, in the folded text."""
_Place = TypeVar("_Place", bound=Found)


def apart_from(taken: list[_Place], hits: list[_Place]) -> list[_Place]:
    """The hits that overlap none of `taken`, which is in order and without overlap."""
    starts = [start for start, _, _ in taken]
    kept = []
    for hit in hits:
        start, end, _ = hit
        begun = bisect_left(starts, end)
        if not begun or taken[begun - 1][1] <= start:
            kept.append(hit)
    return kept


def positions(wanted: str, text: str) -> Iterable[int]:
    at = text.find(wanted) if wanted else -1
    while at >= 0:
        yield at
        at = text.find(wanted, at + len(wanted))


def without_overlap(hits: Iterable[_Place]) -> list[_Place]:
    """In order. Of two that start together the longer is kept, and of two alike the first."""
    hits = list(hits)
    if len(hits) < 2:
        return hits
    kept: list[_Place] = []
    free_from = 0
    for hit in sorted(hits, key=lambda hit: (hit[0], -hit[1])):
        start, end, _ = hit
        if start >= free_from:
            kept.append(hit)
            free_from = end
    return kept
