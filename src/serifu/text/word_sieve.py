"""Narrows a long list of phrases to the few that `match: words` could find in a text, in one pass over the text."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate

from serifu.regexes import pattern
from serifu.text.folding import has_letters
from serifu.text.forbidding import unmarked
from serifu.text.japanese.dictionary import Word
from serifu.text.japanese.kana import has_japanese, to_katakana
from serifu.text.matching.english_words import EnglishIndex
from serifu.text.matching.hits import Substrings
from serifu.text.matching.japanese_words import LOANWORD, outline_of, parses_of
from serifu.text.matching.marks import has_marks
from serifu.text.passage import Passage, fold_phrase, holds_figure
from serifu.text.stretched import may_be_stretched, short_forms, shortened


class WordSieve:
    """It may keep a phrase that is not there, but never drops one that is."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self._always: set[int] = set()
        self._outlines: dict[str, list[int]] = {}
        # A phrase is found under another sound only if one of its words is. This holds each word's own sound.
        self._by_word: dict[Hashable, dict[str, list[int]]] = {}
        english: dict[str, list[int]] = {}
        letters: dict[str, list[int]] = {}
        sounds: dict[str, list[int]] = {}
        short: dict[str, list[int]] = {}
        for position, phrase in enumerate(phrases):
            wanted = fold_phrase(phrase).strip()
            for form in short_forms(phrase):
                short.setdefault(form, []).append(position)
            if holds_figure(wanted) or wanted[:1].isdigit() or not has_letters(wanted):
                self._always.add(position)
            elif has_japanese(wanted):
                letters.setdefault(to_katakana(wanted), []).append(position)
                self._add_japanese(wanted, position, sounds)
            else:
                english.setdefault(EnglishIndex(wanted).joined, []).append(position)
        self._short = Substrings(short)
        self._always.update(english.pop("", ()))
        self._english, self._letters, self._sounds = Substrings(english), Substrings(letters), Substrings(sounds)

    def _add_japanese(self, phrase: str, position: int, sounds: dict[str, list[int]]) -> None:
        if outline_of(phrase):
            self._outlines.setdefault(outline_of(phrase), []).append(position)
        for parse in parses_of(phrase):
            sound = "".join([word.sound for word in parse])
            if sound:
                sounds.setdefault(sound, []).append(position)
            else:
                self._always.add(position)
            for word in parse:
                for name in _names_of(word):
                    self._by_word.setdefault(name, {}).setdefault(word.sound, []).append(position)

    def candidates(self, passage: Passage) -> set[int]:
        """The positions of the phrases that could be found, in any reading of the passage."""
        found = set(self._always)
        readings = [reading.passage for reading in passage.readings]
        if has_marks(passage.text):
            readings += unmarked(passage.text).passages()
        for each in (passage, *readings):
            if may_be_stretched(each.folded.text):
                found.update(self._short.owners_in(to_katakana(shortened(each.folded.text).text)))
            if self._english:
                found.update(self._english.owners_in(EnglishIndex(each.folded.text).joined))
            if self._letters:
                found.update(self._in_japanese(each.folded.text.replace("\n", " "), each.japanese_words.words))
        return found

    def _in_japanese(self, text: str, words: list[Word]) -> Iterator[int]:
        yield from self._letters.owners_in(to_katakana(text))
        sounds = [word.sound for word in words]
        yield from self._sounds.owners_in("".join(sounds), breaks={0, *accumulate(map(len, sounds))})
        for run in pattern(LOANWORD).findall(text):
            yield from self._outlines.get(outline_of(run), ())
        for word in set(words):
            for name in _names_of(word):
                for sound, owners in self._by_word.get(name, {}).items():
                    if sound != word.sound:
                        yield from owners


def _names_of(word: Word) -> tuple[Hashable, ...]:
    """What a word must share with another to be the same word although it sounds different."""
    if word.kind == "動詞":
        return word.surface, (word.normal, word.reading), (word.conjugation, word.reading[:-1])
    if word.inflects:
        return word.surface, (word.normal, word.reading)
    return word.surface, word.normal
