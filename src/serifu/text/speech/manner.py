"""How a character speaks: its sentence endings, its pronouns, its register."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.japanese.dictionary import Word
from serifu.text.japanese.kana import has_japanese, to_katakana
from serifu.text.japanese.politeness import (
    has_soft_manner,
    is_soft_invitation,
    mixes_naturally,
    register_of,
    without_address,
)
from serifu.text.japanese.pronouns import Pronouns
from serifu.text.measure import sentences
from serifu.text.passage import Hit, fold_phrase
from serifu.text.speech.address import Name
from serifu.text.speech.dialogue import Dialogue

_LIST_ITEM = r"(?m)^(?:[-*] |[・•※]|#+ |\d{1,2}[.)](?!\d)).*"
_SIGNS_OF_SPEECH = r"[「」!?]|[でま]す|[でま]し[たょ]|ません|ください|[よねぞぜわ]。"
_SHORTEST_NARRATION = 18
_TRAILING = r"[\W_ーっッぁぃぅぇぉw]+$"


class _Sentence(NamedTuple):
    start: int
    end: int
    text: str
    words: list[Word]


class Speech:
    """Spans are offsets into the passage's folded text until a `Hit` is made of them."""

    def __init__(self, dialogue: Dialogue) -> None:
        self._passage = dialogue.passage
        self._dialogue = dialogue

    def says(self, hit: Hit) -> bool:
        """Whether a span of the original text may be the character's own words."""
        return not self._unspoken[hit.start]

    def pronouns(self, kind: Pronouns, own: Collection[str]) -> list[Hit]:
        """Each singular pronoun that is spoken, with its spelling as the rule."""
        text = self._dialogue.may_hold_pronouns
        if not has_japanese(text):
            return []
        found = kind.find(text, self._passage.japanese_words, own)
        return [self._hit(*each.span(), each[0]) for each in found]

    def registers(self) -> Iterator[Hit]:
        """Each spoken sentence whose register is plain to see, with "polite" or "plain" as the rule."""
        spoken = self._sentences
        listed = self._listed_sentences()
        registers = [None if each.start in listed else register_of(each.words, each.text) for each in spoken]
        speaks_politely = "polite" in registers
        speaks_softly = "plain" in registers and has_soft_manner(self._dialogue.spoken)
        for index, (sentence, register) in enumerate(zip(spoken, registers, strict=True)):
            if register == "plain" and speaks_politely:
                polite_next = spoken[index + 1].text if registers[index + 1 : index + 2] == ["polite"] else ""
                if mixes_naturally(sentence.words, sentence.text, polite_next) or self._is_narration(sentence):
                    continue
            if register and not (speaks_softly and is_soft_invitation(sentence.text)):
                yield self._hit(sentence.start, sentence.end, register)

    def sentence_endings(self, endings: Sequence[str]) -> list[Hit]:
        """Each spoken sentence. The rule is "same" if it has one of the endings, and "other kana" if it nearly does."""
        wanted = tuple(_ending(fold_phrase(ending)) for ending in endings)
        in_katakana = tuple(map(to_katakana, wanted))
        hits = []
        for sentence in self._sentences:
            forms, rule = _forms_of(sentence), ""
            if any(form.endswith(wanted) for form in forms):
                rule = "same"
            elif any(to_katakana(form[-30:]).endswith(in_katakana) for form in forms):
                rule = "other kana"
            hits.append(self._hit(sentence.start, sentence.end, rule))
        return hits

    def bare_sentences(self) -> list[str]:
        """Each spoken sentence as far as its ending, without the marks or the name that may follow."""
        return [_bare(_unaddressed(each)) or _ending(each.text) for each in self._sentences]

    def names(self, name: Name, allowed: Collection[str]) -> list[Hit]:
        """Each form of the name that is spoken. Its rule is that of `Name.forms_in`."""
        found = name.forms_in(self._dialogue.may_hold_pronouns, self._passage, allowed)
        return [self._hit(*each) for each in found]

    def _is_narration(self, sentence: _Sentence) -> bool:
        """Beside polite speech, a paragraph that opens in the plain past and has no marks of speech tells a story."""
        text = self._passage.folded.text
        if not text.endswith("\n", 0, sentence.start) or len(sentence.text) < _SHORTEST_NARRATION:
            return False
        paragraph = text[sentence.start : sentence.start + 400].partition("\n")[0]
        return sentence.text.endswith("た。") and not pattern(_SIGNS_OF_SPEECH).search(paragraph)

    def _listed_sentences(self) -> set[int]:
        """Where the sentences start that stand in a list's item, which is written alike in both registers."""
        text = self._passage.folded.text
        in_item = bytearray(len(text))
        for item in pattern(_LIST_ITEM).finditer(text):
            in_item[item.start() : item.end()] = b"\x01" * len(item[0])
        return {sentence.start for sentence in self._sentences if in_item[sentence.start]}

    @cached_property
    def _sentences(self) -> list[_Sentence]:
        spoken = self._dialogue.spoken
        result = [_Sentence(start, end, spoken[start:end], []) for start, end in sentences(spoken)]
        if not has_japanese(spoken):
            return result
        split, index = self._passage.japanese_words, 0
        for sentence in result:
            while index < len(split.words) and split.starts[index] < sentence.end:
                if split.starts[index] >= sentence.start:
                    sentence.words.append(split.words[index])
                index += 1
        return result

    @cached_property
    def _unspoken(self) -> bytearray:
        flags = bytearray(len(self._passage.text) + 1)
        set_aside = [self._passage.folded.original_span(*span) for span in self._dialogue.surely_not_spoken()]
        for start, end in set_aside + self._dialogue.tags:
            flags[start:end] = b"\x01" * (end - start)
        return flags

    def _hit(self, start: int, end: int, rule: str) -> Hit:
        return Hit(*self._passage.folded.original_span(start, end), rule)


def _forms_of(sentence: _Sentence) -> list[str]:
    """The sentence with and without each thing that may follow its ending: marks, a name, a drawn-out vowel."""
    text = sentence.text
    unaddressed = _unaddressed(sentence) or text.rpartition(",")[0]
    forms = [
        form for tail in (text, unaddressed) for form in (tail, tail.rstrip("。.!?…~ "), _ending(tail), _bare(tail))
    ]
    forms += [text[: mark.start()] for mark in pattern("[♪☆★♡♥]").finditer(text, 0, 500)]
    return [*forms, _bare(text).removesuffix("あ")]


def _unaddressed(sentence: _Sentence) -> str:
    """Empty unless the reply is Japanese."""
    return "".join(word.surface for word in without_address(sentence.words))


def _bare(text: str) -> str:
    return text[:-30] + pattern(_TRAILING).sub("", text[-30:])


def _ending(text: str) -> str:
    """Without the punctuation after it, and without the 〜 that people write before an ending."""
    text = text.lstrip("~")
    return (text[:-30] + pattern(r"[\W_]+$").sub("", text[-30:])) or text
