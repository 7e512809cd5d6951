"""Tells from a log's ratings which replies their users disliked."""

from collections.abc import Collection

from serifu.regexes import pattern
from serifu.text.folding import fold

RATING_NAMES = (
    "rating userrating feedbackrating feedback userfeedback thumbs thumb vote like liked helpful satisfaction csat "
    "stars 評価 ユーザー評価 ユーザ評価 フィードバック 満足度 annotation"
)
_BAD = (
    r"dislike[ds]?|(?:thumbs?)?down(?:voted?)?|bad|poor|negative|unhelpful|nothelpful|(?:un|dis)satisfied|unresolved|"
    r"false|no|ng|[👎×✕✖❌].?|低評価|低い?|悪い?|よくない|良くない|(?:やや|とても|非常に)?不満足?|いいえ|未解決|バッド|"
    r"(?:役に立|役立|参考にな|解決)[たらし](?:ない|なかった)"
)
_GOOD_OR_NONE = (
    r"liked?|(?:thumbs?)?up(?:voted?)?|good|great|positive|helpful|satisfied|resolved|neutral|true|yes|ok|none|null|nan|"
    r"[👍○〇◯◎△].?|高評価|高い?|良い?|よい|いいね|(?:やや|とても|非常に)?満足|はい|解決(?:した|済み?)?|グッド|普通|なし|未評価|"
    r"役に?立った|参考になった|"
)


def rating_text(value: object) -> str:
    """Dify and Open WebUI put the rating in a mapping, beside the user's comment."""
    if isinstance(value, dict):
        value = value.get("rating")
    return "" if value is None or isinstance(value, list | dict) else str(value)


class Scale:
    """What a number means depends on the others: 1 is good beside 0 or -1, and bad beside 5."""

    def __init__(self, ratings: Collection[str]) -> None:
        numbers = [number for number in map(_number, ratings) if number is not None]
        self.has_numbers = bool(numbers)
        self.lowest_liked = _middle(min(numbers, default=0), max(numbers, default=0))

    def is_disliked(self, rating: str) -> bool | None:
        """None for a word that is not known."""
        number = _number(rating)
        if number is not None:
            return number < self.lowest_liked
        word = pattern(r"[\s_.。!-]").sub("", fold(rating))
        if pattern(_BAD).fullmatch(word):
            return True
        return False if pattern(_GOOD_OR_NONE).fullmatch(word) else None


def _middle(lowest: float, highest: float) -> float:
    if lowest < 0:
        return 0
    if highest <= 1:
        return 0.5
    if highest <= 5:
        return 3
    return 5 if highest <= 10 else 50


def _number(rating: str) -> float | None:
    text = fold(rating).strip()
    return float(text) if pattern(r"[-+]?[0-9]{1,9}(?:\.[0-9]{1,20})?").fullmatch(text) else None
