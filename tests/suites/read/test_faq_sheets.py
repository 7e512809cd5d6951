"""Tables with no id column, and headings that could be misread."""

import pytest
from helpers import cli, defects, statuses, write

import serifu


def ids(table):
    return [case.id for case in serifu.load(write("t.csv", table)).cases]


def test_a_sheet_of_questions_model_answers_and_sources_loads_as_it_is():
    table = '質問,期待回答,参照文書,参照文書2\n送料は？,550円です。,"送料は550円。\n離島は除く。",規約\n'
    (case,) = serifu.load(write("t.csv", table)).cases
    assert (case.id, case.input, case.expect.reference) == ("送料は？", "送料は？", "550円です。")
    assert case.sources == ("送料は550円。\n離島は除く。", "規約")


@pytest.mark.parametrize(
    "header", ["質問,期待する回答,根拠", "input,expected_output,context", "Question,Ground Truth,Sources"]
)
def test_their_other_names(header):
    (case,) = serifu.load(write("t.csv", f"{header}\nq,a,s\n")).cases
    assert (case.input, case.expect.reference, case.sources) == ("q", "a", ("s",))


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("質問,期待回答\n送料は？,550円\n", ["送料は？"]),
        ("No.,質問\n7,送料は？\n", ["7"]),
        ("質問\n送料は？\n返品は？\n", ["送料は？", "返品は？"]),
        ("```csv\n質問\n★を付けたい\n```\n", ["★を付けたい"]),
        ("FAQ,\n\n質問,期待回答\n■配送,\n【返品】,\n【至急】返品したい,\n", ["【至急】返品したい"]),
        ("input,reply\nHow much?,r\nHow much?,s\nHow much?-2,t\n", ["How_much?", "How_much?-2", "How_much?-2-2"]),
        ("turn,input,reply\n1,a,r\n2,b,r\n1,a,r\n,c,r\n", ["a", "a-2", "c"]),
    ],
)
def test_ids_are_made_from_inputs(table, expected):
    assert ids(table) == expected


def test_an_id_survives_inserted_rows_and_edited_answers():
    long = "この前に注文した商品についてお尋ねします。" * 3
    rows = [f"{long}一,a", f"{long}二,b", "送料は？,c"]
    before = ids("\n".join(["質問,期待回答", *rows]))
    after = ids("\n".join(["質問,期待回答", f"{long}三,x", rows[1], "返品は？,y", rows[0], "送料は？,z"]))
    assert [after[3], after[1], after[4]] == before
    assert max(map(len, before)) <= 48


def test_an_id_holds_no_phone_number():
    first, second = ids("input,reply\nCall 090 1234 5678,r\nCall 090 1234 5679,r\n")
    assert first.startswith("Call_…")
    assert "5678" not in first
    assert not second.startswith(first)


def test_a_made_id_chooses_its_case():
    write("t.csv", "質問,応答,必須語\n送料は？,550円,550円\n返品は？,不可,できます\n")
    assert cli("check", "t.csv", "--only", "送料は？").out == "送料は？: PASS\nsummary: 1 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("table", "defect"),
    [
        ("お問い合わせの件,期待回答\nq,r\n", 't.csv:1:1: missing column "input"'),
        ("質問,期待回答\n,a\n", "t.csv:2:1: the row has no input"),
        ("id,input,回答(期待値)\na,q,r\n", 't.csv:1:3: unknown column "回答(期待値)"; if it holds the answer'),
        ("id,input,reply,禁止語（カンマ区切り）\na,q,r,x\n", "t.csv:1:4: the remark in"),
        ("id,input,reply,必須語(いずれか)\na,q,r,x\n", "t.csv:1:4: the remark in"),
        ("id,input,reply,制限時間(ms)\na,q,r,500\n", "t.csv:1:4: the remark in"),
        ("id,input,reply,完全一致(正規表現)\na,q,r,x\n", "t.csv:1:4: the remark in"),
    ],
)
def test_what_is_missing_or_would_be_misread_is_named(table, defect):
    assert any(found.startswith(defect) for found in defects(write("t.csv", table)))


@pytest.mark.parametrize("heading", ["禁止語(正規表現)", "NGワード※正規表現可", "must_not_include (regex)"])
def test_a_heading_can_say_that_its_cells_are_patterns(heading):
    run = serifu.check(write("t.csv", f"id,input,reply,{heading}\na,q,500円です,\\d+円\n"))
    assert statuses(run) == {"a": "FAIL"}


@pytest.mark.parametrize(
    ("heading", "harmful"),
    [
        ("期待の回答", "回答"),
        ("理想の応答", "応答"),
        ("想定返答", "返答"),
        ("ideal_reply", "reply"),
        ("must_exclude", "must_include"),
        ("must_never_match", "must_match"),
        ("含めない語", "含む語"),
        ("script", "skip"),
    ],
)
def test_no_advice_leads_to_a_false_pass(heading, harmful):
    (found,) = defects(write("t.csv", f"id,input,reply,{heading}\na,q,r,x\n"))
    assert f'did you mean "{harmful}"' not in found


def test_a_sheet_of_questions_and_answers_is_told_what_its_answers_are_taken_for():
    (warning,) = serifu.load(write("t.csv", "質問,回答\n送料は？,550円です。\n")).warnings
    assert str(warning).startswith('t.csv:1:2: "回答" is read as what the bot said')


@pytest.mark.parametrize("cell", ['"2,500"', "２，５００", "2500"])
def test_a_number_cell_may_have_thousands_separators(cell):
    assert serifu.load(write("t.csv", f"id,input,最大文字数\na,q,{cell}\n")).cases[0].expect.length.max == 2500
