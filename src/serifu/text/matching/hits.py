"""The places at which something was found in a text."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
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


def blanked(text: str, spans: Iterable[tuple[int, int]], filler: str) -> str:
    """The text with each letter of the spans replaced, so that offsets stay as they are."""
    pieces, copied = [], 0
    for start, end in sorted(spans):
        if end > copied:
            pieces += [text[copied:start], filler * (end - max(start, copied))]
            copied = end
    return "".join(pieces) + text[copied:]


class Substrings:
    """Texts to look for, each on behalf of the phrase at some position."""

    def __init__(self, owners: dict[str, list[int]]) -> None:
        from ahocorasick_rs import AhoCorasick

        self._owners = list(owners.values())
        self._automaton = AhoCorasick(list(owners)) if owners else None

    def __bool__(self) -> bool:
        return bool(self._owners)

    def owners_in(self, text: str, breaks: set[int] | None = None) -> Iterator[int]:
        """With `breaks`, a text counts only if it starts and ends at one."""
        if self._automaton is None:
            return
        for index, start, end in self._automaton.find_matches_as_indexes(text, overlapping=True):
            if breaks is None or (start in breaks and end in breaks):
                yield from self._owners[index]
