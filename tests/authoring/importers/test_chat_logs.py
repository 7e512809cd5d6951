"""What `import chat` keeps of a log besides its messages, and data of two columns."""

import json

import pytest
from authoring.importers.importing import imported
from helpers import cli, write

import serifu


def lines(*rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


@pytest.mark.parametrize("keys", ["prompt,completion", "instruction,output", "input,reply"])
@pytest.mark.parametrize("extension", ["csv", "jsonl", "json"])
def test_two_columns(keys, extension):
    pairs = [("元気？", "元気にゃ。"), ("Hi", "Hello")]
    rows = [dict(zip(keys.split(","), pair, strict=True)) for pair in pairs]
    content = {"csv": f"{keys}\n元気？,元気にゃ。\nHi,Hello\n", "jsonl": lines(*rows), "json": rows}[extension]
    cases, notes = imported("chat", write(f"data.{extension}", content))
    assert ([(case.input, case.reply) for case in cases], notes) == (pairs, "")


def test_alpacas_input_follows_its_instruction():
    rows = [
        {"instruction": "Translate.", "input": "猫", "output": "cat", "system": "Be brief."},
        {"instruction": "Greet me.", "input": "", "output": "Hi"},
    ]
    cases, _ = imported("chat", write("data.jsonl", lines(*rows)))
    assert [(case.input, case.system) for case in cases] == [("Translate.\n\n猫", "Be brief."), ("Greet me.", None)]


def test_a_table_keeps_everything_and_lists_what_let_users_down():
    write(
        "log.csv",
        """
        会話ID,質問,回答,参照文書,評価,端末
        a,駐車場は？,申し訳ありません、分かりません。,,,iPhone
        b,送料は？,550円です。,"['送料は550円。', '離島は別。']",👍,PC
        b,返品は？,できません。,返品は14日以内。,低評価,PC
        c,定休日は？,エラーが発生しました。,,,PC
        d,定休日は,分かりません。,,👎,PC
        """,
    )
    done = cli("import", "chat", "log.csv", "-o", "out.yaml")
    a, b, c, d = serifu.load("out.yaml").cases
    assert [case.tags for case in (a, b, c, d)] == [
        ("unanswered",),
        ("disliked",),
        ("unanswered",),
        ("unanswered", "disliked"),
    ]
    assert [turn.sources for turn in b.turns] == [("送料は550円。", "離島は別。"), ("返品は14日以内。",)]
    assert b.metadata == {"rating": ["👍", "低評価"], "端末": "PC"}
    assert done.out.splitlines()[1:4] == [
        "unanswered: 3 replies only declined or reported an error. The commonest questions:",
        "    2  定休日は？",
        "    1  駐車場は？",
    ]
    assert "disliked: 2 replies" in done.out


@pytest.mark.parametrize(
    ("ratings", "disliked"), [("1 0 1", [1]), ("1 -1 0", [1]), ("1 5 3 2", [0, 3]), ("1 1", []), ("like meh bad", [2])]
)
def test_a_rating_is_read_on_the_scale_of_the_whole_log(ratings, disliked):
    write("log.csv", "query,answer,rating\n" + "".join(f"q,r,{rating}\n" for rating in ratings.split()))
    cases, notes = imported("chat", "log.csv")
    assert [number for number, case in enumerate(cases) if case.tags] == disliked
    assert ('"meh"' if "meh" in ratings else "is taken as disliked") in notes


def test_wrapped_rows_with_nested_sources_and_ratings():
    row = {"id": "m1", "conversation_id": "c", "query": "Fee?", "answer": "$5.", "feedback": {"rating": "dislike"}}
    row["retriever_resources"] = [{"document_name": "fees.md", "content": "The fee is $6.", "score": 0.5}]
    (case,), _ = imported("chat", write("log.json", {"has_more": False, "data": [row]}))
    assert (case.id, case.sources, case.tags) == ("c", ("The fee is $6.",), ("disliked",))


def test_a_message_keeps_its_sources_and_rating():
    reply = {"role": "assistant", "content": "$5.", "sources": ["The fee is $6."], "feedback": "thumbs_down"}
    write("log.jsonl", lines({"messages": [{"role": "user", "content": "Fee?"}, reply]}))
    (case,), notes = imported("chat", "log.jsonl")
    assert (case.sources, case.tags, notes) == (("The fee is $6.",), ("disliked",), "")


def test_listed_questions_hold_no_personal_data():
    write("log.csv", "query,answer\nMail taro.yamada@gmail.com please,I don't know.\n")
    shown = cli("import", "chat", "log.csv", "-o", "out.yaml").out
    assert "1  Mail " in shown
    assert "taro.yamada" not in shown
