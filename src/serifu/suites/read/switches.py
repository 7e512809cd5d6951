"""The ways in which people write yes and no."""

from serifu.regexes import pattern
from serifu.text.folding import nfkc

_YES = "true yes y on 1 はい する あり ○ 〇 ◯ ✓ ✔ ✅ ☑"
_NO = "false no n off 0 いいえ しない なし 無し 無 不要 × ✕ ✗ ☐ - ー ― − —"
_ANSWERS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
# Each of these is written to mean no, and explains nothing as a reason.
_LIKE_NO = (
    r"[a-z]|0+|none|null|nil|nan|na|nah|nope|never|nein|non|nothing|empty|blank|undefined|unset|run|active|enabled?|"
    r"(?:no|not|dont|donot|never|un)skip(?:ped)?|"
    r"[ー一乂メ否不]|いえ|いや|ない|無い|ナシ|ばつ|バツ|オフ|ノー|偽|不可|空欄?|(?:特に|該当|理由)(?:なし|無し)|"
    r"(?:実行|実施)(?:する)?|スキップ(?:しない|なし|無し|不要|せず)"
)


def as_switch(text: str) -> bool | None:
    """None if the text is neither."""
    return _ANSWERS.get(_plain(text))


def is_nearly_switch(text: str) -> bool:
    """Whether text that is no switch was surely meant as one, as flase, none and ✖ are."""
    letters = pattern(r"[\W_]+").sub("", _plain(text))
    if not letters or letters in _ANSWERS or pattern(_LIKE_NO).fullmatch(letters):
        return True
    return any(is_one_slip_from(letters, word) for word in ("false", "true", "no", "yes", "off", "いいえ"))


def _plain(text: str) -> str:
    return nfkc(text).strip().lower().removesuffix("\ufe0f")


def is_one_slip_from(typed: str, word: str) -> bool:
    """A letter added, dropped or changed, or two neighbours swapped."""
    while typed and typed[:1] == word[:1]:
        typed, word = typed[1:], word[1:]
    is_swapped = typed[:2] == word[1::-1] and typed[2:] == word[2:]
    return typed[1:] in (word, word[1:]) or typed == word[1:] or is_swapped
