"""serifu answers the bot's tool calls, and no fault of any party passes."""

import json

import pytest
from helpers import (
    HANG_UP,
    Response,
    calling,
    case,
    cli,
    defects,
    in_turn,
    judgement,
    move,
    read,
    statuses,
    suite,
    verdicts,
    write,
)

import serifu

FIND = {
    "name": "find",
    "parameters": {"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"]},
    "returns": {"fee": 3300},
}
CANCEL = {"name": "cancel", "function": "hotel:cancel"}


@pytest.fixture(autouse=True)
def hotel():
    write("hotel.py", "def cancel(id): return {'cancelled': id}")


def test_a_turn_is_all_that_the_bot_said_and_called(serve):
    first = calling(("find", {"id": "A"}), ("cancel", {"id": "A"}), text="お調べします。")
    bot = serve(in_turn(first, "手数料は3,300円です。", "どういたしまして。"))
    expect = {"must_include": ["お調べ", "手数料"], "call_order": ["find", "cancel"], "no_invented_figures": True}
    turns = [{"input": "取り消して", "expect": expect}, {"input": "ありがとう"}]
    run = serifu.run(suite({"id": "a", "turns": turns}, target=bot.target(), tools=[FIND, CANCEL]))
    reply = run.results[0].attempts[0].turns[0].reply
    assert (run.exit_code, reply.text, reply.usage.input_tokens) == (0, "お調べします。\n手数料は3,300円です。", 14)
    assert [call.result for call in reply.tool_calls] == [{"fee": 3300}, {"cancelled": "A"}]
    later = bot.requests[-1].body
    assert [each["role"] for each in later["messages"]] == ["user", "assistant", "tool", "tool", "assistant", "user"]
    assert json.loads(later["messages"][3]["content"]) == {"cancelled": "A"}
    assert [tool["function"]["name"] for tool in later["tools"]] == ["find", "cancel"]


def test_a_cases_tool_overrides_the_suites_and_a_new_result_needs_a_new_reply(serve):
    bot = serve(
        lambda request: (
            request.input if request.body["messages"][-1]["role"] == "tool" else calling(("find", {"id": "A"}))
        )
    )
    own = case("b", must_include="満室") | {"tools": [FIND | {"returns": "満室"}]}
    suite(case(must_include="3300"), own, target=bot.target(), tools=[FIND])
    assert statuses(serifu.run(record="r.jsonl")) == {"a": "PASS", "b": "PASS"}
    suite(case(must_include="3300"), own, tools=[FIND | {"returns": 1}])
    assert statuses(serifu.check(replies="r.jsonl")) == {"a": "ERROR", "b": "PASS"}


@pytest.mark.parametrize(
    ("call", "label"),
    [(("refund", {}), "undeclared tool"), (("find", {"id": 1}), "bad arguments"), (("find", [1]), "bad arguments")],
)
def test_a_call_that_breaks_the_definitions_fails_and_is_told_so(serve, call, label):
    bot = serve(in_turn(calling(call), "失礼しました。"))
    result = serifu.run(suite(case(must_include="失礼"), target=bot.target(), tools=[FIND])).results[0]
    assert (result.status, verdicts(result)[0].label) == ("FAIL", label)
    assert "error" in json.loads(bot.requests[1].input)


def test_a_loop_that_never_ends_is_an_error(serve):
    bot = serve(lambda request: calling(("find", {"id": "A"}), text="はい"))
    result = serifu.run(suite(case(must_call="find"), target=bot.target(), tools=[FIND])).results[0]
    assert (result.status, len(bot.requests)) == ("ERROR", 9)


@pytest.mark.parametrize(("before", "status"), [(None, "ERROR"), ("お待ちください。", "ERROR")])
def test_silence_after_a_result_is_an_error_whatever_the_bot_said_before(serve, before, status):
    bot = serve(in_turn(calling(("find", {"id": "A"}), text=before), ""))
    assert statuses(serifu.run(suite(case(must_call="find"), target=bot.target(), tools=[FIND]))) == {"a": status}


@pytest.mark.parametrize("body", ["raise KeyError(os.environ['HOTEL_API_KEY'])", "raise SystemExit", "return object()"])
def test_a_tool_that_fails_is_the_test_datas_error(serve, monkeypatch, body):
    monkeypatch.setenv("HOTEL_API_KEY", "k3y-0f-th3-h0tel-91827")
    write("hotel.py", f"import os\nasync def cancel(id): {body}")
    bot = serve(in_turn(calling(("cancel", {"id": "A"})), "はい"))
    run = serifu.run(suite(case(must_call="cancel"), target=bot.target(), tools=[CANCEL]), record="r.jsonl")
    assert run.results[0].attempts[0].turns[0].error.startswith('the test data\'s tool "cancel" failed')
    assert "k3y-0f" not in read("r.jsonl")


def test_what_tools_need_is_missed_before_any_call(serve):
    bot = serve(lambda request: "はい")
    suite(case(must_include="は"), target=bot.target("rasa"), tools=[CANCEL | {"function": "hotel:cansel"}])
    found = "\n".join(defects(action=serifu.run))
    assert '"tools" can\'t be sent to this rasa target' in found
    assert 'did you mean "cancel"?' in found
    assert bot.requests == []


@pytest.mark.parametrize("fault", [HANG_UP, Response(status=500), Response(status=401), Response(b"{"), "", "<think>"])
def test_no_fault_of_any_party_at_any_step_gives_a_pass(serve, fault):
    script = {
        "bot": ["お名前は？", calling(("find", {"id": "A"})), "確認しました。", "はい。", "はい。"],
        "simulator": [move("手数料は？"), move("取り消して"), move("", done=True)],
        "judge": [judgement("pass")] * 3,
    }
    steps = [
        {"input": "取り消したい"},
        {"user": {"answers": [{"when": ["お名前"], "input": "佐伯です"}]}},
        {"user": {"goal": "取り消す"}, "expect": {"judge": ["丁寧"]}},
    ]
    servers = {party: serve(None) for party in script}
    suite(
        {"id": "a", "turns": steps, "overall": {"must_not_call": ["cancel"], "judge": ["完了"]}},
        target=servers["bot"].target(retries=0),
        simulator=servers["simulator"].target(retries=0),
        judge=servers["judge"].target(retries=0),
        tools=[FIND, CANCEL],
    )

    def outcome(**changed):
        for party, answers in (script | changed).items():
            servers[party].answer = in_turn(*answers)
        return serifu.run().results[0].status

    assert outcome() == "PASS"
    for party, answers in script.items():
        for step in range(len(answers)):
            assert outcome(**{party: [*answers[:step], fault]}) == "ERROR", (party, step)


def test_a_mistyped_tool_in_a_condition_is_a_defect(serve):
    bot = serve(lambda request: "はい")
    banned = case(must_not_call=["web_search", "cancell"]) | {"overall": {"call_order": ["Find"]}}
    suite(banned, target=bot.target(), tools=[FIND, CANCEL])
    assert [text.split("; ")[1] for text in defects(action=serifu.run)] == [
        'did you mean "cancel"?',
        'did you mean "find"?',
    ]
    assert not bot.requests


def test_bad_arguments_are_explained_in_japanese(serve):
    bot = serve(in_turn(calling(("find", {"id": 1})), "失礼しました。"))
    suite(case(must_include="失礼"), target=bot.target(), tools=[FIND])
    out = cli("run", "--lang", "ja").out
    assert ("/id" in out, "is not of type" in out) == (True, False)
