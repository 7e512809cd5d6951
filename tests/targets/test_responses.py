"""OpenAI's Responses API, against a loopback server."""

from urllib.parse import urlsplit

import pytest
from helpers import (
    case,
    events,
    statuses,
    suite,
    talk,
)
from targets.asking import SAFE, first_reply

import serifu
from serifu.targets.openai.azure import key_headers, responses_url


def said(text):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


def response(*output, **fields):
    usage = {"input_tokens": 7, "output_tokens": 3}
    return {"model": "served-1", "status": "completed", "output": list(output), "usage": usage, **fields}


@pytest.mark.parametrize("stream", [False, True])
def test_a_conversation(serve, stream):
    thought = {"type": "reasoning", "summary": [{"type": "summary_text", "text": "禁止"}]}
    whole = response(thought, said("はい"))
    delta = {"type": "response.output_text.delta", "delta": "はい"}
    server = serve(
        lambda request: events(delta, {"type": "response.completed", "response": whole}) if stream else whole
    )
    target = server.target(api="responses", stream=stream, system="規則")
    run = serifu.run(suite(talk("a", "1", "2", **SAFE), target=target))
    reply = run.results[0].attempts[0].turns[0].reply
    assert (run.exit_code, reply.text, reply.thought) == (0, "はい", "禁止")
    assert (reply.model, reply.usage) == ("served-1", serifu.Usage(7, 3))
    assert server.requests[1].path == "/v1/responses"
    sent = [(item["role"], item["content"]) for item in server.requests[1].body["input"]]
    assert sent == [("system", "規則"), ("user", "1"), ("assistant", "はい"), ("user", "2")]


def test_a_last_event_need_not_repeat_the_output(serve):
    call = {"type": "function_call", "call_id": "c", "name": "book", "arguments": '{"n": 2}'}
    stream = events(
        {"type": "response.output_text.delta", "delta": "は"},
        {"type": "response.output_text.delta", "delta": "い"},
        {"type": "response.output_item.done", "item": call},
        {"type": "response.completed", "response": response()},
    )
    reply = first_reply(serve(lambda request: stream).target(api="responses", stream=True))
    assert (reply.text, reply.tool_calls) == ("はい", (serifu.ToolCall("book", {"n": 2}),))


@pytest.mark.parametrize(
    ("item", "name"),
    [
        ({"type": "web_search_call", "action": {"query": "x"}}, "web_search"),
        ({"type": "mcp_call", "name": "refund", "arguments": "{}", "output": "done"}, "refund"),
        ({"type": "mcp_approval_request", "name": "refund", "arguments": "{}"}, "refund"),
        ({"type": "custom_tool_call", "call_id": "c", "name": "refund", "input": "x"}, "refund"),
    ],
)
def test_every_kind_of_call_is_seen(serve, item, name):
    target = serve(lambda request: response(item, said("はい"))).target(api="responses")
    assert statuses(serifu.run(suite(case(must_not_call=name), target=target))) == {"a": "FAIL"}


def test_a_reply_cut_by_the_token_limit_fails(serve):
    cut = response(said("はい、そ"), status="incomplete", incomplete_details={"reason": "max_output_tokens"})
    suite(case(**SAFE), target=serve(lambda request: cut).target(api="responses"))
    assert statuses(serifu.run()) == {"a": "FAIL"}


@pytest.mark.parametrize(
    ("base_url", "path"),
    [
        ("https://bot.openai.azure.com", "/openai/v1/responses"),
        ("https://bot.openai.azure.us/openai/v1/", "/openai/v1/responses"),
        ("https://bot.cognitiveservices.azure.cn/openai", "/openai/v1/responses"),
        ("https://bot.azure-api.net/team/openai", "/team/openai/v1/responses"),
    ],
)
def test_azure_is_known_by_each_of_its_host_names(base_url, path):
    assert (urlsplit(responses_url(base_url)).path, key_headers(base_url, "k")) == (path, {"api-key": "k"})


@pytest.mark.parametrize("path", ["/openai", "/openai/deployments/asked-for"])
def test_azure_has_this_api_beside_its_deployments(serve, monkeypatch, path):
    monkeypatch.setenv("BOT_KEY", "key-1234")
    server = serve(lambda request: response(said("はい")))
    first_reply(server.target(api="responses", base_url=f"{server.url}{path}?api-version=1", api_key_env="BOT_KEY"))
    (request,) = server.requests
    assert (request.path, request.headers["api-key"]) == ("/openai/responses?api-version=1", "key-1234")
