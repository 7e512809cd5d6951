"""Finds a Japanese phrase as whole words in any spelling."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from serifu.text.japanese import FORMAL_NOUNS, Word, Words, entries_spelled, split_words
from serifu.text.kana import is_katakana, kanji_in, same_loanword, to_katakana

# Shorter kana words have too many homophones to be told by sound alone.
_KANA_FOR_SOUND = 4
_KANA_FOR_SCRIPT = 3
# How many words one side may split into what the other keeps whole.
_MOST_PARTS = 8


class JapaneseIndex:
    """The words of one text, arranged so that a phrase that is absent costs a few look-ups."""

    def __init__(self, text: str, words: Words) -> None:
        self.text = text
        self.words = words
        self.katakana = to_katakana(text)
        self.starts = set(words.starts)
        self.ends = set(words.ends)
        self._normals = [word.normal for word in words.words]
        # One letter for each word, so that a search for a first sound runs in C.
        self._initials = "".join([word.sound[:1] or " " for word in words.words])
        self._known = set(self._normals)
        self._sounds = "".join([word.sound for word in words.words])

    def find(self, phrase: str) -> Iterator[tuple[int, int, str]]:
        """Every span that is the phrase, with the rule that says so. Spans may overlap."""
        return (hit for hit in self._spans(phrase) if not self._is_derived(hit[0], hit[1]))

    def _is_derived(self, start: int, end: int) -> bool:
        """An affix can make another word, even the opposite one: 不可能 is not 可能, and 今日的 is not about today."""
        negated = start - 1 in self.starts and self.text[start - 1] in "不非未無"
        return negated or (self.text.startswith("的", end) and end + 1 in self.ends)

    def _spans(self, phrase: str) -> Iterator[tuple[int, int, str]]:
        yield from self._same_letters(phrase)
        for parse in _parses(phrase):
            for start in self._openings(parse[0]):
                if found := self._follow(parse, start):
                    yield self.words.starts[start], self.words.ends[found[0] - 1], found[1]

    def _openings(self, first: Word) -> set[int]:
        """The words at which a phrase with this first word could start."""
        starts = set()
        if first.normal in self._known:
            starts = {index for index, normal in enumerate(self._normals) if normal == first.normal}
        initial = first.sound[:1] or " "
        at = self._initials.find(initial) if first.sound in self._sounds else -1
        while at >= 0:
            starts.add(at)
            at = self._initials.find(initial, at + 1)
        return starts

    def _same_letters(self, phrase: str) -> Iterator[tuple[int, int, str]]:
        text, wanted = (self.katakana, to_katakana(phrase)) if len(phrase) >= _KANA_FOR_SCRIPT else (self.text, phrase)
        start = text.find(wanted)
        while start >= 0:
            end = start + len(wanted)
            # The dictionary leaves an unknown compound whole, and a long loanword at its edge is no accident.
            edges = (start in self.starts, end in self.ends)
            if all(edges) or (any(edges) and self._is_part_of_compound(start, end)):
                yield start, end, "same letters"
            start = text.find(wanted, start + 1)

    def _is_part_of_compound(self, start: int, end: int) -> bool:
        """As パスワード is of ワンタイムパスワード. Both parts must be long, or ミッション would be in コミッション."""
        rest = self.text[end : end + 4] if start in self.starts else self.text[max(0, start - 4) : start]
        return end - start >= 5 and len(rest) == 4 and is_katakana(rest + self.text[start:end])

    def _follow(self, parse: Sequence[Word], start: int) -> tuple[int, str] | None:
        """Walks phrase and text together; gives the index after the match and the loosest rule it needed."""
        words = self.words.words
        mine, theirs, rule = 0, start, "same letters"
        by_sound = False
        while mine < len(parse):
            step = _align(parse, mine, words, theirs) if theirs < len(words) else None
            if step is None:
                return None
            mine, theirs = step[0], step[1]
            rule = rule if step[2] == "same letters" else step[2]
            by_sound = by_sound or step[2] == "same reading"
        span, end = words[start:theirs], self.words.ends[theirs - 1]
        if by_sound and parse[-1].kind == "感動詞" and span[-1].kind == "助詞" and self.text[end : end + 1].isalnum():
            return None  # 今晩は雨です sounds like a greeting, and is none.
        return (theirs, rule) if _kana_is_telling(parse, span, by_sound=by_sound) else None


def _kana_is_telling(phrase: Sequence[Word], span: Sequence[Word], *, by_sound: bool) -> bool:
    """Where one side is all kana and the other is not, whether the kana could only mean that word."""
    mine, theirs = ("".join(word.surface for word in side) for side in (phrase, span))
    if bool(kanji_in(mine)) == bool(kanji_in(theirs)):
        return not by_sound or bool(kanji_in(mine)) or len(mine) >= _KANA_FOR_SOUND
    kana, spelled = (theirs, phrase) if kanji_in(mine) else (mine, span)
    if len(kana) > _KANA_FOR_SOUND:
        return True
    if len(spelled) > 1:
        return len(kana) == _KANA_FOR_SOUND or not by_sound
    word = spelled[0]
    if len(phrase) == len(span) and phrase[0].grammar[2] == span[0].grammar[2] == "形状詞可能":
        return True  # Few words describe a quality, so バカ can only be 馬鹿.
    if by_sound:
        return len(kana) == _KANA_FOR_SOUND and not _meanings(kana)
    if word.kind not in ("名詞", "動詞", "形状詞") or word.normal in FORMAL_NOUNS.values():
        return True
    # とる may be 取る, but who writes 採る means something that the kana does not say.
    usual_kanji = kanji_in(word.surface) == kanji_in(word.normal) or not kanji_in(word.normal)
    return usual_kanji and (len(kana) == _KANA_FOR_SOUND or len(_meanings(kana)) < 2)


@lru_cache(maxsize=20_000)
def _meanings(kana: str) -> frozenset[str]:
    """The words that the dictionary knows under this spelling, apart from names, bare sounds and inflected forms."""
    return frozenset(
        word.normal
        for word in entries_spelled(kana)
        if word.grammar[2] != "人名"
        and word.kind != "記号"
        and (not word.inflects or word.grammar[5].startswith("終止"))
    )


@lru_cache(maxsize=20_000)
def _parses(phrase: str) -> list[list[Word]]:
    """The ways to read a phrase. With no sentence around it, the tokenizer's choice is only one of them."""
    usual = split_words(phrase).words
    distinct = {(word.normal, word.reading): [word] for word in entries_spelled(phrase) if [word] != usual}
    return [parse for parse in (usual, *distinct.values()) if parse]


def _align(phrase: Sequence[Word], mine: int, text: Sequence[Word], theirs: int) -> tuple[int, int, str] | None:
    """Pairs the shortest runs of words that are the same; gives where each side goes on."""
    one, other = phrase[mine], text[theirs]
    if one.surface == other.surface:
        return mine + 1, theirs + 1, "same letters"
    if one.normal == other.normal and _same_form(one, other):
        return mine + 1, theirs + 1, "same dictionary word"
    my_end, their_end = mine + 1, theirs + 1
    my_sound, their_sound = one.sound, other.sound
    while my_end - mine <= _MOST_PARTS and their_end - theirs <= _MOST_PARTS:
        if my_sound == their_sound:
            left, right = phrase[mine:my_end], text[theirs:their_end]
            if rule := _same_by_sound(left, right):
                return my_end, their_end, rule
            mine_is_shorter = sum(len(word.reading) for word in left) < sum(len(word.reading) for word in right)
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


def _same_form(one: Word, other: Word) -> bool:
    """One dictionary word covers all of its inflections, and 行けます is not 行きます."""
    if one.inflects or other.inflects:
        # The dictionary also files 診る under 見る. In verbs this short, the kanji carries the meaning.
        kanji = {kanji_in(one.surface), kanji_in(other.surface)} - {""}
        if len(kanji) > 1 and len(one.reading) <= 2:
            return False
        return one.reading.rstrip("ー") == other.reading.rstrip("ー")
    return True


def _same_by_sound(left: Sequence[Word], right: Sequence[Word]) -> str | None:
    one, other = ("".join(word.surface for word in side) for side in (left, right))
    if one == other:
        return "same letters"
    if is_katakana(one) and is_katakana(other):
        return "same loanword" if same_loanword(one, other) else None
    if len({"".join(word.reading for word in side).rstrip("ー") for side in (left, right)}) > 1:
        return None
    fewer, more = sorted((kanji_in(one), kanji_in(other)), key=len)
    remaining = iter(more)
    return "same reading" if all(kanji in remaining for kanji in fewer) else None
