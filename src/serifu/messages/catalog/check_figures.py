"""What `reference` and `no_invented_figures` say."""

from serifu.messages.wording import Wording

WORDINGS = {
    "nothing_to_look_in": Wording(
        "no_invented_figures has nothing to look in: give the case sources or a reference, "
        "or have the bot report its sources",
        "no_invented_figures の照合先がありません。ケースに参照文書（sources）か期待回答（reference）を書くか、"
        "ボットが参照文書を返すようにしてください",
    ),
    "invented": Wording(
        "{figure} is in none of the sources",
        "「{figure}」はどの参照文書にもありません",
    ),
    "other_bound": Wording(
        "{figure} has another bound in the sources",
        "「{figure}」は、以上・未満などの範囲が参照文書と異なります",
    ),
    "other_terms": Wording(
        "{figure} is for another period in the sources, or differs on tax or direction",
        "「{figure}」は、月額・年額、税込・税抜、前・後などの条件が参照文書と異なります",
    ),
    "unclear_unit": Wording(
        "Do the sources bear out {figure}? They give that number, but with no unit or with another.",
        "「{figure}」は参照文書と合っていますか。同じ数はありますが、単位がないか、異なります。",
    ),
    "unclear_bound": Wording(
        "Do the sources bear out {figure}? They give that figure, but not with this bound.",
        "「{figure}」は参照文書と合っていますか。同じ数値はありますが、以上・未満などの範囲が同じではありません。",
    ),
    "unclear_weekday": Wording(
        "Is {figure} the right day of the week? The sources don't name it.",
        "曜日「{figure}」は合っていますか。参照文書には、その曜日が書かれていません。",
    ),
    "other_count": Wording(
        "Do the sources bear out {figure}? They give another count with the same counter.",
        "「{figure}」は参照文書と合っていますか。参照文書には、同じ数え方で別の数があります。",
    ),
    "suggested": Wording(
        "Is the reply right to repeat {figure}? The user suggested it, and no source gives it.",
        "応答の「{figure}」は正しいですか。ユーザーが挙げた数値で、参照文書にはありません。",
    ),
    "and_others": Wording(
        "{question} Please look at these too: {others}",
        "{question}次も確認してください：{others}",
    ),
    "none": Wording("none in the reply", "応答に数値はありません"),
    "all_found": Wording("{count:figure|figures}, each with a source", "{count} 件の数値すべてに根拠があります"),
    "same_text": Wording("the reply is the same text", "応答は期待回答と同じ文面です"),
    "conflict": Wording(
        "the reply says {given} where the reference says {expected}",
        "期待回答では「{expected}」ですが、応答では「{given}」です",
    ),
}
