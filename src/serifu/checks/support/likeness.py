"""Finds the most similar of many texts, without comparing them one by one."""

from collections import Counter
from operator import add
from typing import NamedTuple

from serifu.text.folding import fold

_FEW = 4

LetterPair = str
"""Two neighbouring letters, followed by a number for each time that they come again in one text."""


class Likeness(NamedTuple):
    """`share` is the Dice coefficient of letter pairs. `position` counts the texts added before the similar one."""

    share: float
    position: int


class Texts:
    """A set of texts is an integer with one bit for each, so that one operation works on all of them at once."""

    def __init__(self) -> None:
        self.count = 0
        self._holding: dict[LetterPair, int] = {}
        # Most pairs are in few texts, and a list of those is far smaller than a bit for every text.
        self._few_holding: dict[LetterPair, tuple[int, ...]] = {}
        self._of_size: dict[int, int] = {}

    def add(self, text: str) -> None:
        position, pairs = self.count, _letter_pairs(text)
        bit = 1 << position
        self.count += 1
        self._of_size[len(pairs)] = self._of_size.get(len(pairs), 0) | bit
        for pair in pairs:
            if pair in self._holding:
                self._holding[pair] |= bit
                continue
            positions = (*self._few_holding.pop(pair, ()), position)
            if len(positions) > _FEW:
                self._holding[pair] = _as_set(positions)
            else:
                self._few_holding[pair] = positions

    def most_like(self, text: str, least_share: float) -> Likeness | None:
        """The latest of the most similar texts, if it is similar enough."""
        pairs = _letter_pairs(text)
        digits = self._count_shared(pairs)
        found = []
        for size, texts in self._of_size.items():
            both_sizes = size + len(pairs)
            if 2 * min(size, len(pairs)) / both_sizes >= least_share:
                shared, best = _highest_count(digits, texts)
                found.append(Likeness(2 * shared / both_sizes, best.bit_length() - 1))
        return max((each for each in found if each.share >= least_share), default=None)

    def _count_shared(self, pairs: list[LetterPair]) -> list[int]:
        """How many of the pairs each text holds, in binary: for each digit, lowest first, the texts where it is 1."""
        digits = [0] * len(pairs).bit_length()
        for pair in pairs:
            carry = self._holding.get(pair) or _as_set(self._few_holding.get(pair, ()))
            place = 0
            while carry:
                digits[place], carry = digits[place] ^ carry, digits[place] & carry
                place += 1
        return digits


def _as_set(positions: tuple[int, ...]) -> int:
    texts = 0
    for position in positions:
        texts |= 1 << position
    return texts


def _highest_count(digits: list[int], texts: int) -> tuple[int, int]:
    """The highest count among the texts, and those that have it."""
    count = 0
    for place in reversed(range(len(digits))):
        with_digit = texts & digits[place]
        if with_digit:
            count, texts = count + (1 << place), with_digit
    return count, texts


def _letter_pairs(text: str) -> list[LetterPair]:
    letters = "".join(filter(str.isalnum, fold(text))) or text
    counts = Counter(map(add, f"^{letters}", f"{letters}$"))
    repeats = [f"{pair}{again}" for pair, count in counts.items() if count > 1 for again in range(1, count)]
    return [*counts, *repeats]
