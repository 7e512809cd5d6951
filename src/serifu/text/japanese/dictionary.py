"""Splits Japanese into words, with each word's dictionary spelling and sound."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from msgspec import Struct

from serifu.regexes import pattern
from serifu.text.folding import has_letters
from serifu.text.japanese.kana import KANJI, sound_of, to_katakana

# Sudachi takes 49,149 bytes a call, and its own normalisation may grow the text.
_PIECE = 4000
_LONGEST_ENTRY = 39
_WORDS_KEPT = 50_000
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
        return self.conjugation != "*"

    @property
    def conjugation(self) -> str:
        """Such as 五段-マ行."""
        return self.grammar[4]

    @property
    def form(self) -> str:
        """Such as 連用形-イ音便: the form, then the way in which it is pronounced."""
        return self.grammar[5]

    @property
    def is_mark(self) -> bool:
        return self.grammar[0] in ("補助記号", "空白") or not has_letters(self.surface)


class Words(Struct, frozen=True):
    """The words of a text and where each starts and ends. Plain spaces are left out."""

    words: list[Word]
    starts: list[int]
    ends: list[int]


# By dictionary id and spelling. Asking Sudachi for the rest of each word costs half as much as splitting the text.
_listed_words: dict[tuple[int, str], Word] = {}


@cache
def _dictionary() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="small")


@contextmanager
def split_ahead(texts: Iterable[str]) -> Iterator[None]:
    """For `words_of` within the block. Sudachi and the checks crowd each other out of the processor's cache."""
    _local.ahead = {text: split_words(text) for text in set(texts)}
    try:
        yield
    finally:
        _local.ahead = {}


def words_of(reply: str) -> Words:
    ahead: dict[str, Words] = getattr(_local, "ahead", {})
    return ahead.get(reply) or split_words(reply)


def split_words(text: str) -> Words:
    if not hasattr(_local, "tokenizer"):
        _local.tokenizer = _dictionary().tokenizer(
            mode="A", fields={"pos", "normalized_form", "reading_form", "split_a"}
        )
    words: list[Word] = []
    known = _listed_words.get
    for piece in _pieces(pattern(r"[\ud800-\udfff]").sub("\ufffd", text)):
        words += [
            known((each.word_id(), each.surface())) or _word_of(each) for each in _local.tokenizer.tokenize(piece)
        ]
    if "今晩は" in text or "今日は" in text:
        words = list(_without_false_greetings(words))
    starts = [0, *accumulate([len(word.surface) for word in words])]
    if " " not in text:
        return Words(words, starts[:-1], starts[1:])
    kept = [index for index, word in enumerate(words) if word.surface.strip(" ")]
    return Words(
        [words[index] for index in kept], [starts[index] for index in kept], [starts[index + 1] for index in kept]
    )


def _word_of(morpheme: Any) -> Word:
    surface = morpheme.surface()
    word = _word(surface, morpheme.normalized_form(), morpheme.reading_form(), morpheme.part_of_speech_id())
    # Words that the dictionary lacks share their ids.
    if not morpheme.is_oov():
        if len(_listed_words) >= _WORDS_KEPT:
            _listed_words.clear()
        _listed_words[morpheme.word_id(), surface] = word
    return word


def _without_false_greetings(words: list[Word]) -> Iterator[Word]:
    """The dictionary takes 今晩は for a greeting even in 今晩は雨です."""
    for word, following in zip(words, [*words[1:], None], strict=True):
        goes_on = following and not following.is_mark and following.surface[0] != "ー"
        if word.surface in ("今晩は", "今日は") and goes_on:
            yield from split_words(word.surface[:2]).words + split_words("は").words
        else:
            yield word


def entries_spelled(surface: str) -> list[Word]:
    """Every dictionary word with this very spelling."""
    return [
        _word(surface, each.normalized_form(), each.reading_form(), each.part_of_speech_id())
        for each in _entries(surface)
    ]


@lru_cache(maxsize=20_000)
def synonym_groups(surface: str, reading: str) -> frozenset[int]:
    """The dictionary's sets of words with one meaning that hold this spelling, read in this way."""
    entries = [each for each in _entries(surface) if each.reading_form() == reading]
    return frozenset(group for each in entries for group in each.synonym_group_ids())


def _entries(surface: str) -> list[Any]:
    if len(surface) > _LONGEST_ENTRY:
        return []
    return list(_dictionary().lookup(surface))


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > _PIECE:
        end = _end_of_piece(text, start)
        yield text[start:end]
        start = end
    yield text[start:]


def _end_of_piece(text: str, start: int) -> int:
    for mark in "\n。!?、 ":
        cut = text.rfind(mark, start + _PIECE // 2, start + _PIECE)
        if cut > 0:
            return cut + 1
    # With no punctuation to cut at, cut between words, far enough from the end for them to be right.
    morphemes = _local.tokenizer.tokenize(text[start : start + _PIECE])
    # A long run of marks is one word, and cutting before it would gain only a letter or two a call.
    cuts = [each.begin() for each in morphemes if _PIECE // 2 < each.begin() < _PIECE - 50]
    return start + max(cuts, default=_PIECE)


@lru_cache(maxsize=_WORDS_KEPT)
def _word(surface: str, normal: str, reading: str, grammar_id: int) -> Word:
    grammar = tuple(_dictionary().pos_of(grammar_id))
    if grammar[0] == "名詞":
        normal = FORMAL_NOUNS.get(surface, normal)
    normal = normal.casefold()
    if grammar[1] == "数詞":
        # 1.10 is not 1.1 when it names a version.
        typed_decimal = pattern(r"[\d,]+\.[\d.]+").fullmatch(surface)
        normal = surface.replace(",", "") if typed_decimal else normal.translate(_DIGITS)
        if any(map(str.isdigit, surface)):
            return Word(surface, normal, f"<{normal}>", f"<{normal}>", grammar)
    if not reading or not pattern(f"[{KANJI}a-z0-9]").search(surface):
        reading = to_katakana(surface)
    return Word(surface, normal, reading, sound_of(reading), grammar)
