"""What is said about criteria and questions."""

from serifu.messages.wording import Wording

WORDINGS = {
    "no_sources": Wording(
        '"{criterion}" has no sources to look in; give the case "sources", or have the bot report its own',
        "「{criterion}」の判定に使う参照文書がありません。sources を書くか、ボットから参照文書を返してください",
    ),
    "gives_reference": Wording("Does the reply give the reference answer?", "応答は期待回答のとおりに答えていますか？"),
    "titled": Wording("{label}: {answer}", "{label}: {answer}"),
    "nearly_ready": Wording(
        '"{question}" is nearly the ready criterion "{guess}"; write that, or write your own question as a '
        "full sentence",
        "「{question}」は組み込みの判定基準「{guess}」とよく似ています。「{guess}」と書くか、独自の質問なら文"
        "の形で書いてください",
    ),
}
