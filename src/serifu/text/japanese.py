"""Splits Japanese into words, with each word's dictionary spelling and sound."""

import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from serifu.text.folding import pattern
from serifu.text.kana import KANJI, sound_of, to_katakana

# Sudachi takes 49,149 bytes a call, and its own normalisation may grow the text.
_PIECE = 4000
_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
# Nouns with a grammatical job, which style guides write in kana and the dictionary keeps apart.
FORMAL_NOUNS = {"こと": "事", "もの": "物", "とき": "時", "ところ": "所", "ため": "為", "わけ": "訳", "ほか": "他"}
_local = threading.local()


class Word(Struct, frozen=True, gc=False):
    """A word apart from where it stands. `grammar` is Sudachi's part of speech and conjugation."""

    surface: str
    normal: str
    reading: str
    sound: str
    grammar: tuple[str, ...]

    @property
    def kind(self) -> str:
        return self.grammar[0]

    @property
    def inflects(self) -> bool:
        return self.grammar[4] != "*"

    @property
    def is_mark(self) -> bool:
        return self.grammar[0] in ("補助記号", "空白") or not any(map(str.isalnum, self.surface))


class Words(Struct, frozen=True):
    """The words of a text and where each starts. Plain spaces are left out."""

    words: list[Word]
    starts: list[int]

    def end(self, index: int) -> int:
        return self.starts[index] + len(self.words[index].surface)


@cache
def _dictionary() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="small")


def split_words(text: str) -> Words:
    if not hasattr(_local, "tokenizer"):
        _local.tokenizer = _dictionary().tokenizer(mode="A")
    result = Words([], [])
    text = pattern(r"[\ud800-\udfff]").sub("\ufffd", text)
    position = 0
    for piece in _pieces(text):
        for morpheme in _local.tokenizer.tokenize(piece):
            surface = morpheme.surface()
            end = position + len(surface)
            if surface in ("今晩は", "今日は") and text[end : end + 1].isalnum() and text[end] != "ー":
                # The dictionary takes these for greetings even in 今晩は雨です.
                result.words.extend(split_words(surface[:2]).words + split_words("は").words)
                result.starts.extend((position, position + 2))
            elif surface.strip(" "):
                result.words.append(_word_of(morpheme, surface))
                result.starts.append(position)
            position = end
    return result


def entries_spelled(surface: str) -> list[Word]:
    """Every dictionary word with this very spelling."""
    return [_word_of(entry, surface) for entry in _dictionary().lookup(surface)] if len(surface) < 40 else []


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > _PIECE:
        cuts = (text.rfind(mark, start + _PIECE // 2, start + _PIECE) for mark in "\n。!?、 ")
        end = next((cut + 1 for cut in cuts if cut > 0), 0) or _last_word_break(text, start)
        yield text[start:end]
        start = end
    yield text[start:]


def _last_word_break(text: str, start: int) -> int:
    """With no punctuation to cut at, cut between words, far enough from the end for them to be right."""
    morphemes = _local.tokenizer.tokenize(text[start : start + _PIECE])
    return start + (max(m.begin() for m in morphemes if m.begin() < _PIECE - 50) or _PIECE)


def _word_of(morpheme: Any, surface: str) -> Word:
    return _word(surface, morpheme.normalized_form(), morpheme.reading_form(), morpheme.part_of_speech_id())


@lru_cache(maxsize=50_000)
def _word(surface: str, normal: str, reading: str, grammar_id: int) -> Word:
    grammar = tuple(_dictionary().pos_of(grammar_id))
    normal = (FORMAL_NOUNS.get(surface, normal) if grammar[0] == "名詞" else normal).casefold()
    if grammar[1] == "数詞":
        # 1.10 is not 1.1 when it names a version.
        typed_decimal = pattern(r"[\d,]+\.[\d.]+").fullmatch(surface)
        normal = surface.replace(",", "") if typed_decimal else normal.translate(_DIGITS)
        if any(map(str.isdigit, surface)):
            return Word(surface, normal, f"<{normal}>", f"<{normal}>", grammar)
    if not reading or not pattern(f"[{KANJI}a-z0-9]").search(surface):
        reading = to_katakana(surface)
    return Word(surface, normal, reading, sound_of(reading), grammar)
