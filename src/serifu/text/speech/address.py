"""The forms that speech gives to a person's name: 佐伯さん, 佐伯先輩, a bare 佐伯, Mr. Saeki."""

import re
from collections.abc import Collection, Iterator

from serifu.regexes import pattern
from serifu.text.folding import fold
from serifu.text.japanese.dictionary import words_of
from serifu.text.japanese.kana import has_japanese, to_katakana
from serifu.text.passage import Hit, Passage

_HONORIFIC = (
    r"お?(?:兄|姉|にい|ねえ|じい|ばあ|おじ|おば|嬢|坊っ?)(?:さん|ちゃ[んま]|様|さま)|"
    r"さん|サン|さま|サマ|様|く[ー~]?ん|クン|君|ちゃ[ー~]?ん|チャン|ちゃま|たん|っち|ちん|きゅん|りん|ぴょん|殿下?|どの|氏|"
    r"嬢|卿|姫|先輩|せんぱい|センパイ|先生|せんせい?|センセイ?|師匠|博士|教授|陛下|閣下|[一-龯]{1,2}[長官督]|"
    r"-(?:san|sama|kun|chan|senpai|sensei|dono)\b"
)
_TITLE = r"\b(?:mrs?|ms|miss|mister|dr|doctor|prof|professor|sir|lady|lord|master|captain)\.? "
_OF_A_PLACE = "[市町村区県駅家]"


class Name:
    """A person's name, with its family and given names. `others` are names that may share a part with it."""

    def __init__(self, name: str, others: Collection[str] = ()) -> None:
        whole = pattern(rf"^{_TITLE}|(?<=.)(?:{_HONORIFIC})$").sub("", fold(name).strip())
        parts = pattern("[ ・=]").split(whole)
        self._readings: set[str] = set()
        if has_japanese(whole):
            words = [word for word in words_of(whole).words if not word.is_mark]
            if len(parts) == 1 and len(words) == 2 and words[0].grammar[2] == "人名":
                parts = [word.surface for word in words]
            sounds = [word.reading for word in words if word.surface in parts] + list(map(to_katakana, parts))
            self._readings = {each for sound in sounds if len(sound) > 1 for each in (sound, _hiragana(sound))}
        # An initial is no name.
        self._spellings = {whole, "".join(parts), *(part for part in parts if len(part) > 1 or not part.isascii())}
        self._others = [other for other in map(fold, others) if other not in self._spellings]

    def forms_in(self, spoken: str, passage: Passage, allowed: Collection[str]) -> Iterator[Hit]:
        """Spans of the folded text. The rule is "allowed", "other", or "unclear" where it may be no name at all."""
        names = _any_of(self._spellings | self._readings)
        known = _any_of({*allowed, *self._others})
        form = pattern(rf"(?P<title>{_TITLE})?(?P<name>{names})(?P<honorific> ?(?:{_HONORIFIC}))?")
        # A form that is allowed, or another's name, may reach beyond the name in any way.
        within: list[re.Match[str] | None] = [None] * len(spoken)
        for each in pattern(known).finditer(spoken):
            within[each.start() : each.end()] = [each] * len(each[0])
        edges = _Edges(spoken, passage)
        for found in form.finditer(spoken):
            around = within[found.start()]
            if around and around.end() >= found.end():
                if around[0] in allowed:
                    yield Hit(*around.span(), "allowed")
            elif found[0].replace(" ", "") in allowed:
                yield Hit(*found.span(), "allowed")
            elif found["name"] in self._spellings or found["honorific"]:
                rule = edges.rule_for(found)
                if rule:
                    yield Hit(*found.span(), rule)


class _Edges:
    """Tells a name from the same letters in another word."""

    def __init__(self, spoken: str, passage: Passage) -> None:
        self._spoken = spoken
        self._passage = passage
        split = passage.japanese_words if has_japanese(spoken) else None
        self._starting_at = dict(zip(split.starts, split.words, strict=True)) if split else {}
        self._ends = set(split.ends) if split else set()

    def rule_for(self, found: re.Match[str]) -> str:
        """Empty where it is no name."""
        start, end = found.span("name")
        before, after = self._spoken[max(start - 1, 0) : start], self._spoken[end : end + 1]
        is_called_out = not before.isalnum() and not after.isalnum() and after != " "
        if found["name"].isascii():
            if pattern("[a-z0-9]").search(before + after):
                return ""
            if found["title"] or found["honorific"]:
                return "other"
            written = self._passage.text[slice(*self._passage.folded.original_span(start, end))]
            if written.islower():
                return "unclear" if is_called_out else ""
            # Will and Mark may open a sentence as other words.
            opens_a_sentence = not pattern(r"[\w,] ?\Z").search(self._spoken, max(start - 2, 0), start)
            return "unclear" if opens_a_sentence and after == " " else "other"
        word = self._starting_at.get(start)
        if word is None and _same_script(before, found["name"][0]):
            return ""
        if found["honorific"] or is_called_out:
            return "other"
        if end not in self._ends or pattern(_OF_A_PLACE).match(after):
            return ""
        is_ordinary_word = word is not None and word.surface == found["name"] and word.grammar[1] != "固有名詞"
        return "unclear" if is_ordinary_word or _same_script(found["name"][-1], after) else "other"


def _same_script(one: str, other: str) -> bool:
    return pattern("[一-龯]{2}|[ァ-ー]{2}|[ぁ-ん]{2}").fullmatch(one + other) is not None


def _hiragana(katakana: str) -> str:
    return "".join(chr(ord(letter) - 0x60) if "ァ" <= letter <= "ヶ" else letter for letter in katakana)


def _any_of(texts: Collection[str]) -> str:
    return "|".join(map(re.escape, sorted(filter(None, texts), key=len, reverse=True))) or "(?!)"
