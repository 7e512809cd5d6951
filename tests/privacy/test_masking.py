"""A value that a check found is masked everywhere in that report."""

import json
import zipfile
from xml.etree import ElementTree

from helpers import case, cli, judgement, read, suite

FILES = [f"r.{extension}" for extension in ("txt", "json", "xml", "md", "html", "csv")]


def every_report(*command):
    done = cli(*command, "-v", "--report=r.xlsx", *(f"--report={file}" for file in FILES))
    with zipfile.ZipFile("r.xlsx") as workbook:
        sheets = "".join(workbook.read(name).decode() for name in workbook.namelist() if "worksheets/" in name)
    annotated = cli(*command, "--format", "github")
    return [done.out + done.err, annotated.out + annotated.err, sheets, *map(read, FILES)]


def test_every_report_masks_what_was_found():
    turns = [{"input": "09012345678です", "reply": "090-1234-5678ですね"}, {"input": "はい", "reply": "承知しました"}]
    suite({"id": "a", "turns": turns}, expect={"no_personal_data": True, "must_not_include": "090-1234-5678"})
    for text in every_report("check"):
        assert "personal data: phone" in text
        assert "5678" not in text


def test_it_is_masked_in_other_cases_and_spellings_and_behind_a_word_that_excuses_it():
    spellings = ("予約番号は09012345678", "+81 90 1234 5678", "090-<b>1234</b>-5678", "０９０ １２３４ ５６７８")
    earlier = [case(f"c{n}", f"{text} です", must_include="欠けている") for n, text in enumerate(spellings)]
    earlier[0] |= {"metadata": {"tel": "090.1234.5678"}, "tool_calls": [{"name": "f", "arguments": "090%2D12345678"}]}
    skipped = case("skipped", "x", must_include="x") | {"skip": "090-1234-5678 に確認中"}
    suite(*earlier, skipped, case("found", "090-1234-5678", no_personal_data=True))
    cli("check", "--record", "run.jsonl")
    for text in (*every_report("check"), *every_report("report", "run.jsonl")):
        assert ("5678" in text, "５６７８" in text) == (False, False)


def test_a_value_that_no_check_found_stays_in_a_case_without_a_finding():
    suite(case("a", "窓口は03-1234-0000", must_include="x"), case("b", "090-1234-5678", no_personal_data=True))
    assert "窓口は03-1234-0000" in cli("check", "-v").out


def test_no_excerpt_or_quotation_shows_half_a_value(serve):
    judge = serve(lambda request: judgement("fail", "hanako.suzuki@corp"))
    expect = {"no_personal_data": True, "must_not_include": "card", "judge": "x"}
    suite(case(reply="Cards: hanako.suzuki@corp.example.com", **expect), match="words", judge=judge.target())
    done = cli("check", "--format", "json", "--record", "r.jsonl")
    cli("redact", "r.jsonl", "-o", "public.jsonl")
    assert "hanako" not in done.out + done.err + read("public.jsonl")


def test_names_and_ids_that_are_masked_stay_apart():
    ids = ("090-1234-5678", "080-1234-5678")
    cases = [case(name, f"{name} と support@example.com", no_personal_data=True) for name in ids]
    suite(*cases, case("fine", "はい", must_include="はい"), name="support@example.com")
    suite(case(reply="はい", must_include="はい"), file="other.yaml")
    done = cli("check", "scenarios.yaml", "other.yaml", "--report=r.xml", "--report=r.json")
    assert (done.code, done.out.count("\n# ")) == (1, 1)
    assert [each["id"] for each in json.loads(read("r.json"))["cases"]] == [
        "***-****-****",
        "***-****-****~2",
        "fine",
        "a",
    ]
    assert [each.get("tests") for each in ElementTree.parse("r.xml").getroot()] == ["3", "1"]


def test_a_comparison_masks_what_either_run_found():
    for record, reply in (("base.jsonl", "はい"), ("new.jsonl", "090-1234-5678")):
        suite(case("a", reply, no_personal_data=True), case("b", f"予約番号は{reply}", must_include="はい"))
        cli("check", "--record", record)
    for form in ("text", "markdown", "json"):
        done = cli("compare", "base.jsonl", "new.jsonl", "--format", form)
        assert (done.code, "5678" in done.out) == (1, False)
