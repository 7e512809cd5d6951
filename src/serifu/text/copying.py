"""Finds where one text copies a stretch of another, allowing for small changes."""

from collections import deque
from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.folding import has_letters
from serifu.text.japanese.kana import KANA, KANJI
from serifu.text.passage import Passage

LEAST_COPIED = 30
"""In kana and kanji. A word of another script counts as two."""

_SHORTEST_ORIGINAL = 12
_SHARE_OF_A_SHORT_ORIGINAL = 0.9
# A copy is a chain of seeds, each this many units long, that come in the same order in both texts.
_SEED = 3
_LONGEST_STEP = 10
_MOST_PLACES = 8

_UNIT = rf"[{KANA}{KANJI}]|[^\W_{KANA}{KANJI}]+"
_QUOTED = r'「[^「」\n]{1,120}」|"[^"\n]{1,240}"'


class _Chain(NamedTuple):
    """Seeds up to the one at `here` in the copy and `there` in the original. `first` is where it starts in the copy."""

    weight: int
    first: int
    here: int
    there: int


class Original:
    """A text that is indexed once, and looked for in many others."""

    def __init__(self, text: str) -> None:
        folded = Passage(text).folded.text
        # A line in quotation marks is one that the bot is meant to say, so it adds no weight.
        unquoted = pattern(_QUOTED).sub(lambda found: " " * len(found[0]), folded)
        counted = unquoted if has_letters(unquoted) else folded
        units = list(pattern(_UNIT).finditer(folded))
        self._weights = [0 if counted[unit.start()] == " " else _weight(unit[0]) for unit in units]
        self._places: dict[tuple[str, ...], list[int]] = {}
        for there, seed in enumerate(_seeds([unit[0] for unit in units])):
            self._places.setdefault(seed, []).append(there)
        most_of_it = max(_SHORTEST_ORIGINAL, sum(self._weights) * _SHARE_OF_A_SHORT_ORIGINAL)
        self._enough = min(LEAST_COPIED, most_of_it)
        is_too_short = sum(self._weights) < _SHORTEST_ORIGINAL
        self._short_wording = "".join(unit[0] for unit in units) if is_too_short else ""

    def is_short_and_whole_in(self, passage: Passage) -> bool:
        """Whether all of it is there, although it is so short that this may be chance."""
        if not self._short_wording:
            return False
        return self._short_wording in "".join(pattern(_UNIT).findall(passage.folded.text))

    def copy_in(self, passage: Passage) -> tuple[int, int] | None:
        """The span of the longest near copy, if one is long enough."""
        units = list(pattern(_UNIT).finditer(passage.folded.text))
        recent: deque[_Chain] = deque()
        best = _Chain(0, 0, 0, 0)
        for here, seed in enumerate(_seeds([unit[0] for unit in units])):
            while recent and here - recent[0].here > _LONGEST_STEP:
                recent.popleft()
            places = self._places.get(seed, ())
            # A seed that stands all over the original says nothing about where a copy is from.
            if 0 < len(places) <= _MOST_PLACES:
                chains = [self._longest_to(here, there, recent) for there in places]
                recent.extend(chains)
                best = max(best, *chains)
        if best.weight < self._enough:
            return None
        return passage.folded.original_span(units[best.first].start(), units[best.here + _SEED - 1].end())

    def _longest_to(self, here: int, there: int, recent: deque[_Chain]) -> _Chain:
        end = there + _SEED
        longest = _Chain(sum(self._weights[there:end]), here, here, there)
        for chain in recent:
            if 0 < there - chain.there <= _LONGEST_STEP:
                added = min(_SEED, here - chain.here, there - chain.there)
                weight = chain.weight + sum(self._weights[end - added : end])
                if weight > longest.weight:
                    longest = _Chain(weight, chain.first, here, there)
        return longest


def _seeds(units: list[str]) -> list[tuple[str, ...]]:
    return [tuple(units[start : start + _SEED]) for start in range(len(units) - _SEED + 1)]


def _weight(unit: str) -> int:
    return 1 if len(unit) == 1 else 2
