"""Japanese personal names, known from the dictionary and from the words round them. It misses some, and errs."""

from collections.abc import Iterator
from functools import lru_cache

from serifu.regexes import pattern
from serifu.text.folding import NFKC, View
from serifu.text.japanese.dictionary import Word, Words, entries_spelled, split_words
from serifu.text.japanese.kana import KANJI, has_japanese
from serifu.text.reading import shown

Span = tuple[int, int]

_TITLE = "様|さま|さん|殿|氏|君|くん|ちゃん|先生|先輩|社長|部長|課長|係長|主任|店長|教授|博士|医師|選手|宛"
_INTRODUCTION = "と申(?:します|す)"
_ALSO_SAID_OF_THINGS = "と(?:いい|言い)ます|と名乗"
_ANNOUNCING = r"です|でございます"
_LABEL = r"(?:名前|氏名|名義人?|宛名|担当者?|フリガナ|ふりがな)(?:は、?|の| ?: ?| )「?\Z"
_SENTENCE_START = r"(?:\A|[。!「\n]|(?:もしもし|はい|こんにちは|ます)、)\Z"
_AFTER_LABELLED = r"で|と|が|」|[、。,\n]|\Z"
# A name before one of these names a place, a firm or a thing.
_NO_PERSON = (
    "駅|市|区|町|村|県|府|郡|線|店|支店|港|空港|城|寺|神社|川|山|湖|公園|通り|大学|高校|中学|小学|学園|病院|医院|銀行|"
    "ホテル|ビル|商事|商店|工業|電機|運輸|急便|建設|製作|製薬|自動車|時代|幕府|賞|病|式|園|王国|帝国|地方"
)
# Before a title these are nearly always plain words: お客様, パン屋さん, スタッフさん.
_ROLES = (
    "客|皆|みな|みんな|奥|神|王|姫|殿|仏|兄|姉|父|母|嬢|婆|爺|娘|子|孫|嫁|主|上|若|何|私|僕|貴|旦那|主人|坊|赤|"
    "月|日|星|猫|犬|熊|花|魚|本|前|今|一|大|小|新|各|先|後|外|内|方|様|おば|おじ|たく|みや|王子|勇者|天使|女神|"
    ".+[屋家者員]|スタッフ|ドライバー|オーナー|ユーザー?|ゲスト|メンバー|パートナー|オペレーター|"
    "メーカー|ショップ|ママ|パパ|"
    "サンタ|ワン|ネコ|ファン|リスナー|フォロワー|クライアント|シェフ|マスター|ナース|ガイド|アルバイト|バイト|パート"
)
_LETTERS = f"[{KANJI}ァ-ヶーぁ-ゖ]+"
_WITHOUT_HIRAGANA = f"[{KANJI}ァ-ヶー]+"
_LONGEST_KANJI_NAME = 6
_MOST_WORDS = 5
_CUE = (
    rf"(?:{_TITLE})(?<![客皆奥神仕同模多]様)(?<![客皆な母父兄姉く]さ[まん])|"
    rf"{_INTRODUCTION}|{_ALSO_SAID_OF_THINGS}|(?:名前|氏名)[は:：]"
)
_AROUND_CUE = 12


class NameReader:
    """The names in one text, as spans of that text."""

    def __init__(self, text: str) -> None:
        self._view: View = shown(text).then((NFKC,))
        self._text = self._view.text
        self._split: Words = split_words(self._text) if has_japanese(self._text) else Words([], [], [])

    def names(self, *, cued_only: bool = False) -> Iterator[list[tuple[Span, str]]]:
        """Each name's parts, with their spans and their plain spellings."""
        index = 0
        while index < len(self._split.words):
            end = self._cued_end(index)
            if not end and not cued_only:
                end = self._tagged_end(index)
            if end:
                yield [(self._view.original_span(*part), self._text[slice(*part)]) for part in self._parts(index, end)]
            index = end or index + 1

    def word_edges(self) -> set[int]:
        """The offsets at which a word begins or ends."""
        spans = zip(self._split.starts, self._split.ends, strict=True)
        return {edge for span in spans for edge in self._view.original_span(*span)}

    def tagged_words(self) -> set[Span]:
        """The words that the dictionary takes for names where they stand, however short."""
        words = zip(self._split.words, self._split.starts, self._split.ends, strict=True)
        return {self._view.original_span(start, end) for word, start, end in words if _is_tagged(word)}

    def _cued_end(self, first: int) -> int | None:
        """Where a name ends that begins at this word and has a title, an introduction or a label."""
        word = self._split.words[first]
        if word.kind != "名詞" or not pattern(_LETTERS).fullmatch(word.surface):
            return None
        for end in range(first + 1, min(first + _MOST_WORDS, len(self._split.words)) + 1):
            if not self._can_be_one_name(first, end):
                return None
            if self._has_cue(first, end):
                return end
        return None

    def _has_cue(self, first: int, end: int) -> bool:
        """The weaker the cue, the more the first word must look like a name."""
        word = self._split.words[first]
        if self._goes_on(_INTRODUCTION, end):
            return _may_be_name(word) or self._opens_phrase(first)
        if self._has_title(end):
            return _may_be_name(word) or _is_foreign_word(word)
        if not _may_be_name(word):
            return False
        if self._goes_on(_ALSO_SAID_OF_THINGS, end):
            return True
        if self._comes_after(_LABEL, first):
            return self._goes_on(_AFTER_LABELLED, end)
        is_family_name = word.grammar[1] == "固有名詞" and _has_entry_as(word, "姓")
        return is_family_name and self._comes_after(_SENTENCE_START, first) and self._goes_on(_ANNOUNCING, end)

    def _tagged_end(self, first: int) -> int | None:
        """Where a name ends that only the dictionary vouches for."""
        words = self._split.words
        end = first
        while end < len(words) and _is_tagged(words[end]):
            end += 1
        if end == first or self._goes_on(_NO_PERSON, end):
            return None
        if end < len(words) and not self._has_title(end) and _completes(words[first:end], words[end]):
            return end + 1
        alone = words[first].surface if end == first + 1 else ""
        if len(alone) == 1 or pattern("[ぁ-ゖー]+|[ァ-ヶー]{2}").fullmatch(alone):
            return None
        return end

    def _can_be_one_name(self, first: int, end: int) -> bool:
        last = self._split.words[end - 1]
        if end == first + 1 or _is_tagged(last) or last.surface == "・":
            return True
        if pattern(f"{_NO_PERSON}|{_TITLE}|担当|本人|一家|夫妻").fullmatch(last.surface) and not _may_be_name(last):
            return False
        written = self._text[self._split.starts[first] : self._split.ends[end - 1]]
        if len(pattern(f"[{KANJI}]").findall(written)) > _LONGEST_KANJI_NAME:
            return False
        return bool(pattern(_WITHOUT_HIRAGANA).fullmatch(last.surface)) or (last.kind == "名詞" and _may_be_name(last))

    def _has_title(self, end: int) -> bool:
        words = self._split.words
        return end < len(words) and pattern(_TITLE).fullmatch(words[end].surface) is not None

    def _comes_after(self, expression: str, first: int) -> bool:
        start = self._split.starts[first]
        return pattern(expression).search(self._text, max(0, start - _AROUND_CUE), start) is not None

    def _goes_on(self, expression: str, end: int) -> bool:
        return pattern(f" ?(?:{expression})").match(self._text, self._split.ends[end - 1]) is not None

    def _opens_phrase(self, first: int) -> bool:
        word = self._split.words[first]
        if word.grammar[1] == "固有名詞" or pattern("[ァ-ヶー]+").fullmatch(word.surface):
            return True
        return self._comes_after(r"(?:\A|[はの、。「\n])\Z", first) and not pattern(_ROLES).fullmatch(word.surface)

    def _parts(self, first: int, end: int) -> list[Span]:
        """A name is cut after a family name, and at a space or a dot."""
        parts: list[Span] = []
        goes_on = False
        for index in range(first, end):
            word, start, stop = self._split.words[index], self._split.starts[index], self._split.ends[index]
            if word.is_mark:
                goes_on = False
                continue
            if goes_on and parts[-1][1] == start:
                start = parts.pop()[0]
            parts.append((start, stop))
            goes_on = word.grammar[3] != "姓" or stop - start < 2
        return parts


def _is_tagged(word: Word) -> bool:
    return word.grammar[2] == "人名" and has_japanese(word.surface) and not pattern(_TITLE).fullmatch(word.surface)


@lru_cache(maxsize=10_000)
def _may_be_name(word: Word) -> bool:
    """Whether it is a name if a title follows, as 森, 千葉 and any word that the dictionary lacks are."""
    if _is_tagged(word) and len(word.surface) > 1:
        return True
    if pattern(_ROLES).fullmatch(word.surface):
        return False
    if word.grammar[1] == "固有名詞":
        return True
    entries = entries_spelled(word.surface)
    return not entries or any(map(_is_tagged, entries))


def _is_foreign_word(word: Word) -> bool:
    return bool(pattern("[ァ-ヶー]{2,}").fullmatch(word.surface)) and not pattern(_ROLES).fullmatch(word.surface)


def _has_entry_as(word: Word, part_of_name: str) -> bool:
    return any(entry.grammar[3] == part_of_name for entry in entries_spelled(word.surface))


def _completes(name: list[Word], following: Word) -> bool:
    """The dictionary may take a given name for a plain word (高橋|未来), or cut it in two (葛城|悠|人)."""
    if not pattern(f"[{KANJI}]+").fullmatch(following.surface):
        return False
    last = name[-1]
    if len(name) == 1 and last.grammar[3] == "姓":
        return following.kind == "名詞" and _has_entry_as(following, "名")
    return len(name) > 1 and len(last.surface) == len(following.surface) == 1


def likely_names(text: str) -> list[str]:
    """The names that have a cue such as 様. Only the words round a cue are read, so a long text costs little."""
    cues = pattern(_CUE).finditer(text)
    excerpts = dict.fromkeys(_excerpt(text, cue.start(), cue.end()) for cue in cues)
    names = (name for excerpt in excerpts for name in NameReader(excerpt).names(cued_only=True))
    return list(dict.fromkeys("".join(spelling for _, spelling in name) for name in names))


def _excerpt(text: str, start: int, end: int) -> str:
    """The cue with the rest of its phrase, so that one name in many sentences is read once."""
    before = pattern(r"[^\n。、!?！？「」]*\Z").search(text, max(0, start - _AROUND_CUE), start)
    assert before
    if text.startswith(("名前", "氏名"), start):
        return text[start : end + _AROUND_CUE]
    return text[before.start() : end + 1]
