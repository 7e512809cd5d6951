"""Every format carries the result, and users' text stays text in it."""

import csv
import json
from xml.etree import ElementTree

import jsonschema_rs
import openpyxl
import pytest
from helpers import case, cli, read, suite, write

NASTY = '=cmd|"x" <b>&amp;]]> \x1b[31m 100%\n::error::x | [a](http://example.com) @all'


@pytest.fixture(autouse=True)
def cases():
    suite(
        case("合格", "はい", must_include="はい"),
        case("挨拶,夜", NASTY, must_include="こんばんは"),
        case("asked", "x", review="ok?"),
        case("later") | {"skip": "not yet"},
    )


def test_json_fits_its_schema():
    done = cli("check", "--format", "json")
    report = json.loads(done.out)
    assert jsonschema_rs.is_valid(json.loads(cli("schema", "report").out), report)
    assert (report["format"], report["exit_code"], done.code) == (1, 1, 1)
    assert report["summary"] == {"passed": 1, "failed": 1, "errors": 0, "to_review": 1, "skipped": 1}
    assert report["cases"][1]["attempts"][0]["turns"][0]["reply"]["text"] == NASTY


@pytest.mark.parametrize(("flags", "review"), [([], "skipped"), (["--strict"], "failure")])
def test_junit(flags, review):
    cli("check", "--report", "out/r.xml", *flags)
    root = ElementTree.parse("out/r.xml").getroot()
    found = {each.get("name"): [child.tag for child in each] for each in root.iter("testcase")}
    assert found == {"合格": [], "挨拶,夜": ["failure"], "asked": [review], "later": ["skipped"]}
    assert root.get("failures") == str(1 + len(flags))
    message = root.find(".//failure").get("message")
    assert "こんばんは" in message
    assert "<b>&amp;]]>" in message


def test_github_annotates_the_failing_line_and_nothing_can_break_out():
    line = read("scenarios.yaml").splitlines().index('    "must_include": "こんばんは"') + 1
    error, notice, summary = cli("check", "--format", "github").out.splitlines()
    assert error.startswith(
        f"::error file=scenarios.yaml,line={line},col=21,title=挨拶%2C夜%3A FAIL::missing: こんばんは%0A"
    )
    assert "100%25%0A::error" in error
    assert (notice[:8], summary[:8]) == ("::notice", "summary:")


def test_github_annotates_defects_too():
    write("scenarios.yaml", "version: 2\ncases: []\n")
    assert cli("check", "--format", "github").out.startswith("::error file=scenarios.yaml,line=2,")


def test_markdown_holds_no_markup_of_the_reply_s():
    text = cli("check", "--format", "markdown").out
    assert "| 挨拶,夜 | FAIL |" in text
    assert "missing: こんばんは" in text
    assert not [markup for markup in ("<b>", "[a](", "\x1b", "@all", "x | ", "http://") if markup in text]


def test_csv_opens_in_excel_and_holds_no_formula():
    cli("check", "--report", "r.csv")
    assert read("r.csv").startswith("\ufeffsuite,id,status")
    with open("r.csv", encoding="utf-8-sig", newline="") as file:
        replies = [row["reply"] for row in csv.DictReader(file)]
    assert replies == ["はい", "'" + NASTY.replace("\x1b", "\\x1b"), "x", ""]


def test_xlsx_holds_only_text_and_numbers():
    cli("check", "--report", "r.xlsx")
    rows = list(openpyxl.load_workbook("r.xlsx").active.iter_rows())
    assert {cell.data_type for row in rows for cell in row} == {"s", "n"}
    assert rows[2][7].value.startswith('=cmd|"x" <b>')


def test_a_report_never_replaces_the_test_data():
    table = write("cases.csv", "id,input,reply,must_include\na,q,x,x\n")
    write("scenarios.yaml", "version: 2\ncases: cases.csv\n")
    assert [cli("check", path, "--report", "cases.csv").code for path in ("cases.csv", "scenarios.yaml")] == [2, 2]
    assert read(table).startswith("id,input")
    assert cli("check", "--report", "r.pdf")[:2] == (2, "")


@pytest.mark.parametrize("name", ["character.json", "schema.json", "target.json"])
def test_a_report_never_replaces_a_file_that_the_run_reads(serve, name):
    write("character.json", {"name": "ミナ"})
    write("schema.json", {"type": "object"})
    write("target.json", serve(lambda request: "{}").target())
    suite(case(json={"schema": "schema.json"}), character="character.json")
    before, done = read(name), cli("run", "--target", "target.json", "--report", name)
    assert (done.code, read(name)) == (2, before)


def test_no_command_writes_over_the_sources_of_a_record(monkeypatch):
    write("t/cases.csv", "id,input,reply,must_include\na,q,x,x\n")
    write("t/own.json", {"version": 2, "cases": "cases.csv"})
    write("t/other.scenarios.csv", read("t/cases.csv"))
    cli("check", "t/own.json", "--record", "r.jsonl")
    monkeypatch.chdir("t")
    for *command, name in (
        ("report", "../r.jsonl", "--report", "cases.csv"),
        ("compare", "../r.jsonl", "../r.jsonl", "--report", "own.json"),
        ("redact", "../r.jsonl", "-o", "own.json"),
        ("check", "own.json", "--report", "other.scenarios.csv"),
    ):
        before = read(name)
        assert (cli(*command, name).code, read(name)) == (2, before), command


@pytest.mark.parametrize("name", ["old.json", "new.json"])
@pytest.mark.parametrize("command", ["compare", "report"])
def test_a_report_never_replaces_the_cases_of_either_record(command, name):
    for side in ("old", "new"):
        write(f"{side}.json", '[{"id": "a", "input": "q", "reply": "x", "expect": {"must_include": ["x"]}}]')
        cli("check", write("scenarios.yaml", f"version: 2\ncases: {side}.json"), "--record", f"{side}.jsonl")
    before = read(name)
    assert (cli(command, "old.jsonl", "new.jsonl", "--report", name).code, read(name)) == (2, before)


def test_junit_has_only_the_attributes_that_its_readers_know():
    root = ElementTree.fromstring(cli("check", "--format", "junit").out)
    assert set(root.attrib) == {"name", "tests", "failures", "errors"}
    assert set(root.find("testsuite").attrib) == {"name", "tests", "failures", "errors", "skipped"}
    assert set(root.find(".//testcase").attrib) == {"classname", "name", "time", "file", "line"}


def test_long_markdown_fits_a_step_summary_and_says_what_it_left_out():
    failing = (case(f"c{number}", "あ" * 400, must_include="yes") for number in range(1500))
    suite(case("fine", "い", must_include="い"), *failing, file="long.json")
    text = cli("check", "long.json", "--format", "markdown").out
    assert 900_000 < len(text.encode()) <= 1_000_000
    assert f"leaves out the details of {1500 - text.count('- missing: yes')} cases, 1 row of the table" in text
    assert text.count("| FAIL |") == 1500


@pytest.mark.parametrize("name", ["text", "junit", "markdown", "json", "github", "html"])
def test_a_suite_may_be_named_like_an_address(name):
    leak = case("leak", "support@example.com です", no_personal_data=True)
    suite(case("fine", "x", must_include="x"), leak, name="support@example.com", file="one.yaml")
    done = cli("check", "one.yaml", "scenarios.yaml", "--format", name, "--record", "r.jsonl")
    assert (done.code, "leak" in done.out) == (1, True)


def test_people_s_answers_show_also_where_they_passed():
    cli("verdict", "scenarios.yaml", "asked", "pass", "--by", "reviewer", "--note", "fine")
    cli("check", "--report", "r.csv", "--report", "r.md")
    assert all("review: ok? (reviewer answered pass: fine)" in read(name) for name in ("r.csv", "r.md"))
