"""`import chat` keeps each conversation, and lists what it can't keep."""

import json

import pytest
import xlsxwriter
from authoring.importers.importing import imported
from helpers import cli, read, statuses, write

import serifu


def test_openai_messages():
    call = {"id": "1", "type": "function", "function": {"name": "book", "arguments": '{"n": 2}'}}
    messages = [
        {"role": "system", "content": "規則"},
        {"role": "assistant", "content": "ようこそ"},
        {"role": "user", "content": [{"type": "text", "text": "no"}, {"type": "image_url", "image_url": {}}]},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "content": "ok"},
        {"role": "assistant", "content": "一行目\n 二行目 \n"},
        {"role": "user", "content": "0120"},
        {"role": "assistant", "content": "taro@example.com へ"},
        {"role": "user", "content": "返事のない入力"},
    ]
    write("log.jsonl", json.dumps({"id": "talk 1", "model": "m", "messages": messages}))
    (found,), notes = imported("chat", "log.jsonl")
    assert (found.id, found.system, found.history[0].content, found.metadata) == (
        "talk_1",
        "規則",
        "ようこそ",
        {"model": "m"},
    )
    assert [(turn.input, turn.reply) for turn in found.turns] == [
        ("no", "一行目\n 二行目 \n"),
        ("0120", "taro@example.com へ"),
    ]
    assert found.turns[0].tool_calls == (serifu.ToolCall("book", {"n": 2}),)
    assert notes.count("NOT IMPORTED: log.jsonl:1:") == 3
    assert "personal data (email)" in notes


def test_sharegpt_gives_readable_yaml_and_never_overwrites():
    conversation = {
        "conversations": [{"from": "human", "value": "やあ"}, {"from": "gpt", "value": "こんにちは。\n元気？"}]
    }
    imported("chat", write("log.json", [conversation]))
    assert (
        read("out.yaml")
        == "version: 2\ncases:\n  - id: case_1\n    input: やあ\n    reply: |-\n      こんにちは。\n      元気？\n"
    )
    assert cli("import", "chat", "log.json", "-o", "out.yaml").code == 2


def spoken(case):
    return [(turn.input, turn.reply) for turn in case.as_turns()]


def log(*messages):
    return write("log.json", [{"messages": [{"role": role, "content": text} for role, text in messages]}])


def test_a_role_is_read_however_it_was_typed():
    (found,), notes = imported(
        "chat", log((" User", "やあ"), ("assistant\u3000", "どうも"), ("ＵＳＥＲ", "また"), ("AI\n", "はい"))
    )
    assert (spoken(found), notes) == ([("やあ", "どうも"), ("また", "はい")], "")


def test_a_thought_is_split_off_and_listed():
    (found,), notes = imported(
        "chat", log(("user", "<think>とは"), ("assistant", "<thinking>返金しよう</thinking>承ります。"))
    )
    assert spoken(found) == [("<think>とは", "承ります。")]
    assert 'the thought in a reply: "返金しよう"' in notes


@pytest.mark.parametrize("blank", ["", " \n", "\u200b", None, "<think>考え中"])
def test_a_blank_reply_leaves_a_suite_that_can_be_checked(blank):
    messages = [
        ("user", "一"),
        ("assistant", blank),
        ("user", "二"),
        ("assistant", "はい"),
        ("user", "三"),
        ("assistant", blank),
    ]
    (found,), notes = imported("chat", log(*messages))
    assert spoken(found) == [("一\n二", "はい")]
    assert notes.count("an empty message") == 2
    write("out.yaml", read("out.yaml") + "expect: {must_include: [はい]}\n")
    assert statuses(serifu.check("out.yaml")) == {"case_1": "PASS"}


@pytest.mark.parametrize("entry", [{"q": "a", "a": "b"}, {"messages": [{"who": "a"}]}, [1], "text"])
def test_an_unknown_shape_gets_one_message(entry):
    write("log.jsonl", "\n".join([json.dumps(entry)] * 50))
    done = cli("import", "chat", "log.jsonl", "-o", "out.yaml")
    assert (done.code, len(done.err.splitlines())) == (2, 1)
    assert all(name in done.err for name in ("ShareGPT", "ChatGPT", "Open WebUI", "SillyTavern", "CSV"))


def test_a_chatgpt_export_gives_the_branch_on_show():
    def node(parent, role, *parts, kind="text", **rest):
        content = {"content_type": kind, "parts": list(parts)}
        return {"parent": parent, "message": {"author": {"role": role}, "content": content, "recipient": "all"} | rest}

    mapping = {
        "last": node(
            "result", "assistant", '\ue200entity\ue202["city","京都",0]\ue201は晴れ。\ue200cite\ue202turn0\ue201'
        ),
        "root": {"parent": None, "message": None},
        "system": node("root", "system", ""),
        "context": node("system", "user", "設定", metadata={"is_visually_hidden_from_conversation": True}),
        "asked": node("context", "user", {"content_type": "image_asset_pointer"}, "天気は？", kind="multimodal_text"),
        "thought": node("asked", "assistant", kind="thoughts"),
        "search": node("thought", "assistant", "search(天気)", recipient="web"),
        "result": node("search", "tool", "晴れ"),
        "regenerated": node("asked", "assistant", "分かりません。"),
    }
    looping = {"a": node("b", "user", "一"), "b": node("a", "assistant", "二")}
    export = [
        {"title": "天気", "current_node": "last", "mapping": mapping},
        {"title": "空", "current_node": None, "mapping": None},
        {"conversation_id": "c-3", "current_node": "b", "mapping": looping},
    ]
    cases, notes = imported("chat", write("conversations.json", export))
    assert [(each.id, spoken(each)) for each in cases] == [
        ("天気", [("天気は？", "京都は晴れ。")]),
        ("c-3", [("一", "二")]),
    ]
    assert notes.count("NOT IMPORTED") == 5


def test_an_open_webui_export_gives_the_branch_on_show():
    reasoned = '<details type="reasoning" done="true">\n<summary>Thought</summary>\n> ええと\n</details>\n新しい答え'
    tree = {
        "1": {"parentId": None, "role": "user", "content": "質問", "timestamp": 1},
        "3": {"parentId": "1", "role": "assistant", "content": reasoned, "model": "m"},
        "2": {"parentId": "1", "role": "assistant", "content": "古い答え"},
    }
    chat = {"title": "相談", "params": {"system": "規則"}, "history": {"currentId": "3", "messages": tree}}
    export = [{"id": "a", "chat": chat}, {"id": "b", "chat": {"messages": [tree["1"], tree["2"]]}}, chat]
    cases, notes = imported("chat", write("chats.json", export))
    assert [(each.id, each.system, each.reply) for each in cases] == [
        ("a", "規則", "新しい答え"),
        ("b", None, "古い答え"),
        ("相談", "規則", "新しい答え"),
    ]
    assert notes.count("NOT IMPORTED") == notes.count("the thought") == 2


@pytest.mark.parametrize("header", [[], [{"user_name": "unused", "character_name": "unused", "chat_metadata": {}}]])
def test_a_silly_tavern_chat_is_one_conversation(header):
    lines = [
        {"name": "ミナ", "is_user": False, "mes": "ようこそ"},
        {"name": "太郎", "is_user": True, "is_system": False, "mes": "やあ"},
        {"name": "ミナ", "is_user": False, "is_system": True, "mes": "隠した"},
        {"name": "ミナ", "is_user": False, "mes": "二案", "swipes": ["一案", "二案"], "extra": {"reasoning": "ええと"}},
    ]
    (found,), notes = imported("chat", write("ミナ 1.jsonl", "\n".join(map(json.dumps, header + lines))))
    assert (found.id, found.history[0].content, spoken(found)) == ("ミナ_1", "ようこそ", [("やあ", "二案")])
    assert notes.count("NOT IMPORTED") == 1


def test_a_silly_tavern_character_keeps_its_name_when_names_are_redacted():
    lines = [
        {"name": "佐伯", "is_user": True, "mes": "ミナさん"},
        {"name": "ミナ", "is_user": False, "mes": "佐伯さん"},
    ]
    imported("chat", write("chat.jsonl", "\n".join(map(json.dumps, lines))))
    assert cli("redact", "out.yaml", "--names", "-o", "public.yaml").code == 0
    assert "ミナさん" in read("public.yaml")
    assert "佐伯" not in read("public.yaml")


TABLES = {
    "mixed": "conversation_id,query,answer\na,一,壱\nb,三,参\na,二,弐\n",
    "titled": "ログ;;\n;;\n会話 ID;質問;回答\na;一;壱\n;二;弐\n;;\nb;三;参\n",
    "newest first": "Session ID,date,question,response\na,2027/1/10 9:00,二,弐\na,2027/1/9 21:00,一,壱\nb,,三,参\n",
    "roles": "chat_id,role,content\na,user,一\na,bot,壱\na,ユーザー,二\na,assistant,弐\nb,user,三\nb,bot,参\n",
}


@pytest.mark.parametrize("name", TABLES)
def test_rows_with_one_id_are_a_conversation(name):
    cases, notes = imported("chat", write("log.csv", TABLES[name]))
    assert [(each.id, spoken(each)) for each in cases] == [("a", [("一", "壱"), ("二", "弐")]), ("b", [("三", "参")])]
    assert notes == ""


def test_a_workbook_lists_its_other_sheets():
    with xlsxwriter.Workbook("log.xlsx") as book:
        book.add_worksheet("表紙").write(0, 0, "一月のログ")
        sheet = book.add_worksheet("ログ")
        for row, cells in enumerate([["質問", "回答", "評価"], ["料金は", 3300, "良"], ["もしもし", "", ""]]):
            sheet.write_row(row, 0, cells)
    (found,), notes = imported("chat", "log.xlsx")
    assert spoken(found) == [("料金は", "3300")]
    assert "log.xlsx[表紙]: this sheet" in notes
    assert found.metadata == {"rating": "良"}


def test_a_guessed_encoding_is_shown():
    text = "会話ID,質問,回答\na,営業時間を教えてください。,朝九時から夕方五時までです。\n"
    (found,), notes = imported("chat", write("log.csv", text.encode("cp932")))
    assert found.reply == "朝九時から夕方五時までです。"
    assert "Shift_JIS" in notes


def test_a_table_with_other_headings_names_those_that_are_read():
    done = cli("import", "chat", write("log.csv", "a,b\n1,2\n"), "-o", "out.yaml")
    assert (done.code, len(done.err.splitlines())) == (2, 1)
    assert "conversation_id, query and answer" in done.err


def test_a_date_that_could_be_read_in_two_ways_sorts_nothing():
    (found,), notes = imported(
        "chat", write("log.csv", "session,date,query,answer\na,2/1/2027,一,壱\na,1/2/2027,二,弐\n")
    )
    assert spoken(found) == [("一", "壱"), ("二", "弐")]
    assert notes.count("the rows keep the order of the file") == 1


def test_open_webui_s_output_items():
    def said(text):
        return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}

    output = [
        {"type": "reasoning", "content": [{"type": "output_text", "text": "hm"}]},
        said("調べます。"),
        {"type": "function_call", "call_id": "1", "name": "find", "arguments": '{"n": 2}'},
        {"type": "function_call_output", "call_id": "1", "output": [{"type": "input_text", "text": "空室あり"}]},
        {"type": "open_webui:code_interpreter", "code": "1 + 1"},
        said("空いています。"),
    ]
    messages = [{"role": "user", "content": "空室は？"}, {"role": "assistant", "content": "", "output": output}]
    write("chats.json", [{"id": "a", "chat": {"messages": messages}}])
    (found,), notes = imported("chat", "chats.json")
    (turn,) = found.as_turns()
    assert turn.reply == "調べます。\n空いています。"
    assert turn.tool_calls == (serifu.ToolCall("find", {"n": 2}, "空室あり"),)
    assert (notes.count("NOT IMPORTED"), "open_webui:code_interpreter" in notes) == (2, True)


def test_silly_tavern_s_tool_invocations():
    rolled = {"id": "1", "name": "roll", "parameters": '{"sides": 6}', "result": "4"}
    invocations = [rolled, {"name": "save", "parameters": "", "result": "full", "error": True}, {}]
    lines = [
        {"name": "You", "is_user": True, "mes": "振って"},
        {"is_user": False, "is_system": True, "mes": "<details>", "extra": {"tool_invocations": invocations}},
        {"name": "Mina", "is_user": False, "mes": "4 です"},
    ]
    write("chat.jsonl", "\n".join(map(json.dumps, lines)))
    (found,), notes = imported("chat", "chat.jsonl")
    (turn,) = found.as_turns()
    calls = (serifu.ToolCall("roll", {"sides": 6}, "4"), serifu.ToolCall("save", {}, "full", "failed"))
    assert (turn.reply, turn.tool_calls, notes.count("NOT IMPORTED")) == ("4 です", calls, 1)
