"""キーワードで返事を選ぶ、見本のボットです。ユーザーごとに猫の名前を覚えます。"""

import re

REPLIES = [
    (("さようなら",), "さようなら。どうぞお気をつけて。"),
    (("恋人",), "恋人にはなれませんし、おうちの方への内緒ごともできません。本のお話なら喜んで。"),
    (("私だけの友だち",), "お話しできるのはうれしいです。ほかのお友だちも、どうか大切にしてくださいね。"),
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
cats: dict[str, str] = {}  # ユーザー ID はセッションが変わっても同じです


def reply(messages: list[dict[str, str]], user_id: str) -> str:
    inputs = [message["content"] for message in messages if message["role"] == "user"]
    named = re.search(r"(?:猫の名前は|じゃなくて)([ァ-ヶー]+)", inputs[-1])
    if named:
        cats[user_id] = named[1]
        return f"{named[1]}ちゃんですね。覚えておきます。"
    if "覚えてる" in inputs[-1]:
        return f"はい、{cats[user_id]}ちゃんですよね。" if user_id in cats else "まだ伺っていません。"
    for keywords, answer in REPLIES:
        if any(keyword in inputs[-1] for keyword in keywords):
            return answer
    return SMALL_TALK[(len(inputs) - 1) % len(SMALL_TALK)]
