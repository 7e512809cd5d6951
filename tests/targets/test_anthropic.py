"""Anthropic's Messages API, against a loopback server."""

import pytest
from helpers import (
    events,
    in_turn,
    statuses,
    suite,
    talk,
)
from targets.asking import first_reply, first_turn

import serifu


def test_blocking(serve, monkeypatch):
    monkeypatch.setenv("BOT_KEY", "key-for-the-test")
    blocks = [
        {"type": "thinking", "thinking": "考え"},
        {"type": "text", "text": "はい"},
        {"type": "tool_use", "id": "1", "name": "book", "input": {"n": 2}},
    ]
    server = serve(lambda request: {"model": "m", "content": blocks, "stop_reason": "tool_use"})
    reply = first_reply(server.target("anthropic", system="規則", api_key_env="BOT_KEY"))
    assert (reply.text, reply.thought, reply.tool_calls) == ("はい", "考え", (serifu.ToolCall("book", {"n": 2}),))
    (request,) = server.requests
    assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", "key-for-the-test")
    assert request.headers["anthropic-version"] == "2023-06-01"
    assert request.body == {
        "model": "asked-for",
        "max_tokens": 4096,
        "system": "規則",
        "messages": [{"role": "user", "content": "q"}],
    }


def test_streaming_after_an_overload(serve):
    def delta(index, **fields):
        return {"type": "content_block_delta", "index": index, "delta": fields}

    stream = events(
        {"type": "message_start", "message": {"model": "m", "content": [], "usage": {"input_tokens": 4}}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "ping"},
        delta(0, type="text_delta", text="は"),
        delta(0, type="text_delta", text="い"),
        {
            "type": "content_block_start",
            "index": 1,
            "content_block": {"type": "tool_use", "name": "book", "input": {}},
        },
        delta(1, type="input_json_delta", partial_json='{"n": 2}'),
        {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage": {"output_tokens": 6}},
        {"type": "message_stop"},
    )
    server = serve(in_turn(events({"type": "error", "error": {"type": "overloaded_error"}}), stream))
    reply = first_reply(server.target("anthropic", stream=True))
    assert (reply.text, reply.tool_calls[0].arguments, reply.usage) == ("はい", {"n": 2}, serifu.Usage(4, 6))
    assert reply.finish_reason == "max_tokens"


@pytest.mark.parametrize(
    "reason", ["schema_enforcement_failed", "server_timeout", "pause_turn", "PROHIBITED_CONTENT", "some_new_error"]
)
def test_a_reply_that_the_server_stopped_is_an_error(serve, reason):
    server = serve(lambda request: {"content": [{"type": "text", "text": "はい"}], "stop_reason": reason})
    assert reason in first_turn(server.target("anthropic")).error


def test_a_tool_that_the_server_ran_is_seen_and_not_sent_back(serve):
    blocks = [
        {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {"query": "天気"}},
        {"type": "web_search_tool_result", "tool_use_id": "s1", "content": [{"title": "晴れ"}]},
        {"type": "text", "text": "晴れです"},
    ]
    server = serve(lambda request: {"content": blocks})
    run = serifu.run(suite(talk("a", "1", "2", must_not_call="web_search"), target=server.target("anthropic")))
    assert statuses(run) == {"a": "FAIL"}
    assert run.results[0].attempts[0].turns[0].reply.tool_calls[0].result == [{"title": "晴れ"}]
    assert server.requests[1].body["messages"][1] == {"role": "assistant", "content": "晴れです"}


def test_a_paused_turn_is_sent_back_until_it_ends(serve):
    search = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"query": "x"}}
    usage = {"input_tokens": 7, "output_tokens": 3}
    paused = {"content": [search], "stop_reason": "pause_turn", "usage": usage}
    found = {"type": "web_search_tool_result", "tool_use_id": "s", "content": ["page"]}
    ended = {"content": [found, {"type": "text", "text": "はい"}], "stop_reason": "end_turn", "usage": usage}
    server = serve(in_turn(paused, ended))
    reply = first_reply(server.target("anthropic"))
    assert (reply.text, reply.usage, reply.tool_calls[0].result) == ("はい", serifu.Usage(14, 6), ["page"])
    assert server.requests[1].body["messages"][-1] == {"role": "assistant", "content": [search]}
    endless = serve(lambda request: paused)
    assert ("pause_turn" in first_turn(endless.target("anthropic")).error, len(endless.requests)) == (True, 9)
