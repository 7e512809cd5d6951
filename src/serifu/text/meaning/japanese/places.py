"""Finds the words of a point in the sentences of a Japanese reply."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.figures.values import Figure
from serifu.text.japanese.dictionary import Words, split_words
from serifu.text.japanese.kana import kanji_in, to_katakana
from serifu.text.matching.japanese_words import JapaneseIndex
from serifu.text.meaning.findings import Place
from serifu.text.meaning.japanese.terms import CAN, Term, noun_of, spellings_of, terms_of
from serifu.text.meaning.seen import Seen, seen_in
from serifu.text.meaning.standing_in import stands_for

Part = tuple[int, int]
"""The first and the last of a run of terms."""

# A shop says 返品を承ります for 返品できます.
_ACCEPTS = ("承る", "受け付ける", "対応")


class Piece(NamedTuple):
    """A word of a point with its affixes. `term` is the last of them, and has the ending.

    A sentence that has the word in any usual spelling matches `cue`, once its kana are katakana.
    """

    text: str
    keys: frozenset[str]
    term: Term
    cue: re.Pattern[str]


Claim = tuple[Piece, ...]
"""One sentence of a point."""


class JapaneseText:
    """A sentence is split into words only when it may hold a point, since that is most of the cost."""

    def __init__(self, seen: Seen) -> None:
        self.seen = seen
        self._katakana = to_katakana(seen.text)
        self._figures = [seen.figures_in(sentence.start, sentence.end) for sentence in seen.sentences]
        self._words: dict[int, Words] = {}
        self._terms: dict[int, list[Term]] = {}

    @staticmethod
    def claims_of(wording: str) -> tuple[Claim, ...]:
        return _claims_of(wording)

    @staticmethod
    def figures_of(claim: Claim) -> list[Figure]:
        return [piece.term.figure for piece in claim if piece.term.figure]

    @staticmethod
    def is_negated_apart(claim: Claim) -> bool:
        return False

    def terms(self, number: int) -> list[Term]:
        if number not in self._terms:
            sentence = self.seen.sentences[number]
            words = self._words[number] = split_words(self.seen.words_of(sentence))
            spans = zip(words.words, words.starts, words.ends, strict=True)
            placed = [(word, sentence.start + start, sentence.start + end) for word, start, end in spans]
            figures = [(figure, *self.seen.extent_of(figure)) for figure in self._figures[number]]
            for opening, closing in sentence.asides:
                placed = [word for word in placed if not opening <= word[1] < closing]
            self._terms[number] = terms_of(placed, figures)
        return self._terms[number]

    def places(self, claim: Claim, *, any_figure: bool = False) -> Iterator[Place]:
        """Sentences with no cue are searched only if the others have nothing, for the sake of rare spellings."""
        is_found = False
        without_cue = []
        wanted = self.figures_of(claim)
        for number, sentence in enumerate(self.seen.sentences):
            if wanted and not _has_all(self._figures[number], wanted, any_figure):
                continue
            if not all(piece.cue.search(self._katakana, sentence.start, sentence.end) for piece in claim):
                without_cue.append(number)
                continue
            for place in self._places_in(claim, number, any_figure):
                is_found = True
                yield place
        for number in () if is_found else without_cue:
            yield from self._places_in(claim, number, any_figure)

    def _places_in(self, claim: Claim, number: int, any_figure: bool) -> Iterator[Place]:
        """Each time that the claim's last word occurs with the others before it."""
        terms = self.terms(number)
        occurrences = []
        for piece in claim:
            occurrences.append(self._occurrences(piece, number, any_figure))
            if not occurrences[-1]:
                return
        for anchor in occurrences[-1]:
            parts = _nearest(occurrences[:-1], anchor)
            if parts:
                spans = tuple((terms[first].start, terms[last].end) for first, last in parts)
                figures = tuple(figure for first, _ in parts if (figure := terms[first].figure))
                yield Place(number, parts, spans, figures)

    def _occurrences(self, piece: Piece, number: int, any_figure: bool) -> list[Part]:
        terms, wanted = self.terms(number), piece.term.figure
        if wanted:
            figures = ((at, term.figure) for at, term in enumerate(terms) if term.figure)
            return [(at, at) for at, figure in figures if stands_for(figure, wanted, any_figure=any_figure)]
        parts = [(at, at) for at, term in enumerate(terms) if term.key in piece.keys]
        if parts or not piece.term.is_noun:
            return parts
        return list(self._spelled_otherwise(piece.text, number))

    def _spelled_otherwise(self, noun: str, number: int) -> Iterator[Part]:
        """However the dictionary split it."""
        sentence, terms = self.seen.sentences[number], self.terms(number)
        index = JapaneseIndex(self.seen.words_of(sentence), self._words[number])
        for start, end in sorted(
            {(sentence.start + start, sentence.start + end) for start, end, _ in index.find(noun)}
        ):
            # The terms leave out the お of お問い合わせ.
            first = bisect_left(terms, start, key=lambda term: term.start)
            last = bisect_left(terms, end, key=lambda term: term.end)
            if first <= last < len(terms) and terms[first].start == start and terms[last].end == end:
                yield first, last


def _has_all(figures: list[Figure], wanted: list[Figure], any_figure: bool) -> bool:
    if not figures:
        return False
    return all(any(stands_for(figure, each, any_figure=any_figure) for figure in figures) for each in wanted)


def _nearest(earlier: list[list[Part]], anchor: Part) -> tuple[Part, ...]:
    """Japanese puts the predicate last, and the rest in any order."""
    parts = [anchor]
    for occurrences in reversed(earlier):
        free = [part for part in occurrences if part[1] < anchor[0] and part not in parts]
        if not free:
            return ()
        in_order = [part for part in free if part[1] < parts[-1][0]]
        parts.append((in_order or free)[-1])
    return tuple(reversed(parts))


@lru_cache(maxsize=20_000)
def _claims_of(point: str) -> tuple[Claim, ...]:
    text = JapaneseText(seen_in(point))
    claims = (_claim(text.seen.text, text.terms(number)) for number in range(len(text.seen.sentences)))
    return tuple(filter(None, claims))


def _claim(text: str, terms: list[Term]) -> Claim:
    pieces: list[Piece] = []
    for term in terms:
        word, keys = text[term.start : term.end], _keys(term)
        if pieces and _is_one_word(pieces[-1].term, term, text):
            word, keys = pieces.pop().text + word, frozenset()
        pieces.append(Piece(word, keys, term, _cue(word, term)))
    return tuple(pieces)


def _is_one_word(before: Term, term: Term, text: str) -> bool:
    if before.end != term.start or before.figure or term.figure or not (before.is_noun and term.is_noun):
        return False
    is_loanword = all("ァ" <= letter <= "ー" for letter in text[term.start - 1 : term.start + 1])
    return is_loanword or before.kind == "prefix" or term.kind == "suffix"


def _keys(term: Term) -> frozenset[str]:
    """A verb is also found as its noun, as 支払う is in お支払いが可能です."""
    if term.key == CAN:
        return frozenset((CAN, *_ACCEPTS))
    if term.kind == "verb" and len(noun_of(term.key)) > 1:
        return frozenset((term.key, noun_of(term.key)))
    return frozenset((term.key,))


def _cue(word: str, term: Term) -> re.Pattern[str]:
    """How the word begins, in kanji or in kana."""
    if term.figure or term.key == CAN:
        return pattern("")
    beginnings = set()
    for spelling in (word, *spellings_of(term.key)):
        sound = "".join(each.reading for each in split_words(spelling).words)
        length = 2 if term.is_noun else 1
        beginnings |= {re.escape(sound[: length + 1]), re.escape(to_katakana(spelling[:length]))}
        if kanji := kanji_in(spelling):
            beginnings.add("[ァ-ン]*".join(kanji[:length]))
        if not term.is_noun:
            beginnings.add(re.escape(sound[:-1] or sound))
    return re.compile("|".join(sorted(beginnings)))
