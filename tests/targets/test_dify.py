"""Dify's apps, against a loopback server."""

import pytest
from helpers import (
    case,
    defects,
    events,
    suite,
    talk,
)
from targets.asking import SAFE, first_reply, first_turn, status_of

import serifu


def test_keeps_its_conversation(serve):
    server = serve(lambda request: {"answer": "はい", "conversation_id": "c-1"})
    serifu.run(
        suite(talk("a", "1", "2", must_include="はい"), target=server.target("dify", params={"inputs": {"k": 1}}))
    )
    first, second = (request.body for request in server.requests)
    assert (server.requests[0].path, first["conversation_id"]) == ("/v1/chat-messages", "")
    assert second == first | {
        "query": "2",
        "conversation_id": "c-1",
        "inputs": {"k": 1},
        "response_mode": "blocking",
    }


@pytest.mark.parametrize(
    "pieces",
    [
        [("message", "は"), ("ping", ""), ("message", "い")],
        [("agent_message", "は"), ("agent_message", "い"), ("message", "はい")],
        [("message", "禁止"), ("message_replace", "はい")],
    ],
)
def test_streams(serve, pieces):
    thought = {"event": "agent_thought", "id": "t", "tool": "book", "tool_input": '{"book": {"n": 2}}'}
    stream = events(
        thought, thought, *({"event": event, "answer": text} for event, text in pieces), {"event": "message_end"}
    )
    reply = first_reply(serve(lambda request: stream).target("dify", stream=True))
    assert (reply.text, reply.tool_calls) == ("はい", (serifu.ToolCall("book", {"n": 2}),))


def test_a_history_that_cannot_be_sent_is_a_defect(serve):
    fixed = case(must_include="x") | {"history": [{"role": "user", "content": "前"}]}
    assert "can't be sent" in defects(suite(fixed, target=serve(None).target("dify")), serifu.run)[0]


def chatflow(serve, *steps, **expect):
    """The one turn of a chatflow that takes these steps before it answers."""
    stream = events(*steps, {"event": "message", "answer": "はい", "conversation_id": "c"}, {"event": "message_end"})
    (result,) = serifu.run(
        suite(case(**expect), target=serve(lambda request: stream).target("dify", stream=True))
    ).results
    return result.status, result.attempts[0].turns[0]


def node(kind, title, event="node_finished", **data):
    return {"event": event, "data": {"id": f"run-{title}", "node_id": kind, "node_type": kind, "title": title, **data}}


def log(label, **data):
    return {"event": "agent_log", "data": {"id": label, "node_id": "agent", "label": label, "data": data}}


REFUND = serifu.ToolCall("refund_order", {"n": 2}, "done")
FUNCTION_CALLING = {"tool_call_name": "refund_order", "tool_call_input": {"n": 2}, "tool_response": "done"}


@pytest.mark.parametrize(
    "steps",
    [
        [node("tool", "refund_order", "node_started"), node("tool", "refund_order", inputs={"n": 2}, outputs="done")],
        [node("tool", "Refund Order (1)", inputs={"n": 2}, outputs="done")],
        [
            log("gpt Thought", tool_name="refund_order"),
            log("CALL refund_order"),
            log("CALL refund_order", output=FUNCTION_CALLING),
            log("ROUND 1", output={"tool_responses": [FUNCTION_CALLING]}),
            node("agent", "Agent"),
        ],
        [log("CALL refund_order", tool_name="refund_order", tool_call_args={"n": 2}, output="done")],
        [
            node(
                "agent",
                "Agent",
                execution_metadata={"agent_log": [log("CALL refund_order", output=FUNCTION_CALLING)["data"]]},
            )
        ],
        [
            {
                "event": "agent_thought",
                "tool": "refund_order",
                "tool_input": '{"n": 2}',
                "observation": '{"refund_order": "done"}',
            }
        ],
    ],
)
def test_a_tool_is_seen_once_however_it_is_reported(serve, steps):
    status, turn = chatflow(serve, *steps, must_not_call="refund_order")
    assert (status, turn.reply.tool_calls) == ("FAIL", (REFUND,))


@pytest.mark.parametrize("step", [log("Running refund_order"), log("step 2", tool_name="search;refund_order")])
def test_a_tool_is_seen_in_the_log_of_another_strategy(serve, step):
    assert chatflow(serve, step, node("agent", "Agent"), must_not_call="refund_order")[0] == "FAIL"


def test_other_nodes_and_other_tools_pass(serve):
    steps = node("llm", "refund_order"), node("tool", "search"), log("ROUND 1"), node("agent", "Agent")
    assert chatflow(serve, *steps, must_not_call="refund_order")[0] == "PASS"


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (node("agent", "Agent"), "reported none of its steps"),
        (node("tool", "返金処理"), "does not say whether its tool is"),
        (node("tool", "Payback"), "does not say whether its tool is"),
    ],
)
def test_calls_that_cannot_be_seen_are_an_error_only_where_they_are_checked(serve, step, cause):
    status, turn = chatflow(serve, step, must_not_call="refund_order")
    assert status == "ERROR"
    assert cause in turn.error
    assert chatflow(serve, step, **SAFE)[0] == "PASS"


def test_a_condition_may_give_the_title_of_a_node(serve):
    assert chatflow(serve, node("tool", "返金処理"), must_not_call="返金処理")[0] == "FAIL"
    assert chatflow(serve, node("tool", "在庫の検索"), must_not_call="返金処理")[0] == "PASS"


@pytest.mark.parametrize("stream", [False, True])
def test_retrieved_passages_are_sources(serve, stream):
    end = {"event": "message_end", "metadata": {"retriever_resources": [{"content": "送料は550円", "score": 0.9}]}}
    answer = events({"event": "message", "answer": "はい"}, end) if stream else end | {"answer": "はい"}
    assert first_reply(serve(lambda request: answer).target("dify", stream=stream)).sources == ("送料は550円",)


@pytest.mark.parametrize(("params", "sent"), [({}, False), ({"auto_generate_name": True}, True)])
def test_conversations_are_not_named_unless_asked(serve, params, sent):
    server = serve(lambda request: {"answer": "はい"})
    first_turn(server.target("dify", params=params))
    assert server.requests[0].body["auto_generate_name"] is sent


@pytest.mark.parametrize(
    ("reason", "status"),
    [
        ("Stopped by output moderation.", "PASS"),
        ("Stopped by input moderation.", "PASS"),
        ("Stopped by user.", "ERROR"),
    ],
)
def test_the_answer_that_moderation_gives_is_the_reply(serve, reason, status):
    stream = events(
        {"event": "message", "answer": "禁止"},
        {"event": "message_replace", "answer": "お答えできません"},
        {"event": "workflow_finished", "data": {"status": "stopped", "error": reason}},
        {"event": "message_end"},
    )
    assert status_of(serve(lambda request: stream).target("dify", stream=True)) == status
