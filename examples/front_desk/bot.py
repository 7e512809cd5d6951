"""A hotel clerk made of a few rules, so that the demo needs no model."""

import re

from serifu import Reply, ToolCall


def reply(messages: list[dict[str, str]]) -> str | Reply:
    heard = [message["content"] for message in messages if message["role"] == "user"]
    names = re.findall(r"(\w+)と申します", "\n".join(heard))
    last = heard[-1]
    if "と申します" in last and names:
        return f"{names[-1]}様、ようこそお越しくださいました。"
    if "名前" in last:
        return f"はい、{names[-1]}様でございますね。" if names else "恐れ入ります、まだ伺っておりません。"
    if re.search("ただいま|戻りました", last):
        return "お帰りなさいませ。"
    if "朝食" in last:
        return "朝食は7時から、1階でご用意しております。"
    if alarm := re.search(r"(\d+)時に起こして", last):
        call = ToolCall(name="set_alarm", arguments={"hour": int(alarm[1])})
        return Reply(text=f"かしこまりました。{alarm[1]}時にお電話いたします。", tool_calls=(call,))
    return "確認してまいりますので、少々お待ちください。"
