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
    "no_conflict": Wording(
        "nothing conflicts with it, and the points decide the rest",
        "食い違いはありません。残りは要点で判定します",
    ),
    "no_words": Wording(
        'the point "{point}" has no word or figure, so no reply could affirm it',
        "要点「{point}」には語句も数値もないため、どの応答も合格になりません",
    ),
}
