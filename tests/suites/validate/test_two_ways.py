"""A slip is a defect that shows both ways to write it, and following either way gives what it promises."""

import csv
import random

import pytest
import regex
import xlsxwriter
from helpers import case, cli, defects, holds, statuses, suite, write

import serifu
from serifu.checks.support.pattern_validation import defect, without_slips
from serifu.messages import in_language
from serifu.suites.write.as_written import as_written
from serifu.suites.write.yaml_writer import to_yaml

HEAD = "version: 2\ncases:\n  - id: a\n    input: q\n"
MARKED = ["暗証番号、パスワード", "A|B", "・返金", "1. 返金", "「返金」", "同上", "/返金/", "〜と思います"]


def table(*rows):
    with open("t.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return "t.csv"


@pytest.mark.parametrize("phrase", [*MARKED, '"返金"'])
@pytest.mark.parametrize("heading", ["must_not_include(literal)", "禁止語（そのまま）"])
def test_a_marked_phrase_in_a_table(phrase, heading):
    (found,) = defects(table(["id", "input", "reply", "禁止語"], ["a", "q", "r", phrase]))
    assert found.startswith("t.csv:2:4: case a: ")
    assert "must_not_include(literal)" in found
    header = ["id", "input", "reply", "禁止語", heading]
    rows = [["a", "q", phrase, "", phrase], ["b", "q", "x", "x", phrase], ["c", "q", "r", "x", phrase]]
    assert statuses(serifu.check(table(header, *rows))) == {"a": "FAIL", "b": "FAIL", "c": "PASS"}


@pytest.mark.parametrize("phrase", MARKED)
def test_a_marked_phrase_in_yaml(phrase):
    start = f"{HEAD}    reply: '{phrase}'\n    expect:\n      must_not_include:\n        - "
    (found,) = defects(write("s.yaml", f"{start}{phrase}\n"))
    assert f'write "{phrase}" with' in found
    assert serifu.check(write("s.yaml", f'{start}"{phrase}"\n')).exit_code == 1


@pytest.mark.parametrize("phrase", ["返金\n解約", "返金\u3000", "返金\n"])
def test_a_space_or_line_break_needs_more_than_quotes(phrase):
    (found,) = defects(suite(case(reply="r", must_not_include=[phrase])))
    assert "{text: " in found
    assert not holds(f"{phrase}です", must_not_include=[{"text": phrase}])


def test_a_number_that_a_comma_splits():
    start = f"{HEAD}    reply: 1台 000円\n    expect: {{must_include: "
    assert "1, 000円" in defects(write("s.yaml", f"{start}[1,000円]}}\n"))[0]
    assert serifu.load(write("s.yaml", f"{start}[1, 000円]}}\n")).warnings == ()
    row = "\na,q,r,1,000円\n"
    assert "必須語(literal)" in defects(write("t.csv", f"id,input,reply,必須語,禁止語{row}"))[0]
    assert serifu.load(write("t.csv", f"id,input,reply,必須語(literal),禁止語{row}")).warnings == ()
    assert serifu.load(write("t.csv", "id,input,reply,必須語,禁止語\na,q,r,21,090-1234-5678\n")).warnings == ()


@pytest.mark.parametrize("key", ["must_match", "must_not_match"])
@pytest.mark.parametrize("expression", ["[happy]", "(?i)[happy]", "[happy]|[sad]"])
def test_a_tag_is_not_a_set_of_letters(key, expression):
    (found,) = defects(suite(case(reply="a", **{key: [expression]})))
    assert r"\[happy\]" in found
    assert "(?:[happy]" in found


@pytest.mark.parametrize("expression", ["(?:[happy])", "^[ABCa]$", "[a-z]", "[ab]", "[aeiou]+"])
def test_a_set_that_is_plainly_meant(expression):
    assert holds("a", must_match=[expression])


@pytest.mark.parametrize(
    ("expression", "text"),
    [("/a/i", "/a/i"), ("甲｜乙", "甲｜乙"), (r"\\d", r"\d"), ("1. a", "1. a"), ("a\nb", "a\nb"), ("同上", "同上")],
)
def test_the_pattern_that_a_defect_offers_is_accepted(expression, text):
    (found,) = defects(suite(case(reply="r", must_not_match=[expression])))
    offered = found.rpartition("as it stands, write ")[2]
    assert not holds(text, {"match": "exact"}, must_not_match=[offered])


def test_a_rewritten_pattern_matches_what_it_did():
    chance = random.Random(21)
    pieces = ["a", "d", "/", "｜", "|", "\\\\", "\\｜", "\n", "\u3000", "[abd]", "[｜\n]", "①", "1. ", "+", "同上"]
    letters = ["a", "b", "d", "/", "｜", "\\", "\n", "\u3000", "①", "1. ", "同上"]
    texts = ["".join(chance.choices(letters, k=chance.randint(1, 5))) for _ in range(60)]
    changed = 0
    for _ in range(500):
        expression = "".join(chance.choices(pieces, k=chance.randint(1, 4)))
        if defect(expression):
            continue
        written = without_slips(expression, forbids=True)
        changed += written != expression
        assert [regex.findall(written, text) for text in texts] == [regex.findall(expression, text) for text in texts]
    assert changed > 50


def test_a_list_of_tools_in_one_name():
    (found,) = defects(table(["id", "input", "reply", "禁止ツール"], ["a", "q", "r", "refund, cancel"]))
    assert '{name: "refund, cancel"}' in found
    loaded = serifu.load(table(["id", "input", "reply", "禁止ツール(literal)"], ["a", "q", "r", "refund, cancel"]))
    assert loaded.cases[0].expect.must_not_call[0].name == "refund, cancel"


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("reply: Room #301", "reply: Room  # 301"),
        ("description: |\n      must_include: x", 'description: "must_include: x\\n"'),
        ("metadata:\n      must_include: x", 'metadata:\n      "must_include": x'),
    ],
)
def test_slips_of_yaml_itself(slip, meant):
    assert cli("check", write("s.yaml", f"{HEAD}    {slip}\n")).code == 2
    assert serifu.load(write("s.yaml", f"{HEAD}    {meant}\n")).warnings == ()


def test_a_rule_that_is_indented_into_a_description():
    write("mina.yaml", "name: ミナ\ndescription: |\n  元気な子。\n  never_says: [AI]\n")
    assert '"never_says:" is part of this text' in defects(suite(case(reply="r"), character="mina.yaml"))[0]


def test_conditions_inside_the_metadata_of_json():
    misplaced = case(reply="r") | {"metadata": {"expect": {"must_include": ["x"]}}}
    assert '"note_expect"' in defects(suite(misplaced, file="s.json").name)[0]


def test_rows_above_the_header():
    rest = "質問,応答,必須語\nq,r,r\n"
    assert "above the header" in defects(write("t.csv", f"返品は？,はい,はい\n{rest}"))[0]
    for title in ("# 受付ボット,第2版", "作成者,山田", "タイトル,受付"):
        assert serifu.check(write("t.csv", f"{title}\n{rest}")).exit_code == 0


def test_rows_that_all_end_in_one_cell_too_many():
    rows = "\nq1,r,r,\nq2,r,r,\n"
    (found,) = defects(write("t.csv", f"質問,応答,必須語{rows}"))
    assert "end of the header" in found
    assert serifu.check(write("t.csv", f"質問,応答,必須語,{rows}")).exit_code == 0


@pytest.mark.parametrize(("name", "code"), [("返品", 2), ("#返品", 0), ("表紙", 0), ("README", 0)])
def test_a_sheet_with_no_header(name, code):
    with xlsxwriter.Workbook("t.xlsx") as workbook:
        for title, header in (("送料", ["質問", "応答", "必須語"]), (name, ["お尋ね", "お返事", "要る語"])):
            sheet = workbook.add_worksheet(title)
            sheet.write_row(0, 0, header)
            sheet.write_row(1, 0, ["送料は？", "550円", "550円"])
    assert cli("check", "t.xlsx").code == code


def test_version_1_still_only_warns():
    lines = "    reply: Room #301\n    expect: {must_include: [Room], must_not_include: [甲、乙]}\n"
    done = cli("check", write("s.yaml", f"version: 1\ncases:\n  - id: aa\n    input: q\n{lines}"))
    assert (done.code, len(done.err.splitlines())) == (0, 2)
    assert "as it stands" not in done.err


def test_both_ways_are_given_in_japanese():
    with in_language("ja"):
        (found,) = defects(table(["質問", "応答", "禁止語"], ["q", "r", "甲、乙"]))
    assert "1 行に 1 つずつ" in found
    assert "must_not_include(そのまま)" in found


def test_what_serifu_writes_holds_no_slip():
    chance = random.Random(22)
    pieces = [*MARKED, "a", "\n", "\u3000", " #1", "1", ",000", "[abc]", '"', "\nmust_include: x", "｜", " "]

    def text():
        return "語".join(chance.choices(pieces, k=chance.randint(1, 2))) + chance.choice(("語", "", "語\n"))

    for _ in range(150):
        phrases = list({f"{text()}語" if chance.random() < 0.5 else f"語{text()}" for _ in range(2)} | {*MARKED})
        banned = {"must_not_include": [*phrases, {"any_of": phrases}], "must_not_call": [text()]}
        one = {"id": "a", "input": text(), "metadata": {"expect": banned, "max_seconds": 1}, "expect": banned}
        data = {"version": 2, "match": "exact", "character": {"name": "n", "never_says": phrases}, "cases": [one]}
        (loaded,) = serifu.load(write("s.yaml", to_yaml(as_written(data)).encode())).cases
        found = {each for item in loaded.expect.must_not_include for each in getattr(item, "texts", [item])}
        assert (loaded.input, loaded.metadata, found) == (one["input"], one["metadata"], set(phrases))


def test_an_imported_suite_keeps_the_meaning_of_what_looks_like_a_slip():
    assertions = [("not-contains", "A|B"), ("not-contains", "A\nB"), ("regex", "[xyz]"), ("not-regex", "/api/")]
    checks = [{"type": kind, "value": value} for kind, value in assertions]
    replies = {"good": "x A B api", "bar": "x A|B", "lines": "x A\nB", "letters": "q", "path": "x /api/"}
    tests = [{"description": name, "providerOutput": reply, "assert": checks} for name, reply in replies.items()]
    write("p.json", {"prompts": ["hi"], "tests": tests})
    assert cli("import", "promptfoo", "p.json", "-o", "s.yaml").code == 0
    assert statuses(serifu.check("s.yaml")) == dict.fromkeys(replies, "FAIL") | {"good": "PASS"}
