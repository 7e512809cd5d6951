"""What a number counts. Any word that follows it may be a counter, so the lists here only tell which are the same."""

from typing import NamedTuple

from serifu.regexes import pattern

COMMON = (
    "[人名個件回冊枚本台点泊倍階席室部社校軒杯匹頭羽箱袋錠粒着足口桁位票問曲話巻章条]|[かヶヵカケ箇][国所]|種類|文字"
)
"""Counters that make a count even of a kanji numeral, which may otherwise open a word such as 九州."""

_SAME = {
    "人": "名 people person guest", "回": "度 time", "ポイン": "pt point", "ページ": "頁 page", "字": "文字 character",
    "冊": "book", "泊": "night", "か国": "country", "室": "部屋 room", "倍": "x",
}  # fmt: skip
_USUAL = {other: usual for usual, others in _SAME.items() for other in others.split()}
# The rest of a run of kanji is often another word, as in 5冊貸出可.
_JAPANESE = (
    " ?(?!以[上下内降前後]|未満|程度|前後|迄|超|.曜)"
    "(?:(?P<counter>[かヶヵカケ箇][一-鿿]|文字|部屋|[ァ-ヺ][ァ-ヺー]*+|[一-鿿]|つ(?![いきけ]))(?P<rest>[一-鿿](?![一-鿿]))?)"
)
_JOINED = "-?([a-z]++)"
_WORDS = r"\+? ([a-z]++)(?:[ -]([a-z]++))?(?:[ -]([a-z]++))?"
_SMALL_WORDS = (
    "a an the and or but of in on at to for from by with per is was are were has have had as that which who if so "
    "when while it its this his thus plus does vs yes us minus out"
)
_ENDS_A_NOUN = frozenset(_SMALL_WORDS.split())
_PLURALS = {"people": "people", "children": "child", "men": "man", "women": "woman"}


class Counter(NamedTuple):
    """A figure ends at `end`, and is quoted up to `word_end`."""

    name: str
    end: int
    word_end: int


def counter_at(text: str, start: int, *, is_one: bool = False) -> Counter | None:
    """The counter after a number that ends at `start`."""
    found = pattern(_JAPANESE).match(text, start)
    if found:
        # Katakana runs on into the next word too, as in 500ポイントプレゼント.
        name = pattern("^[ヶヵカケ箇](?=[一-鿿])").sub("か", found["counter"])[:3]
        return Counter(_USUAL.get(name, name), found.end("counter"), found.end())
    found = pattern(_JOINED).match(text, start)
    if found:
        is_ordinal = found[1] in ("st", "nd", "rd", "th")
        return ordinal_counter(text, found.end()) if is_ordinal else Counter(_singular(found[1]), start, found.end())
    return _english_noun(text, start, is_one=is_one)


def ordinal_counter(text: str, start: int) -> Counter | None:
    """The 3rd floor is another thing than 3 floors."""
    noun = _english_noun(text, start, is_one=True)
    return noun._replace(name=f"{noun.name} number") if noun else None


def _english_noun(text: str, start: int, *, is_one: bool) -> Counter | None:
    """The plural in "5 new books". "Route 66 opened" has none."""
    found = pattern(_WORDS).match(text, start)
    if not found:
        return None
    for group, word in enumerate(found.groups(), 1):
        if word is None or word in _ENDS_A_NOUN:
            break
        if is_one or word in _PLURALS or word == "pt" or (word.endswith("s") and not word.endswith("ss")):
            return Counter(_singular(word), start, found.end(group))
    return None


def _singular(word: str) -> str:
    singular = _PLURALS.get(word) or pattern("(?<=..)(?:(?<=ch|sh|.x|ss)es|(?<!s)s)$").sub("", word)
    if word.endswith("ies"):
        singular = word[:-3] + "y"
    return _USUAL.get(singular, singular)
