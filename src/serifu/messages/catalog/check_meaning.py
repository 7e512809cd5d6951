"""What is said about criteria and questions."""

from serifu.messages.wording import Wording

WORDINGS = {
    "nearly_ready": Wording(
        '"{question}" is asked as it stands; did you mean the ready criterion "{guess}"?',
        "「{question}」はこの文言のまま質問されます。組み込みの判定基準「{guess}」の誤りではありませんか",
    ),
}
