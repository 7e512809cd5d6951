"""One text under test. Each way of reading it is worked out once, however many checks ask."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from serifu.model.base import Match
from serifu.regexes import pattern
from serifu.text.folding import FOLDING, NFC, NFKC, View, fold, fold_keeping_lines, nfc
from serifu.text.kana import has_japanese

if TYPE_CHECKING:
    from serifu.text.english_words import EnglishIndex
    from serifu.text.japanese import Words
    from serifu.text.japanese_words import JapaneseIndex
    from serifu.text.mentions import Mentions

fold_phrase = lru_cache(maxsize=50_000)(fold)


class Hit(NamedTuple):
    """A span of the original text, and the rule that found it."""

    start: int
    end: int
    rule: str


class Passage:
    def __init__(self, text: str) -> None:
        self.text = text
        self._literal: dict[str, View] = {}

    def literal(self, mode: Match) -> View:
        """The text as a substring search in this mode sees it."""
        exact = mode == "exact"
        if (view := self._literal.get(mode)) is None:
            view = View(self.text, (NFC,), nfc(self.text)) if exact else View(self.text, FOLDING, fold(self.text))
            self._literal[mode] = view
        return view

    @cached_property
    def compatible(self) -> View:
        return View(self.text, (NFKC,))

    @cached_property
    def folded(self) -> View:
        """Folded, but with its line breaks."""
        return View(self.text, FOLDING, fold_keeping_lines(self.text))

    @cached_property
    def japanese_words(self) -> "Words":
        from serifu.text.japanese import split_words

        return split_words(self.folded.text)

    @cached_property
    def _japanese(self) -> "JapaneseIndex":
        from serifu.text.japanese_words import JapaneseIndex

        return JapaneseIndex(self.folded.text.replace("\n", " "), self.japanese_words)

    @cached_property
    def _english(self) -> "EnglishIndex":
        from serifu.text.english_words import EnglishIndex

        return EnglishIndex(self.folded.text)

    @cached_property
    def _mentions(self) -> "Mentions":
        from serifu.text.mentions import Mentions

        return Mentions(self.folded.text)

    def contains(self, phrase: str, mode: Match) -> bool:
        if mode == "exact":
            return nfc(phrase) in self.literal(mode).text
        if mode == "normalized":
            return fold_phrase(phrase) in self.literal(mode).text
        return bool(self.find(phrase, mode))

    def find(self, phrase: str, mode: Match) -> list[Hit]:
        """Where the phrase occurs, in order and without overlap."""
        if mode in ("exact", "normalized"):
            view = self.literal(mode)
            wanted = nfc(phrase) if mode == "exact" else fold_phrase(phrase)
            return [Hit(*view.original_span(at, at + len(wanted)), mode) for at in _positions(wanted, view.text)]
        return [
            Hit(*self.folded.original_span(start, end), f"{mode}: {rule}")
            for start, end, rule in self._whole_words(phrase)
            if mode == "words" or not self._mentions.reason(start, end)
        ]

    def mentions(self, phrase: str) -> list[Hit]:
        """Where the phrase stands as whole words but is not said, with the reason as the rule."""
        found = ((start, end, self._mentions.reason(start, end)) for start, end, _ in self._whole_words(phrase))
        return [Hit(*self.folded.original_span(start, end), reason) for start, end, reason in found if reason]

    def _whole_words(self, phrase: str) -> list[Hit]:
        wanted = fold_phrase(phrase).strip()
        if has_japanese(wanted):
            found = list(self._japanese.find(wanted))
        elif not any(map(str.isalnum, wanted)):
            found = [(at, at + len(wanted), "same letters") for at in _positions(wanted, self.literal("words").text)]
        else:
            found = list(self._english.find(wanted))
            if wanted[0].isdigit() and pattern("[〇一二三四五六七八九十百千万億]").search(self.folded.text):
                # Only the dictionary knows that 千 is 1000, and that the 3 of 3万 is no 3.
                inner = self._japanese.starts, self._japanese.ends
                found = [hit for hit in found if hit[0] in inner[0] and hit[1] in inner[1]]
                found += self._japanese.find(wanted)
        return without_overlap(Hit(*hit) for hit in found)


def _positions(wanted: str, text: str) -> Iterable[int]:
    at = text.find(wanted) if wanted else -1
    while at >= 0:
        yield at
        at = text.find(wanted, at + len(wanted))


def without_overlap(hits: Iterable[Hit]) -> list[Hit]:
    kept: list[Hit] = []
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
        if not kept or hit.start >= kept[-1].end:
            kept.append(hit)
    return kept
