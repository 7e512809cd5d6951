"""How a character speaks: its sentence endings, its word for "I", its register."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Literal

from serifu.regexes import pattern
from serifu.text.dialogue import Dialogue
from serifu.text.japanese import Word
from serifu.text.kana import has_japanese
from serifu.text.measure import sentences
from serifu.text.passage import Hit, Passage, fold_phrase

# 自分, うち and 我 are left out: they are more often something else.
_FIRST_PERSON = (
    "私 わたし ワタシ わたくし ワタクシ あたし アタシ あたくし アタクシ あたい アタイ "
    "僕 ぼく ボク 俺 おれ オレ 俺様 オレ様 おれさま わし ワシ 儂 拙者 某 それがし "
    "吾輩 我輩 我が輩 わがはい ワガハイ 妾 わらわ 余 朕 小生 おいら オイラ あっし わっち わい ワイ 麿"
)
# These are other words too, so they count only before a particle that a subject takes.
_AMBIGUOUS = "某 余 わい ワイ あたい あっし わし ワシ おれ 妾 麿 わらわ ぼく オレ"
_PLURAL = ("たち", "達", "ら", "等", "ども", "共", "タチ")
_HONORIFICS = ("さん", "様", "さま", "君", "くん", "ちゃん", "殿", "どの", "先生", "先輩", "たち")
_IN_ANY_REGISTER = r"(?:いただきます|ごちそうさまでした|[い行]ってきます)\W*$"
_TRAILING = r"[\W_ーっッぁぃぅぇぉw]+$"


class Speech:
    """Spans are offsets into the passage's folded text until a `Hit` is made of them."""

    def __init__(self, passage: Passage, speaker: str) -> None:
        self._passage = passage
        self._text = passage.folded.text
        self._dialogue = Dialogue(passage, speaker)
        self._spoken = self._dialogue.spoken()

    @cached_property
    def _sentences(self) -> list[tuple[int, int, list[Word]]]:
        """Each spoken sentence with its words."""
        if not has_japanese(self._text):
            return [(start, end, []) for start, end in sentences(self._spoken)]
        split = self._passage.japanese_words
        result, index = [], 0
        for start, end in sentences(self._spoken):
            words = []
            while index < len(split.words) and split.starts[index] < end:
                if split.starts[index] >= start:
                    words.append(split.words[index])
                index += 1
            result.append((start, end, words))
        return result

    def _hit(self, start: int, end: int, rule: str) -> Hit:
        return Hit(*self._passage.folded.original_span(start, end), rule)

    def says(self, hit: Hit) -> bool:
        """Whether a span of the original text may be the character's own words."""
        return not self._unspoken[hit.start]

    @cached_property
    def _unspoken(self) -> bytearray:
        flags = bytearray(len(self._passage.text) + 1)
        for span in self._dialogue.surely_not_spoken():
            start, end = self._passage.folded.original_span(*span)
            flags[start:end] = b"\x01" * (end - start)
        return flags

    def first_persons(self, own: Collection[str]) -> Iterator[Hit]:
        """Each singular first-person pronoun that is spoken, with its spelling as the rule."""
        if not has_japanese(self._text):
            return
        split = self._passage.japanese_words
        ends = dict(zip(split.ends, split.words, strict=True))
        starts = dict(zip(split.starts, split.words, strict=True))
        # The character's own word goes in too, so that 僕ちん is not read as 僕.
        pronouns = "|".join(map(re.escape, sorted({*_FIRST_PERSON.split(), *own}, key=len, reverse=True)))
        for found in pattern(pronouns).finditer(self._spoken):
            start, end = found.span()
            plural = self._text.startswith(_PLURAL, end) and not self._text.startswith("らし", end)
            if start not in starts or plural:
                continue
            before = ends.get(start)
            if found[0] in _AMBIGUOUS.split():
                opens = not before or before.is_mark or before.kind != "名詞" or before.grammar[2] == "副詞可能"
                if not (opens and pattern("[はがのもにをと、ゃ]|で[すし]|だ[よ。!]|って|ら").match(self._text, end)):
                    continue
                if end not in ends and not self._text.startswith(("ゃ", "らし"), end):
                    continue
            elif not self._text.startswith("らし", end) and (
                end not in ends or (starts[start].kind != "代名詞" and len(found[0]) == 1)
            ):
                continue
            yield self._hit(start, end, found[0])

    def registers(self) -> Iterator[Hit]:
        """Each spoken sentence whose register is plain to see, with "polite" or "plain" as the rule."""
        for start, end, words in self._sentences:
            if register := _register(_without_address(words), self._spoken[start:end]):
                yield self._hit(start, end, register)

    def sentence_endings(self, endings: Sequence[str]) -> list[tuple[Hit, bool]]:
        """Each spoken sentence, and whether it ends in one of `endings`."""
        wanted = tuple(_ending(fold_phrase(ending)) for ending in endings)
        result = []
        for start, end, words in self._sentences:
            sentence = self._spoken[start:end]
            unaddressed = "".join(word.surface for word in _without_address(words)) or sentence.rpartition(",")[0]
            tails = (sentence, unaddressed)
            forms = [form for tail in tails for form in (tail, tail.rstrip("。.!?…~ "), _ending(tail), _bare(tail))]
            forms += [sentence[: mark.start()] for mark in pattern("[♪☆★♡♥]").finditer(sentence, 0, 500)]
            forms += [_bare(sentence).removesuffix("あ")]
            result.append((self._hit(start, end, "ending"), any(form.endswith(wanted) for form in forms)))
        return result


def _bare(text: str) -> str:
    return text[:-30] + pattern(_TRAILING).sub("", text[-30:])


def _ending(text: str) -> str:
    """Without the punctuation after it, and without the 〜 that people write before an ending."""
    text = text.lstrip("~〜")
    return (text[:-30] + pattern(r"[\W_]+$").sub("", text[-30:])) or text


def _without_address(words: list[Word]) -> list[Word]:
    """Drops the marks at the end of a sentence, and a name called out after it: 行きましょう、佐伯さん。"""
    words = list(words)
    while words and (words[-1].is_mark or not words[-1].surface.strip("w")):
        words.pop()
    tail = len(words)
    while tail and len(words) - tail < 6 and words[tail - 1].kind in ("名詞", "代名詞", "接尾辞", "接頭辞"):
        tail -= 1
    called = tail < len(words) and tail and (words[tail - 1].is_mark or words[-1].surface in _HONORIFICS)
    if not called:
        return words
    while tail and words[tail - 1].is_mark:
        tail -= 1
    return words[:tail]


def _register(words: list[Word], sentence: str) -> Literal["polite", "plain"] | None:
    particles = []
    while words and words[-1].grammar[1] == "終助詞":
        particles.append(words[-1].surface)
        words = words[:-1]
    if not words or pattern(r"^(?:[-・#•*]|\d+[.) ]?(?![\d時分人日月年円個]))").match(sentence):
        return None
    last = words[-1]
    if last.surface == "でしょ":
        return None
    # The predicate's own chain of endings: ませ-ん-でし-た.
    chain = len(words) - 1
    while chain and words[chain].kind == "助動詞":
        chain -= 1
    polite = [word for word in words[chain:] if word.normal in ("です", "ます")]
    if any(word.surface.startswith(("です", "でし", "ま")) for word in polite):
        return None if pattern(_IN_ANY_REGISTER).search(sentence) else "polite"
    if last.normal == "下さる" and last.reading == "クダサイ":
        return "polite"
    trails_off = pattern(r"(?:\.\.|[、,:―—]|・・)\W*$").search(sentence)
    blunt = not {"ぞ", "ぜ"}.isdisjoint(particles)
    mixed = not blunt and any(word.normal in ("です", "ます") for word in words)
    if trails_off or mixed or last.normal in ("為さる", "御座る"):
        return None
    final_form = last.inflects and last.grammar[5].startswith(("終止", "意志", "命令"))
    is_clause = len(words) > 1 or particles or last.grammar[5].startswith("命令")
    is_closed = particles or (last.kind != "形容詞" and pattern(r"[。!?]\W*$").search(sentence))
    return "plain" if final_form and is_clause and is_closed else None
