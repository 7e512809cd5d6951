"""A text as a person sees it, folded, with its sentences and figures."""

from bisect import bisect_right
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.figures.contacts import emails_in, phones_in, urls_in
from serifu.text.figures.stated import Stated
from serifu.text.figures.values import Figure
from serifu.text.folding import fold_keeping_lines
from serifu.text.japanese.kana import has_japanese
from serifu.text.meaning.courtesy import after_courtesy
from serifu.text.meaning.findings import Span
from serifu.text.measure import sentences
from serifu.text.quotes import paired

_STRIKING = r"(?i)~~|<(?:s|del|strike)\b"
_START, _END = attrgetter("start"), attrgetter("end")


class Sentence(NamedTuple):
    """An aside in round brackets is a sentence of its own, whose `host` is the number of the one that holds it."""

    start: int
    end: int
    asides: tuple[Span, ...] = ()
    host: int | None = None


class Seen:
    """All spans index `text`. `original` leads back to the text as it was written."""

    def __init__(self, written: str) -> None:
        self.written = written
        self.stated = Stated(written)
        self.text = self.stated.folded

    @property
    def has_struck_text(self) -> bool:
        """What is struck out is not said, though the letters are there."""
        return pattern(_STRIKING).search(self.written) is not None

    @cached_property
    def is_japanese(self) -> bool:
        """An English sentence may hold a Japanese name."""
        if pattern("[ぁ-ん]").search(self.text):
            return True
        return has_japanese(self.text) and not pattern("[a-z] [a-z]+ [a-z]").search(self.text)

    @cached_property
    def figures(self) -> list[Figure]:
        """With phone numbers and addresses, in order and without overlap."""
        kept: list[Figure] = []
        every = (*phones_in(self.text), *urls_in(self.text), *emails_in(self.text), *self.stated.figures)
        for figure in sorted(every, key=lambda each: (each.start, -each.end)):
            if not kept or kept[-1].end <= figure.start:
                kept.append(figure)
        return kept

    def figures_in(self, start: int, end: int) -> list[Figure]:
        first = bisect_right(self.figures, start, key=_END)
        return self.figures[first : bisect_right(self.figures, end - 1, key=_START)]

    def extent_of(self, figure: Figure) -> Span:
        """With the words that bound it, as in 14日以内 and "up to 5 kg", unless those are particles or verbs."""
        start, end = figure.start, max(figure.end, figure.word_end)
        if figure.bound is None or figure.bound.name in ("from", "until"):
            return start, end
        if figure.bound.start < start and self.text[figure.bound.start : start].isascii():
            return figure.bound.start, end
        is_one_word = pattern("[^ぁ-ん()]+").fullmatch(self.text, end, figure.bound.end)
        return start, figure.bound.end if is_one_word else end

    @cached_property
    def sentences(self) -> list[Sentence]:
        found: list[Sentence] = []
        for start, end in sentences(self.text):
            asides = self._asides(start, end)
            host = len(found)
            found.append(Sentence(start, end, asides))
            found += [Sentence(opening + 1, closing - 1, host=host) for opening, closing in asides]
        return found

    @cached_property
    def statement_starts(self) -> list[int]:
        """Where each sentence goes on after the courtesy that opens it. That is its end if it holds no more."""
        return [after_courtesy(self.text, sentence.start, sentence.end) for sentence in self.sentences]

    def _asides(self, start: int, end: int) -> tuple[Span, ...]:
        if self.text.find("(", start, end) < 0:
            return ()
        asides: list[Span] = []
        for opening, closing in paired(self.text[start:end], {"(": ")"}):
            opening, closing = opening + start, closing + start
            is_nested = asides and opening < asides[-1][1]
            # The brackets of 1月5日(火) or (03) 1234-5678 may belong to a figure.
            if not is_nested and not self.figures_in(opening, opening + 1):
                asides.append((opening, closing))
        return tuple(asides)

    def words_of(self, sentence: Sentence) -> str:
        return self.text[sentence.start : sentence.end]

    def original(self, span: Span) -> Span:
        return span if self._keeps_offsets else self.stated.span(Figure(*span, values=()))

    @cached_property
    def _keeps_offsets(self) -> bool:
        """Finding the way back is slow, and most replies are folded letter for letter."""
        if len(self.written) != len(self.text):
            return False
        return self.written.casefold() == self.text or "".join(map(_folded_letter, self.written)) == self.text


@lru_cache(maxsize=20_000)
def _folded_letter(letter: str) -> str:
    return fold_keeping_lines(letter)[:1]


def addresses(text: str) -> set[object]:
    return {url.values for url in urls_in(text)}


seen_in = lru_cache(maxsize=4_096)(Seen)
"""For a text that many replies are held against."""
