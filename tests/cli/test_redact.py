"""Where redact writes, and what it says."""

import re
from pathlib import Path

import pytest
import xlsxwriter
from helpers import case, cli, read, suite, write

import serifu

ROWS = [["id", "input", "reply", "must_include"], ["a", "佐伯です", "090-1234-5678です", "です"]]


def source_for(extension):
    if extension == "csv":
        return write("rows.csv", "\n".join(map(",".join, ROWS)))
    if extension == "xlsx":
        with xlsxwriter.Workbook("rows.xlsx") as workbook:
            sheet = workbook.add_worksheet()
            for number, row in enumerate(ROWS):
                sheet.write_row(number, 0, row)
        return Path("rows.xlsx")
    if extension == "jsonl":
        return write("rows.jsonl", '{"id": "a", "input": "佐伯", "reply": "090-1234-5678", "expect": {"json": true}}\n')
    return suite(case(input="佐伯です", reply="090-1234-5678、<PHONE_1>", json=True), file=f"rows.{extension}")


@pytest.mark.parametrize("extension", ["yaml", "json", "jsonl", "csv", "xlsx"])
def test_it_replaces_an_earlier_copy_and_no_other_suite(extension):
    source, copy = source_for(extension), f"public.{extension}"
    other = write(f"other.{extension}", source.read_bytes())
    refused = cli("redact", source, "-o", other)
    assert (refused.code, other.read_bytes()) == (2, source.read_bytes())
    assert cli("redact", source, "-o", copy).code == 0
    assert cli("redact", source, "-o", copy, "--also", write("names.txt", "佐伯")).code == 0
    assert serifu.load(copy).cases[0].input.startswith("<TERM_1>")


@pytest.mark.parametrize("kind", ["yaml", "json", "jsonl", "csv", "record"])
def test_a_copy_that_someone_has_edited_is_theirs(kind):
    source = serifu.check(source_for("yaml"), record="r.jsonl").record if kind == "record" else source_for(kind)
    copy = Path("public").with_suffix(Path(source).suffix)
    assert cli("redact", source, "-o", copy).code == 0
    edited = write(copy, copy.read_bytes().replace("佐伯".encode(), b"A")).read_bytes()
    assert (cli("redact", source, "-o", copy).code, copy.read_bytes()) == (2, edited)


def test_it_replaces_a_records_copy_and_no_run():
    serifu.check(suite(case(reply="090-1234-5678", json=True), file="(redacted)/a (redacted).yaml"), record="r.jsonl")
    run = write("kept.jsonl", Path("r.jsonl").read_bytes())
    assert (cli("redact", "r.jsonl", "-o", run).code, read(run)) == (2, read("r.jsonl"))
    assert [cli("redact", "r.jsonl", "-o", "public.jsonl").code for _ in range(2)] == [0, 0]


def test_it_speaks_japanese():
    suite(case(input="佐伯と申します", reply="090-1234-5678", no_personal_data=True))
    out = cli("redact", "scenarios.yaml", "--check", "--lang", "ja").out
    assert "no_personal_data が FAIL から PASS に変わります" in out
    assert "「佐伯」" in out
    assert not re.search("[a-z]{2,} [a-z]{2,}", out)
