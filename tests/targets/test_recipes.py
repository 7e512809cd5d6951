"""Each recipe of docs/targets.md, as it is printed, against a loopback server."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from helpers import Response, case, cli, events, read, suite, talk
from targets.asking import SAFE, first_reply, first_turn, status_of
from targets.recipes import assert_an_agent_is_read, recipe, stream_of
from targets.test_responses import response, said

import serifu

AWKWARD = "a&b=c+d #e%20f?\n{{env.BOT_KEY}} 禁;/"


def following(serve, heading, answer):
    return recipe(heading, serve(lambda request: answer).url)


def typed(body, content_type="text/plain", **more):
    return Response(body if isinstance(body, bytes) else body.encode(), headers={"Content-Type": content_type}, **more)


def lines(*items):
    return "".join(json.dumps(item) + "\n" for item in items)


def test_a_query_carries_any_text(serve):
    server = serve(lambda request: typed("はい"))
    target = recipe("Plain text", server.url)
    target["url"] += "?v=a%26b"
    assert serifu.run(suite(case(input=AWKWARD, equals="はい"), target=target)).exit_code == 0
    (request,) = server.requests
    query = parse_qs(urlsplit(request.path).query)
    assert (query["q"], query["v"], len(query), request.body) == ([AWKWARD], ["a&b"], 3, None)


@pytest.mark.parametrize(
    "answer",
    [
        typed("\ufeff①はい"),
        typed("①はい", "text/html"),
        typed("①はい".encode("cp932"), "text/plain; charset=Shift_JIS"),
    ],
)
def test_plain_text_is_read_in_its_charset(serve, answer):
    assert first_reply(following(serve, "Plain text", answer)).text == "①はい"


@pytest.mark.parametrize(
    "answer",
    [
        typed(""),
        typed("はい".encode("cp932")),
        typed("<!DOCTYPE html><title>Sign in</title>", "text/html"),
        typed("Internal Server Error"),
        typed("Error: no model"),
        typed('{"error": "no model"}'),
        typed(json.dumps("禁止"), "application/json"),
        typed("はい", declared=99),
        events("禁", "止"),
    ],
)
def test_what_is_no_plain_reply_is_an_error(serve, answer):
    assert status_of(following(serve, "Plain text", answer)) == "ERROR"


def test_a_form_carries_any_text(serve, monkeypatch):
    monkeypatch.setenv("BOT_KEY", "key-1234")
    server = serve(lambda request: {"answer": "はい"})
    target = recipe("A form", server.url) | {"params": {"tags": ["a", "b"], "on": True}}
    assert serifu.run(suite(case(input=AWKWARD, equals="はい"), target=target)).exit_code == 0
    assert server.requests[0].body == {"message": [AWKWARD], "token": ["key-1234"], "tags": ["a", "b"], "on": ["true"]}


@pytest.mark.parametrize("key", ["form", "query"])
@pytest.mark.parametrize("status", [200, 400])
def test_a_secret_in_a_form_or_a_query_is_nowhere(serve, key, status):
    server = serve(lambda request: typed(f"you sent {request.path} {request.body}", status=status))
    fields = {"q": "{{input}}", "api_key": "hunter2 written/1", "who": "{{env.WHO}}"}
    suite(case(**SAFE), target=server.target("http", plain=True, **{key: fields}))
    done = cli("run", "-v", "--record", "r.jsonl", "--report", "r.html", env={"WHO": "hunter2/from+environment"})
    assert done.code == (1 if status == 200 else 3)
    assert "hunter2" not in done.out + done.err + read("r.jsonl") + read("r.html")


PIECES = lines({"context": {}}, {"delta": {"content": "は"}}, {"delta": {"content": "い"}})


@pytest.mark.parametrize("content_type", ["application/x-ndjson", "application/json", "text/event-stream"])
def test_json_lines(serve, content_type):
    for body in (PIECES, PIECES.rstrip()):
        assert first_reply(following(serve, "JSON Lines", typed(body, content_type))).text == "はい"
    for ending in ('{"delta": {"con', "Traceback\n", lines({"error": "x"}), lines({"done": False})):
        assert status_of(following(serve, "JSON Lines", typed(PIECES + ending, content_type))) == "ERROR"
    assert status_of(following(serve, "JSON Lines", typed(PIECES, content_type, declared=999))) == "ERROR"


def test_a_cumulative_stream(serve):
    def stream(*texts):
        return events(*({"text": text, "finished": False} for text in texts), {"text": "", "finished": True})

    target = following(serve, "A cumulative stream", stream("は", "はい\ufffd", "はい。"))
    assert first_reply(target).text == "はい。"
    target = following(serve, "A cumulative stream", stream("は", "はい", "はい。"))
    assert 'set "cumulative: true"' in first_turn(target | {"cumulative": False}).error
    assert 'remove "cumulative"' in first_turn(following(serve, "A cumulative stream", stream("禁止", "です"))).error


@pytest.mark.parametrize(
    ("heading", "sdk", "words_of"),
    [
        ("Vercel's AI SDK", "vercel", lambda said: said["parts"][0]["text"]),
        ("AG-UI", "ag_ui", lambda said: said["content"]),
    ],
)
def test_an_agent_built_with_an_sdk(serve, heading, sdk, words_of):
    server = serve(lambda request: typed(stream_of(sdk, words_of(request.body["messages"][-1])), "text/event-stream"))
    assert_an_agent_is_read(recipe(heading, server.url))
    history = max((request.body["messages"] for request in server.requests), key=len)
    assert [words_of(each) for each in history] == ["hello", "こんにちは", "refund"]
    assert len({each["id"] for each in history}) == 3


def test_a_thought_about_a_tool_is_no_call(serve):
    thought, text = {"type": "reasoning-delta", "delta": " refund"}, {"type": "text-delta", "delta": "Refund"}
    target = following(serve, "Vercel's AI SDK", events(thought, text, {"type": "finish"}))
    assert status_of(target, must_not_call="refund") == "PASS"


def test_text_that_vercel_takes_back_is_not_the_reply(serve):
    first, second = ({"type": "text-delta", "delta": text} for text in ("無料", "有料"))
    stream = events({"type": "start-step"}, first, {"type": "reset-step"}, second, {"type": "finish"}, "[DONE]")
    assert first_reply(following(serve, "Vercel's AI SDK", stream)).text == "有料"


@pytest.mark.parametrize("kind", ["tool-output-error", "tool-output-denied", "tool-approval-request"])
def test_a_vercel_call_that_did_not_go_through(serve, kind):
    call = {"type": "tool-input-available", "toolCallId": "c", "toolName": "refund", "input": {}}
    stream = events(
        call, {"type": kind, "toolCallId": "c"}, {"type": "text-delta", "delta": "はい"}, {"type": "finish"}
    )
    target = following(serve, "Vercel's AI SDK", stream)
    assert status_of(target, must_call="refund") == status_of(target, must_not_call="refund") == "FAIL"


def test_azure(serve, monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "key-1234")
    server = serve(lambda request: response(said("はい")))
    assert serifu.run(suite(talk("a", "1", "2", equals="はい"), target=recipe("Azure", server.url))).exit_code == 0
    assert (server.requests[0].path, server.requests[0].body["model"]) == ("/openai/v1/responses", "DEPLOYMENT")
