"""What `points` and `reference` say."""

from serifu.messages.wording import Wording

WORDINGS = {
    "ask": Wording(
        "Does the reply affirm each of these points? {points}", "応答は次の要点をすべて伝えていますか？ {points}"
    ),
    "affirmed": Wording("the reply affirms every point", "応答はすべての要点を伝えています"),
    "contradicted": Wording(
        'the reply says {given} where the point is "{point}"',
        "要点は「{point}」ですが、応答では「{given}」です",
    ),
    "same_words": Wording(
        "the reply is the reference, apart from marks, the spelling of figures and courtesy",
        "記号、数値の表記、あいさつを除けば、応答は期待回答と同じです",
    ),
    "both_decline": Wording("the reply declines, as the reference does", "応答は期待回答と同じく、回答を断っています"),
    "gives_short": Wording("the reply gives {given} as its answer", "応答は「{given}」と答えています"),
    "against_short": Wording("the reply contradicts it: {given}", "応答の「{given}」は期待回答と矛盾します"),
    "no_conflict": Wording(
        "nothing conflicts with it, and the points decide the rest",
        "食い違いはありません。残りは要点で判定します",
    ),
    "no_words": Wording(
        'the point "{point}" has no word or figure, so no reply could affirm it',
        "要点「{point}」には語句も数値もないため、どの応答も合格になりません",
    ),
}
