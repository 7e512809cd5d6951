"""Bad test data is refused with its place and its cause, and odd but sound data is read as typed."""

import json

import jsonschema_rs
import pytest
import yaml
from helpers import ROOT, case, cli, defects, read, statuses, suite, write

import serifu

HEAD = "version: 2\ncases:\n  - id: a\n    input: q\n    reply: r\n"
V1 = (
    HEAD.replace("2", "1").replace("id: a", "id: ab")
    + "    expect:\n      must_include: [r]\n      must_not_include: []\n"
)
BOMB = "".join(f"      a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
CHAIN = "".join(f"      a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 200))


@pytest.mark.parametrize(
    ("content", "place", "message"),
    [
        ("", "", "the file is empty"),
        ("# only this\n", "", "the file is empty"),
        ("just text", ":1:1", "a suite is a mapping"),
        (HEAD + '    description: "open\n', ":7:1", "closing quote"),
        ((HEAD + "    description: 日本語\n").encode("cp932"), ":6:18", "not UTF-8"),
        (HEAD + "    description: a\0b\n", ":6:19", "NUL"),
        (HEAD + "    description: あ\x07\n", ":6:19", "U+0007"),
        (HEAD + "---\n" + HEAD, ":6:1", "second YAML document"),
        (HEAD + "    description: !!python/name:os.system\n", ":6:18", "unknown tag"),
        (HEAD + "    metadata: &m {a: *m}\n", ":6:22", "alias cycle"),
        (HEAD + "    metadata: *m\n", ":6:15", "unknown alias"),
        (HEAD + "    metadata:\n      a0: &a0 [x]\n" + BOMB, ":15:16", "alias expansion"),
        (HEAD + "    metadata:\n      a0: &a0 [x]\n" + CHAIN, ":67:18", "nested deeper"),
        (HEAD + "    metadata: " + "[" * 100 + "]" * 100, ":6:76", "nested deeper"),
        (HEAD + "    description: {{name}}\n", ":6:18", "put it in quotes"),
        (HEAD + "    expct: {}\n", ":6:5: case a", 'unknown key "expct"; did you mean "expect"?'),
        (HEAD + "    must_include: [r]\n", ":6:5: case a", 'belongs inside "expect"'),
        (
            HEAD + "    expect:\n      length:\n        max: 5\n        must_include: [r]\n",
            ":9:9: case a",
            'inside "expect"',
        ),
        (HEAD + "    expect:\n", ":6:5: case a", "has no value"),
        (HEAD + "    expect:\n      must_include: [~]\n", ":7:22: case a", "has no value"),
        (HEAD + "    expect:\n      must_include: ['']\n", ":7:22: case a", "is empty"),
        (HEAD + "    expect:\n      must_include: [r, r]\n", ":7:25: case a", "duplicate phrase"),
        (HEAD + '    expect:\n      must_not_include: ["\\u200b"]\n', ":7:26: case a", "match: exact"),
        (HEAD + "    expect:\n      must_include: [{match: exact}]\n", ":7:22: case a", '"text" or "any_of"'),
        (HEAD + "    expect:\n      must_not_include: [{text: r, at_least: 2}]\n", ":7:36: case a", "at_least"),
        (HEAD + "    expect:\n      must_match: ['(']\n", ":7:20: case a", "bad regular expression"),
        (HEAD + "    expect:\n      must_match: ['((a{999}){999}){999}']\n", ":7:20: case a", "counted repeats"),
        (HEAD + "    expect:\n      json: {schema: {type: strng}}\n", ":7:22: case a", "bad JSON Schema"),
        (HEAD + "    expect:\n      json: {schema: absent.json}\n", ":7:22: case a", "no such file"),
        (HEAD + "    expect:\n      json: {schema: {requird: [a]}}\n", ":7:22: case a", 'did you mean "required"'),
        (HEAD + '    expect:\n      must_not_match: ["\\bass"]\n', ":7:24: case a", "backspace"),
        (HEAD + "character: {name: n, first_mes: hi}\n", ":6:22", "first_mes"),
        (HEAD + "    expect:\n      length: {min: 5, max: 2}\n", ":7:15: case a", "above"),
        (HEAD + "    expect:\n      python: absent:check\n", ":7:15: case a", "cannot import"),
        (HEAD + "    expect:\n      judge: [kind]\n", ":7:14: case a", "--no-judge"),
        (HEAD + "    expect:\n    \u3000must_include: [r]\n", ":7:5: case a", "U+3000"),
        (HEAD + "\u3000\u3000expect: {}\n", ":6:1", "U+3000"),
        (HEAD + "\texpect: {}\n", ":6:1", "a tab"),
        (HEAD + "    expect：\n      must_include: [r]\n", ":6:11", "U+FF1A"),
        (HEAD + "    expect:\n      must_include：[r]\n", ":7:19", "U+FF1A"),
        (HEAD + "    reply: s\n", ":6:5: case a", 'duplicate key "reply", first at line 5'),
        (HEAD + "  - {id: a, input: q, reply: r}\n", ":6:10: case a", 'duplicate id "a", first at line 3'),
        (HEAD + "  - {id: b c, input: q, reply: r}\n", ":6:10: case b c", "white space"),
        (HEAD + "  - {id: b, reply: r}\n", ":6:5: case b", 'missing key "input"'),
        (HEAD + "  - {id: b, input: q}\n", ":6:5: case b", 'missing key "reply"'),
        (HEAD + '  - {id: b, input: q, reply: " \\u200b"}\n', ":6:30: case b", "blank"),
        (HEAD + "    turns: [{input: q, reply: r}]\n", ":4:12: case a", "exclude each other"),
        (HEAD + "    match: word\n", ":6:12: case a", 'did you mean "words"?'),
        (HEAD + "min_pass_rate: 0\n", ":6:16", "above 0"),
        (HEAD + "target: {type: opnai}\n", ":6:16", 'did you mean "openai"?'),
        (HEAD + "target: {type: openai, model: m}\n", ":6:9", 'missing key "base_url"'),
        (HEAD.replace("version: 2", "version: 3"), ":1:10", "upgrade serifu"),
        (HEAD.replace("version: 2\n", ""), ":1:1", 'missing key "version"'),
        ("version: 2\ncases: 7\n", ":2:8", "no such file"),
        ("version: 2\ncases: []\n", ":2:8", "is empty"),
        (V1 + "    tags: [x]\n", ":9:5: case ab", "write `version: 2`, with `match: exact`"),
        (V1.replace("id: ab", 'id: "ab\\n"'), ":3:9: case ab\\n", "must match"),
        (V1.replace("      must_not_include: []\n", ""), ":7:7: case ab", 'missing key "must_not_include"'),
        (V1.replace("[r]", "r"), ":7:21: case ab", "must be a list"),
    ],
    ids=lambda value: str(value)[-24:].encode("ascii", "replace").decode().replace("\0", ""),
)
def test_is_refused_with_place_and_cause(content, place, message):
    write("scenarios.yaml", content)
    assert [found for found in defects() if found.startswith(f"scenarios.yaml{place}: ") and message in found], (
        defects()
    )


def test_every_defect_of_a_run_is_reported_together():
    write("a.yaml", HEAD + "    expect: {must_includes: [r], must_match: ['(']}\n  - {id: a, input: q}\n")
    write("b.yaml", "version: 2\ncases: [")
    done = cli("check", "a.yaml", "b.yaml", "c.yaml")
    assert done[:2] == (2, "")
    lines = done.err.splitlines()
    assert lines[0] == 'CONFIG ERROR: a.yaml:6:14: case a: unknown key "must_includes"; did you mean "must_include"?'
    assert [line.split()[2] for line in lines[1:]] == [
        "a.yaml:6:47:",
        "a.yaml:7:5:",
        "a.yaml:7:10:",
        "b.yaml:3:1:",
        "c.yaml:",
    ]


def test_endless_nesting_is_refused():
    for file in ("scenarios.yaml", "scenarios.json", "scenarios.jsonl"):
        assert "nested deeper" in defects(write(file, "[" * 1_000_000))[0]


def test_a_file_past_the_size_limit_is_refused():
    with open("scenarios.yaml", "wb") as file:
        file.truncate(129 << 20)
    assert "limit of 128 MB" in defects()[0]


def test_a_scalar_is_its_text_as_typed():
    typed = ["0", "0120", "no", "1.10", "true", "9:30", "1e3", "0x1F", "2026-01-01", "<<"]
    write(
        "scenarios.yaml",
        f"{HEAD}    expect:\n      must_include: [{', '.join(typed)}]\n    metadata: {{n: 1.10, t: '1'}}\n",
    )
    (loaded,) = serifu.load().cases
    assert list(loaded.expect.must_include) == typed
    assert loaded.metadata == {"n": 1.1, "t": "1"}


def test_merges_work_and_own_keys_win():
    second = "  - id: b\n    input: q\n    reply: s\n    expect: {<<: *e, must_include: [s]}\n"
    write("scenarios.yaml", f"{HEAD}    expect: &e {{must_include: [r], must_not_include: [s]}}\n{second}")
    assert cli("check").out == "a: PASS\nb: FAIL\n  forbidden: s\nsummary: 1 passed, 1 failed\n"


def test_a_hundred_thousand_cases_may_share_one_block():
    phrases = ", ".join(f"word{number}" for number in range(20))
    rest = "".join(f"  - {{id: c{number}, input: q, reply: r, expect: *e}}\n" for number in range(99_999))
    write("scenarios.yaml", f"{HEAD}    expect: &e {{must_not_include: [{phrases}]}}\n{rest}")
    assert cli("check", "-q") == (0, "summary: 100000 passed, 0 failed\n", "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_windows_files_are_read(encoding):
    write(
        "scenarios.yaml", (HEAD + "    description: |\n      日本\n      語\n").replace("\n", "\r\n").encode(encoding)
    )
    assert serifu.load().cases[0].description == "日本\n語\n"


def test_letters_that_yaml_1_2_allows_are_kept():
    write(
        "scenarios.yaml", HEAD + '    description: "a\x85b\u2028c\\ud83d\\ude00"\n    system: x\u2028y \\ud83d\\ude00\n'
    )
    (loaded,) = serifu.load().cases
    assert (loaded.description, loaded.system) == ("a\x85b\u2028c😀", "x\u2028y \\ud83d\\ude00")


@pytest.mark.parametrize(
    ("condition", "advice"),
    [
        ("must_include: [1,000円]", 'quote it: "1,000円"'),
        ("must_not_include: [暗証番号、パスワード]", "、"),
        ("must_not_include:\n        -暗証番号", '"-"'),
        ("must_not_include:\n        - 暗証番号\n         - パスワード", '"-"'),
        ("must_not_include: [“暗証番号”]", "“"),
        ("must_not_include: [・暗証番号]", "・"),
        ('must_not_include: ["はい、そうです"]', None),
        ("must_include: [1, 000円]", None),
    ],
)
def test_likely_slips_in_a_list_are_refused(condition, advice):
    write("scenarios.yaml", f"{HEAD}    expect:\n      {condition}\n")
    if advice:
        assert [advice in each for each in defects()] == [True]
    else:
        assert not serifu.check().warnings


def test_a_single_phrase_is_never_split():
    suite(case(reply="1冊です", must_include="1,000円"))
    assert statuses(serifu.check()) == {"a": "FAIL"}


def test_a_phrase_may_fold_away_under_another_mode():
    loaded = serifu.load(suite(case(reply="a", must_not_include=["\u200b"]), match="exact"))
    assert "match: exact" in defects(loaded, match="normalized")[0]


def test_the_published_schemas_agree_with_the_reader():
    validator = jsonschema_rs.validator_for(json.loads(cli("schema").out))
    for path in (*ROOT.glob("examples/**/*scenarios.yaml"), ROOT / "tests/fixtures/everything.yaml"):
        assert [error.message for error in validator.iter_errors(yaml.safe_load(read(path)))] == []
    for bad in (HEAD + "    expct: {}\n", V1 + "    tags: [x]\n", HEAD + "    match: word\n", HEAD + "    expect:\n"):
        assert not validator.is_valid(yaml.safe_load(bad))
    character = jsonschema_rs.validator_for(json.loads(cli("schema", "character").out))
    assert character.is_valid(yaml.safe_load(read(ROOT / "examples/front_desk/clerk.yaml")))
    assert not character.is_valid({"name": "x", "register": "rude"})


def test_a_file_in_place_of_a_target_points_to_the_flag():
    assert "can also be passed with --target" in defects(suite(case(), target="bot.yaml"))[0]
