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
        '"{question}" is asked as it stands; did you mean the ready criterion "{guess}"?',
        "「{question}」はこの文言のまま質問されます。組み込みの判定基準「{guess}」の誤りではありませんか",
    ),
}
