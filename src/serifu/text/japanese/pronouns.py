"""Japanese words for "I" and "you", and how to tell them from other words that are spelled alike."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.japanese.dictionary import Word, Words
from serifu.text.japanese.kana import to_katakana

_PLURAL = ("たち", "達", "ら", "等", "ども", "共", "タチ", "方", "がた")
_AFTER_A_SUBJECT = "[はがのもにをと、ゃ]|で[すし]|だ[よ。!]|って|ら"


class Pronouns(NamedTuple):
    """Each of `words` lists the spellings of one word. The `ambiguous` spellings are other words too."""

    words: tuple[str, ...]
    ambiguous: str
    only_as_topic: str = ""
    """These are so often something else that they count only before は."""

    def same_word(self, one: str, other: str) -> bool:
        listed = any({one, other} <= set(spellings.split()) for spellings in self.words)
        return listed or to_katakana(one) == to_katakana(other)

    def find(self, spoken: str, split: Words, own: Collection[str]) -> Iterator[re.Match[str]]:
        """Each singular pronoun. The character's own words count too, so that 僕ちん is not read as 僕."""
        ending_at = dict(zip(split.ends, split.words, strict=True))
        starting_at = dict(zip(split.starts, split.words, strict=True))
        spellings = sorted({*" ".join(self.words).split(), *own}, key=len, reverse=True)
        for found in pattern("|".join(map(re.escape, spellings))).finditer(spoken):
            start, end = found.span()
            is_like_oneself = spoken.startswith("らし", end)
            if start not in starting_at or (spoken.startswith(_PLURAL, end) and not is_like_oneself):
                continue
            if found[0] in self.only_as_topic.split() and found[0] not in own:
                counts = end in ending_at and _opens_a_phrase(ending_at.get(start)) and spoken.startswith("は", end)
            elif found[0] in self.ambiguous.split():
                is_whole = end in ending_at or is_like_oneself or spoken.startswith("ゃ", end)
                counts = is_whole and _opens_a_phrase(ending_at.get(start)) and _takes_a_particle(spoken, end)
            else:
                is_pronoun = starting_at[start].kind == "代名詞" or len(found[0]) > 1
                counts = is_like_oneself or (end in ending_at and is_pronoun)
            is_a_cry = found[0] == "オラ" and found[0] * 2 in spoken[max(start - 2, 0) : end + 2]
            if counts and not is_a_cry and not (found[0] == "君" and _ends_a_name(ending_at.get(start))):
                yield found


# 自分 and うち are left out: they are more often something else.
FIRST_PERSON = Pronouns(
    words=(
        "私 わたし ワタシ", "私 わたくし ワタクシ", "あたし アタシ", "あたくし アタクシ", "あたい アタイ",
        "僕 ぼく ボク", "俺 おれ オレ", "俺様 オレ様 おれさま", "儂 わし ワシ", "拙者", "某 それがし",
        "吾輩 我輩 我が輩 わがはい ワガハイ", "妾 わらわ", "余", "朕", "小生", "おいら オイラ", "あっし", "わっち",
        "わい ワイ", "麿", "おら オラ", "あーし アーシ", "わて ワテ", "あたち アタチ わたち",
        "あちし あちき わちき", "僕ちん ぼくちん ボクちん ボクチン", "俺っち おれっち オレっち", "おいどん",
        "拙僧", "小職", "本官", "愚生", "我 われ ワレ", "ウチ", "ミー",
    ),
    ambiguous="某 余 わい ワイ あたい あっし わし ワシ おれ 妾 麿 わらわ ぼく オレ おら あーし わて あたち わたち",
    only_as_topic="我 われ ワレ ウチ ミー",
)  # fmt: skip
# Names and titles, such as お客様 and 先輩, are left out: they may stand for anyone.
SECOND_PERSON = Pronouns(
    words=(
        "あなた アナタ 貴方 貴女 貴男", "あんた アンタ", "君 きみ キミ", "お前 おまえ オマエ", "おめえ おめぇ オメエ",
        "てめえ てめぇ てめー テメエ テメェ テメー", "貴様 きさま キサマ", "貴殿", "貴公", "貴君", "そなた ソナタ",
        "お主 おぬし", "汝 なんじ", "うぬ",
    ),
    ambiguous="きみ きさま なんじ うぬ ソナタ おめえ",
)  # fmt: skip


def _opens_a_phrase(before: Word | None) -> bool:
    return not before or before.is_mark or before.kind != "名詞" or before.grammar[2] == "副詞可能"


def _takes_a_particle(text: str, end: int) -> bool:
    return pattern(_AFTER_A_SUBJECT).match(text, end) is not None


def _ends_a_name(before: Word | None) -> bool:
    """As in 田中君."""
    return not _opens_a_phrase(before)
