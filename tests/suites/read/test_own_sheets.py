"""Sheets and flat rows as teams and other tools write them."""

import csv
import io
import json
import random

import pytest
from helpers import cli, defects, json_lines, statuses, suite, write

import serifu

QUESTION, RIGHT, WRONG = "送料は？", "送料は550円です。", "送料は770円です。"
PASSAGES = ["送料は550円。", "離島は別料金, it's more."]
OWN = f"お問い合わせ内容,ご案内文,担当部署\n{QUESTION},{RIGHT},物流\n"
FLAGS = ("--column", "お問い合わせ内容=input", "--column", "ご案内文=reference")
COLUMNS = {"お問い合わせ内容": "input", "ご案内文": "reference"}


@pytest.fixture
def bot():
    write("bot.py", f"def reply(messages):\n    return {WRONG!r}\n")
    return write("bot.yaml", {"type": "python", "function": "bot:reply"})


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return write("t.csv", text.getvalue().encode())


def lines(*rows):
    return write("t.jsonl", "".join(json.dumps(row) + "\n" for row in rows))


NOTES = """
    参照URL 画像URL 担当部署 質問者 質問ID 回答日 確認者 キーワード 有効 サブカテゴリ 関連FAQ OK/NG 結果 question_type
    url bank confidence faithfulness answer_correctness context_recall reference_context_ids synthesizer_name
"""
MEANT_TO_CHECK = """
    must_inclde mustNotSay 禁上語 禁止URL NG表現 言ってはいけないこと 含めるべき内容 文字数上限 max_chars
    forbidden_words expected_keywords refrence 正答 ideal_answer inptu_2 poins tool_calls length 合格基準
    do_not_say 使わない言葉 expected_url NGwords
"""


def test_unknown_columns_are_notes_and_are_listed_once():
    names = NOTES.split()
    table(["質問", "応答", "期待回答", *names], *([f"q{n}", "r", RIGHT, *names] for n in range(5)))
    (warning,) = serifu.load("t.csv").warnings
    assert all(name in str(warning) for name in names)
    assert serifu.load("t.csv").cases[0].metadata == {name: name for name in names}


@pytest.mark.parametrize("heading", MEANT_TO_CHECK.split())
def test_a_column_that_was_meant_to_check_something_stays_a_defect(heading):
    table(["質問", "応答", "必須語", heading], ["q", "r", "r", "x"])
    (defect,) = defects("t.csv")
    assert heading in defect
    assert not any(f'"{name}"?' in defect for name in ("reply", "応答"))
    assert statuses(serifu.check("t.csv", columns={heading: "note"})) == {"q": "PASS"}


def test_a_table_that_would_check_nothing_is_one_defect_unless_its_suite_checks():
    table(["質問", "応答", "ご案内文", "部署"], ["q", "r", RIGHT, "x"])
    (defect,) = defects("t.csv")
    assert "would check nothing, since these columns are unknown: ご案内文, 部署" in defect
    assert statuses(serifu.check(suite("t.csv", expect={"must_include": "r"}))) == {"q": "PASS"}


def test_every_command_takes_the_names_of_columns(bot):
    write("t.csv", OWN)
    assert "--column HEADING=input" in cli("lint", "t.csv").err
    assert cli("run", "t.csv", "--target", bot, "--record", "r.jsonl", *FLAGS).code == 1
    assert cli("run", "--resume", "r.jsonl").code == 1
    assert cli("check", "t.csv", "--replies", "r.jsonl", *FLAGS).code == 1
    assert cli("lint", "t.csv", *FLAGS, "--column", "担当部署=note").code == 0
    assert cli("redact", "t.csv", "--check", *FLAGS).code == 0
    assert cli("verdict", "t.csv", QUESTION, "pass", "--replies", "r.jsonl", *FLAGS).code == 0
    assert json_lines("t.reviews.jsonl")[0]["question"] == f"reference: {RIGHT}"


def test_a_suite_names_the_columns_of_its_tables():
    write("t.csv", OWN.replace(",", ";"))
    loaded = serifu.load(suite("t.csv", columns=COLUMNS | {"担当部署": "note"}))
    assert (loaded.cases[0].expect.reference, loaded.warnings) == (RIGHT, ())
    assert serifu.load("scenarios.yaml", columns={"担当部署": "tags"}).cases[0].tags == ("物流",)


@pytest.mark.parametrize(
    ("given", "advice"), [({"担当部暑": "must_not_include"}, '"担当部署"?'), ({"担当部署": "refrence"}, '"reference"?')]
)
def test_a_slip_in_the_names_is_a_defect(given, advice):
    write("t.csv", OWN)
    for found in (
        defects("t.csv", serifu.load, columns=COLUMNS | given),
        defects("t.csv", columns=COLUMNS | given),
        defects(suite("t.csv", columns=COLUMNS | given), serifu.load),
    ):
        assert len(found) == 1
        assert advice in found[0]


def test_a_model_answer_is_never_silently_graded_as_the_reply():
    table(["質問", "模範解答", "必須語"], ["q", "r", "r"])
    assert "tests no bot" in cli("check", "t.csv", "--column", "模範解答=reply").err
    table(["質問", "回答", "システムの返し", "必須語"], ["q", "r", "x", "r"])
    assert '"回答" is read as what the bot said' in cli("check", "t.csv").err
    table(["質問", "回答", "ボットの回答"], [QUESTION, RIGHT, WRONG])
    assert statuses(serifu.check("t.csv")) == {QUESTION: "FAIL"}
    lines(*({"question": question, "answer": RIGHT, "ground_truth": RIGHT} for question in "ab"))
    assert "tests no bot" in cli("check", "t.jsonl").err


RAGAS_OLD = {"question": QUESTION, "answer": WRONG, "contexts": PASSAGES, "ground_truths": [RIGHT]}
RAGAS = {"user_input": QUESTION, "response": WRONG, "retrieved_contexts": PASSAGES, "reference": RIGHT, "rubrics": None}
DEEPEVAL = {
    "input": QUESTION,
    "actual_output": WRONG,
    "expected_output": RIGHT,
    "retrieval_context": PASSAGES[:1],
    "context": PASSAGES[1:],
    "source_file": "a.pdf",
    "expected_tools": None,
    "additional_metadata": {"quality": 0.5},
}
AZURE = {"query": QUESTION, "response": WRONG, "context": PASSAGES, "ground_truth": RIGHT}
AZURE_RESULT = {f"inputs.{key}": value for key, value in AZURE.items()} | {"outputs.f1.f1_score": 0.5, "line_number": 0}


@pytest.mark.parametrize("row", [RAGAS_OLD, RAGAS, DEEPEVAL, AZURE, AZURE_RESULT])
@pytest.mark.parametrize(
    "saved",
    [
        lines,
        lambda row: lines({"item": row}),
        lambda row: write("t.json", [row]),
        lambda row: write("t.json", {"rows": [row], "metrics": {"f1": 0.5}}),
        lambda row: write("t.json", {key: [value] for key, value in row.items()}),
        lambda row: table(*zip(*row.items(), strict=True)),
    ],
)
def test_other_tools_rows_run_untouched(row, saved):
    path = saved(row)
    (case,) = serifu.load(path).cases
    assert (case.input, case.reply, case.expect.reference, list(case.sources)) == (QUESTION, WRONG, RIGHT, PASSAGES)
    assert statuses(serifu.check(path)) == {QUESTION: "FAIL"}


def test_a_flat_answer_alone_is_the_reference_for_a_bot(bot):
    done = cli("run", lines({"id": 1, "question": QUESTION, "answer": RIGHT}), "--target", bot)
    assert (done.code, "is read as the reference" in done.err) == (1, True)


def test_a_defect_in_flat_rows_has_its_place():
    lines({"question": "a", "answer": "r"}, {"question": [{"content": "b"}], "answer": "r"})
    assert defects("t.jsonl")[0].startswith('t.jsonl:2:14: "question" must be a text')


def test_a_case_with_a_mistyped_expect_is_no_flat_row():
    lines({"id": "a", "input": "q", "reply": "r", "expcet": {"must_include": "x"}})
    assert 'did you mean "expect"' in defects("t.jsonl")[0]


@pytest.mark.parametrize("settings", [{"version": 1}, {"version": 2}, {"expect": {"must_include": "x"}}])
def test_a_suite_with_a_mistyped_cases_is_no_wrapper_of_rows(settings):
    write("t.json", settings | {"caess": [{"id": "aa", "input": "q", "reply": "r"}]})
    assert any('did you mean "cases"' in defect for defect in defects("t.json"))


def test_printed_lists_give_back_their_texts():
    chance = random.Random(1)
    lists = [["x" + "".join(chance.choices("a猫'\"\\\n, []😀", k=8)) + "x" for _ in range(3)] for _ in range(50)]
    for printed in (repr, json.dumps, lambda items: "[" + "\n ".join(map(repr, items)) + "]"):
        table(["question", "contexts"], *([f"q{number}", printed(items)] for number, items in enumerate(lists)))
        assert [list(case.sources) for case in serifu.load("t.csv").cases] == lists


@pytest.mark.parametrize(
    ("cell", "sources"), [("[]", ()), ("[1] 規約", ("[1] 規約",)), ("['\\ud800']", ("['\\ud800']",))]
)
def test_other_cells_in_brackets(cell, sources):
    assert serifu.load(table(["question", "contexts"], ["q", cell])).cases[0].sources == sources


@pytest.mark.parametrize(
    ("header", "row"),
    [("質問,期待回答", "q{},r"), ("質問,応答,", "q{},r,x"), ("id,質問,応答", "same,q{},r"), ("id,質問,応答", ",q{},r")],
)
def test_one_cause_gives_one_message(header, row):
    write("t.csv", "\n".join([header, *map(row.format, range(300))]))
    (defect,) = defects("t.csv")
    assert "more places, from line" in defect
