"""Finds the words of a point in the sentences of an English reply."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from serifu.text.figures.values import Figure
from serifu.text.meaning.english import vocabulary
from serifu.text.meaning.english.terms import Term, terms_of
from serifu.text.meaning.findings import Place
from serifu.text.meaning.seen import Seen
from serifu.text.meaning.standing_in import stands_for

# The furthest that two words of a point may stand apart.
_REACH = 12


class Claim(NamedTuple):
    """One sentence of a point. `terms` leave out its grammar words and its negation."""

    terms: tuple[Term, ...]
    negations: int
    has_verb: bool
    words: str


class EnglishText:
    def __init__(self, seen: Seen) -> None:
        self.seen = seen
        self._terms: dict[int, list[Term]] = {}

    def terms(self, number: int) -> list[Term]:
        if number not in self._terms:
            self._terms[number] = terms_of(self.seen, self.seen.sentences[number])
        return self._terms[number]

    @staticmethod
    def claims_of(wording: str) -> tuple[Claim, ...]:
        return _claims_of(wording)

    @staticmethod
    def figures_of(claim: Claim) -> list[Figure]:
        return [term.figure for term in claim.terms if term.figure]

    @staticmethod
    def is_negated_apart(claim: Claim) -> bool:
        return claim.negations > 0

    def places(self, claim: Claim, *, any_figure: bool = False) -> Iterator[Place]:
        for number in range(len(self.seen.sentences)):
            terms = self.terms(number)
            for found in _runs(terms, claim.terms, any_figure):
                spans = tuple((terms[at].start, terms[at].end) for at in found)
                figures = tuple(figure for at in found if (figure := terms[at].figure))
                yield Place(number, tuple((at, at) for at in found), spans, figures)


def _runs(terms: list[Term], wanted: tuple[Term, ...], any_figure: bool) -> Iterator[list[int]]:
    """In the point's order, or with two words turned round: "shipping is free" has "free shipping"."""
    for at, term in enumerate(terms):
        if _is(term, wanted[0], any_figure) and (found := _following(terms, at, wanted, any_figure)):
            yield found
        if len(wanted) == 2 and _is(term, wanted[1], any_figure):
            found = _following(terms, at, wanted[::-1], any_figure)
            if found and _may_be_turned(terms, found):
                yield found[::-1]


def _is(term: Term, wanted: Term, any_figure: bool) -> bool:
    if term.figure and wanted.figure:
        return stands_for(term.figure, wanted.figure, any_figure=any_figure)
    return term.stem == wanted.stem and not wanted.figure


def _following(terms: list[Term], first: int, wanted: tuple[Term, ...], any_figure: bool) -> list[int]:
    found = [first]
    for word in wanted[1:]:
        near = range(found[-1] + 1, min(len(terms), found[-1] + _REACH))
        at = next((at for at in near if _is(terms[at], word, any_figure)), None)
        if at is None:
            return []
        found.append(at)
    return found


def _may_be_turned(terms: list[Term], found: list[int]) -> bool:
    between = [term.word for term in terms[found[0] + 1 : found[1]]]
    return not vocabulary.BE.isdisjoint(between) or (not between and terms[found[0]].word in ("free", "required"))


@lru_cache(maxsize=20_000)
def _claims_of(point: str) -> tuple[Claim, ...]:
    text = EnglishText(Seen(point))
    claims = []
    for number, sentence in enumerate(text.seen.sentences):
        terms = text.terms(number)
        negations = sum(term.word in vocabulary.NEGATORS for term in terms)
        kept = [term for term in terms if term.figure or _is_content(term.word)]
        has_verb = any(term.word in vocabulary.AUXILIARIES for term in terms)
        if not kept:
            # The point is a word such as "no" or "IT".
            kept, negations = terms, 0
        if kept:
            claims.append(Claim(tuple(kept), negations, has_verb, text.seen.words_of(sentence)))
    return tuple(claims)


def _is_content(word: str) -> bool:
    return word not in vocabulary.GRAMMAR and word not in vocabulary.NEGATORS and word not in ",;:—-/"
