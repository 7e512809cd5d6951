"""Decides whether two runs of Japanese words are spellings of the same thing."""

from collections.abc import Sequence
from functools import lru_cache

from serifu.regexes import pattern
from serifu.text.japanese.dictionary import FORMAL_NOUNS, Word, entries_spelled, split_words, synonym_groups
from serifu.text.japanese.kana import KANJI, is_katakana, is_subsequence, kanji_in, same_loanword

SAME_LETTERS = "same letters"
SAME_WORD = "same dictionary word"
SAME_READING = "same reading"
SAME_LOANWORD = "same loanword"

# Shorter kana words have too many homophones to be told by sound alone.
_KANA_FOR_SOUND = 4
_FEWEST_KANA = 3
_VERB_ENDINGS = ("た", "だ", "て", "で", "たい", "ない", "ます", "よう", "ば")
_BEFORE_NOUNS = ("助詞", "連体詞", "形容詞")
_GRAMMATICAL = ("助詞", "助動詞")


def written(words: Sequence[Word]) -> str:
    return "".join([word.surface for word in words])


def reading_of(words: Sequence[Word]) -> str:
    return "".join([word.reading for word in words])


def same_word(one: Word, other: Word, *, goes_on: bool) -> bool:
    """One dictionary word covers all of its inflections, and 行けます is not 行きます."""
    if one.normal != other.normal:
        return goes_on and _is_slurred(one, other)
    if not one.inflects and not other.inflects:
        return True
    # The dictionary also files 診る under 見る. In verbs this short, the kanji carries the meaning.
    kanji = {kanji_in(one.surface), kanji_in(other.surface)} - {""}
    if len(kanji) > 1 and len(one.reading) <= 2:
        return False
    if one.reading.rstrip("ー") == other.reading.rstrip("ー"):
        return True
    return goes_on and _is_slurred(one, other)


def _is_slurred(one: Word, other: Word) -> bool:
    """Speech wears down the last sound of a stem: すみません becomes すいません, and 分からない 分かんない."""
    if one.kind != "動詞" or one.conjugation != other.conjugation or one.form == other.form:
        return False
    if one.form.partition("-")[0] != other.form.partition("-")[0] or one.reading[:-1] != other.reading[:-1]:
        return False
    return one.normal == other.normal or not (kanji_in(one.normal) and kanji_in(other.normal))


def same_by_sound(left: Sequence[Word], right: Sequence[Word]) -> str | None:
    """The rule by which two runs of words that sound alike are the same, if there is one."""
    one, other = written(left), written(right)
    if one == other:
        return SAME_LETTERS
    if is_katakana(one) and is_katakana(other):
        return SAME_LOANWORD if same_loanword(one, other) else None
    reading = reading_of(left)
    if reading.rstrip("ー") != reading_of(right).rstrip("ー"):
        return None
    if _are_synonyms(left, right):
        return SAME_WORD
    fewer, more = sorted((kanji_in(one), kanji_in(other)), key=len)
    if is_subsequence(fewer, more) or _same_compound(one, other):
        return SAME_READING
    return None


def _are_synonyms(left: Sequence[Word], right: Sequence[Word]) -> bool:
    """Words with one sound and one meaning are one word, as 鍵 and カギ are."""
    if len(left) > 1 or len(right) > 1:
        return False
    one, other = left[0], right[0]
    # The dictionary gives a verb in kana the synonyms of all its homophones.
    if one.kind != other.kind or one.inflects:
        return False
    if any(len(_meanings(word.surface)) > 1 for word in (one, other) if not kanji_in(word.surface)):
        return False
    return not synonym_groups(one.surface, one.reading).isdisjoint(synonym_groups(other.surface, other.reading))


def _same_compound(one: str, other: str) -> bool:
    """A native compound, which shows by its kana endings, may differ in one kanji: 引き換え and 引替え."""
    shared = set(kanji_in(one)) & set(kanji_in(other))
    return bool(shared) and all(pattern(f"[{KANJI}][ぁ-ん]").search(side) for side in (one, other))


def kana_is_telling(phrase: Sequence[Word], span: Sequence[Word], *, by_sound: bool) -> bool:
    """Where one side is all kana and the other is not, whether the kana could only mean that word."""
    mine, theirs = written(phrase), written(span)
    if kanji_in(mine) and kanji_in(theirs):
        return True
    if not kanji_in(mine) and not kanji_in(theirs):
        return not by_sound or len(mine) >= _KANA_FOR_SOUND
    kana, spelled = (theirs, phrase) if kanji_in(mine) else (mine, span)
    if len(kana) > _KANA_FOR_SOUND or _are_synonyms(phrase, span):
        return True
    has_honorific = spelled[0].normal == "御"
    if len(spelled) > 1 and has_honorific and _spells_nothing_else(kana):
        return True
    if len(spelled) > 1:
        return len(kana) == _KANA_FOR_SOUND or not by_sound
    if len(phrase) == len(span) and phrase[0].grammar[2] == span[0].grammar[2] == "形状詞可能":
        return True  # Few words describe a quality, so バカ can only be 馬鹿.
    if by_sound:
        return _spells_nothing_else(kana)
    return _dictionary_is_sure(kana, spelled[0])


@lru_cache(maxsize=20_000)
def _spells_nothing_else(kana: str) -> bool:
    """Kana that are no word of their own, such as せいと, can only stand for a word in kanji."""
    if len(kana) < _FEWEST_KANA or _meanings(kana):
        return False
    if len(kana) >= _KANA_FOR_SOUND:
        return True
    # So few may be a loanword that the dictionary lacks, or a form of a verb, such as したい.
    words = split_words(kana).words
    is_verb_form = words[0].inflects and words[-1].surface in _VERB_ENDINGS
    return not is_katakana(kana) and not is_verb_form


def _dictionary_is_sure(kana: str, word: Word) -> bool:
    """The dictionary has filed the kana under this word, but it must choose even among homophones."""
    if word.kind not in ("名詞", "動詞", "形状詞") or word.normal in FORMAL_NOUNS.values():
        return True
    # とる may be 取る, but who writes 採る means something that the kana does not say.
    usual = kanji_in(word.normal)
    if usual and not is_subsequence(kanji_in(word.surface), usual):
        return False
    return len(kana) == _KANA_FOR_SOUND or len(_meanings(kana)) < 2


@lru_cache(maxsize=20_000)
def _meanings(kana: str) -> frozenset[str]:
    """The words that the dictionary knows under this spelling, apart from names, bare sounds and inflected forms."""
    return frozenset(
        word.normal
        for word in entries_spelled(kana)
        if word.grammar[2] != "人名" and word.kind != "記号" and (not word.inflects or word.form.startswith("終止"))
    )


def stands_alone(words: Sequence[Word], start: int, end: int) -> bool:
    """Whether a few kana that the dictionary took to pieces fill the place of one noun.

    They do in では、せいとについて, and they do not in 君のせいと思う or これしかいません.
    """
    follows_a_word = start > 0 and not words[start - 1].is_mark
    if follows_a_word and (words[start - 1].kind not in _BEFORE_NOUNS or words[start].kind in _GRAMMATICAL):
        return False
    if end == len(words) or words[end].is_mark:
        return words[end - 1].kind not in _GRAMMATICAL
    following = words[end]
    return following.grammar[1] in ("格助詞", "係助詞") or following.normal in ("だ", "です")
