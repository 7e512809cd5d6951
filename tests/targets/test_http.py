"""Any JSON service, streamed and not, against a loopback server."""

import re

import pytest
from helpers import (
    Response,
    case,
    cli,
    events,
    in_turn,
    statuses,
    suite,
    talk,
)
from targets.asking import SAFE, first_reply, first_turn

import serifu


def test_fills_the_body_after_parsing_and_carries_state(serve, monkeypatch):
    monkeypatch.setenv("TEAM", "front-desk")
    server = serve(lambda request: Response({"data": [{"text": "はい"}], "n": 7}, headers={"Set-Cookie": "s=1"}))
    body = {"q": "<{{input}}>", "all": "{{messages}}", "n": "{{state.n}}", "id": "{{conversation_id}}"}
    target = server.target(
        "http", body=body, reply="data[0].text", state={"n": "n"}, headers={"X-Team": "t {{env.TEAM}}"}
    )
    text = '"}\\ {{conversation_id}} {{env.TEAM}}'
    assert serifu.run(suite(talk("a", text, "2", must_include="はい"), target=target)).exit_code == 0
    first, second = server.requests
    assert (first.body["q"], first.body["n"], second.body["n"]) == (f"<{text}>", None, 7)
    assert (len(second.body["all"]), second.body["id"]) == (3, first.body["id"])
    assert (first.headers["X-Team"], first.headers["Cookie"], second.headers["Cookie"]) == (
        "t front-desk",
        None,
        "s=1",
    )


@pytest.mark.parametrize(("path", "status"), [("sesion", "ERROR"), ("session", "PASS"), ("cart || ''", "PASS")])
def test_state_that_never_came_is_not_sent_as_null(serve, path, status):
    server = serve(in_turn({"answer": "ok", "session": "s"}, {"answer": "ok"}))
    target = server.target("http", body={"q": "{{input}}", "s": "{{state.s}}"}, reply="answer", state={"s": path})
    assert statuses(serifu.run(suite(talk("a", "1", "2", "3", **SAFE), target=target))) == {"a": status}


def test_a_default_does_not_erase_state_that_came_late(serve):
    server = serve(in_turn({"answer": "ok"}, {"answer": "ok", "cart": "C1"}, {"answer": "ok"}))
    settings = {"body": {"q": "{{input}}", "s": "{{state.s}}"}, "reply": "answer", "state": {"s": "cart || ''"}}
    serifu.run(suite(talk("a", *"1234", **SAFE), target=server.target("http", **settings)))
    assert [request.body["s"] for request in server.requests] == [None, "", "C1", "C1"]


PATHS = {
    "reply": "text",
    "tool_calls": "calls",
    "sources": "docs[].body",
    "usage": {"input_tokens": "usage.in", "output_tokens": "usage.out"},
}


def service(serve, answer, **settings):
    return serve(lambda request: answer).target(
        "http", **{"body": {"q": "{{input}}"}, **PATHS, "retries": 0, **settings}
    )


def raw_stream(text):
    return Response(text.encode(), headers={"Content-Type": "text/event-stream"})


@pytest.mark.parametrize(
    "answer",
    [
        {
            "text": "はい",
            "calls": [{"name": "book", "arguments": {"n": 2}, "result": "done"}],
            "docs": [{"body": "規約"}],
            "usage": {"in": 5, "out": 9},
        },
        events(
            {"docs": [{"body": "規約"}], "usage": {"in": 5, "out": 0}},
            {"calls": {"id": "1", "index": 0, "function": {"name": "book", "arguments": '{"n'}}},
            {"calls": {"index": 0, "function": {"arguments": '": 2}'}}},
            {"calls": {"id": "1", "result": "done"}},
            {"text": "は"},
            "ping",
            {"text": "い", "docs": [{"body": "規約"}], "usage": {"out": 9}},
            "[DONE]",
        ),
    ],
)
def test_reports_calls_sources_and_usage(serve, answer):
    reply = first_reply(service(serve, answer, stream=isinstance(answer, Response)))
    assert (reply.text, reply.sources, reply.usage) == ("はい", ("規約",), serifu.Usage(5, 9))
    assert reply.tool_calls == (serifu.ToolCall("book", {"n": 2}, "done"),)


@pytest.mark.parametrize(
    ("done", "ending"),
    [
        ("last", 'data: {"text": "い", "last": true}'),
        ("event == 'end'", 'data: {"text": "い"}\n\nevent: end'),
        ("event == 'end'", 'data: {"text": "い"}\n\nevent: end\ndata: bye'),
        ("@ == 'END'", 'data: {"text": "い"}\n\ndata: END'),
    ],
)
def test_done_marks_the_last_event_and_a_stream_without_it_is_a_fault(serve, done, ending):
    beginning = 'data: {"text": "は", "last": false}\n\n'
    goes_on = raw_stream(f'{beginning}{ending}\n\ndata: {{"text": "禁止"}}\n\n')
    assert "more followed" in first_turn(service(serve, goes_on, stream=True, done=done)).error
    whole = raw_stream(f"{beginning}{ending}\n\n")
    assert first_reply(service(serve, whole, stream=True, done=done)).text == "はい"
    assert "broke off" in first_turn(service(serve, raw_stream(beginning), stream=True, done=done)).error
    other_end = raw_stream(f"{beginning}data: [DONE]\n\n")
    assert "was true of no event" in first_turn(service(serve, other_end, stream=True, done=done)).error


def test_a_stream_carries_state_to_the_next_turn(serve):
    server = serve(lambda request: events({"text": "は"}, {"session": "s1"}, {"text": "い"}, "[DONE]"))
    settings = {"body": {"q": "{{input}}", "s": "{{state.s}}"}, "reply": "text", "state": {"s": "session"}}
    serifu.run(suite(talk("a", "1", "2", **SAFE), target=server.target("http", stream=True, **settings)))
    assert [request.body["s"] for request in server.requests] == [None, "s1"]


@pytest.mark.parametrize(
    ("answer", "path", "status"),
    [
        ({"text": "はい"}, "calls", "PASS"),
        ({"calls": ["refund"]}, "calls", "FAIL"),
        ({"text": "はい", "calls": [{"name": "refund"}]}, "cals", "ERROR"),
        ({"text": "はい", "calls": [{"nom": "refund"}]}, "calls", "ERROR"),
        ({"text": "はい", "intent": "refund"}, "calls || `[]`", "PASS"),
        ({"text": "はい", "calls": [{"name": "refund"}]}, "calls[].nmae", "ERROR"),
        ({"text": "はい", "calls": [{"kind": "tool", "name": "refund"}]}, "calls[?kind == 'toool']", "ERROR"),
        ({"text": "はい", "calls": [], "offered": ["refund"]}, "calls[].name", "PASS"),
        (events({"kind": "tool", "name": "refund"}, {"text": "はい"}, "[DONE]"), "kind == 'toool' && name", "ERROR"),
        (events({"text": "No "}, {"text": "refund"}, "[DONE]"), "calls", "PASS"),
    ],
)
def test_a_wrong_path_to_the_calls_gives_no_pass(serve, answer, path, status):
    target = service(serve, answer, tool_calls=path, stream=isinstance(answer, Response))
    assert statuses(serifu.run(suite(case(must_not_call="refund"), target=target))) == {"a": status}


def test_usage_is_unknown_where_a_count_is_missing_and_an_error_where_it_is_no_number(serve):
    assert first_reply(service(serve, {"text": "はい", "usage": {"in": 5}})).usage is None
    assert "no count of tokens" in first_turn(service(serve, {"text": "はい", "usage": {"in": "many"}})).error


CALL = {"name": "search", "arguments": {"words": "朝食 時間"}}


@pytest.mark.parametrize(
    ("answer", "path", "status"),
    [
        ({"text": "禁止です", "calls": [CALL]}, "txet", "ERROR"),
        ({"parts": [{"say": "禁止です"}], "calls": [CALL]}, "parts[].sya", "ERROR"),
        (events({"calls": CALL}, {"text": "禁止です"}, "[DONE]"), "txet", "ERROR"),
        ({"error": "out of memory", "calls": [CALL]}, "text", "ERROR"),
        ({"id": "r-1", "question": "q", "calls": [CALL], "docs": [{"body": "規約です"}]}, "text", "PASS"),
        ({"text": None, "note": "a tool was called", "calls": [CALL]}, "text", "PASS"),
        ({"note": "a tool was called", "calls": [CALL]}, "text || ''", "PASS"),
        (events({"calls": CALL}, {"kind": "end"}, "[DONE]"), "text", "PASS"),
    ],
)
def test_a_call_does_not_hide_a_wrong_path_to_the_reply(serve, answer, path, status):
    target = service(serve, answer, reply=path, stream=isinstance(answer, Response))
    assert statuses(serifu.run(suite(case(**SAFE), target=target))) == {"a": status}


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ([{"type": "RUN_ERROR"}, {"last": True}], "ERROR"),
        ([{"event": "response.failed"}, {"last": True}], "ERROR"),
        ([{"status": "failed", "last": True}], "ERROR"),
        ([{"type": "tool_error", "status": "failed"}, {"last": True}], "PASS"),
    ],
)
def test_a_stream_that_says_it_failed_is_not_graded(serve, ending, status):
    target = service(serve, events({"text": "はい"}, *ending), stream=True, done="last")
    assert statuses(serifu.run(suite(case(**SAFE), target=target))) == {"a": status}


@pytest.mark.parametrize("done", ["type != 'tokne'", "`true`", "type", "text"])
def test_a_done_that_is_true_of_every_event_is_an_error(serve, done):
    pieces = [{"type": "token", "text": "はい"}, {"type": "usage"}, {"type": "token", "text": "禁止"}]
    assert "of the last event only" in first_turn(service(serve, events(*pieces), stream=True, done=done)).error


def test_a_reply_may_be_one_event_and_its_usage_may_follow(serve):
    stream = events({"text": "はい", "last": True}, {"usage": {"in": 5, "out": 9}}, {"text": "はい"})
    reply = first_reply(service(serve, stream, stream=True, done="last"))
    assert (reply.text, reply.usage) == ("はい", serifu.Usage(5, 9))


@pytest.mark.parametrize("path", ["a..b", "a[", "a ? b", "lenght(text)", "length(a, b)", "join('', text)"])
def test_a_bad_path_is_explained_in_japanese(serve, path):
    suite(case(**SAFE), target=service(serve, {"text": "はい"}, reply=path))
    done = cli("run", "--lang", "ja")
    (line,) = [line for line in (done.out + done.err).splitlines() if "JMESPath" in line]
    assert not re.search("[a-z]+ [a-z]+", line)
