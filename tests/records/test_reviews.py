"""People's verdicts last as long as the conversation that they read."""

import json
import re
import subprocess

import jsonschema_rs
import pytest
from helpers import COMMAND, case, cli, defects, json_lines, read, statuses, suite, talk, write

import serifu

REVIEWS = "scenarios.reviews.jsonl"


def answer(name, word, *flags):
    done = cli("verdict", "scenarios.yaml", name, word, "--by", "reviewer", *flags)
    assert done.code == 0, done.err


def asked(**changes):
    turns = [
        {"input": "1", "reply": "一"},
        {"input": "2", "reply": "二", "expect": {"review": "自然か"}},
        {"input": "3", "reply": "三"},
    ]
    for key, value in changes.items():
        turns[int(key[-1]) - 1][key[:-1]] = value
    return {"id": "a", "turns": turns}


def test_a_verdict_turns_review_into_pass_or_fail():
    suite(asked())
    answer("a", "pass")
    assert cli("check", "--strict").code == 0
    answer("a", "fail", "--note", "冷たい")
    assert cli("check")[:2] == (
        1,
        "a: FAIL\n  turn 2: review: 自然か (reviewer answered fail: 冷たい)\nsummary: 0 passed, 1 failed\n",
    )
    assert "冷たい" in read(REVIEWS)


def test_the_schema_describes_every_key_that_is_written():
    suite(asked())
    for word in ("pass", "fail"):
        answer("a", word, "--note", "メモ")
    schema = json.loads(cli("schema", "reviews").out)
    for definition in schema["$defs"].values():
        definition["additionalProperties"] = False
    lines = json_lines(REVIEWS)
    assert lines[0]["exchanges"]
    assert all(jsonschema_rs.is_valid(schema, line) for line in lines)


def test_a_damaged_line_is_refused_in_japanese_alone():
    suite(asked())
    write(REVIEWS, "junk\n")
    assert "このレビューは壊れています。" in cli("check", "--lang", "ja").err


@pytest.mark.parametrize(
    ("changed", "settings", "status"),
    [
        (asked(reply3="別"), {}, "PASS"),
        (asked() | {"id": "renamed", "tags": ["new"]}, {"match": "exact"}, "PASS"),
        (asked(reply1="一、", reply2="二。"), {}, "PASS"),
        (asked(reply2="二？"), {}, "REVIEW"),
        (asked(reply1="別"), {}, "REVIEW"),
        (asked(input1="別"), {}, "REVIEW"),
        (asked(expect2={"review": "丁寧か"}), {}, "REVIEW"),
        (asked(tool_calls1=[{"name": "book"}]), {}, "REVIEW"),
        (asked() | {"history": [{"role": "user", "content": "前"}]}, {}, "REVIEW"),
        (asked(), {"character": {"name": "ミナ", "description": "司書"}}, "REVIEW"),
    ],
)
def test_it_holds_until_the_question_or_the_conversation_changes(changed, settings, status):
    suite(asked())
    answer("a", "pass")
    assert serifu.check(suite(changed, **settings)).results[0].status == status


def test_it_holds_in_later_runs_and_in_reports_of_earlier_ones(serve, monkeypatch):
    server = serve(lambda request: "はい")
    suite(talk("a", "1", review="自然か"), target=server.target())
    serifu.run(record="runs/r.jsonl")
    answer("a", "pass", "--replies", "runs/r.jsonl")
    assert statuses(serifu.run()) == {"a": "PASS"}
    server.answer = lambda request: "ええ"
    assert statuses(serifu.run()) == {"a": "REVIEW"}
    monkeypatch.chdir("runs")
    assert statuses(serifu.report("r.jsonl")) == {"a": "PASS"}


def test_a_person_cannot_overrule_a_mechanical_check():
    suite(case("a", "x", must_include="y", review="ok?"), case("b", "x", must_include="y"))
    answer("a", "pass")
    assert statuses(serifu.check())["a"] == "FAIL"
    assert "mechanical" in cli("verdict", "scenarios.yaml", "b", "pass").err


def test_an_answer_never_goes_to_a_question_by_guess():
    suite(case(reply="x", review=["自然か", "丁寧か"]))
    done = cli("verdict", "scenarios.yaml", "a", "pass")
    assert (done.code, '--question "丁寧か"' in done.err) == (2, True)
    answer("a", "pass", "--question", "丁寧")
    assert cli("check").out.splitlines()[:2] == ["a: REVIEW", "  review: 自然か"]


@pytest.mark.parametrize("question", ['Does it say "7 am"?', "Is $5 `right`!", "Isn't it polite?"])
def test_the_flags_that_choose_a_question_survive_a_shell(question):
    suite(case("a", "Yes.", review=[question, "other"]))
    flags = re.search(r"(--attempt .*) \(on", cli("verdict", "scenarios.yaml", "a", "pass").err)[1]
    words = subprocess.run(f"printf '%s\\n' {flags}", shell=True, capture_output=True, text=True).stdout.splitlines()
    answer("a", "pass", *words)
    assert json_lines("scenarios.reviews.jsonl")[0]["question"] == question


def test_the_advice_on_answering_repeats_the_encoding():
    write("faq.csv", "質問,応答,review\n送料は,無料です,丁寧か\n".encode("euc-jp"))
    assert "CASE pass|fail --encoding euc-jp`" in cli("check", "faq.csv", "--encoding", "euc-jp").err


def test_the_latest_wins_in_whatever_order_a_merge_left_the_lines():
    suite(asked())
    answer("a", "pass")
    answer("a", "fail")
    first, second = read(REVIEWS).splitlines()
    write(REVIEWS, f"<<<<<<< HEAD\r\n{second}\r\n=======\r\n{first}\r\n>>>>>>> theirs\r\n")
    assert statuses(serifu.check()) == {"a": "FAIL"}


def test_a_new_answer_wins_over_one_from_a_clock_that_is_ahead():
    suite(asked())
    answer("a", "pass")
    write(REVIEWS, json.dumps(json_lines(REVIEWS)[0] | {"at": "2999-01-01T00:00:00+09:00"}))
    answer("a", "fail")
    assert (statuses(serifu.check()), len(json_lines(REVIEWS))) == ({"a": "FAIL"}, 2)


def test_a_torn_line_is_ignored_and_then_cut_off_but_damage_is_refused():
    suite(asked())
    answer("a", "pass")
    whole = read(REVIEWS)
    write(REVIEWS, whole + whole[:40])
    assert statuses(serifu.check()) == {"a": "PASS"}
    answer("a", "fail")
    assert len(json_lines(REVIEWS)) == 2
    write(REVIEWS, f"{whole[:40]}\n{whole}")
    assert defects()[0].startswith(f"{REVIEWS}:1: this review is damaged")
    write(REVIEWS, whole.replace('"format":1', '"format":2'))
    assert "format 2" in defects()[0]


def test_writers_at_once_lose_nothing():
    suite(*(case(f"c{n}", str(n), review="ok?") for n in range(8)))
    writers = [
        subprocess.Popen([*COMMAND, "verdict", "scenarios.yaml", f"c{n}", "pass", "--note", "長" * 9000])
        for n in range(8)
    ]
    assert [writer.wait() for writer in writers] == [0] * 8
    assert serifu.check().summary.passed == 8


def test_a_verdict_is_for_its_own_case_and_goes_with_its_line():
    suite(case("a", "x", review="ok?"), case("b", "x", review="ok?"))
    answer("a", "pass")
    assert statuses(serifu.check(only="b", record="b.jsonl")) == {"b": "REVIEW"}
    assert statuses(serifu.check(record="r.jsonl")) == {"a": "PASS", "b": "REVIEW"}
    write(REVIEWS, "")
    assert statuses(serifu.report("r.jsonl"))["a"] == "REVIEW"


@pytest.mark.parametrize("inputs", [("1", "2"), ("same", "same")])
def test_verdicts_follow_their_conversations_when_ids_change_places(inputs):
    def rows(*names):
        suite(case(names[0], "良い", inputs[0], review="ok?"), case(names[1], "悪い", inputs[1], review="ok?"))

    rows("a", "b")
    answer("a", "pass")
    answer("b", "fail")
    rows("b", "a")
    assert statuses(serifu.check()) == statuses(serifu.check(record="r.jsonl")) == {"b": "PASS", "a": "FAIL"}


def test_verdicts_follow_reordered_phrasings():
    suite(case("a", "x", ["1", "2"], review="ok?"))
    answer("a[2]", "fail")
    suite(case("a", "x", ["2", "1"], review="ok?"))
    assert statuses(serifu.check()) == {"a[1]": "FAIL", "a[2]": "REVIEW"}


def test_a_later_answer_under_another_id_wins():
    suite(asked())
    answer("a", "pass")
    serifu.check(only="a", record="part.jsonl")
    suite(asked() | {"id": "b"})
    answer("b", "fail")
    suite(asked())
    assert statuses(serifu.check()) == statuses(serifu.report("part.jsonl")) == {"a": "FAIL"}


def test_twins_are_answered_apart_under_every_command(serve):
    child, adult = (case(name, review="ok?") | {"system": name} for name in ("child", "adult"))
    target = serve(lambda request: "ビールをどうぞ").target()
    suite(child, adult | {"reply": "ビールをどうぞ"}, target=target)
    answer("adult", "pass")
    assert statuses(serifu.run(record="r.jsonl")) == {"child": "REVIEW", "adult": "PASS"}
    answer("child", "fail", "--replies", "r.jsonl")
    assert (
        statuses(serifu.run(only="adult", record="o.jsonl")) == statuses(serifu.report("o.jsonl")) == {"adult": "PASS"}
    )
    answer("adult", "pass")
    assert statuses(serifu.run(suite(child, target=target))) == {"child": "FAIL"}


@pytest.mark.parametrize(("withdrawal", "status"), [({"own_only": True}, "FAIL"), ({}, "REVIEW")])
def test_a_withdrawal_of_ones_own_answer_brings_back_the_one_that_it_replaced(withdrawal, status):
    suite(asked())
    answer("a", "fail")
    cli("verdict", "scenarios.yaml", "a", "pass", "--by", "second")
    lines = json_lines(REVIEWS)
    lines.append(lines[-1] | {"verdict": "withdrawn", "at": "2999-01-01T00:00:00+09:00", **withdrawal})
    write(REVIEWS, "".join(f"{json.dumps(line)}\n" for line in reversed(lines)))
    assert statuses(serifu.check()) == {"a": status}


def test_a_pass_keeps_its_last_ten_turns_masked_and_out_of_reports():
    turns = [{"input": f"{n}: 090-1234-5678", "reply": str(n)} for n in range(12)]
    turns[-1]["expect"] = {"review": "自然か"}
    suite({"id": "a", "turns": turns})
    answer("a", "pass")
    assert [each["reply"] for each in json_lines(REVIEWS)[0]["exchanges"]] == [str(n) for n in range(2, 12)]
    assert "1234-5678" not in read(REVIEWS)
    assert "exchanges" not in cli("check", "--format", "json").out


def test_a_file_with_cr_line_ends_is_refused_and_left_whole():
    suite(asked())
    answer("a", "pass")
    answer("a", "fail")
    saved = write(REVIEWS, read(REVIEWS).replace("\n", "\r").encode())
    before = saved.read_bytes()
    done = cli("verdict", "scenarios.yaml", "a", "pass")
    assert (done.code, "CR alone" in done.err, saved.read_bytes()) == (2, True, before)
