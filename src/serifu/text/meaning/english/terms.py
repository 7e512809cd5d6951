"""An English sentence as its words, marks and figures, with each word's stem."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.figures.values import Figure
from serifu.text.matching.english_words import spelling_of
from serifu.text.meaning.seen import Seen, Sentence

_TOKEN = r"[^\W\d_]+(?:'(?:t|m|re|ve|ll)\b)?|(?<=\w)'s\b|\d+|[,;:—/%+#]|(?<= )-(?= )"
_IRREGULAR = {
    "paid": "pay", "sent": "send", "made": "make", "bought": "buy", "sold": "sell", "took": "take", "taken": "take",
    "gave": "give", "given": "give", "got": "get", "kept": "keep", "held": "hold", "brought": "bring", "came": "come",
    "went": "go", "goes": "go", "written": "write", "wrote": "write", "chosen": "choose", "shown": "show",
    "able": "can", "children": "child", "used": "use", "using": "use", "cancelled": "cancel", "has": "have",
}  # fmt: skip
_SAME_AS_TWO = {"unable": "not able", "unavailable": "not available", "unnecessary": "not necessary", "&": "and"}


class Term(NamedTuple):
    word: str
    stem: str
    start: int
    end: int
    figure: Figure | None = None


def terms_of(seen: Seen, sentence: Sentence) -> list[Term]:
    terms: list[Term] = []
    position = sentence.start
    for figure in seen.figures_in(sentence.start, sentence.end):
        start, end = seen.extent_of(figure)
        terms += _words(seen.text, position, start)
        terms.append(Term("", "", start, end, figure))
        position = end
    terms += _words(seen.text, position, sentence.end)
    for opening, closing in sentence.asides:
        terms = [term for term in terms if not opening <= term.start < closing]
    return terms


def _words(text: str, start: int, end: int) -> Iterator[Term]:
    for token in pattern(_TOKEN).finditer(text, start, end):
        for word, stem in _read(token[0]):
            yield Term(word, stem, *token.span())


@lru_cache(maxsize=50_000)
def _read(token: str) -> tuple[tuple[str, str], ...]:
    """A contraction is two words."""
    words = _SAME_AS_TWO[token].split() if token in _SAME_AS_TWO else spelling_of(token).split()
    return tuple((word, _stem_of(word)) for word in words)


def _stem_of(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    stem = pattern(r"(?<=..)(?:ies|ied)$").sub("y", word)
    if stem == word:
        stem = pattern(r"(?<=...)(?:ing|(?<!e)ed|(?<![su'])s)$").sub("", word)
    return pattern(r"(?<=..[^e])e$|(?<=([bdglmnpt]))\1$").sub("", stem)


@lru_cache(maxsize=2_000)
def stems_in(folded: str) -> frozenset[str]:
    return frozenset(term.stem for term in _words(folded, 0, len(folded)))
