"""OpenAI's chat completions, against a loopback server."""

import pytest
from helpers import (
    case,
    chunk,
    cli,
    completion,
    events,
    in_turn,
    statuses,
    suite,
    talk,
)
from targets.asking import SAFE, first_reply, first_turn

import serifu


def test_sends_the_conversation_as_it_is(serve, monkeypatch):
    monkeypatch.setenv("BOT_KEY", "key-for-the-test")
    server = serve(lambda request: f"reply {len(request.body['messages'])}")
    target = server.target(api_key_env="BOT_KEY", system="規則", params={"temperature": 0.5, "seed": 1})
    history = [{"role": "user", "content": "前"}, {"role": "assistant", "content": "後"}]
    character = {"name": "ミナ", "description": "司書", "greeting": "ようこそ"}
    suite(
        talk("a", "{# memo #} {{name}} $1", "次", must_include="reply") | {"history": history},
        target=target,
        character=character,
    )
    assert serifu.run().exit_code == 0
    request = server.requests[1]
    assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions", "Bearer key-for-the-test")
    assert [each["content"] for each in request.body.pop("messages")] == [
        "規則\n\n司書", "ようこそ", "前", "後", "{# memo #} {{name}} $1", "reply 5", "次",
    ]  # fmt: skip
    assert request.body == {"model": "asked-for", "temperature": 0.5, "seed": 1}


def test_azure(serve, monkeypatch):
    monkeypatch.setenv("BOT_KEY", "key-for-the-test")
    server = serve(
        lambda request: events({"choices": []}, chunk(content="はい"), chunk("stop"), {"choices": [{}]}, "[DONE]")
    )
    base_url = f"{server.url}/openai/deployments/d?api-version=2024-10-21"
    assert first_reply(server.target(base_url=base_url, api_key_env="BOT_KEY", stream=True)).text == "はい"
    assert server.requests[0].path == "/openai/deployments/d/chat/completions?api-version=2024-10-21"
    assert server.requests[0].headers["api-key"] == "key-for-the-test"


def test_streams_text_thoughts_tool_calls_and_usage(serve):
    def call(**function):
        return chunk(tool_calls=[{"index": 0, "function": function}])

    stream = events(
        chunk(reasoning_content="考え"), chunk(content="あ" * 300_000), chunk(content="い"),
        call(name="book", arguments='{"n'), call(arguments='": 2}'), chunk("tool_calls"),
        {"choices": [], "usage": {"prompt_tokens": 5, "completion_tokens": 9}}, "[DONE]",
    )  # fmt: skip
    reply = first_reply(serve(lambda request: stream).target(stream=True))
    assert (reply.text, reply.thought, reply.model) == ("あ" * 300_000 + "い", "考え", "served-1")
    assert (reply.tool_calls, reply.usage) == ((serifu.ToolCall("book", {"n": 2}),), serifu.Usage(5, 9))


@pytest.mark.parametrize("content", [None, "", " "])
def test_a_bare_tool_call_is_a_reply(serve, content):
    calls = [{"id": "1", "type": "function", "function": {"name": "book", "arguments": "{}"}}]
    server = serve(lambda request: completion(content, "tool_calls", tool_calls=calls))
    assert statuses(serifu.run(suite(case(must_call="book"), target=server.target()))) == {"a": "PASS"}


@pytest.mark.parametrize("text", ["<think>禁止</think>\nはい", "禁止</think>はい"])
def test_a_thought_is_stored_apart(serve, text):
    reply = first_reply(serve(lambda request: text).target())
    assert (reply.text, reply.thought) == ("はい", "禁止")


def test_a_cut_reply_fails(serve):
    suite(case(must_include="はい"), target=serve(lambda request: completion("はい、そ", "length")).target())
    done = cli("run")
    assert (done.code, "cut short" in done.out) == (1, True)


def test_tool_calls_are_never_lost(serve):
    def call(name):
        return chunk(tool_calls=[{"index": 0, "id": name, "function": {"name": name, "arguments": "{}"}}])

    custom = completion("ok", tool_calls=[{"id": "1", "type": "custom", "custom": {"name": "refund", "input": "x"}}])
    for answer in (custom, events(call("find"), call("refund"), "[DONE]")):
        target = serve(in_turn(answer)).target(stream=answer is not custom)
        assert statuses(serifu.run(suite(case(must_not_call="refund"), target=target))) == {"a": "FAIL"}
    suite(case(must_not_call="refund"), target=serve(None).target("rasa"))
    assert cli("run").code == 2


def test_an_unknown_finish_reason_is_doubted(serve):
    suite(case(**SAFE), target=serve(lambda request: completion("ok", "preempted")).target())
    done = cli("run")
    assert done.out.startswith("a: REVIEW")
    assert 'the reason "preempted"' in done.out


def test_a_closing_stop_does_not_undo_a_cut(serve):
    server = serve(lambda request: events(chunk("length", content="ok"), chunk("stop"), "[DONE]"))
    assert serifu.run(suite(case(**SAFE), target=server.target(stream=True))).exit_code == 1


def test_usage_that_holds_no_count_is_unknown(serve):
    assert first_reply(serve(lambda request: completion("はい") | {"usage": {}}).target()).usage is None


def test_a_reply_that_the_token_limit_left_empty_names_the_remedy(serve):
    assert "max_tokens" in first_turn(serve(lambda request: completion("", "length")).target()).error


def test_a_response_of_another_shape_says_where(serve):
    error = first_turn(serve(lambda request: {"choices": 1}).target()).error
    assert error.endswith("Expected `array | null`, got `int` - at `$.choices`")


def test_streamed_reasoning_details_go_back_as_whole_blocks(serve):
    text = {"type": "reasoning.text", "index": 0}
    sealed = {"type": "reasoning.encrypted", "index": 0, "data": "x"}
    pieces = [text | {"text": "Let"}, text | {"text": " me"}, text | {"signature": "sig"}, sealed]
    call = chunk("tool_calls", tool_calls=[{"index": 0, "id": "c", "function": {"name": "find", "arguments": "{}"}}])
    thinking = events(*(chunk(reasoning_details=[piece]) for piece in pieces), call)
    server = serve(in_turn(thinking, events(chunk("stop", content="はい"))))
    serifu.run(suite(case(**SAFE), target=server.target(stream=True), tools=[{"name": "find", "returns": "x"}]))
    sent = server.requests[1].body["messages"][1]["reasoning_details"]
    assert sent == [text | {"text": "Let me", "signature": "sig"}, sealed]


@pytest.mark.parametrize(("pieces", "text"), [(["は", "はい", "はい。"], "はい。"), (["は", "は", "は"], "ははは")])
def test_a_stream_that_repeats_the_text_so_far_is_read_once(serve, pieces, text):
    stream = events(*(chunk(content=piece) for piece in pieces), "[DONE]")
    assert first_reply(serve(lambda request: stream).target(stream=True)).text == text
