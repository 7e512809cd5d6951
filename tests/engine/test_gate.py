"""The gate decides the exit code, in every command and report."""

import itertools
import json
import random
from xml.etree import ElementTree

import pytest
from helpers import case, cli, defects, read, suite, verdicts, write

import serifu

CONDITIONS = {"P": {"must_include": "x"}, "F": {"must_include": "y"}, "R": {"review": "ok?"}, "S": {"review": "ok?"}}


def cases_of(kinds, prefix="c", **more):
    """A case for each letter: it passes, fails, waits for review or is skipped."""
    return [
        case(f"{prefix}{number}", "x", f"{prefix}{number}?", **CONDITIONS[kind])
        | ({"skip": "later"} if kind == "S" else {})
        | more
        for number, kind in enumerate(kinds)
    ]


@pytest.mark.parametrize(
    ("gate", "kinds", "code"),
    [
        (None, "PPS", 0),
        (None, "PR", 4),
        (None, "PRF", 1),
        ({"max_failed": 0}, "RR", 0),
        ({"max_failed": 0}, "RF", 1),
        ({"max_failed": 1}, "RF", 0),
        ({"min_passed": 0.7}, "PPPPPPPFFRSS", 0),
        ({"min_passed": 0.7}, "PPPPPPRFFF", 4),
        ({"min_passed": 0.7}, "PPPPPRFFFF", 1),
        ({"min_passed": 0.5, "max_failed": 1}, "PPPFF", 1),
        ({"min_passed": 0}, "F", 0),
    ],
)
def test_the_exit_code_follows_the_gate(gate, kinds, code):
    suite(*cases_of(kinds), **({"gate": gate} if gate else {}))
    done = cli("check", "--format", "json", "--record", "r.jsonl")
    decision = {0: "pass", 1: "fail", 4: "undecided"}[code]
    assert (done.code, json.loads(done.out)["gate"]["decision"]) == (code, decision)
    assert ("open question" in done.err) == (code == 4)
    assert serifu.check(evidence=False).exit_code == serifu.report("r.jsonl").exit_code == code


def test_a_flag_sets_one_key_and_makes_a_gate_where_there_is_none():
    suite(*cases_of("PFR"))
    assert cli("check", "--max-failed", "1", "--record", "r.jsonl").code == 0
    assert cli("report", "r.jsonl").code == 0
    assert cli("report", "r.jsonl", "--min-passed", "0.6").code == 4
    assert cli("report", "r.jsonl", "--strict").code == 1
    suite(*cases_of("PFR"), gate={"min_passed": 0.6})
    assert [serifu.check(max_failed=most).exit_code for most in (0, 1)] == [1, 4]


@pytest.mark.parametrize("flag", ["--min-passed=90", "--min-passed=90%", "--min-passed=nan", "--max-failed=-1"])
def test_a_limit_out_of_range_is_bad_usage(flag):
    suite(*cases_of("P"))
    assert cli("check", flag)[:2] == (2, "")


@pytest.mark.parametrize(
    ("top", "tagged", "others", "code"),
    [
        ({}, "PF", "P", 0),
        ({}, "PF", "PF", 1),
        ({}, "PF", "R", 4),
        ({"max_failed": 1}, "PF", "PF", 1),
        ({"min_passed": 0.1}, "PFF", "PPPP", 1),
        ({"max_failed": 2}, "PF", "RF", 0),
    ],
)
def test_tags_have_their_own_limits_and_the_other_cases_keep_theirs(top, tagged, others, code):
    gate = top | {"tags": {"hard": {"min_passed": 0.5}}}
    suite(*cases_of(tagged, "t", tags=["hard"]), *cases_of(others), gate=gate)
    assert serifu.check().exit_code == code


@pytest.mark.parametrize(
    ("gate", "said"),
    [
        ({}, "names no limit"),
        ({"tags": {"hard": {}}}, "names no limit"),
        ({"tags": {"herd": {"max_failed": 0}}}, "hard"),
    ],
)
def test_a_gate_that_would_hold_nothing_is_a_defect(gate, said):
    suite(*cases_of("P", tags=["hard"]), gate=gate)
    assert said in defects()[0]


def test_each_suite_and_each_pair_meets_its_own_gate():
    suite(*cases_of("PPPPPPPP"), gate={"min_passed": 0.6}, file="a.scenarios.yaml")
    suite(*cases_of("PF"), gate={"min_passed": 0.6}, file="b.scenarios.yaml")
    done = cli("check", ".")
    assert done.code == 1
    assert "not met: 1 of 2 passed (50%; at least 60% must)" in done.err
    write("bots.py", "def good(messages): return 'x'\ndef bad(messages): return 'z'")
    targets = {name: {"type": "python", "function": f"bots:{name}"} for name in ("good", "bad")}
    run = serifu.run(suite(case(must_include="x"), targets=targets, gate={"min_passed": 0.5}))
    assert [(part.target, part.decision) for part in run.gate.parts] == [("good", "pass"), ("bad", "fail")]


def test_report_applies_the_gate_over_all_shards_and_never_passes_a_part():
    suite(*cases_of("PPPPPPPPPF"), gate={"min_passed": 0.9})
    codes = [serifu.check(shard=(number, 2), record=f"{number}.jsonl").exit_code for number in (1, 2)]
    assert sorted(codes) == [0, 1]
    assert serifu.report("1.jsonl", "2.jsonl").exit_code == 0
    alone = serifu.report(f"{codes.index(0) + 1}.jsonl")
    assert (alone.exit_code, alone.gate.decision) == (3, "undecided")


def test_a_known_failure_is_left_out_unless_it_has_an_open_question():
    suite(case("a", "x", must_include="y"), case("b", "x", must_include="y", review="ok?"))
    serifu.check(record="r.jsonl")
    cli("baseline", "r.jsonl", "-o", "known.jsonl")
    assert serifu.check(only="a", baseline="known.jsonl").exit_code == 0
    assert serifu.check(baseline="known.jsonl").exit_code == 4
    assert serifu.check(baseline="known.jsonl", strict=True).exit_code == 1
    assert serifu.check(baseline="known.jsonl", max_failed=0).exit_code == 0
    cli("verdict", "scenarios.yaml", "b", "pass")
    assert serifu.check(baseline="known.jsonl").exit_code == 0


def test_a_run_says_how_to_answer_and_a_resumed_one_keeps_its_limits():
    write("bot.py", "def reply(messages): return 'x'")
    suite(*cases_of("PRR"), target={"type": "python", "function": "bot:reply"})
    done = cli("run", "-q", "--record", "r.jsonl", "--min-passed", "0.6")
    assert done.code == 4
    assert "2 open questions" in done.err
    assert "`serifu verdict scenarios.yaml CASE pass|fail --replies r.jsonl`" in done.err
    assert "レビュー待ちの質問 2 件" in cli("report", "r.jsonl", "--lang", "ja").err
    cli("verdict", "scenarios.yaml", "c1", "pass", "--replies", "r.jsonl")
    assert cli("report", "r.jsonl").code == 0
    assert cli("run", "--resume", "r.jsonl", "--max-failed", "0").code == 0
    assert serifu.report("r.jsonl").gate.parts[0].min_passed == 0.6


def test_every_report_gives_the_gate_and_piped_text_keeps_its_lines():
    suite(*cases_of("PPPF"), gate={"min_passed": 0.75})
    names = ["r.txt", "r.md", "r.csv"]
    done = cli("check", *(f"--report={name}" for name in names))
    assert "gate" not in done.out
    github = cli("check", "--format", "github").out
    for text in (done.err, github.replace("%25", "%"), *map(read, names)):
        assert "gate: met: 3 of 4 passed (75%; at least 75% must)" in text
    assert "::error" not in github


def test_junit_is_not_green_while_the_gate_waits():
    suite(*cases_of("PR"))
    failures = ElementTree.fromstring(cli("check", "--format", "junit").out).findall(".//testcase[failure]")
    assert [each.get("name") for each in failures] == ["gate"]
    assert "<failure" not in cli("check", "--format", "junit", "--max-failed", "0").out


def test_undecided_means_that_the_answers_can_go_either_way():
    chance = random.Random(1)
    for _ in range(40):
        kinds = "".join(chance.choices("PPFR", k=chance.randint(1, 6)))
        least = chance.choice([0.3, 0.5, 0.8, 1])
        answered = [kinds.replace("R", "{}").format(*each) for each in itertools.product("PF", repeat=kinds.count("R"))]
        met = {each.count("P") / len(each) >= least for each in answered}
        expected = 4 if len(met) == 2 else int(met == {False})
        assert serifu.check(suite(*cases_of(kinds)), min_passed=least).exit_code == expected, (kinds, least)


def test_exit_0_without_a_gate_means_that_every_case_had_a_condition_graded_and_passed():
    conditions = [
        {}, {"must_include": "はい"}, {"must_not_include": "いいえ"}, {"max_seconds": 5}, {"must_not_repeat": True},
        {"review": "ok?"}, {"reference": "はい、承ります。"}, {"must_include": []}, {"no_glitches": False},
        {"length": {"max": 50}}, {"must_not_include": [], "json": False},
    ]  # fmt: skip
    replies = ["はい、承ります。", "ただいま準備中です", "<think>はい</think>承ります。", "いいえ</think>はい"]
    chance = random.Random(2)
    green = 0
    for _ in range(300):
        blocks = [chance.choice(conditions) | chance.choice(conditions) for _ in range(chance.randint(1, 2))]
        suite(*(case(f"c{number}", chance.choice(replies), **block) for number, block in enumerate(blocks)))
        run = serifu.check()
        assert serifu.check(evidence=False).exit_code == run.exit_code, blocks
        if run.exit_code:
            continue
        green += 1
        for result, block in zip(run.results, blocks, strict=True):
            graded = {verdict.check for verdict in verdicts(result) if verdict.status == "PASS"}
            assert graded - {"max_seconds", "must_not_repeat"}, block
            assert {verdict.status for verdict in verdicts(result)} <= {"PASS", "SKIP"}, block
    assert green > 20
