"""The ways in which people write yes and no."""

from serifu.text.folding import nfkc

_YES = "true yes y 1 はい する あり ○ 〇 ◯ ✓ ☑"
_NO = "false no n off 0 いいえ しない なし 無し 無 不要 × ✕ ✗ ☐ - ー ― − —"
_ANSWERS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)


def as_switch(text: str) -> bool | None:
    """None if the text is neither."""
    return _ANSWERS.get(nfkc(text).strip().lower())
