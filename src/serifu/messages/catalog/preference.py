"""The judge's choice between two runs."""

from serifu.messages.wording import Wording

WORDINGS = {
    "heading": Wording("the judge's preference", "判定モデルによる比較"),
    "tally": Wording(
        "preferred: base {base:,}, new {new:,}, tie {tie:,}; {finding} ({chance})",
        "良いとされた件数: 変更前 {base:,} 件、変更後 {new:,} 件、引き分け {tie:,} 件。{finding}（{chance}）",
    ),
    "by_people": Wording("blind choices by {names}, {tally}", "ブラインド比較（{names}）で{tally}"),
    "not_chosen": Wording(
        "nobody has chosen yet on {count:case|cases}", "まだ誰も選んでいないケースが {count:,} 件あります"
    ),
    "favours": Wording("{side} is better beyond noise", "誤差の範囲を超えて{side}が優れています"),
    "within_noise": Wording("no difference beyond noise", "誤差の範囲を超える差はありません"),
    "nothing_differs": Wording(
        "no case has differing conversations to choose between", "比較の対象になる、会話が変わったケースはありません"
    ),
    "unanswered": Wording(
        "the judge gave no usable answer on {count:case|cases}, counted for neither side",
        "判定モデルから有効な回答を得られなかったケースが {count:,} 件あります。どちらの件数にも含めていません",
    ),
    "cost": Wording("cost of the judge: {cost}", "判定モデルの費用: {cost}"),
    "opinion": Wording("with {first} shown first, {winner}: {reason}", "{first}を先に示した場合（{winner}）: {reason}"),
    "bad_answer": Wording(
        'the answer needs a "reason", and a "winner" that is "first", "second" or "tie"',
        '回答には "reason" と、"first"、"second"、"tie" のいずれかの "winner" が必要です',
    ),
}
