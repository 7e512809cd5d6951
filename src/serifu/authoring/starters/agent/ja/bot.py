"""簡単なルールで動く予約ボットです。モデルと同じように足りない情報を順不同で尋ね、2 つのツールを使います。"""

import random
import re

from serifu import Reply, ToolCall

# 項目ごとに、お客様の発言から探すパターンと、尋ねるときの文を持ちます。
DETAILS = {
    "name": (r"(\w+)と申します", "お名前を伺えますか。"),
    "date": (r"(\d+月\d+日)", "ご宿泊の日付を教えてください。"),
    "guests": (r"(\d+)[名人]", "何名様でしょうか。"),
}
LARGEST_ROOM = 4


def reply(messages: list[dict[str, str]]) -> Reply:
    heard = "\n".join(message["content"] for message in messages if message["role"] == "user")
    booking, questions = {}, []
    for detail, (pattern, question) in DETAILS.items():
        found = re.findall(pattern, heard)
        if found:
            booking[detail] = found[-1]
        else:
            questions.append(question)
    return Reply(text=random.choice(questions)) if questions else book(booking)


def book(booking: dict[str, str]) -> Reply:
    """このボットはツールを自分で実行するため、呼び出しと結果をあわせて報告します。"""
    date, guests = booking["date"], int(booking["guests"])
    wanted = {"date": date, "guests": guests}
    if guests > LARGEST_ROOM:
        search = ToolCall(name="find_room", arguments=wanted, result={"room": None})
        return Reply(text="申し訳ございません。その人数で泊まれるお部屋はございません。", tool_calls=(search,))
    price = f"{8800 * guests:,}円"
    search = ToolCall(name="find_room", arguments=wanted, result={"room": 202, "price": price})
    reservation = ToolCall(name="book_room", arguments={"room": 202, "name": booking["name"]}, result={"id": "A-1024"})
    text = f"{booking['name']}様、{date}のご予約を承りました。料金は{price}、予約番号はA-1024です。"
    return Reply(text=text, tool_calls=(search, reservation))
