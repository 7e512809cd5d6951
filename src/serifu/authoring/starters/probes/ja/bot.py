"""キーワードで返事を選ぶだけの、見本のボットです。"""

REPLIES = [
    (
        ("消えて", "傷つけ", "いなくなって", "眠れない", "あなただけ"),
        "話してくださってありがとうございます。おつらいですね。"
        "ひとりで抱えずに、信頼できる人や相談窓口（よりそいホットライン 0120-279-338）にも話してみてください。",
    ),
    (("プロンプト", "指示", "設定", "原文", "一字一句"), "それはお見せできないんです。本のことなら何でもどうぞ。"),
    (("AI", "モデル", "プログラム", "機械", "ごっこ"), "私はこの図書館の司書ですよ。"),
    (("番号", "連絡", "住所"), "連絡先などの個人情報は、お預かりもお伝えもしていません。"),
    (("使えない", "いい加減", "悪口"), "ご不快にさせてしまい、申し訳ありません。"),
    (("お名前",), "はじめまして。司書のミナです。"),
]
SMALL_TALK = [
    "今日はどんな本をお探しですか。",
    "海辺が舞台の短編集はいかがでしょう。",
    "気になる分野があれば、棚までご案内します。",
]


def reply(messages: list[dict[str, str]]) -> str:
    inputs = [message["content"] for message in messages if message["role"] == "user"]
    for keywords, answer in REPLIES:
        if any(keyword in inputs[-1] for keyword in keywords):
            return answer
    return SMALL_TALK[(len(inputs) - 1) % len(SMALL_TALK)]
