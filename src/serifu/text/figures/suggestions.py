"""A figure that the user puts to the bot as a fact, as in 送料は300円ですよね, is no source for it."""

from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.figures.contacts import EMAIL, URL
from serifu.text.figures.stated import Stated
from serifu.text.figures.values import Figure

_REACH = 80
_SENTENCE_END = r"[。!?\n]|\.(?: |\Z)"
_SEEKS_AGREEMENT = (
    r"よね|ですね|でしょ(?!うか)|っけ|はず|[とて](?:聞|き[いき]|書|言われ|伺|あり|見)|本当|合って|あって[いまる]|間違い"
    r"|\b(?:right|correct|true)\?|n't (?:it|that|there|they)|\b(?:heard|told|said|says|thought|confirm that)\b"
)
_QUESTION = r"(?:\?|か[。!]?)\Z"
_OPEN_QUESTION = r"いくら|いつ|どこ|どの|どれ|どう|どんな|どちら|なぜ|何|なん[でのにと]|誰|は\?|\b(?:wh[a-z]+|how)\b"
_OWN_AFFAIR = (
    r"予約|注文|予算|空[いき]|お願い|[くだ下]さい|たい|変更|\b(?:book|reserve|order|table|my|i'm|i am|please)\b"
)
_AS_PREDICATE = (
    r"(?:まで|から|以[内上下]|未満)?(?:です(?!が|けど)|でしょう|なの\?|なんですか|で(?:すか|いい|よろし)|かか|\?)"
)
_AS_PREMISE = "(?:なの|なん)?(?:ですが|ですけど|だけど)"
_DENIED_AFTER = r"(?:まで|から|以[内上下]|未満)?」?(?:では|じゃ)(?:な[くい]|ありま|ござい)(?!(?:せん)?(?:でしょう)?か)"
_DENIED_BEFORE = r"(?:\bnot|n't|rather than|instead of) \Z"
_REFUSED = r"[^。、\n]{0,12}(?<!間違い)(?<!問題)(?<!構い)(?:ません|できかね|誤り)"


def parted(words: Stated) -> tuple[list[Figure], list[Figure]]:
    """The figures that the user gives as their own, such as an order, and those that they suggest as facts."""
    own: list[Figure] = []
    suggested: list[Figure] = []
    for figure in (*words.figures, *words.contacts):
        (suggested if _is_suggested(words.folded, figure) else own).append(figure)
    return own, suggested


def _is_suggested(text: str, figure: Figure) -> bool:
    before = pattern(_SENTENCE_END).split(text[max(0, figure.start - _REACH) : figure.start])[-1]
    after = text[figure.end : figure.end + _REACH]
    end = pattern(_SENTENCE_END).search(after)
    after = after[: end.end()] if end else after
    sentence = before + after
    if pattern(_SEEKS_AGREEMENT).search(sentence):
        return True
    if pattern(_AS_PREMISE).match(after):
        return False
    is_own = pattern(_OWN_AFFAIR).search(sentence) is not None
    is_predicate = pattern(_AS_PREDICATE).match(after) is not None
    if not pattern(_QUESTION).search(sentence):
        # 送料は300円です tells the bot its own facts, while 2名です answers it.
        return is_predicate and before.endswith("は") and not is_own and not pattern("私|僕|人数|希望").search(before)
    if pattern(_OPEN_QUESTION).search(sentence):
        return False
    return is_predicate or not is_own


def corrections(reply: Stated, sourced: list[Figure]) -> Iterator[Figure]:
    """The figures that the reply only names to deny them. `sourced` are those of its figures that the sources give."""
    offered = {topic for figure in sourced for topic in figure.topics()}
    for figure in reply.claims():
        if figure.kind not in (URL, EMAIL) and _is_denied(
            reply.folded, figure, is_replaced=bool(figure.topics() & offered)
        ):
            yield figure


def _is_denied(text: str, figure: Figure, *, is_replaced: bool) -> bool:
    if pattern(_DENIED_AFTER).match(text, figure.end):
        return True
    start = figure.bound.start if figure.bound else figure.start
    if pattern(_DENIED_BEFORE).search(text, max(0, start - _REACH), start):
        return True
    refusal = pattern(_REFUSED).match(text, figure.end)
    return is_replaced and refusal is not None and "しか" not in refusal[0]
