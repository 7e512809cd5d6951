"""A bot's style, on the board and in a comparison."""

from serifu.messages.wording import Wording

WORDINGS = {
    "title": Wording("Style", "話し方の傾向"),
    "recycled": Wording("recycled", "使い回し"),
    "same_opening": Wording("same opening", "同じ書き出し"),
    "questions": Wording("questions", "質問で終わる率"),
    "growth": Wording("growth", "長さの伸び"),
    "length": Wording("mean length", "平均文字数"),
    "moved": Wording("style{pair}: {moves}", "話し方の傾向{pair}: {moves}"),
    "move": Wording("{figure} {base} -> {new}", "{figure} {base} → {new}"),
}
