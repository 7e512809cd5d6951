"""Narrows a long list of forbidden phrases to the few that a reply may hold, in one pass over the reply."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from serifu.model.base import Match
from serifu.model.expect import Phrase, mode_of, texts_of
from serifu.text.citations import asks_for_citations
from serifu.text.folding import fold, nfc
from serifu.text.forbidding import letters_in
from serifu.text.matching.hits import Substrings
from serifu.text.matching.marks import letters_of_phrase
from serifu.text.passage import Passage

if TYPE_CHECKING:
    from serifu.text.word_sieve import WordSieve

LONG_LIST = 40
_KEPT = 16

Phrases = Sequence[str | Phrase]


class _Automaton:
    def __init__(self, phrases: Phrases, default: Match) -> None:
        # Holding the list keeps its id from being given to another while it is cached.
        self.phrases = phrases
        self.always: list[int] = []
        literals: dict[Match, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        letters: dict[str, list[int]] = defaultdict(list)
        words: list[str] = []
        self.word_owners: list[int] = []
        for item, phrase in enumerate(phrases):
            mode = mode_of(phrase, default)
            for text in texts_of(phrase):
                if mode == "exact":
                    literals["exact"][nfc(text)].append(item)
                elif "*" in text or "_" in text or asks_for_citations(text):
                    self.always.append(item)
                else:
                    # Whole words are looked for here too, since a part of another word is kept as evidence.
                    literals["normalized"][fold(text)].append(item)
                    if letters_of_phrase(text):
                        letters[letters_of_phrase(text)].append(item)
                if mode in ("words", "said"):
                    words.append(text)
                    self.word_owners.append(item)
        self.sieve = _sieve(words) if words else None
        self.searches = {mode: Substrings(owners) for mode, owners in literals.items()}
        self.through_marks = Substrings(letters)

    def candidates(self, passage: Passage) -> list[int]:
        items = set(self.always)
        for mode, search in self.searches.items():
            for text in passage.searched_texts(mode):
                items.update(search.owners_in(text))
        if self.through_marks:
            for letters in letters_in(passage.text, passage.literal("normalized").text):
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
