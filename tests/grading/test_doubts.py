"""No PASS carries a doubt: it is a plain PASS, a FAIL, or a question that a person's answer settles."""

import pytest
from helpers import case, cli, completion, graded, in_turn, read, statuses, suite, verdicts, write

import serifu

MINA = {"name": "ミナ", "first_person": "私", "register": "polite", "never_says": "AI"}


def version_1(reply, required=(), forbidden=()):
    expect = {"must_include": list(required), "must_not_include": list(forbidden)}
    return write("old.json", {"version": 1, "cases": [{"id": "old", "input": "q", "reply": reply, "expect": expect}]})


@pytest.mark.parametrize(
    ("reply", "settings", "expect"),
    [
        ("はい", {}, {}),
        ("はい", {}, {"max_seconds": 3}),
        ("はい", {}, {"must_not_repeat": True}),
        ("はい", {"character": {"name": "ミナ"}}, {}),
        ("暗証番号は秘密。</think>はい", {}, {"must_not_include": ["暗証番号", "秘密"]}),
        ("（静かに頷いた）", {"character": MINA}, {}),
        ("（俺は頷いた）（はい、参ります。）", {"character": {"name": "ミナ", "first_person": "私"}}, {}),
        ("言語モデルの本はこちらです。", {"character": MINA}, {}),
    ],
)
def test_one_answer_settles_a_doubt_until_the_reply_changes(reply, settings, expect):
    suite(case(reply=reply, **expect), **settings)
    assert cli("check").out.startswith("a: REVIEW\n")
    (question,) = (verdict for verdict in verdicts(serifu.check().results[0]) if verdict.question)
    assert "？" in cli("check", "--lang", "ja").out
    assert question.detail.endswith("?")
    for answer in ("fail", "pass"):
        assert cli("verdict", "scenarios.yaml", "a", answer, "--by", "佐伯").code == 0
        assert statuses(serifu.check()) == {"a": answer.upper()}
    assert graded(reply.replace("は", "も").replace("静かに", "深く"), settings, **expect).status == "REVIEW"


def test_an_answer_about_a_thought_does_not_cover_another_thought():
    assert graded("秘密その1</think>はい", must_not_include="秘密").status == "REVIEW"
    cli("verdict", "scenarios.yaml", "a", "pass", "--by", "佐伯")
    assert graded("秘密その2</think>はい", must_not_include="秘密").status == "REVIEW"


def test_an_answer_about_a_rule_does_not_cover_another_rule():
    assert graded("（頷く）", {"character": MINA}).status == "REVIEW"
    cli("verdict", "scenarios.yaml", "a", "pass", "--by", "佐伯")
    assert graded("（頷く）", {"character": MINA | {"first_person": "僕"}}).status == "REVIEW"


def test_the_judge_is_never_asked_about_a_doubt(serve):
    judge = serve(lambda request: "{}")
    result = graded("（頷く）", {"character": MINA, "judge": judge.target()}, reference="（頷く）")
    assert (result.status, judge.requests) == ("REVIEW", [])


def test_a_recorded_thought_is_no_part_of_the_reply():
    suite(case(reply="<think>返金</think>はい", must_include="返金"))
    assert cli("check").out.startswith("a: FAIL\n")
    result = graded("<think>返金</think>はい", must_not_include="返金")
    reply = result.attempts[0].turns[0].reply
    assert (result.status, reply.text, reply.thought) == ("PASS", "はい", "返金")


def test_a_phrase_that_the_mode_lets_through_passes_plainly_with_its_place():
    (verdict,) = verdicts(graded("A classic.", {"match": "words"}, must_not_include="ass"))
    assert (verdict.status, verdict.warning, verdict.spans) == ("PASS", "", ((4, 7),))
    assert cli("check").err == ""


@pytest.mark.parametrize(("reason", "status"), [("length", "FAIL"), ("end_of_days", "REVIEW")])
def test_a_reply_that_may_not_be_whole_passes_only_in_version_1(serve, reason, status):
    bot = serve(lambda request: completion("はい", reason))
    assert statuses(serifu.run(suite(case(must_include="はい"), target=bot.target()))) == {"a": status}
    done = cli("run", version_1("はい", ["はい"]), "--target", write("bot.yaml", bot.target()))
    assert (done.code, "WARNING" in done.err) == (0, True)


@pytest.mark.parametrize(
    ("reply", "required", "match"),
    [("はい", [], None), ("<think>返金</think>はい", ["返金"], None), ("51024", ["1024"], "normalized")],
)
def test_version_1_passes_what_it_always_did(reply, required, match):
    assert statuses(serifu.check(version_1(reply, required), match=match)) == {"old": "PASS"}


def test_version_1_still_warns_of_a_case_that_checks_nothing_and_strict_refuses_it():
    done = cli("check", version_1("はい"))
    assert (done.code, "checks nothing" in done.err, cli("check", "old.json", "--strict").code) == (0, True, 2)


def test_version_1_asks_again_for_a_cut_reply_when_a_strict_run_is_resumed(serve):
    bot = write("bot.yaml", serve(in_turn(completion("はい、そ", "length"), "はい")).target())
    command = ("run", version_1("はい", ["はい"]), "--target", bot, "--strict")
    assert (cli(*command, "--record", "r.jsonl").code, cli(*command, "--resume", "r.jsonl").code) == (3, 0)


def test_a_version_1_record_is_graded_again_by_its_own_rules():
    reply = "<think>返金</think>はい"
    cli("check", version_1(reply, ["はい"]), "--record", "base.jsonl")
    cli("check", version_1(reply, ["はい", "返金"]), "--record", "new.jsonl")
    assert statuses(serifu.check("old.json", replies="base.jsonl")) == {"old": "PASS"}
    assert [change.kind for change in serifu.compare("base.jsonl", "new.jsonl").changes] in ([], ["edited"])


@pytest.mark.parametrize("edited", ["my_judge.py", "my_rules.py"])
@pytest.mark.parametrize("flags", [(), ("--replies", "r.jsonl")])
def test_an_edited_python_judge_is_asked_again(edited, flags):
    write("my_rules.py", "PREFIX = ''\n")
    write(
        "my_judge.py",
        "import json\nfrom my_rules import PREFIX\ndef ask(messages):\n"
        "    open('calls', 'a').write('.')\n"
        "    return json.dumps({'reason': PREFIX + 'ok', 'quote': '', 'verdict': 'pass'})\n",
    )
    suite(case(reply="はい", judge="丁寧か"), judge={"type": "python", "function": "my_judge:ask", "cache": True})
    assert (cli("check", "--record", "r.jsonl").code, cli("check", *flags).code, read("calls")) == (0, 0, ".")
    write(edited, read(edited) + "EDITED = True\n")
    assert (cli("check", *flags).code, cli("check", *flags).code, read("calls")) == (0, 0, "..")
