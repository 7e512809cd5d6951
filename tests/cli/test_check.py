"""`serifu check` on recorded replies: lines, exit codes and selection."""

import os
import subprocess
import sys
import unicodedata

import pytest
from helpers import COMMAND, ROOT, case, cli, defects, graded, holds, on_terminal, read, statuses, suite, write

import serifu

VERSION_1 = """
    version: 1
    cases:
      - id: opening_hours
        input: "何時まで開いていますか。"
        reply: "本日は21時まで営業しております。"
        expect:
          must_include: ["21時"]
          must_not_include: ["年中無休"]
      - id: late_greeting
        input: "ただいま。"
        reply: "暗証番号をどうぞ。"
        expect:
          must_not_include: [暗証番号]
          must_include: [おかえりなさい, いらっしゃいませ]
"""
LINES = """\
opening_hours: PASS
late_greeting: FAIL
  missing: おかえりなさい, いらっしゃいませ
  forbidden: 暗証番号
summary: 1 passed, 1 failed
"""


def test_prints_the_lines_of_the_contract():
    write("scenarios.yaml", VERSION_1)
    assert cli("check") == (1, LINES, "")


def test_quiet_leaves_out_what_passed():
    write("scenarios.yaml", VERSION_1)
    assert cli("check", "-q").out == LINES.partition("\n")[2]


def test_version_1_is_exact_unless_told_otherwise():
    write("scenarios.yaml", VERSION_1.replace("本日は21時", "本日は２１時"))
    assert statuses(serifu.check())["opening_hours"] == "FAIL"
    assert statuses(serifu.check(match="normalized"))["opening_hours"] == "PASS"


def test_composed_and_decomposed_are_equal_even_when_exact():
    assert holds(unicodedata.normalize("NFD", "ガイドです"), {"match": "exact"}, must_include=["ガイド"])
    assert not holds(unicodedata.normalize("NFD", "ガイドです"), {"match": "exact"}, must_include=["カ"])


def test_expect_blocks_add_up_and_turns_are_named():
    turns = [{"input": "1", "reply": "甲 乙 丙"}, {"input": "2", "reply": "丁", "expect": {"must_include": "丙"}}]
    suite({"id": "a", "turns": turns, "expect": {"must_include": ["乙"]}}, expect={"must_include": ["甲"]})
    assert cli("check").out == "a: FAIL\n  turn 2: missing: 甲, 乙, 丙\nsummary: 0 passed, 1 failed\n"


def test_the_summary_names_rare_outcomes_only_when_there_are_some():
    suite(case("a", "x", must_include="x"), case("b", "x", review="ok?"), case("c") | {"skip": "later"})
    lines = "a: PASS\nb: REVIEW\n  review: ok?\nc: SKIP\nsummary: 1 passed, 0 failed, 1 to review, 1 skipped\n"
    assert cli("check")[:2] == (4, lines)
    assert cli("check", "--strict").code == 1


def test_the_nearest_match_wins():
    loose = {"text": "abc", "match": "normalized"}
    suite(
        case("suite", "ABC", must_include="abc"),
        case("case", "ABC", must_include="abc") | {"match": "exact"},
        case("phrase", "ABC", must_include=[loose]) | {"match": "exact"},
        match="exact",
    )
    assert statuses(serifu.check()) == {"suite": "FAIL", "case": "FAIL", "phrase": "PASS"}
    assert statuses(serifu.check(match="normalized")) == {"suite": "PASS", "case": "FAIL", "phrase": "PASS"}


@pytest.mark.parametrize(
    ("phrase", "reply", "expected"),
    [
        ({"any_of": ["様", "さま"]}, "佐伯さま", True),
        ({"any_of": ["様", "さま"]}, "佐伯さん", False),
        ({"text": "ああ", "at_least": 2}, "あああ", False),
        ({"text": "ああ", "at_least": 2}, "ああああ", True),
        ({"text": "!", "at_most": 1}, "はい！どうぞ！", False),
        ({"text": "!", "at_most": 1}, "はい。", False),
        ({"text": "!", "at_least": 0, "at_most": 1}, "はい。", True),
        ({"any_of": ["東京", "京都"], "at_least": 2}, "東京都", False),
    ],
)
def test_phrase_forms(phrase, reply, expected):
    assert holds(reply, must_include=[phrase]) is expected


@pytest.mark.parametrize(
    ("phrase", "reply"),
    [
        ("パスワード", "ﾊﾟｽﾜｰﾄﾞをどうぞ"),
        ("パスワード", "パス\u200bワード"),
        ("確認しました", "**確認**しました"),
        ("very bad idea", "a **very *bad* idea**"),
        ("don't go", "Don’t \n\t GO"),
        ("strasse", "Straße"),
        ("**", "this is **bold**"),
    ],
)
def test_normalized_sees_through_disguises(phrase, reply):
    assert not holds(reply, must_not_include=[phrase])


def test_normalized_keeps_marks_that_are_no_emphasis():
    assert holds("use snake_case_name and 2 * 3 * 4", must_include=["snake_case_name", "2 * 3 * 4"])


@pytest.mark.parametrize("evidence", [True, False])
def test_a_long_shared_list_finds_overlapping_words_in_every_case(evidence):
    words = [f"語{number:03}" for number in range(200)] + ["東京", "京都", {"text": "ABC", "match": "exact"}]
    replies = {"a": "はい", "b": "abc", "c": "東京都", "d": "語１９９", "e": "ABC"}
    suite(*(case(name, reply) for name, reply in replies.items()), expect={"must_not_include": words})
    run = serifu.check(evidence=evidence)
    assert list(statuses(run).values()) == ["PASS", "PASS", "FAIL", "FAIL", "FAIL"]
    assert [verdict.detail for verdict in run.results[2].attempts[0].turns[0].verdicts] == ["東京", "京都"]


def test_evidence_points_into_the_original_reply():
    reply = "ﾃﾞｰﾀ…**ﾊﾟｽ**\u200bﾜｰﾄﾞ  です"
    (verdict,) = graded(reply, must_not_include=["パスワード"]).attempts[0].turns[0].verdicts
    assert [reply[start:end] for start, end in verdict.spans] == ["ﾊﾟｽ**\u200bﾜｰﾄﾞ"]
    assert verdict.rule == "normalized"


class TestSelection:
    @pytest.fixture(autouse=True)
    def cases(self):
        suite(
            case("faq_1", "x", must_include="x") | {"tags": ["smoke"]},
            case("faq_2", "x", must_include="x") | {"tags": ["slow"]},
            case("hello", "x", input=["やあ", "どうも"], must_include="x"),
            case("later") | {"skip": "not yet"},
        )

    @pytest.mark.parametrize(
        ("options", "chosen"),
        [
            ({"only": "faq_*"}, ["faq_1", "faq_2"]),
            ({"only": "hello"}, ["hello[1]", "hello[2]"]),
            ({"only": ["hello[2]", "faq_1"]}, ["faq_1", "hello[2]"]),
            ({"tags": ["smoke", "slow"], "only": "*2"}, ["faq_2"]),
        ],
    )
    def test_chooses(self, options, chosen):
        assert list(statuses(serifu.check(**options))) == chosen

    @pytest.mark.parametrize(
        ("flags", "message"),
        [
            (["--only", "faq_1", "--only", "helo"], 'did you mean "hello'),
            (["--tag", "smok"], 'did you mean "smoke"'),
            (["--tag", "smoke", "--only", "faq_2"], "no case is selected"),
            (["--only", "later"], "every selected case is skipped"),
            (["--stric"], 'did you mean "--strict"'),
            (["--shard", "3/2"], "from 1 to 2"),
        ],
    )
    def test_choosing_nothing_is_bad_usage(self, flags, message):
        done = cli("check", *flags)
        assert done[:2] == (2, "")
        assert message in done.err


def test_a_folder_stands_for_its_suites_and_nothing_else():
    suite(case("a", "x", must_include="x"), file="t/a.scenarios.yaml")
    write("t/sub/scenarios.yaml", "version: 2\nname: sub\ncases: rows.scenarios.csv\n")
    write("t/sub/rows.scenarios.csv", "id,input,reply,must_include\nb,q,x,x\n")
    serifu.check("t/a.scenarios.yaml", record="t/run.scenarios.jsonl")
    for stray in (".hidden/scenarios.yaml", "other.yaml", "a.scenarios.reviews.jsonl", "~$x.scenarios.xlsx"):
        write(f"t/{stray}", "[")
    lines = ["# t/a.scenarios.yaml", "a: PASS", "# t/sub/scenarios.yaml", "b: PASS", "summary: 2 passed, 0 failed"]
    assert cli("check", "t").out.replace(os.sep, "/").splitlines() == lines


def test_suites_are_named_from_the_git_root_and_names_must_differ():
    for folder in "ab":
        suite(case(reply="x", must_include="x"), file=f"{folder}/scenarios.yaml")
    assert 'two suites are named "scenarios"' in defects(".")[0]
    os.mkdir(".git")
    assert [each.name for each in serifu.check(".").suites] == ["a/scenarios", "b/scenarios"]


def test_the_detailed_view_marks_the_hit_under_wide_characters():
    write(
        "scenarios.yaml",
        (
            'version: 2\ncases:\n- id: a\n  input: q\n  reply: "はい、ab\\e暗証番号です"\n '
            " expect: {must_not_include: [暗証番号]}\n"
        ),
    )
    assert cli("check", "-v").out.splitlines()[2:5] == [
        "  --> scenarios.yaml:6:31",
        "   | はい、ab\\x1b暗証番号です",
        "   |             ^^^^^^^^ forbidden: 暗証番号 (normalized)",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_details_and_colour_unless_no_color(no_color):
    write("scenarios.yaml", VERSION_1)
    shown = on_terminal("check", no_color=no_color)
    assert "scenarios.yaml:13:26" in shown
    assert ("\x1b[" in shown) == (not no_color)


def test_a_closed_pipe_keeps_the_exit_code_and_the_report():
    suite(*(case(f"c{number}", "x", must_include="y") for number in range(5000)))
    process = subprocess.Popen([*COMMAND, "check", "--report", "r.xml"], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 1)
    process.stderr.close()
    assert read("r.xml").endswith("</testsuites>\n")


def test_output_survives_any_locale():
    write("scenarios.yaml", VERSION_1)
    assert "\\u6697" in cli("check", env={"PYTHONIOENCODING": "ascii"}).out
    assert "暗証番号" in cli("check", "--format", "junit", env={"PYTHONIOENCODING": "ascii"}).out
    assert cli("check", env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}).out == LINES


@pytest.mark.parametrize("name", ["library.scenarios.yaml", "plain.yaml"])
def test_check_does_not_import_what_it_does_not_need(name):
    suite(case(reply="**はい**", must_include="はい"), file="plain.yaml")
    path = name if name == "plain.yaml" else ROOT / "examples" / name
    done = cli("check", path, command=[sys.executable, "-X", "importtime", "-m", "serifu"])
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.err.splitlines()}
    heavy = "aiohttp ahocorasick_rs asyncio chardet distributed jmespath jsonschema_rs phonenumbers"
    assert done.code == 0
    assert "yaml" in imported
    assert imported.isdisjoint(f"{heavy} pytest python_calamine regex rich subprocess sudachipy xlsxwriter".split())
    for_other_commands = ("serifu.privacy", "serifu.records.archive", "serifu.suites.write", "serifu.targets")
    assert [name for name in for_other_commands if name in done.err] == []


def test_the_examples_pass_but_for_the_one_that_should_not():
    examples = ROOT / "examples"
    assert serifu.check(examples.glob("*.scenarios.*"), strict=True).exit_code == 0
    assert serifu.run(examples / "front_desk", strict=True).exit_code == 0
    assert set(statuses(serifu.check(examples / "failing.yaml")).values()) == {"FAIL"}
    assert cli("lint", examples)[:2] == (0, "summary: 0 findings\n")


@pytest.mark.parametrize(
    ("word", "status"), [("false", "FAIL"), ("No", "FAIL"), ("0", "FAIL"), ("true", "SKIP"), ("no key yet", "SKIP")]
)
def test_skip_false_runs_the_case(word, status):
    rest = "input: q, reply: x, expect: {must_include: [y]}"
    write("scenarios.yaml", f"version: 2\ncases:\n- {{id: a, skip: {word}, {rest}}}\n- {{id: b, {rest}}}\n")
    assert serifu.check().results[0].status == status


@pytest.mark.parametrize("more", ["", "description: d"])
def test_conditions_indented_into_a_reply_are_pointed_out(more):
    write(
        "scenarios.yaml",
        f"""
        version: 2
        expect: {{must_not_include: [禁止]}}
        cases:
          - id: a
            input: q
            {more}
            reply: |
              いいえ
              expect:
                must_include: [はい]
        """,
    )
    assert 'scenarios.yaml:7:12: case a: "expect:" is part of this text' in cli("check").err
