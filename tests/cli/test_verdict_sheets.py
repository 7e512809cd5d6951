"""`verdict --sheet` and `--from`."""

import csv
import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter
from helpers import case, cli, json_lines, statuses, suite, write
from python_calamine import CalamineWorkbook

import serifu

REFERENCE = "到着から14日以内なら返品できます。"
REVIEWS = "scenarios.reviews.jsonl"


def three_open(first="二週間は返品できますよ。"):
    replies = {"a": first, "b": "お店でご相談を。", "007": "=1+1 です。"}
    cases = [case(name, reply, f"返品は？{name}", reference=REFERENCE) for name, reply in replies.items()]
    return suite(*cases, case("settled", REFERENCE, reference=REFERENCE))


def rows_of(name):
    if name.endswith(".csv"):
        header, *rows = csv.reader(io.StringIO(Path(name).read_text(encoding="utf-8-sig")))
    else:
        header, *rows = CalamineWorkbook.from_path(name).get_sheet_by_index(0, load_merged_cells=False).to_python()
    return [dict(zip(header, row, strict=True)) for row in rows]


def save(name, rows, encoding="utf-8"):
    cells = [list(rows[0]), *(list(row.values()) for row in rows)]
    if name.endswith(".csv"):
        with open(name, "w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file).writerows(cells)
        return
    with xlsxwriter.Workbook(name) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(cells):
            sheet.write_row(number, 0, row)


def written(name="open.csv", *flags):
    done = cli("verdict", "scenarios.yaml", "--sheet", name, *flags)
    assert done.code == 0, done.err
    return rows_of(name)


def take(rows, *flags):
    save("open.csv", rows)
    return cli("verdict", "scenarios.yaml", "--from", "open.csv", *flags)


@pytest.mark.parametrize("name", ["open.csv", "open.xlsx"])
def test_a_sheet_comes_back_sorted_and_with_more_columns_and_is_stored_once(name):
    three_open()
    a, b, c = written(name)
    assert (a["id"], a["reference"], a["answer"], a["name"], a["note"]) == ("a", REFERENCE, "", "", "")
    assert a["conversation"] == "User: 返品は？a\nBot: 二週間は返品できますよ。"
    a |= {"answer": "○", "name": "佐藤", "note": "同じ意味"}
    b |= {"answer": " ＮＧ "}
    save(name, [{"担当": "x"} | row for row in (c, b, a)], "cp932")
    for expected in ("stored 2 answers", "stored 0 answers"):
        done = cli("verdict", "scenarios.yaml", "--from", name, "--by", expected)
        assert (done.code, expected in done.out, "1 not answered" in done.out) == (0, True, True)
    assert [(line["by"], line.get("note", "")) for line in json_lines(REVIEWS)][1:] == [("佐藤", "同じ意味")]
    assert statuses(serifu.check()) == {"a": "PASS", "b": "FAIL", "007": "REVIEW", "settled": "PASS"}
    assert [row["id"] for row in written(f"next.{name}")] == ["007"]


def test_a_japanese_sheet_is_read_in_any_language():
    three_open()
    rows = written("open.csv", "--lang", "ja")
    assert take([row | {"判定": word} for row, word in zip(rows, ["合格", "はい", "不合格"], strict=True)]).code == 0
    assert [line["verdict"] for line in json_lines(REVIEWS)] == ["pass", "pass", "fail"]


def test_a_row_whose_reply_has_changed_is_refused_by_name():
    three_open()
    rows = [row | {"answer": "pass"} for row in written()]
    three_open("なんでも返品できますよ。")
    done = take(rows)
    assert (done.code, len(done.err.splitlines())) == (2, 1)
    assert "open.csv:2:5: case a: the reply or the question has changed" in done.err
    assert [line["case"] for line in json_lines(REVIEWS)] == ["b", "007"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"answer": "OK?"}, "is not understood"),
        ({"key": ""}, "has no key"),
        ({"conversation": f"User: 返品は？a\nBot: {REFERENCE}"}, "it was edited"),
        ({"points": "三週間"}, "三週間"),
    ],
)
def test_a_doubtful_row_is_refused_and_the_rest_are_stored(change, reason):
    three_open()
    a, b, _ = (row | {"answer": "OK"} for row in written())
    done = take([a | change, b])
    assert (done.code, reason in done.err) == (2, True)
    assert [line["case"] for line in json_lines(REVIEWS)] == ["b"]


def test_a_sheet_never_undoes_a_fail():
    three_open()
    a, b, _ = (row | {"answer": "pass", "name": "A"} for row in written())
    cli("verdict", "scenarios.yaml", "a", "fail", "--by", "B")
    done = take([a, b, b | {"answer": "fail"}])
    assert "B has failed this reply" in done.err
    assert "another fails it" in done.err
    assert len(json_lines(REVIEWS)) == 1


def test_points_are_taught_from_a_sheet():
    three_open()
    assert take([written()[0] | {"answer": "pass", "points": "二週間\n返品できる"}]).code == 0
    three_open("二週間まで、ご返品できます。")
    assert statuses(serifu.check())["a"] == "PASS"


@pytest.mark.parametrize("name", ["open.csv", "open.xlsx"])
@pytest.mark.parametrize("work", [{"answer": "pass"}, {"note": "later"}, {"added": "x"}])
def test_only_an_untouched_sheet_is_overwritten(name, work):
    three_open()
    written(name)
    save(name, [row | work for row in written(name)])
    before = Path(name).read_bytes()
    assert cli("verdict", "scenarios.yaml", "--sheet", name).code == 2
    assert Path(name).read_bytes() == before


def test_text_stays_text_and_personal_data_is_masked():
    mail = "taro.yamada@gmail.com"
    suite(case("=A1", f"Write to {mail}\x07 _x0041_", "=2+2", no_personal_data=True, review="=Polite?"))
    (row,) = written()
    assert (row["id"], row["question"]) == ("'=A1", "'=Polite?")
    assert mail not in row["conversation"]
    (row,) = written("open.xlsx")
    assert (row["id"], mail in row["conversation"]) == ("=A1", False)
    assert b"<f>" not in zipfile.ZipFile("open.xlsx").read("xl/worksheets/sheet1.xml")
    assert take([row | {"answer": "pass"}]).code == 0


def test_the_replies_of_a_run_with_two_targets():
    write("bot.py", "def reply(messages):\n    return 'お店でご相談を。'\n")
    bot = {"type": "python", "function": "bot:reply"}
    suite(case(reference=REFERENCE), targets={"old": bot, "new": bot}, repeat=2)
    cli("run")
    assert "--replies" in cli("verdict", "scenarios.yaml", "--sheet", "open.csv").err
    old, new = written("open.csv", "--replies", "last")
    assert take([old | {"answer": "fail"}, new | {"answer": "pass"}], "--replies", "last").code == 0
    assert [(each.target, each.status) for each in serifu.report("last").results] == [("old", "FAIL"), ("new", "PASS")]


@pytest.mark.parametrize("words", ["", "a", "a pass --sheet s.csv", "--sheet s.txt", "--from scenarios.yaml"])
def test_bad_usage(words):
    three_open()
    assert cli("verdict", "scenarios.yaml", *words.split()).code == 2


@pytest.mark.parametrize("name", ["open.csv", "open.xlsx"])
def test_a_row_shows_the_sessions_the_guidance_and_the_scale(name):
    turns = [
        {"input": "ココです", "reply": "090-1234-5678 へどうぞ"},
        {"input": "私は誰？", "reply": "ココさん", "new_session": True},
    ]
    overall = {"judge": [{"criterion": "naturalness", "min": 4, "guidance": "方言は減点しない"}]}
    expect = {"no_personal_data": True}
    suite({"id": "a", "turns": turns, "overall": overall}, guidance="090-1234-5678 は窓口", expect=expect)
    (row,) = written(name)
    assert row["conversation"].splitlines()[2:4] == ["(New session)", "User: 私は誰？"]
    for part in ("***-****-**** は窓口", "方言は減点しない", "a score of 4 or more", "\n5: "):
        assert part in row["guidance"]
    assert written(name, "--lang", "ja")[0]["判定の指針"]
    assert take([row | {"answer": "pass"}]).code == 0
