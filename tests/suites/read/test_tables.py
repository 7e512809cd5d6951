"""CSV, TSV, xlsx, JSON and JSON Lines as suites."""

import datetime
import json

import openpyxl
import pytest
from helpers import cli, defects, statuses, write

import serifu

TABLE = (
    "ID,入力,応答,必須語,禁止語\r\n"
    'a,料金は？,"1,000円です。\r\n税込です。","1,000円\r\n税込",\r\n'
    'b,何冊？,1冊です,"1,000円",無料\r\n'
)
LINES = "a: PASS\nb: FAIL\n  missing: 1,000円\nsummary: 1 passed, 1 failed\n"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *((f"{encoding}.csv", TABLE.encode(encoding)) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        ("title.csv", "フロント応対テスト,,,,\r\n\r\n" + TABLE.replace("b,", ",,,,\r\n\r\nb,")),
        *(
            (name, TABLE.replace(",", mark).replace(f"1{mark}000", "1,000"))
            for name, mark in (("semi.csv", ";"), ("tabs.tsv", "\t"))
        ),
        ("case.csv", TABLE.replace("ID,入力,応答,必須語,禁止語", "Ｉｄ, INPUT ,Reply,Must Include,NGワード")),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_table_as_people_save_it(name, content):
    assert cli("check", write(name, content)) == (1, LINES, "")


def test_rows_form_a_conversation_only_through_the_turn_column():
    rows = "a,1,1,一,一,壱,速,山田\n,2,2,二,二,,遅,\na,3,3,三,,,,\nb,,4,四,四,,,\n"
    conversation, single = serifu.load(
        write("t.csv", f"id,turn,input,reply,must_include,must_include_2,tags,担当\n{rows}")
    ).cases
    assert [turn.expect.must_include for turn in conversation.turns] == [("一", "壱"), ("二",), ()]
    assert (conversation.tags, conversation.metadata, single.input) == (("速", "遅"), {"担当": "山田"}, "4")


def test_other_keys_are_columns_too():
    header = "id,input,input_2,reply,length.max,json,no_personal_data,match,skip,metadata.画面,No."
    (found,) = serifu.load(write("t.csv", f"{header}\na,1,2,r,１２,TRUE,○,Words,FALSE,top,7\n")).cases
    assert (found.input, found.match, found.skip, found.metadata) == (
        ("1", "2"),
        "words",
        None,
        {"画面": "top", "No.": "7"},
    )
    assert (found.expect.length.max, found.expect.json, found.expect.no_personal_data) == (12, True, True)


@pytest.mark.parametrize(
    ("table", "defect"),
    [
        (
            "id,input,reply,must_inclde\na,q,r,x\n",
            't.csv:1:4: unknown column "must_inclde"; did you mean "must_include"?',
        ),
        (
            "id,input,reply,画面\na,q,r,x\n",
            "t.csv:1:4: the table would check nothing, since these columns are unknown: 画面;",
        ),
        ("id,input,reply,入力\na,q,r,x\n", "t.csv:1:4: duplicate column"),
        ("x,y\n1,2\n", "t.csv:1:1: no header row"),
        ("x,y\nQ1,送料は\nQ2,返品は\n", "t.csv:1:1: no header row"),
        ("ID,入力,応答,禁止語\na,q,r,x\nID,入力,応答,必須語,タグ\nb,q,r,x,\n", "t.csv:3:1: a second header"),
        ("No.,問い合わせ,答え,NGワード\n1,q,r,x\n", 't.csv:1:1: missing column "input"'),
        ("id,input,reply\n", "t.csv: the table has no cases"),
        ("id,input,reply\na,q,r\na,q,r\n", 't.csv:3:1: case a: duplicate id "a", first at line 2'),
        ("id,input,reply\na,q,r\n,q,r\n", "t.csv:3:1: the row has no id"),
        ("id,input,reply\na,,r\n", 't.csv:2:1: case a: missing key "input"'),
        ("id,input,reply\na,q,\n", 't.csv:2:3: case a: missing key "reply"'),
        ("id,input,reply,must_include\na,q,r,1,000円\n", "t.csv:2:4: case a: 1,000円 fills two cells"),
        ("id,turn,input,reply\na,1,q,r\n,3,q,r\n", 't.csv:3:2: case a: the turn is "3" where 2 is due'),
        ("id,turn,input,reply\na,1,q,r\n,1,q,r\n", "t.csv:3:1: the row starts a case"),
        ("id,input,reply,must_match,must_match_2\na,q,r,x,(\n", "t.csv:2:5: case a: bad regular expression"),
        ('id,input,reply\na,q,"r\nb,q,r\n', "t.csv:2: CSV syntax error"),
    ],
)
def test_a_bad_table_is_refused_at_its_cell(table, defect):
    assert defects(write("t.csv", table))[0].startswith(defect)


@pytest.mark.parametrize("mark", "、・/; \u3000")
def test_a_forbidden_cell_that_looks_like_a_list_is_refused(mark):
    (found,) = defects(write("t.csv", f"id,input,reply,禁止語\na,q,r,無料{mark}タダ\nb,q,r,シート・ベルト\n"))
    assert found.startswith(f't.csv:2:4: case a: "無料{mark}タダ" is one phrase')


def test_a_workbook_with_sheets_numbers_and_merged_cells():
    header = ["ID", "ターン", "入力", "応答", "必須語", "禁止語"]
    book = workbook(
        表紙=[["応対テスト"]],
        受付=[["受付の会話"], [], header, ["a", 1, "何時？", "21時", 21, "無料"], [None, 2, "料金は？", "無料です"]],
        会計=[header, [101, None, "税率は？", "1.5倍", 1.5]],
    )
    for cells in ("A4:A5", "F4:F5"):
        book["受付"].merge_cells(cells)
    book.save("t.xlsx")
    done = cli("check", "t.xlsx")
    assert done.out == "a: FAIL\n  turn 2: forbidden: 無料\n101: PASS\nsummary: 1 passed, 1 failed\n"
    assert done.err == ""
    assert "t.xlsx[受付]:5:6" in cli("check", "t.xlsx", "-v").out


@pytest.mark.parametrize(
    ("value", "shown_as", "message"),
    [
        (datetime.date(2026, 1, 2), None, "date or time"),
        (datetime.time(9, 30), None, "date or time"),
        (0.5, "0%", "shows it otherwise"),
        (21, "0\\時", "shows it otherwise"),
        (4111111111111111, None, "15 digits"),
        ("#N/A", None, "error value"),
        ("=A1", None, "no saved result"),
    ],
)
def test_a_cell_that_excel_changed_gets_a_message(value, shown_as, message):
    book = workbook(
        S=[["id", "input", "reply", "must_not_include", "備考"], ["a", "q", "r", value, datetime.date(2026, 1, 1)]]
    )
    if shown_as:
        book["S"]["D2"].number_format = shown_as
    book.save("t.xlsx")
    (found,) = defects("t.xlsx")
    assert found.startswith("t.xlsx[S]:2:4: case a: ")
    assert message in found


def test_a_broken_or_vast_workbook_is_refused():
    assert "not a readable xlsx" in defects(write("t.xlsx", "id,input"))[0]
    book = workbook(S=[["id", "input"]])
    book["S"]["XFD1000000"] = "x"
    book.save("t.xlsx")
    assert "limit of 20,000,000 cells" in defects("t.xlsx")[0]


CASES = [
    {"id": "a", "input": "q", "reply": "1.10 と 21", "expect": {"must_include": ["@"]}},
    {"id": "b", "input": "q", "reply": "x", "expect": {"must_include": ["y"]}},
]
JSON_FORMS = {
    "t.json": json.dumps({"version": 2, "cases": CASES}, indent="\t"),
    "list.json": json.dumps(CASES),
    "t.jsonl": "\r\n\r\n".join(map(json.dumps, CASES)),
}


@pytest.mark.parametrize("name", JSON_FORMS)
def test_json_keeps_numbers_as_typed_directly_and_through_cases(name):
    write(name, JSON_FORMS[name].replace('"@"', "1.10, 21").encode("utf-8-sig"))
    write("scenarios.yaml", f"version: 2\ncases: {name}\n")
    assert statuses(serifu.check(name)) == statuses(serifu.check()) == {"a": "PASS", "b": "FAIL"}
    assert serifu.load(name).cases[0].expect.must_include == ("1.10", "21")


GOOD = '{"id": "a", "input": "q", "reply": "r", "expect": {"must_include": ["r"]}}\n\n'


@pytest.mark.parametrize(
    ("line", "defect"),
    [
        ('{"id": "b", "input": "q", "reply": "r", "expct": {}}', 't.jsonl:3:41: case b: unknown key "expct"'),
        (
            '{"id": "b", "input": "q", "reply": "r", "expect": {"must_include": ["x"]}, "expect": {}}',
            "t.jsonl:3:76: case b: duplicate key",
        ),
        (
            '{"id": "b", "input": "q", "reply": "r", "expect" : {"must_include": ["x"]}, "expect": {}}',
            "t.jsonl:3:77: case b: duplicate key",
        ),
        ('{"id": "b", "input": "q", "reply": " ", "expect": {}}', "t.jsonl:3:36: case b: the recorded reply is blank"),
        ('{"id": "b", "input": q}', "t.jsonl:3:22: JSON syntax error"),
        ('{"id": "NaN", "input": NaN}', "t.jsonl:3:24: JSON syntax error: NaN"),
        ('{"id": "\\ud83d\\ude00", "input": "\\ud83d"}', "t.jsonl:3:34: JSON syntax error: this escape is only half"),
        (GOOD.strip(), 't.jsonl:3:8: case a: duplicate id "a", first at line 1'),
    ],
)
def test_json_lines_defects_are_located(line, defect):
    assert defects(write("t.jsonl", GOOD + line))[0].startswith(defect)


@pytest.mark.parametrize(
    ("value", "shown_as", "text"),
    [(1000, "#,##0", "1,000"), (1.5, "0.00", "1.50"), (120, "0000", "0120"), (21, "0_ ", "21")],
)
def test_a_plainly_formatted_number_is_read_as_it_shows(value, shown_as, text):
    book = workbook(
        履歴=[["No.", "日付", "分類", "概要"]], S=[["No.", "input", "必須語（改行区切り）"], ["■挨拶"], [1, "q", value]]
    )
    book["S"]["C3"].number_format = shown_as
    book.save("t.xlsx")
    assert [(each.id, each.expect.must_include) for each in serifu.load("t.xlsx").cases] == [("1", (text,))]


@pytest.mark.parametrize("above", ["TC-9,q,いいえ,はい", "TC-9,q", "greeting,hi,hello,hello"])
def test_a_row_above_the_header_is_never_dropped_in_silence(above):
    done = cli("check", write("t.csv", f"{above}\nid,input,reply,must_include\nTC-1,q,はい,はい\n"))
    assert (done.code, "t.csv:1:1: this row is above the header" in done.err) == (2, True)


@pytest.mark.parametrize("other", ["b,q,Hi,Hi,", "b,q,Hi,Hi,,"])
def test_an_unquoted_comma_shows_even_if_the_last_cell_is_blank(other):
    done = cli("check", write("t.csv", f"id,input,reply,must_include,must_not_include\na,q,No no,no,Yes,\n{other}\n"))
    assert (done.code, "t.csv:2:6: the row has more cells than the header" in done.err) == (2, True)
