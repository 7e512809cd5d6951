"""Tells whether a Japanese sentence is polite (です・ます) or plain."""

from typing import Literal

from serifu.regexes import pattern
from serifu.text.japanese.dictionary import Word

Register = Literal["polite", "plain"]

_HONORIFICS = ("さん", "様", "さま", "君", "くん", "ちゃん", "殿", "どの", "先生", "先輩", "たち")
_PARTS_OF_A_NAME = ("名詞", "代名詞", "接尾辞", "接頭辞")
_FINAL_FORMS = ("終止", "意志", "命令")
_MOST_WORDS_IN_A_NAME = 6
_LONGEST_NAME = 8
_IN_ANY_REGISTER = r"(?:いただきます|ごちそうさまでした|[い行]ってきます)\W*$"
_LIST_ITEM = r"(?:[-・#•*]|\d+[.) ]?(?![\d時分人日月年円個]))"
_TRAILS_OFF = r"(?:\.\.|[、,:―—]|・・)\W*$"
_TO_SOMEONE = ("よ", "ね", "ぞ", "ぜ", "わ", "さ")
# A wish, a guess, a musing or a cry.
_TO_ONESELF = r"(?:たいな?|かもしれない|かな|なあ|なぁ|だろうか|のか|なり)\W*$|^\W*(?:あっ?|えっ?|わあ)、.{1,5}!"
_OF_A_STATE = r"(?:[てで]い[るく]|ある|できる|なる|[らな]れる|いける|と聞く)\W*$"
_SHORTEST_STATE = 12
_SHORTEST_REFLECTION = 18
_POINTS_BACK = (
    r"\W*(?:(?:私|わたし|わたくし|僕)[はも]、?)?"
    r"(?:そう(?!で[すし])|そんな|そのよう|そういう|[そこ]れ(?:が|こそ|だけ|[をは]))"
)


def without_address(words: list[Word]) -> list[Word]:
    """Drops the marks at the end of a sentence, and a name called out after it: 行きましょう、佐伯さん。"""
    words = list(words)
    while words and (words[-1].is_mark or not words[-1].surface.strip("w")):
        words.pop()
    tail = _start_of_name(words)
    if tail is None:
        return words
    while tail and words[tail - 1].is_mark:
        tail -= 1
    return words[:tail]


def _start_of_name(words: list[Word]) -> int | None:
    tail = len(words)
    while tail and len(words) - tail < _MOST_WORDS_IN_A_NAME and words[tail - 1].kind in _PARTS_OF_A_NAME:
        tail -= 1
    if 0 < tail < len(words) and words[tail - 1].is_mark:
        return tail
    # The dictionary splits a name that it lacks, such as ずん子, into any words at all.
    for start in range(len(words) - 1, max(len(words) - _MOST_WORDS_IN_A_NAME, 0), -1):
        if words[start - 1].surface in ("、", ",") and _may_be_a_name(words[start:]):
            return start
    return tail if 0 < tail < len(words) and words[-1].surface in _HONORIFICS else None


def _may_be_a_name(words: list[Word]) -> bool:
    last = words[-1]
    ends_a_clause = last.kind in ("助詞", "助動詞", "感動詞", "副詞", "形容詞") or last.form.startswith(_FINAL_FORMS)
    # The り of ひまり is taken for an ending of the classical language.
    if ends_a_clause and not last.conjugation.startswith("文語"):
        return False
    is_phrase = any(word.is_mark or word.surface in ("は", "が", "を", "の", "に") for word in words[1:])
    return not is_phrase and sum(len(word.surface) for word in words) <= _LONGEST_NAME


def register_of(words: list[Word], sentence: str) -> Register | None:
    """None for a fragment, a list's item, and whatever else is said alike in both."""
    words = without_address(words)
    particles = []
    while words and words[-1].grammar[1] == "終助詞":
        particles.append(words.pop().surface)
    if not words or pattern(_LIST_ITEM).match(sentence) or words[-1].surface == "でしょ":
        return None
    if _ends_politely(words):
        return None if pattern(_IN_ANY_REGISTER).search(sentence[-40:]) else "polite"
    return "plain" if _ends_plainly(words, particles, sentence[-40:]) else None


def mixes_naturally(words: list[Word], sentence: str, polite_next: str) -> bool:
    """Whether a polite speaker might say this plain sentence, which is aimed at nobody.

    `polite_next` is the sentence after it, if that is polite, as in 乗り越えられる。そう信じています。
    """
    last = without_address(words)[-1]
    if pattern(_TO_ONESELF).search(sentence[-20:]):
        return True
    if last.surface in _TO_SOMEONE or last.form.startswith("命令"):
        return False
    if pattern(_POINTS_BACK).match(polite_next):
        return True
    if not last.form.startswith("終止") or last.normal == "だ" or "?" in sentence[-3:]:
        return False
    # A short statement such as すぐ確認する。 is an answer, and a long one is a reflection.
    is_long = len(sentence) >= _SHORTEST_REFLECTION
    if last.normal == "た":
        return bool(polite_next) and is_long
    return (
        bool(polite_next)
        or is_long
        or (len(sentence) >= _SHORTEST_STATE and bool(pattern(_OF_A_STATE).search(sentence)))
    )


def is_soft_invitation(sentence: str) -> bool:
    """Plain speech in the わ and かしら manner says 行きましょう too."""
    return pattern(r"ましょう[かねよ]?\W*$").search(sentence[-20:]) is not None


def has_soft_manner(text: str) -> bool:
    return (
        pattern(r"(?:[^すんた]わ[よね]?|かしら|の[よね]|(?:みたい|そう|[一-龯ァ-ー])[ねよ])[。!?.\n]").search(text)
        is not None
    )


def _ends_politely(words: list[Word]) -> bool:
    # The predicate's own chain of endings: ませ-ん-でし-た.
    chain = len(words) - 1
    while chain and words[chain].kind == "助動詞":
        chain -= 1
    if any(
        word.normal in ("です", "ます") and word.surface.startswith(("です", "でし", "ま")) for word in words[chain:]
    ):
        return True
    return words[-1].normal == "下さる" and words[-1].reading == "クダサイ"


def _ends_plainly(words: list[Word], particles: list[str], ending: str) -> bool:
    last = words[-1]
    is_blunt = not {"ぞ", "ぜ"}.isdisjoint(particles)
    is_mixed = not is_blunt and any(word.normal in ("です", "ます") for word in words)
    if is_mixed or pattern(_TRAILS_OFF).search(ending) or last.normal in ("為さる", "御座る"):
        return False
    is_final_form = last.inflects and last.form.startswith(_FINAL_FORMS)
    is_clause = len(words) > 1 or bool(particles) or last.form.startswith("命令")
    is_closed = bool(particles) or (last.kind != "形容詞" and bool(pattern(r"[。!?]\W*$").search(ending)))
    return is_final_form and is_clause and is_closed
