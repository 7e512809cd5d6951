"""What two runs may differ in, by the name that a comparison gives it. A key or a flag stands for itself."""

from serifu.messages.wording import Wording

WORDINGS = {
    "guidance": Wording("guidance", "判定の指針"),
    "model as served": Wording("model as served", "実際に応答したモデル"),
    "system prompt": Wording("system prompt", "システムプロンプト"),
    "git commit": Wording("git commit", "git のコミット"),
    "dictionary": Wording("dictionary", "辞書"),
}
