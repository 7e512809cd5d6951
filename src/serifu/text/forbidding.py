"""Finds what must not be in a text, however it is written. Requiring a phrase is strict, and forbidding one is not."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from serifu.model.base import Match
from serifu.text.folding import View, fold
from serifu.text.matching import marks
from serifu.text.matching.hits import Hit, apart_from, without_overlap
from serifu.text.passage import Passage, fold_phrase
from serifu.text.reading import may_read_differently, shown


def find_forbidden(phrase: str, passage: Passage, mode: Match = "normalized") -> list[Hit]:
    """Where a person would read the phrase: as `Passage.find`, and also through any marks between its letters."""
    hits = passage.find(phrase, mode)
    if mode == "exact":
        return hits
    hidden = find_drawn_out(phrase, passage) if mode != "normalized" else []
    if _may_be_behind_marks(phrase, passage, mode):
        hidden = without_overlap(unmarked(passage.text).find(phrase, mode) + hidden)
    if not hidden:
        return hits
    if mode == "said":
        hidden = apart_from(passage.mentions(phrase), hidden)
    return sorted(hits + apart_from(hits, hidden))


def _may_be_behind_marks(phrase: str, passage: Passage, mode: Match) -> bool:
    if mode == "normalized":
        return may_be_hidden((phrase,), passage.text, passage.literal(mode).text)
    return marks.has_marks(passage.text)


def find_drawn_out(phrase: str, passage: Passage) -> list[Hit]:
    """Where the phrase is a whole word with a sound drawn out, as バカ is in バーカ."""
    from serifu.text.stretched import find_stretched, may_be_stretched

    if not (passage.readings or may_be_stretched(passage.folded.text)):
        return []
    hits = list(find_stretched(phrase, passage))
    for reading in passage.readings:
        hits += reading.in_original(find_stretched(phrase, reading.passage))
    return without_overlap(hits)


def letters_in(text: str, folded: str) -> list[str]:
    """Nothing but the letters of each reading. A phrase whose letters are in none is not there as a substring."""
    if may_read_differently(text) or marks.may_hide_letters(folded):
        return unmarked(text).letters
    return [marks.letters_of(folded)]


def may_be_hidden(phrases: tuple[str, ...], text: str, folded: str) -> bool:
    """Whether `find_forbidden` could find more than `Passage.find` under `normalized`. Most texts lack some letter."""
    may_have_escapes = "\\" in folded or "&" in folded or "%" in folded
    for phrase in phrases:
        wanted = marks.letters_of_phrase(phrase)
        for letter in "" if may_have_escapes else wanted:
            if letter not in folded:
                break
        else:
            if any(wanted in letters for letters in letters_in(text, folded)):
                return True
    return False


class Unmarked:
    """One text without the marks between its letters."""

    def __init__(self, text: str) -> None:
        self._plain = marks.spelled_plainly(shown(text))
        self._joined: dict[tuple[str, str], list[tuple[View, View, Passage]]] = {}

    @cached_property
    def letters(self) -> list[str]:
        return [marks.letters_of(view.text) for view in self._plain]

    def passages(self) -> list[Passage]:
        """What is searched for a phrase that has no marks of its own."""
        return [passage for _, _, passage in self._readings("", "")]

    def find(self, phrase: str, mode: Match) -> list[Hit]:
        letters = marks.letters_of_phrase(phrase)
        if not letters:
            return []
        kept = marks.marks_of_phrase(phrase)
        has_spaces = " " in fold_phrase(phrase).strip()
        if (mode == "normalized" or kept or has_spaces) and not any(letters in each for each in self.letters):
            return []
        wanted = marks.without_marks(fold(phrase), kept).text
        hits = list(self._find(wanted, mode, kept, between_words=""))
        if has_spaces:
            hits += self._find(wanted, mode, kept, between_words=" ")
        return without_overlap(hits)

    def _find(self, wanted: str, mode: Match, kept: str, between_words: str) -> Iterator[Hit]:
        for plain, joined, passage in self._readings(kept, between_words):
            for hit in passage.find(wanted, mode):
                start, end = plain.original_span(*joined.original_span(hit.start, hit.end))
                # Marks round a phrase hide nothing, and the text that still has them shows its words better.
                if fold(plain.original[start:end]) != passage.text[hit.start : hit.end]:
                    yield Hit(start, end, hit.rule)

    def _readings(self, kept: str, between_words: str) -> list[tuple[View, View, Passage]]:
        key = (kept, between_words)
        if key not in self._joined:
            self._joined[key] = []
            for plain in self._plain:
                joined = marks.without_marks(plain.text, kept, between_words=between_words)
                if joined.text != fold(plain.original):
                    self._joined[key].append((plain, joined, Passage(joined.text)))
        return self._joined[key]


# The checks are applied to one reply after another, so it is the last few that are asked for again.
unmarked = lru_cache(maxsize=4)(Unmarked)
