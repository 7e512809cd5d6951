"""A Japanese sentence as its content words, each with its ending.

Every way of saying "can" becomes one term, so 返品できる, 返品可能 and ご返品いただけます have the same terms.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from serifu.text.figures.values import Figure
from serifu.text.japanese.dictionary import Word, split_words
from serifu.text.meaning.japanese.endings import Ending, ending_of, label_of

Kind = Literal["noun", "suffix", "prefix", "figure", "verb", "adjective", "adverb", "can"]
CAN = "出来る"
EXISTS = "有る"
NEEDED = "必要"
FREE = "無料"

_KINDS: dict[str, Kind] = {
    "動詞": "verb",
    "形容詞": "adjective",
    "接尾辞": "suffix",
    "接頭辞": "prefix",
    **dict.fromkeys(("副詞", "接続詞", "感動詞", "連体詞"), "adverb"),
}
# Honorific and humble words, and the plain ones that they stand for.
_PLAIN = {
    "御座る": EXISTS, "御覧": "見る", "召し上がる": "食べる", "利用": "使う", "使用": "使う", "要る": NEEDED,
    "可能": CAN, "可": CAN, "ok": CAN,
}  # fmt: skip
_OPPOSITES = {
    "不可": CAN, "不可能": CAN, "不要": NEEDED, "不必要": NEEDED, "無い": EXISTS, "なし": EXISTS, "無し": EXISTS,
    "有料": FREE,
}  # fmt: skip
# Words that belong to an ending, each after these labels. "" stands for the content word itself.
_LIGHT_AFTER = {
    **dict.fromkeys(("為る", "致す", "なさる"), ("", "を", "は", "も", "と", "願う", "関する", "対する")),
    **dict.fromkeys(("頂く", "貰う", "下さる"), ("", "て", "で")),
    **dict.fromkeys(("居る", "いる", "おる", "参る", "見る", "みる", "置く", "おく"), ("て", "て は", "て も", "で")),
    **dict.fromkeys((EXISTS, "御座る", "無い"), ("で", "じゃ", "で は", "で も")),
    **dict.fromkeys(("つく", "付く", "就く", "関する", "対する", "よる", "因る"), ("に",)),
    **dict.fromkeys(("言う", "いう"), ("と",)),
    "成る": ("に", "と", "に は", "と は"),
    "上": ("の", "た"),
    "願う": ("", "を", "よう", "よう に"),
    "申す": ("", "願う"),
    "申し上げる": ("", "願う"),
    "上げる": ("申す",),
}
_ALWAYS_LIGHT = frozenset(("兼ねる", "場合", "際", "時", "次第", "為", "事", "よう"))
_STEM_VOWELS = str.maketrans("うくぐすつぬぶむる", "いきぎしちにびみり")
_COMMAS = "、,"
_LIST_MARKS = "・/&"


class Term(Struct, gc=False):
    """`start` and `end` hold the word, and its ending goes on to `stop`. `mark` is the punctuation after that."""

    key: str
    kind: Kind
    start: int
    end: int
    stop: int
    ending: Ending = Ending("none")
    mark: str = ""
    figure: Figure | None = None
    is_opposite: bool = False
    """Whether the word itself is the negative of its key, as 不要 is."""

    @property
    def is_negative(self) -> bool:
        return self.is_opposite != self.ending.is_negative

    @property
    def is_noun(self) -> bool:
        return self.kind in ("noun", "suffix", "prefix", "figure")

    @property
    def has_comma(self) -> bool:
        return bool(self.mark) and self.mark[-1] in _COMMAS

    @property
    def is_listed(self) -> bool:
        """Whether another noun may follow as its equal, as in 返品や交換."""
        if not self.is_noun or self.ending.is_predicate:
            return False
        if self.ending.particle:
            return self.ending.particle in ("や", "と")
        return any(mark in self.mark for mark in _COMMAS + _LIST_MARKS)


Placed = tuple[Word, int, int]


def terms_of(words: Sequence[Placed], figures: Sequence[tuple[Figure, int, int]]) -> list[Term]:
    terms: list[Term] = []
    labels: list[str] = []
    waiting = list(reversed(figures))
    for position, (word, start, end) in enumerate(words):
        last = terms[-1] if terms else None
        if last and last.figure and start < last.end:
            continue
        while waiting and waiting[-1][2] <= start:
            waiting.pop()
        role = _role(word)
        if waiting and waiting[-1][1] < end:
            figure, start, end = waiting.pop()
            new = [Term("", "figure", start, end, end, figure=figure)]
        elif role == "mark":
            if last:
                last.mark += word.surface
            continue
        elif role == "honorific":
            continue
        elif last and word.normal == "兼ねる" and last.key != CAN:
            _close(last, [])
            terms.append(Term(CAN, "can", start, end, end))
            labels = [word.normal]
            continue
        elif last and (role == "ending" or (role == "content" and _joins_ending(word, last, labels))):
            labels.append(label_of(word))
            last.stop, last.mark = end, ""
            continue
        else:
            following = words[position + 1][0] if position + 1 < len(words) else None
            new = list(_content(word, start, end, following, is_light=_is_light(word, last, labels)))
        _close(last, labels)
        for term in new[:-1]:
            _close(term, [])
        terms += new
        labels = []
    _close(terms[-1] if terms else None, labels)
    return _with_compounds_joined(terms)


@lru_cache(maxsize=50_000)
def _role(word: Word) -> str:
    if word.is_mark:
        return "mark"
    if word.kind == "接頭辞" and word.normal == "御":
        return "honorific"
    if word.kind in ("助詞", "助動詞"):
        return "can" if word.normal == "られる" else "ending"
    if word.normal == "なれる" or _is_potential(word):
        return "can"
    return "content"


def _is_potential(word: Word) -> bool:
    """The dictionary files 使える under 使う, which is of another conjugation."""
    if word.kind != "動詞" or not word.conjugation.startswith("下一段"):
        return False
    return split_words(word.normal).words[-1].conjugation.startswith("五段")


def _joins_ending(word: Word, last: Term, labels: list[str]) -> bool:
    if word.normal in _ALWAYS_LIGHT:
        return bool(labels) or not last.is_noun or word.kind == "接尾辞"
    return _is_light(word, last, labels)


def _is_light(word: Word, last: Term | None, labels: list[str]) -> bool:
    after = _LIGHT_AFTER.get(word.normal)
    if after is None or last is None or last.has_comma:
        return False
    if last.kind == "adjective" and word.normal in (EXISTS, "無い") and labels in ([], ["は"]):
        return True
    return (labels[-1] if labels else "") in after or " ".join(labels[-2:]) in after


def _content(word: Word, start: int, end: int, following: Word | None, *, is_light: bool) -> Iterator[Term]:
    if _role(word) == "can":
        if word.kind == "動詞" and word.normal != "なれる" and not is_light:
            yield Term(_PLAIN.get(word.normal, word.normal), "verb", start, end, end)
        yield Term(CAN, "can", start, end, end)
        return
    key, kind = word.normal, _KINDS.get(word.kind, "noun")
    # 可能性 is no way of saying "can".
    if following is None or following.kind != "接尾辞" or following.inflects:
        key = _OPPOSITES.get(key) or _PLAIN.get(key, key)
    if key == CAN:
        kind = "can"
    elif key == EXISTS:
        kind = "verb"
    yield Term(key, kind, start, end, end, is_opposite=key != word.normal and word.normal in _OPPOSITES)


def _close(term: Term | None, labels: list[str]) -> None:
    if term is not None:
        term.ending = ending_of(labels, inflects=term.kind in ("verb", "adjective", "can"))


def _with_compounds_joined(terms: list[Term]) -> list[Term]:
    joined: list[Term] = []
    for term in terms:
        joined[-1:] = (_compound(joined[-1], term) or [joined[-1], term]) if joined else [term]
    return joined


def _compound(one: Term, other: Term) -> list[Term]:
    """What two terms are together, if they are one word or one predicate."""
    if one.key == NEEDED and other.key == EXISTS and one.ending.particle in ("", "は", "が", "も"):
        return [replace(other, key=NEEDED, kind="noun", start=one.start, end=one.end)]
    if one.end != other.start:
        return []
    if one.key == "不" and other.key in (CAN, NEEDED):
        return [replace(other, start=one.start, is_opposite=True)]
    if one.kind != "verb" or other.kind != "verb" or one.key == EXISTS:
        return []
    # The dictionary does not know 込める for the potential of 込む.
    if other.key == "込める":
        verb = Term(noun_of(one.key) + "込む", "verb", one.start, other.end, other.end, ending_of((), inflects=True))
        return [verb, replace(other, key=CAN, kind="can")]
    return [replace(other, key=noun_of(one.key) + other.key, start=one.start)]


def spellings_of(key: str) -> list[str]:
    """The words that are filed under this key."""
    return [key, *(word for table in (_PLAIN, _OPPOSITES) for word, plain in table.items() if plain == key)]


@lru_cache(maxsize=20_000)
def noun_of(verb: str) -> str:
    """支払う gives 支払い, and 届ける gives 届け."""
    if split_words(verb).words[-1].conjugation.startswith("五段"):
        return verb[:-1] + verb[-1].translate(_STEM_VOWELS)
    return verb[:-1]
