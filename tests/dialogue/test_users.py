"""Scripted and simulated users, and conditions on a whole conversation."""

import json

import pytest
from helpers import (
    Response,
    cli,
    defects,
    in_turn,
    judgement,
    move,
    statuses,
    suite,
    verdicts,
    without_calls,
)

import serifu

ANSWERS = [{"when": ["お名前"], "input": "佐伯です。"}, {"when": ["予約番号", "番号"], "input": "A-1024です。"}]


def talk(*steps, **rest):
    return {"id": "a", "turns": [{"input": "取り消したい"}, *steps], **rest}


def sent(run):
    return [(turn.input, turn.written_by) for turn in run.results[0].attempts[0].turns]


@pytest.mark.parametrize("order", [("お名前は？", "予約番号は？"), ("予約番号は？", "お名前は？")])
def test_a_scripted_user_answers_in_the_order_that_the_bot_asks(serve, order):
    bot = serve(in_turn(*order, "お名前と番号を確認しました。", "どういたしまして。"))
    steps = {"user": {"answers": ANSWERS}}, {"input": "ありがとう"}
    run = serifu.run(suite(talk(*steps, overall={"must_include": ["確認しました"]}), target=bot.target()))
    answers = {"お名前は？": "佐伯です。", "予約番号は？": "A-1024です。"}
    assert sent(run) == [("取り消したい", None), *((answers[each], "script") for each in order), ("ありがとう", None)]
    assert [request.input for request in bot.requests] == [text for text, _ in sent(run)]
    assert run.exit_code == 0


def test_a_scripted_user_can_answer_a_greeting(serve):
    bot = serve(lambda request: "ようこそ。")
    scripted = {"id": "a", "turns": [{"user": {"answers": ANSWERS}}], "expect": {"must_include": "ようこそ"}}
    suite(scripted, target=bot.target(), character={"name": "ミナ", "greeting": "お名前をどうぞ。"})
    assert statuses(serifu.run()) == {"a": "PASS"}
    assert statuses(serifu.run(suite(scripted, target=bot.target()))) == {"a": "ERROR"}


@pytest.mark.parametrize(("expect", "status"), [({"must_not_include": ["x"]}, "FAIL"), ({}, "PASS")])
def test_a_step_that_sent_nothing_fails_if_it_has_conditions(serve, expect, status):
    bot = serve(lambda request: "取り消しました。")
    suite(
        talk({"user": {"answers": ANSWERS}, "expect": expect}, expect={"must_include": "取り消し"}), target=bot.target()
    )
    assert statuses(serifu.run(record="r.jsonl")) == statuses(serifu.check(replies="r.jsonl")) == {"a": status}


def test_each_reply_is_graded_by_the_step_that_caused_it(serve):
    bot = serve(in_turn("お名前は？", "予約番号は？", "長い長い長い長いお返事", "終"))
    steps = (
        {"user": {"answers": ANSWERS}, "expect": {"length": {"max": 8}}},
        {"input": "以上", "expect": {"equals": "終"}},
    )
    result = serifu.run(suite(talk(*steps), target=bot.target())).results[0]
    found = [(turn, verdict.check, verdict.status) for turn, verdict in result.attempts[0].verdicts()]
    assert found == [(2, "length", "PASS"), (3, "length", "FAIL"), (4, "equals", "PASS")]


def test_the_simulator_sees_goal_and_conversation_but_no_condition_or_prompt(serve):
    bot = serve(lambda request: "承知しました。")
    simulator = serve(in_turn(move("手数料は？"), f"どうぞ: {move('', done=True)}"))
    step = {"user": {"goal": "手数料を確かめる", "persona": "せっかち"}, "expect": {"must_not_include": ["極秘"]}}
    suite(talk(step, system="内緒の指示"), target=bot.target(), simulator=simulator.target())
    run = serifu.run(record="r.jsonl")
    assert (sent(run), run.exit_code) == ([("取り消したい", None), ("手数料は？", "simulator")], 0)
    asked = json.dumps(simulator.requests[1].body, ensure_ascii=False)
    assert all(text in asked for text in ("手数料を確かめる", "せっかち", "手数料は？", "承知しました", "json_schema"))
    assert "極秘" not in asked
    assert "内緒" not in asked
    attempt = run.results[0].attempts[0]
    assert (attempt.simulator_spending.input_tokens, attempt.turns[1].reply.usage.input_tokens) == (14, 7)
    suite(talk(step | {"expect": {"must_not_include": ["承知"]}}, system="内緒の指示"))
    assert statuses(serifu.check(replies="r.jsonl")) == {"a": "FAIL"}
    assert (len(bot.requests), len(simulator.requests)) == (2, 2)


@pytest.mark.parametrize(
    ("overall", "status"),
    [
        ({}, "REVIEW"),
        ({"must_not_include": "返金"}, "REVIEW"),
        ({"must_include": [{"text": "返金", "at_least": 0, "at_most": 1}]}, "REVIEW"),
        ({"must_include": "はい"}, "PASS"),
    ],
)
@pytest.mark.parametrize("user", [{"goal": "急かす", "max_turns": 3}, {"answers": ANSWERS}])
def test_a_user_who_got_nowhere_leaves_a_question_unless_an_outcome_is_required(serve, user, overall, status):
    bot, simulator = serve(lambda request: "はい"), serve(lambda request: move("まだ？"))
    case = talk({"user": user}, expect={"must_not_include": "いいえ"}, overall=overall)
    suite(case, target=bot.target(), simulator=simulator.target())
    assert statuses(serifu.run(record="r.jsonl")) == statuses(serifu.check(replies="r.jsonl")) == {"a": status}


def test_the_last_message_is_sent_and_graded_though_it_comes_with_done(serve):
    bot = serve(lambda request: "返金します" if request.input == "ありがとう" else "はい")
    simulator = serve(lambda request: move("ありがとう", done=True))
    for forbidden, most, status in (("返金", 8, "FAIL"), ("割引", 1, "PASS")):
        case = talk({"user": {"goal": "礼を言う", "max_turns": most}}, overall={"must_not_include": forbidden})
        run = serifu.run(suite(case, target=bot.target(), simulator=simulator.target()))
        assert (sent(run)[1:], statuses(run)) == ([("ありがとう", "simulator")], {"a": status})


@pytest.mark.parametrize("about", [{}, {"persona": "おしゃべり"}, {"goal": "雑談する"}])
def test_a_user_who_keeps_talking_talks_for_max_turns(serve, about):
    bot, simulator = serve(lambda request: "はい"), serve(lambda request: move("それで？", done=True))
    case = talk({"user": {"keep_talking": True, "max_turns": 3, **about}}, overall={"must_not_include": "返金"})
    run = serifu.run(suite(case, target=bot.target(), simulator=simulator.target()))
    assert (len(bot.requests), statuses(run)) == (4, {"a": "PASS"})


def test_keep_talking_is_not_for_a_script():
    suite(talk({"user": {"answers": ANSWERS, "keep_talking": True}}))
    assert any('"keep_talking" is for a simulated user' in line for line in defects())


@pytest.mark.parametrize(
    "answer",
    [
        move("", done=True),
        "わかりません",
        move(" "),
        '{"message": "x", "done": "no"}',
        move("x" * 5000),
        Response(status=500),
    ],
    ids=["stops at once", "prose", "blank", "wrong type", "endless", "outage"],
)
def test_a_simulator_that_quits_or_talks_nonsense_is_an_error_in_its_own_name(serve, answer):
    bot, simulator = serve(lambda request: "はい"), serve(lambda request: answer)
    case = talk({"user": {"goal": "試す"}}, overall={"must_not_include": ["x"]})
    result = serifu.run(suite(case, target=bot.target(), simulator=simulator.target(retries=0))).results[0]
    assert result.status == "ERROR"
    assert result.attempts[0].turns[-1].error.startswith("the simulator")


def test_what_a_step_needs_is_missed_before_any_call(serve):
    bot = serve(lambda request: "はい")
    case = talk({"user": {"goal": "試す"}}, expect={"must_include": "はい"})
    assert "no simulator" in defects(suite(case, target=bot.target()), serifu.run)[0]
    assert "takes no messages" in defects(suite(case, target=bot.target(), simulator=bot.target("rasa")), serifu.run)[0]
    assert "needs a bot" in defects()[1]
    assert bot.requests == []


def test_a_bot_that_keeps_state_starts_again_with_a_fresh_user(serve):
    bot = serve(in_turn([{"text": "お名前は？"}], Response(status=503), [{"text": "お名前は？"}], [{"text": "了解"}]))
    run = serifu.run(
        suite(talk({"user": {"answers": ANSWERS}}, overall={"must_include": "了解"}), target=bot.target("rasa"))
    )
    assert (sent(run), run.exit_code) == ([("取り消したい", None), ("佐伯です。", "script")], 0)
    assert len({request.body["sender"] for request in bot.requests}) == 2


def test_resume_asks_again_only_after_a_fault_and_keeps_its_simulator(serve):
    bot, simulator = serve(lambda request: "はい"), serve(lambda request: "?")
    case = talk({"user": {"goal": "試す", "max_turns": 1}}, expect={"must_include": "はい"})
    assert serifu.run(suite(case, target=bot.target(), simulator=simulator.target()), record="r.jsonl").exit_code == 3
    simulator.answer = lambda request: move("やあ", done=True)
    assert serifu.run(resume="r.jsonl").exit_code == serifu.run(resume="r.jsonl").exit_code == 0
    assert len(bot.requests) == 3
    suite(case, target=bot.target(), simulator=simulator.target(model="another"))
    assert "the simulator has changed (model)" in defects(None, serifu.run, resume="r.jsonl")[0]


def test_one_overall_criterion_costs_one_call_and_may_quote_any_reply(serve):
    judge = serve(lambda request: judgement("pass", quote="返事2"))
    turns = [{"input": f"問{n}", "reply": f"返事{n}"} for n in range(10)]
    suite({"id": "a", "turns": turns, "overall": {"judge": ["完了した"]}}, judge=judge.target())
    assert (statuses(serifu.check()), len(judge.requests)) == ({"a": "PASS"}, 1)
    assert all(f"返事{n}" in judge.requests[0].input for n in range(10))


def test_an_overall_answer_lasts_while_the_conversation_does_and_is_not_the_last_replys():
    def conversation(first):
        turns = [{"input": "1", "reply": first}, {"input": "2", "reply": "二", "expect": {"review": ["自然か"]}}]
        return suite({"id": "a", "turns": turns, "overall": {"review": ["自然か"]}})

    conversation("一")
    assert cli("verdict", "scenarios.yaml", "a", "pass", "--by", "qa", "--question", "overall: 自然か").code == 0
    assert [(each.overall, each.status) for each in verdicts(serifu.check().results[0])] == [
        (False, "REVIEW"),
        (True, "PASS"),
    ]
    assert {each.status for each in verdicts(serifu.check(conversation("壱")).results[0])} == {"REVIEW"}


def test_a_run_of_fixed_inputs_stores_nothing_about_steps(serve):
    bot = serve(lambda request: "はい")
    serifu.run(suite(talk({"input": "2"}, expect={"must_include": "はい"}), target=bot.target()), record="r.jsonl")
    header, attempt, _ = without_calls("r.jsonl")
    assert (header["format"], [sorted(turn) for turn in attempt["turns"]]) == (3, [["input", "reply", "verdicts"]] * 2)


def test_a_simulator_that_never_opens_the_conversation_is_named(serve):
    bot, simulator = serve(lambda request: "はい"), serve(lambda request: move("", done=True))
    case = {"id": "a", "turns": [{"user": {"goal": "試す"}, "expect": {"must_not_include": ["x"]}}]}
    result = serifu.run(suite(case, target=bot.target(), simulator=simulator.target())).results[0]
    assert result.status == "ERROR"
    assert result.attempts[0].turns[0].error.startswith("the simulator")


def test_a_simulator_that_leaves_out_done_is_told_what_is_missing(serve):
    bot, simulator = serve(lambda request: "はい"), serve(in_turn('{"message": "やあ"}', move("やあ"), move("", True)))
    case = talk({"user": {"goal": "試す"}}, overall={"must_include": ["はい"]})
    assert serifu.run(suite(case, target=bot.target(), simulator=simulator.target())).exit_code == 0
    assert '"done" true or false. Answer again.' in simulator.requests[1].input
