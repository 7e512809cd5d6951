"""The figures of a bot's style."""

from serifu.messages.wording import Wording

WORDINGS = {
    "recycled": Wording("recycled", "使い回し"),
    "same_opening": Wording("same opening", "同じ書き出し"),
    "questions": Wording("questions", "質問で終わる率"),
    "growth": Wording("growth", "長さの伸び"),
    "length": Wording("mean length", "平均文字数"),
}
