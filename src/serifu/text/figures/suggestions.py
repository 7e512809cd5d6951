"""A figure that the user puts to the bot as a fact, as in 送料は300円ですよね, is no source for it."""

from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.figures.stated import Stated
from serifu.text.figures.values import Figure

_SENTENCE_END = r"[。!?\n]|\.(?: |\Z)"
_SEEKS_AGREEMENT = (
    r"よね|ですね|でしょ(?!うか)|っけ|はず|[とて](?:聞|き[いき]|書|言われ|伺|あり|見)|本当|合って|あって[いまる]|間違い"
    r"|\b(?:right|correct|true)\?|n't (?:it|that|there|they)|\b(?:heard|told|said|says|thought|confirm that)\b"
)
_QUESTION = r"(?:\?|か[。!]?)\Z"
_OPEN_QUESTION = r"いくら|いつ|どこ|どの|どれ|どう|どんな|どちら|なぜ|何|なん[でのにと]|誰|は\?|\b(?:wh[a-z]+|how)\b"
_OWN_AFFAIR = (
    r"予約|予算|空[いき]|お願い|[くだ下]さい|たい|変更|希望|私|僕|[0-9][名人]|\b(?:book|reserve|table|my|please)\b"
)
_NAMES_A_TERM = r"(?:料金?|代|価格|値段|期限|期間)(?:[はが]|って)?\Z"
_LIMIT = "(?:まで|以[内上下]|未満)"
_AS_PREDICATE = rf" ?(?:{_LIMIT}|から)?(?:です(?!が|けど)|でしょう|なの\?|なんですか|で(?:いい|よろし)|かか)"
_AS_PREMISE = r"(?:なの|なん)?(?:ですが|ですけど|だけど)|前に| ago\b"
_DENIED_AFTER = rf" ?(?:{_LIMIT}|から)?」?(?:では|じゃ)(?:な[くい]|ありま|ござい)(?!(?:せん)?(?:でしょう)?か)"
_DENIED_BEFORE = r"(?:\bnot|n't|rather than|instead of) \Z"
_REFUSED = rf"{_LIMIT}?[でに]?は[^。、\n]{{0,12}}(?<!間違い)(?<!問題)(?<!構い)(?:ません|できかね|誤り)"
_PUTS_RIGHT = r"\A(?:いいえ|いえ、|no[,.])|正しくは|実際に?は|\bactually\b"


def parted(words: Stated) -> tuple[list[Figure], list[Figure]]:
    """The figures that the user gives as their own, such as an order, and those that they suggest as facts."""
    own: list[Figure] = []
    suggested: list[Figure] = []
    for figure in (*words.figures, *words.contacts):
        (suggested if _is_suggested(words, figure) else own).append(figure)
    return own, suggested


def _is_suggested(words: Stated, figure: Figure) -> bool:
    before, after = words.around(figure)
    before = pattern(_SENTENCE_END).split(before)[-1]
    end = pattern(_SENTENCE_END).search(after)
    after = after[: end.end()] if end else after
    sentence = before + words.quote(figure) + after
    if pattern(_SEEKS_AGREEMENT).search(sentence):
        return True
    if pattern(_AS_PREMISE).match(after):
        return False
    if pattern(_NAMES_A_TERM).search(before):
        return True
    is_own = pattern(_OWN_AFFAIR).search(sentence) is not None
    is_predicate = pattern(_AS_PREDICATE).match(after) is not None
    if not pattern(_QUESTION).search(sentence):
        # 休みは月曜です tells the bot its own facts, while 2名です answers it.
        return not is_own and ((is_predicate and before.endswith("は")) or before.endswith((" is ", " are ")))
    if is_predicate:
        return True
    if pattern(_OPEN_QUESTION).search(sentence):
        return False
    return not is_own or figure.bound_name not in ("", "from")


def corrections(reply: Stated, sourced: list[Figure]) -> Iterator[Figure]:
    """The figures that the reply only names to deny them. `sourced` are those of its figures that the sources give."""
    offered = {topic for figure in sourced for topic in figure.topics()}
    puts_right = pattern(_PUTS_RIGHT).search(reply.folded) is not None
    for figure in reply.claims():
        before, after = reply.around(figure)
        is_denied = pattern(_DENIED_AFTER).match(after) or pattern(_DENIED_BEFORE).search(before)
        is_replaced = not offered.isdisjoint(figure.topics()) and (puts_right or pattern(_REFUSED).match(after))
        if is_denied or is_replaced:
            yield figure
