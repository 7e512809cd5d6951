"""Finds a Japanese phrase as whole words in any spelling."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from msgspec import Struct

from serifu.regexes import pattern
from serifu.text.japanese.dictionary import Word, Words, entries_spelled, split_words
from serifu.text.japanese.kana import KANA, is_katakana, kanji_in, loanword_outline, to_katakana
from serifu.text.japanese.spellings import (
    SAME_LETTERS,
    SAME_LOANWORD,
    SAME_READING,
    SAME_WORD,
    kana_is_telling,
    reading_of,
    same_by_sound,
    same_word,
    stands_alone,
    written,
)
from serifu.text.matching.hits import without_overlap

_KANA_FOR_SCRIPT = 3
_SHORTEST_OUTLINE = 4
LOANWORD = "[ァ-ヺ][ァ-ー]{2,}[ァ-ヺー]"
# How many words one side may split into what the other keeps whole.
_MOST_PARTS = 8

Found = tuple[int, int, str]
"""A span of the text, and the rule by which it is the phrase."""


class _Phrase(Struct, frozen=True):
    """`katakana` is its spelling in that script, if it has kana and is long enough for the script not to matter."""

    katakana: str
    parses: list[list[Word]]
    outline: str


class _Step(Struct, frozen=True):
    """Where the phrase and the text go on after words that are the same by `rule`."""

    mine: int
    theirs: int
    rule: str


class JapaneseIndex:
    """The words of one text, arranged so that a phrase that is absent costs a few look-ups."""

    def __init__(self, text: str, words: Words) -> None:
        self.text = text
        self.words = words
        self.starts = set(words.starts)
        self.ends = set(words.ends)
        self._normals = [word.normal for word in words.words]
        self._sounds = [word.sound for word in words.words]
        self._all_sounds = "".join(self._sounds)
        self._initials: str | None = None

    @cached_property
    def _katakana(self) -> str:
        return to_katakana(self.text)

    def find(self, phrase: str) -> list[Found]:
        """Every span that is the phrase, with the rule that says so. Spans may overlap."""
        wanted = _phrase(phrase)
        spans = self._same_letters(phrase, wanted.katakana)
        for parse in wanted.parses:
            for start in self._openings(parse[0]):
                last = self._follow(parse, start)
                if last is not None:
                    spans.append((self.words.starts[start], self.words.ends[last.theirs - 1], last.rule))
        if wanted.outline:
            spans += self._unlisted_loanwords(phrase)
        return self._without_derived(spans) if spans else spans

    def find_letters(self, phrase: str) -> list[Found]:
        """Those spans of `find` that need no walk through the words, since they have the phrase's own letters."""
        return without_overlap(self._without_derived(self._same_letters(phrase, _phrase(phrase).katakana)))

    def _without_derived(self, spans: list[Found]) -> list[Found]:
        return [span for span in spans if not self._is_derived(span[0], span[1])]

    def _is_derived(self, start: int, end: int) -> bool:
        """An affix can make another word, even the opposite one: 不可能 is not 可能, and 今日的 is not about today."""
        negated = start - 1 in self.starts and self.text[start - 1] in "不非未無"
        return negated or (self.text.startswith("的", end) and end + 1 in self.ends)

    def _openings(self, first: Word) -> set[int]:
        """The words at which a phrase with this first word could start."""
        starts = set()
        at = -1
        for _ in range(self._normals.count(first.normal)):
            at = self._normals.index(first.normal, at + 1)
            starts.add(at)
        if first.sound not in self._all_sounds:
            return starts
        if self._initials is None:
            # One letter for each word, so that a search for a first sound runs in C.
            self._initials = "".join([sound[0] if sound else " " for sound in self._sounds])
        initial = first.sound[:1] or " "
        at = self._initials.find(initial)
        while at >= 0:
            starts.add(at)
            at = self._initials.find(initial, at + 1)
        return starts

    def _same_letters(self, phrase: str, katakana: str) -> list[Found]:
        text, wanted = (self._katakana, katakana) if katakana else (self.text, phrase)
        spans = []
        start = text.find(wanted)
        while start >= 0:
            end = start + len(wanted)
            # The dictionary leaves an unknown compound whole, and a long loanword at its edge is no accident.
            edges = (start in self.starts, end in self.ends)
            if all(edges) or (any(edges) and self._is_part_of_compound(start, end)):
                spans.append((start, end, SAME_LETTERS))
            start = text.find(wanted, start + 1)
        return spans

    def _is_part_of_compound(self, start: int, end: int) -> bool:
        """As パスワード is of ワンタイムパスワード. Both parts must be long, or ミッション would be in コミッション."""
        rest = self.text[end : end + 4] if start in self.starts else self.text[max(0, start - 4) : start]
        return end - start >= 5 and len(rest) == 4 and is_katakana(rest + self.text[start:end])

    @cached_property
    def _loanwords(self) -> dict[str, list[tuple[int, int]]]:
        """The spans of the text's runs of katakana, by outline."""
        spans: dict[str, list[tuple[int, int]]] = {}
        for run in pattern(LOANWORD).finditer(self.text):
            spans.setdefault(outline_of(run[0]), []).append(run.span())
        return spans

    def _unlisted_loanwords(self, phrase: str) -> Iterator[Found]:
        """A spelling that the dictionary lacks is no other word, so it may stray further: デスプレー, ディスプレイ."""
        for start, end in self._loanwords.get(outline_of(phrase), ()):
            if not (entries_spelled(phrase) and entries_spelled(self.text[start:end])):
                yield start, end, SAME_LOANWORD

    def _follow(self, parse: Sequence[Word], start: int) -> _Step | None:
        """Walks phrase and text together; gives where the match ends and the loosest rule that it needed."""
        words = self.words.words
        mine, theirs, rule = 0, start, SAME_LETTERS
        by_sound = False
        while mine < len(parse):
            step = _align(parse, mine, words, theirs) if theirs < len(words) else None
            if step is None:
                return None
            mine, theirs = step.mine, step.theirs
            if step.rule != SAME_LETTERS:
                rule = step.rule
            by_sound = by_sound or step.rule == SAME_READING
        if by_sound and self._only_sounds_like(parse, start, theirs):
            return None
        if rule != SAME_LETTERS and not kana_is_telling(parse, words[start:theirs], by_sound=by_sound):
            return None
        return _Step(mine, theirs, rule)

    def _only_sounds_like(self, parse: Sequence[Word], start: int, end: int) -> bool:
        """Whether the sentence shows that these words of it are not the phrase that they sound like."""
        span = self.words.words[start:end]
        after = self.words.ends[end - 1]
        if parse[-1].kind == "感動詞" and span[-1].kind == "助詞" and self.text[after : after + 1].isalnum():
            return True  # 今晩は雨です sounds like a greeting, and is none.
        letters = written(span)
        if len(letters) > _KANA_FOR_SCRIPT or kanji_in(letters) or not kanji_in(written(parse)):
            return False
        return not stands_alone(self.words.words, start, end)


@lru_cache(maxsize=20_000)
def _phrase(phrase: str) -> _Phrase:
    ignores_script = len(phrase) >= _KANA_FOR_SCRIPT and pattern(f"[{KANA}]").search(phrase)
    return _Phrase(to_katakana(phrase) if ignores_script else "", parses_of(phrase), outline_of(phrase))


@lru_cache(maxsize=20_000)
def outline_of(word: str) -> str:
    """Empty for anything but a loanword that is long enough to be known by its outline."""
    outline = loanword_outline(word) if is_katakana(word) else ""
    return outline if len(outline) >= _SHORTEST_OUTLINE else ""


@lru_cache(maxsize=20_000)
def parses_of(phrase: str) -> list[list[Word]]:
    """The ways to read a phrase. With no sentence around it, the tokenizer's choice is only one of them."""
    usual = split_words(phrase).words
    distinct = {(word.normal, word.reading): [word] for word in entries_spelled(phrase) if [word] != usual}
    return [parse for parse in (usual, *distinct.values()) if parse]


def _align(phrase: Sequence[Word], mine: int, text: Sequence[Word], theirs: int) -> _Step | None:
    """Pairs the shortest runs of words that are the same."""
    one, other = phrase[mine], text[theirs]
    if one.surface == other.surface:
        return _Step(mine + 1, theirs + 1, SAME_LETTERS)
    if same_word(one, other, goes_on=mine + 1 < len(phrase)):
        return _Step(mine + 1, theirs + 1, SAME_WORD)
    my_end, their_end = mine + 1, theirs + 1
    my_sound, their_sound = one.sound, other.sound
    while my_end - mine <= _MOST_PARTS and their_end - theirs <= _MOST_PARTS:
        if my_sound == their_sound:
            left, right = phrase[mine:my_end], text[theirs:their_end]
            rule = same_by_sound(left, right)
            if rule:
                return _Step(my_end, their_end, rule)
            mine_is_shorter = len(reading_of(left)) < len(reading_of(right))
        elif their_sound.startswith(my_sound) or my_sound.startswith(their_sound):
            mine_is_shorter = len(my_sound) < len(their_sound)
        else:
            break
        if mine_is_shorter and my_end < len(phrase):
            my_sound += phrase[my_end].sound
            my_end += 1
        elif not mine_is_shorter and their_end < len(text):
            their_sound += text[their_end].sound
            their_end += 1
        else:
            break
    return None
