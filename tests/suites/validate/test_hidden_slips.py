"""Suites that would check less than they seem to are refused at the place."""

import json
import os
import re
import sys

import pytest
from helpers import case, cli, defects, suite, write

import serifu
from serifu.messages import in_language
from serifu.suites.loader import load_suite

HEAD = "version: 2\ncases:\n  - id: a\n    input: q\n"


def defects_in(content):
    return [str(problem) for problem in load_suite(str(write("s.yaml", content))).problems]


@pytest.mark.parametrize(
    "word",
    ["flase", "Fasle", "fals", "ture", "none", "None", "N/A", "x", "✖", "❌", "no.", "nope", "実行", "いいぇ", "0.0"],
)
def test_a_near_miss_of_a_switch_is_no_reason_to_skip(word):
    in_yaml = defects(write("s.yaml", f"{HEAD}    skip: {word}\n"), serifu.load)
    in_table = defects(write("t.csv", f"id,input,skip\na,q,{word}\n"), serifu.load)
    assert in_yaml[0].startswith(f's.yaml:5:11: case a: "skip" is "{word}"')
    assert in_table[0].startswith(f't.csv:2:3: case a: "skip" is "{word}"')


@pytest.mark.parametrize(
    "reason", ["true", "○", "flaky", "fails", "todo", "WIP", "slow", "1234", "not yet", "保留", "未実装"]
)
def test_a_short_reason_still_skips(reason):
    assert serifu.load(write("s.yaml", f"{HEAD}    skip: {reason}\n")).cases[0].skip == reason


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("lines", "defect"),
    [
        ("reply: Room #301 and a PIN", 's.yaml:5:12: case a: YAML takes "#301 and a PIN" for a comment'),
        ("reply: 部屋は😀 #301", 's.yaml:5:12: case a: YAML takes "#301"'),
        ("reply: We are # 1 in town", 's.yaml:5:12: case a: YAML takes "# 1 in town"'),
        ("reply: One line\n      and #2", 's.yaml:5:12: case a: YAML takes "#2"'),
        ("expect:\n      must_include:\n        - order #12", 's.yaml:7:11: case a: YAML takes "#12"'),
        ('reply: "Room #301"', None),
        ("reply: |\n      Room #301", None),
        ("reply: Room#301  # 1 of 2", None),
        ("reply: Hello # a greeting", None),
        ("repeat: 3 #thrice", None),
        ("match: words #loosely", None),
        ("#reply: Room #301", None),
    ],
)
def test_text_that_is_cut_at_a_comment(lines, defect, ending):
    found = defects_in(f"{HEAD}    {lines}\n".replace("\n", ending).encode())
    assert [each.startswith(defect) for each in found] == ([True] if defect else [])


@pytest.mark.parametrize(
    ("lines", "defect"),
    [
        (
            "metadata:\n      by: me\n      expect:\n        must_include: [x]",
            ':7:7: case a: "expect" is part of "metadata"',
        ),
        ("metadata:\n      must_not_include: x", ':6:7: case a: "must_not_include" is part of "metadata"'),
        (
            "description: |\n      Asks.\n      expect:\n        judge: [kind]",
            ':5:18: case a: "expect:" is part of this',
        ),
        ("description: |-\n      expect: {language: ja}", ':5:18: case a: "expect:" is part of this text'),
        ("description: >\n      Asks.\n      expect:\n        must_include: [x]", ":5:18: case a: "),
        (
            "reply: |\n      Hi.\n      expect:\n        must_include: [x]",
            ':5:12: case a: "expect:" is part of this text',
        ),
        (
            "expect:\n      equals: |\n        Hi.\n        must_not_include: [x]",
            ':6:15: case a: "must_not_include:" is',
        ),
        ("metadata: {expect: a refusal, language: ja}", None),
        ("description: 'What we expect: a refusal'", None),
    ],
)
def test_conditions_that_are_indented_too_far(lines, defect):
    found = defects_in(f"{HEAD}    {lines}\n")
    assert [each.startswith(f"s.yaml{defect}") for each in found] == ([True] if defect else [])


def test_lint_finds_them_too():
    write("scenarios.yaml", f"{HEAD}    reply: Room #301\n    expect: {{must_include: [Room]}}\n")
    done = cli("lint")
    assert (done.code, "for a comment" in done.err) == (2, True)


@pytest.mark.parametrize("name", ["s.yaml", "s.jsonl"])
def test_a_recorded_thought(name):
    def recorded(reply):
        one = case(reply=reply, must_include=["550円"])
        content = {"version": 2, "cases": [one]} if name == "s.yaml" else one
        return write(name, json.dumps(content))

    assert "only a model's thought" in defects(recorded("<thinking>550円だ</thinking>"))[0]
    assert "only a model's thought" in defects(recorded("<Think>550円だ"))[0]
    run = serifu.check(recorded("<think>550円だ</think>分かりません"))
    assert (run.exit_code, list(run.warnings)) == (1, [])
    assert serifu.load(recorded("<b>550円</b>")).warnings == ()


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("target: {type: rasa, base_url: 'http://x', tool_calls: a}", "; this type of target does not take it"),
        (
            "target: {type: rasa, base_url: 'http://x', url: a}",
            "; this type of target does not take it, but has 'base_url'",
        ),
        ("target: {type: python, function: 'a:b', tags: [x]}", "system, params, timeout"),
        ("character: [a.yaml, b.yaml]", '; list several under "characters"'),
        ("target: [{type: rasa}]", "each as `name: {type: …}`"),
        ("expect:\n  - must_include: [x]", '; write its keys without "- "'),
        ("expect: {length: 200}", "; the keys here are min, max, unit"),
        ("expect: {must_exclude: [x]}", '; did you mean "must_not_include"?'),
        ("    expected_reply: x", '; did you mean "reference", inside "expect"?'),
    ],
)
def test_advice_is_true(lines, advice):
    (found,) = defects(write("s.yaml", f"{HEAD}{lines}\n"), serifu.load)
    assert found.endswith(advice)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_file_name_that_is_not_utf8():
    name = os.fsdecode("受付.yaml".encode("cp932"))
    suite(case(reply="r", must_include="r"), file=name)
    done = cli("check", name, "--record", "r.jsonl")
    assert (done.code, "is not UTF-8; rename it" in done.err) == (2, True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("s.yaml", HEAD + '    reply: "open\n'),
        ("s.yaml", HEAD + "    reply: a: b\n"),
        ("s.yaml", HEAD + "    tags: [a\n    reply: r\n"),
        ("s.yaml", HEAD + "   reply: r\n"),
        ("s.yaml", HEAD + '    reply: "\\d"\n'),
        ("s.yaml", HEAD + "    reply: @you\n"),
        ("s.yaml", HEAD + "    reply: **r**\n"),
        ("s.yaml", HEAD + "    repeat: 0\n    turns: {a: b}\n    match: []\n"),
        ("s.json", '{"version": 2,}'),
        ("s.json", '{"version" 2}'),
        ("s.json", '["a\nb"]'),
        ("s.jsonl", '{"id": "a"} x\n{"id": NaN}\n{"id": "a'),
        ("s.jsonl", '{"id": "\\ud83d"}'),
        ("s.csv", 'id,input\na,"q"r\n'),
        ("s.csv", 'id,input\na,"q\n'),
        ("s.xlsx", "id,input\n"),
    ],
    ids=range(16),
)
def test_common_errors_have_no_english_in_japanese(name, content):
    with in_language("ja"):
        found = defects(write(name, content), serifu.load)
    assert [each for each in found if re.search("[a-z]{2,} [a-z]{2,}", each)] == []
