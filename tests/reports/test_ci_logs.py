"""What a CI runner and a terminal make of serifu's output."""

import re

import pytest
from helpers import case, cli, read, suite

import serifu

HOSTILE = ["::error::x", "::stop-commands::x", "a##[error]x", "##vso[task.complete]x"]


def commands_in(text):
    return re.findall(r"(?m)^\s*::.*|##(?:vso)?\[.*|\x1b", text)


@pytest.mark.parametrize(
    "flags", [[], ["-v"], *(["--format", name] for name in ("github", "markdown", "junit", "json"))]
)
def test_ids_and_replies_stay_text(flags):
    reply = "\x1b[2J\x9b\n" + "\n ".join(HOSTILE)
    failing = (case(name, reply, must_include=["y", *HOSTILE, "::error::z"]) for name in HOSTILE)
    suite(*failing, case("::warning::passes", "y", must_include="y"))
    done = cli("check", *flags)
    assert done.code == 1
    assert [each for each in commands_in(done.out + done.err) if not each.startswith("::error file=")] == []


def test_a_csv_report_and_a_comparison_hold_no_commands():
    for record, reply in (("1.jsonl", "y"), ("2.jsonl", "a\x1b[2J\tb\n\x9b")):
        serifu.check(suite(*(case(name, reply, must_include="y") for name in HOSTILE)), record=record)
    cli("report", "2.jsonl", "--report", "r.csv")
    assert "a\\x1b[2J\tb\n\\x9b" in read("r.csv")
    for name in ("text", "markdown", "json"):
        out = cli("compare", "1.jsonl", "2.jsonl", "--format", name).out
        assert ("stop-commands" in out, commands_in(out)) == (True, [])


@pytest.mark.parametrize(("failures", "more"), [(10, 0), (11, 1), (25, 15)])
def test_the_tenth_annotation_says_how_many_more_the_log_has(failures, more):
    suite(*(case(f"c{n}", "x", must_include="y") for n in range(failures)))
    out = cli("check", "--format", "github").out
    shown = [line for line in out.splitlines() if line.startswith("::error ")]
    assert len(shown) == 10
    assert re.findall(r"has (\d+) more", shown[-1]) == ([str(more)] if more else [])
    assert set(re.findall(r"\bc\d+", out)) == {f"c{n}" for n in range(failures)}
