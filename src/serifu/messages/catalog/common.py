"""Pieces that many messages share."""

from serifu.messages.wording import Wording

WORDINGS = {
    "verbatim": Wording("{text}", "{text}"),
    "did_you_mean": Wording('; did you mean "{guess}"?', "。「{guess}」の誤りではありませんか"),
    "advice": Wording("; {advice}", "。{advice}"),
    "in_case": Wording("case {case}: {what}", "ケース {case}: {what}"),
    "at": Wording("{place}: {what}", "{place}: {what}"),
    "in_turn": Wording("turn {turn}: {what}", "ターン {turn}: {what}"),
}
