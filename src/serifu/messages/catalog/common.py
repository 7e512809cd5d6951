"""Pieces that many messages share."""

from serifu.messages.wording import Wording

WORDINGS = {
    "and_more_rows": Wording(
        "{what} (the same in {count:more place|more places}, from line {line})",
        "{what}（{line} 行目以降のほか {count} か所も同様です）",
    ),
    "verbatim": Wording("{text}", "{text}"),
    "did_you_mean": Wording('; did you mean "{guess}"?', "。「{guess}」の誤りではありませんか"),
    "advice": Wording("; {advice}", "。{advice}"),
    "in_case": Wording("case {case}: {what}", "ケース {case}: {what}"),
    "at": Wording("{place}: {what}", "{place}: {what}"),
    "in_turn": Wording("turn {turn}: {what}", "ターン {turn}: {what}"),
}
