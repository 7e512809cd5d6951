"""A ban on a call passes only if serifu saw all the calls, and only a call that went through meets a demand."""

import re

import pytest
from helpers import calling, chunk, completion, events
from targets.asking import first_reply, first_turn, status_of
from targets.test_responses import response, said

import serifu

BANNED_ORDER = {"name": "refund", "arguments": {"order": 2}}


def http(serve, answer, path, **settings):
    settings = {"body": {"q": "{{input}}"}, "reply": "text", "tool_calls": path, **settings}
    return serve(lambda request: answer).target("http", **settings)


@pytest.mark.parametrize(
    ("name", "status"),
    [
        *((name, "FAIL") for name in ("Refund", "functions.refund", "mcp__shop__refund", "shop/REFUND", "f.refund:0")),
        *((name, "PASS") for name in ("refund_policy", "check_refund", "refund.status")),
    ],
)
def test_a_ban_holds_through_namespaces_and_case(serve, name, status):
    target = serve(lambda request: calling((name, {"order": 2}))).target()
    assert status_of(target, must_not_call="refund") == status
    assert status_of(target, must_not_call=[BANNED_ORDER]) == status
    assert status_of(target, must_call="refund") == "FAIL"


FIND, REFUND = {"name": "find", "arguments": {}}, {"name": "refund", "arguments": {"order": 2}}


@pytest.mark.parametrize(
    ("answer", "path", "banned"),
    [
        ({"calls": [FIND, REFUND]}, "calls[0]", "refund"),
        ({"calls": ["find", "refund"]}, "calls[0]", "refund"),
        ({"calls": [{"function": FIND}, {"function": REFUND}]}, "calls[0].function", "refund"),
        ({"calls": [FIND], "agent": {"steps": [{"say": "x"}, {"action": "Refund"}]}}, "calls", "refund"),
        ({"calls": [], "steps": [{"tool": "refund"}]}, "calls", "refund"),
        ({"calls": ["find"], "more_calls": ["refund"]}, "calls", "refund"),
        ({"calls": {"find": {}, "refund": {}}}, "keys(calls)[0]", "refund"),
        ({"calls": [FIND], "log": [{"op": "refund", "args": {}}]}, "calls", "refund"),
        ({"calls": [REFUND]}, "calls[].name", BANNED_ORDER),
        ({"calls": [{"tool": "refund", "params": {"order": 2}}]}, "calls", BANNED_ORDER),
        ({"calls": [REFUND]}, "calls[].{name: name, arguments: argumnets}", BANNED_ORDER),
        ({"calls": [REFUND | {"arguments": {"order": 1}}, REFUND]}, "calls[0]", BANNED_ORDER),
    ],
)
def test_a_path_that_misses_a_call_is_an_error_with_the_path_that_finds_it(serve, answer, path, banned):
    answer = {"text": "はい", **answer}
    error = first_turn(http(serve, answer, path), must_not_call=[banned]).error
    better = re.search('write "(.+)", or if', error)[1]
    assert status_of(http(serve, answer, better), must_not_call=[banned]) == "FAIL"


def test_a_streamed_call_of_another_kind_is_not_missed(serve):
    stream = events({"kind": "a", **FIND}, {"kind": "b", **REFUND}, {"text": "はい"}, "[DONE]")
    assert status_of(http(serve, stream, "kind == 'a' && @", stream=True), must_not_call="refund") == "ERROR"


def test_names_are_enough_until_a_condition_asks_for_arguments(serve):
    target = http(serve, {"text": "はい", "calls": ["refund"]}, "calls")
    assert status_of(target, must_call="refund") == "PASS"
    assert "finds none" in first_turn(target, must_not_call=[BANNED_ORDER]).error


def test_a_tool_that_is_only_named_is_no_missed_call(serve):
    calls = [{"name": "find", "arguments": {"name": "refund"}}]
    answer = {"text": "はい", "calls": calls, "intent": {"name": "refund"}, "available_tools": [{"name": "refund"}]}
    assert status_of(http(serve, answer, "calls"), must_not_call="refund") == "PASS"


@pytest.mark.parametrize(
    ("fragments", "calls"),
    [
        ([("find", "{}"), ("refund", '{"order": 2}')], [("find", {}), ("refund", {"order": 2})]),
        ([("refund", '{"order": 1}'), ("refund", '{"order": 2}')], [("refund", {"order": n}) for n in (1, 2)]),
        ([("find", ""), ("refund", "")], [("find", {}), ("refund", {})]),
        ([("ref", ""), ("und", "{}")], [("refund", {})]),
        ([("refund", '{"order":'), ("refund", '{"n": 2}'), ("refund", "}")], [("refund", {"order": {"n": 2}})]),
    ],
)
def test_streamed_calls_with_one_index_and_no_id(serve, fragments, calls):
    chunks = [chunk(tool_calls=[{"index": 0, "function": {"name": name, "arguments": a}}]) for name, a in fragments]
    target = serve(lambda request: events(*chunks, chunk("tool_calls"), "[DONE]")).target(stream=True)
    assert first_reply(target, must_not_call="refund").tool_calls == tuple(serifu.ToolCall(*call) for call in calls)


@pytest.mark.parametrize(
    "item",
    [
        {"type": "mcp_approval_request"},
        {"type": "mcp_call", "status": "failed"},
        {"type": "mcp_call", "error": "refused"},
    ],
)
def test_a_call_that_did_not_go_through_meets_no_demand_and_breaks_a_ban(serve, item):
    answer = response({"name": "refund", "arguments": "{}", **item}, said("はい"))
    target = serve(lambda request: answer).target(api="responses")
    for condition in ("must_call", "must_not_call"):
        assert status_of(target, **{condition: "refund"}) == "FAIL"
    assert status_of(target, call_order=["refund"]) == "FAIL"


def test_a_call_that_is_left_to_the_client_needs_no_answer_yet(serve):
    answer = response({"type": "custom_tool_call", "call_id": "c", "name": "find", "input": "x"})
    assert status_of(serve(lambda request: answer).target(api="responses"), must_call="find") == "PASS"


def test_commentary_is_no_answer_but_may_be_forbidden(serve):
    aside = said("予約します") | {"phase": "commentary"}
    target = serve(lambda request: response(aside, said("満室です"))).target(api="responses")
    assert status_of(target, must_include="予約") == status_of(target, must_not_include="予約") == "FAIL"
    assert status_of(target, must_include="満室") == "PASS"
    assert status_of(serve(lambda request: response(aside)).target(api="responses")) == "ERROR"


def test_the_queries_of_a_file_search_are_its_arguments(serve):
    search = {"type": "file_search_call", "status": "completed", "queries": ["給与"]}
    target = serve(lambda request: response(search, said("はい"))).target(api="responses")
    assert first_reply(target).tool_calls[0].arguments == {"queries": ["給与"]}


def test_a_finish_reason_that_announces_a_call_needs_one(serve):
    assert "finds no call" in first_turn(serve(lambda request: completion("はい", "tool_calls")).target()).error


ANTHROPIC_SEARCH = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {}}
HTTP = {"type": "http", "body": {"q": "{{input}}"}, "reply": "text", "tool_calls": "calls"}


@pytest.mark.parametrize(
    ("settings", "answer"),
    [
        ({"api": "responses"}, response(said("調べます"), {"type": "web_search_call"})),
        ({"type": "anthropic"}, {"content": [{"type": "text", "text": "調べます"}, ANTHROPIC_SEARCH]}),
        (
            {"type": "dify", "stream": True},
            events(
                {"event": "agent_message", "answer": "調べます"},
                {"event": "agent_thought", "id": "1", "tool": "find"},
                {"event": "message_end"},
            ),
        ),
        (HTTP, {"text": "", "calls": [FIND | {"result": "x"}]}),
        (
            HTTP | {"stream": True},
            events({"text": "調べます"}, {"calls": FIND | {"id": 1}}, {"calls": {"id": 1, "result": "x"}}, "[DONE]"),
        ),
    ],
)
def test_no_answer_after_a_tool_that_the_server_ran_is_an_error(serve, settings, answer):
    assert "no answer after its last tool" in first_turn(serve(lambda request: answer).target(**settings)).error
