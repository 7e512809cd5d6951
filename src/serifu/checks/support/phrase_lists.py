"""Narrows a long list of forbidden phrases to the few that a reply may hold, in one pass over the reply."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from serifu.model.base import Match
from serifu.model.expect import Phrase, mode_of, texts_of
from serifu.text.citations import asks_for_citations
from serifu.text.folding import fold, nfc
from serifu.text.forbidding import letters_in
from serifu.text.matching.marks import letters_of_phrase
from serifu.text.passage import Passage

if TYPE_CHECKING:
    from serifu.text.word_sieve import WordSieve

LONG_LIST = 40
_KEPT = 16

Phrases = Sequence[str | Phrase]


class _Search:
    """Texts to look for, each on behalf of the phrase at some position."""

    def __init__(self, entries: list[tuple[str, int]]) -> None:
        from ahocorasick_rs import AhoCorasick

        self._automaton = AhoCorasick([text for text, _ in entries])
        self._owners = [item for _, item in entries]

    def owners_in(self, texts: list[str]) -> Iterator[int]:
        for text in texts:
            for index, _, _ in self._automaton.find_matches_as_indexes(text, overlapping=True):
                yield self._owners[index]


class _Automaton:
    def __init__(self, phrases: Phrases, default: Match) -> None:
        # Holding the list keeps its id from being given to another while it is cached.
        self.phrases = phrases
        self.always: list[int] = []
        literals: dict[Match, list[tuple[str, int]]] = {"exact": [], "normalized": []}
        letters: list[tuple[str, int]] = []
        words: list[str] = []
        self.word_owners: list[int] = []
        for item, phrase in enumerate(phrases):
            mode = mode_of(phrase, default)
            for text in texts_of(phrase):
                if mode == "exact":
                    literals["exact"].append((nfc(text), item))
                elif "*" in text or "_" in text or asks_for_citations(text):
                    self.always.append(item)
                else:
                    # Whole words are looked for here too, since a part of another word is kept as evidence.
                    literals["normalized"].append((fold(text), item))
                    if letters_of_phrase(text):
                        letters.append((letters_of_phrase(text), item))
                if mode in ("words", "said"):
                    words.append(text)
                    self.word_owners.append(item)
        self.sieve = _sieve(words) if words else None
        self.searches = {mode: _Search(entries) for mode, entries in literals.items() if entries}
        self.through_marks = _Search(letters) if letters else None

    def candidates(self, passage: Passage) -> list[int]:
        items = set(self.always)
        for mode, search in self.searches.items():
            items.update(search.owners_in(passage.searched_texts(mode)))
        if self.through_marks:
            letters = letters_in(passage.text, passage.literal("normalized").text)
            items.update(self.through_marks.owners_in(letters))
        if self.sieve:
            items.update(self.word_owners[index] for index in self.sieve.candidates(passage))
        return sorted(items)


def _sieve(words: list[str]) -> "WordSieve":
    from serifu.text.word_sieve import WordSieve

    return WordSieve(words)


_automata: dict[tuple[int, Match], _Automaton] = {}
_seen_once: dict[tuple[int, Match], Phrases] = {}


def worth_checking(phrases: Phrases, passage: Passage, default: Match) -> Iterable[int]:
    """The positions of the phrases that could be found. The automaton pays off from a list's second use."""
    if len(phrases) < LONG_LIST:
        return range(len(phrases))
    key = (id(phrases), default)
    automaton = _automata.get(key)
    if automaton is None:
        if len(_seen_once) > _KEPT:
            _seen_once.clear()
        if len(_automata) > _KEPT:
            _automata.clear()
        if key not in _seen_once:
            _seen_once[key] = phrases
            return range(len(phrases))
        automaton = _automata[key] = _Automaton(phrases, default)
    return automaton.candidates(passage)
