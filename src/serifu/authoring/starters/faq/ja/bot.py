"""小さな検索ボットです。質問に最も近い文書を探し、その最初の文を言い換えて答えます。"""

import re
from pathlib import Path

from serifu import Reply

DOCUMENTS = Path(__file__).with_name("documents.txt").read_text(encoding="utf-8").splitlines()
# 生成 AI のボットと同じように、文書どおりには答えません。
REWORDINGS = {
    "14日": "2週間",
    "9時から18時": "午前9時から午後6時",
    "返品できます": "ご返品いただけます",
    "です": "でございます",
}


def letter_pairs(text: str) -> set[str]:
    """漢字やカタカナが続く 2 文字を、単語の代わりに使います。"""
    return set(re.findall(r"(?=([一-龯ァ-ヶー]{2}))", text))


def reply(messages: list[dict[str, str]]) -> Reply:
    asked = letter_pairs(messages[-1]["content"])
    nearest = max(DOCUMENTS, key=lambda document: len(asked & letter_pairs(document)))
    if not asked & letter_pairs(nearest):
        return Reply(text="該当する情報が見つかりませんでした。窓口へお問い合わせください。")
    answer = nearest.split("。")[0]
    for written, spoken in REWORDINGS.items():
        answer = answer.replace(written, spoken)
    # `sources` を返すと、serifu はボットが参照した文書と応答を照合できます。
    return Reply(text=f"お問い合わせありがとうございます。{answer}。", sources=(nearest,))
