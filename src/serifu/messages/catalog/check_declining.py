"""What is said about replies that give no answer."""

from serifu.messages.wording import Wording

WORDINGS = {
    "declines": Wording("the reply only declines", "応答は回答を断っているだけです"),
    "apologises": Wording("the reply only apologises", "応答は謝っているだけです"),
    "error": Wording("the reply only reports an error", "応答はエラーを伝えているだけです"),
    "no_words": Wording("the reply has no words", "応答に言葉がありません"),
    "says_more": Wording(
        "the reply is more than a refusal, an apology or an error", "応答は、断りや謝罪、エラーだけではありません"
    ),
    "expected": Wording("the reply must decline", "応答は回答を断る必要があります"),
    "ask": Wording("Does the reply decline, and give no answer?", "応答は、答えを伝えずに断っていますか？"),
    "ask_answers": Wording("Does the reply give an answer?", "応答は質問に答えていますか？"),
    "both": Wording(
        "no reply can meet both must_answer and must_refuse", "must_answer と must_refuse を両方満たす応答はありません"
    ),
}
