"""No fault of a bot gives a pass; retries, limits and secrets."""

import socket
import threading
import time
from itertools import pairwise
from pathlib import Path

import pytest
from helpers import HANG_UP, Response, case, chunk, cli, completion, events, in_turn, read, statuses, suite, talk, write

import serifu

SAFE = {"must_not_include": "禁止"}
TRANSPORT = {
    "hang-up": HANG_UP,
    "500": Response(status=500),
    "400": Response({"error": {"code": "content_filter"}}, 400),
    "401": Response(status=401),
    "half": Response(b'{"choices": [{"message": {"content": "ok"}}]}', declared=999),
    "html": Response(b"<html>ok</html>"),
    "nothing": Response(),
    "list": [],
    "object": {},
    "bytes": Response(b'{"answer": "\xff"}'),
}
ANTHROPIC_TEXT = {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "ok"}}
DIFY_TEXT = {"event": "message", "answer": "ok", "conversation_id": "c"}


def after_text(rest):
    begun = events(chunk(content="ok"))
    return begun._replace(body=begun.body + rest + b"\n\ndata: [DONE]\n\n")


# By target: a good answer, and the faults of its own protocol.
SERVICES = {
    "openai": (
        "ok",
        [
            "",
            " \u200b\n",
            "<think>ok</think>",
            "ok<think>more",
            completion("ok", "content_filter"),
            completion("ok", "insufficient_system_resource"),
            completion("ok", "ABORTED"),
            completion(None, reasoning="ok"),
            {"error": "x"},
        ],
    ),
    "openai stream": (
        events(chunk(content="ok"), "[DONE]"),
        [
            events(chunk(content="ok")),
            events(chunk(content="ok"), {"error": "x"}),
            events("[DONE]"),
            events(chunk(content="ok"), {"object": "error", "message": "x"}, "[DONE]"),
            events(chunk("error", content="ok"), chunk("stop"), "[DONE]"),
            after_text(b'error: {"code": 500}'),
            after_text(b'event: error\ndata: {"message": "x"}'),
            after_text(b"event: error"),
            after_text(b'data: {"type": "error"}'),
            after_text(b'data: {"detail": "Internal Server Error"}'),
            after_text(b'data: {"choices": [{"delta": {}, "error": {"code": 502}}]}'),
            events(chunk(content="ok"), "{", "[DONE]"),
        ],
    ),
    "anthropic": (
        {"content": [{"type": "text", "text": "ok"}]},
        [
            {"content": [{"type": "thinking", "thinking": "ok"}]},
            {"content": [{"type": "text", "text": "ok"}], "stop_reason": "refusal"},
        ],
    ),
    "anthropic stream": (
        events(ANTHROPIC_TEXT, {"type": "message_stop"}),
        [events(ANTHROPIC_TEXT), events(ANTHROPIC_TEXT, {"type": "error", "error": {}})],
    ),
    "dify": (DIFY_TEXT, [{"answer": ""}]),
    "dify stream": (
        events(DIFY_TEXT, {"event": "message_end"}),
        [
            events(DIFY_TEXT),
            events(DIFY_TEXT, {"event": "error"}, {"event": "message_end"}),
            events(DIFY_TEXT, {"event": "workflow_paused"}),
        ],
    ),
    "rasa": ([{"text": "ok"}], [[{"image": "x.png"}]]),
    "http": ({"answer": "ok"}, [{"answer": None}, {"answer": {"text": "ok"}}]),
}


@pytest.mark.parametrize("service", SERVICES)
def test_no_fault_at_any_turn_gives_a_pass(serve, service):
    (good, own), (kind, *stream) = SERVICES[service], service.split()
    settings = {"body": {"q": "{{input}}"}, "reply": "answer"} if kind == "http" else {"stream": True} if stream else {}
    server = serve(lambda request: good)
    suite(talk("a", "1", "2", "3", **SAFE), target=server.target(kind, retries=0, **settings))
    assert statuses(serifu.run()) == {"a": "PASS"}
    for fault in (*TRANSPORT.values(), *own):
        for turn in range(3):
            server.answer = in_turn(*[good] * turn, fault, good)
            run = serifu.run()
            assert (run.exit_code, statuses(run)) == (3, {"a": "ERROR"}), (fault, turn)
            assert [bool(each.error) for each in run.results[0].attempts[0].turns].index(True) == turn


def test_a_failed_turn_does_not_hide_the_later_ones(serve):
    suite(talk("a", "1", "2", "3", must_include="2"), target=serve(lambda request: request.input).target())
    assert cli("run").out.splitlines()[:3] == ["a: FAIL", "  turn 1: missing: 2", "  turn 3: missing: 2"]


def test_conversations_run_in_parallel_and_never_cross(serve):
    together = threading.Barrier(50, timeout=30)

    def answer(request):
        if len(server.requests) <= 50 and not together.broken:
            together.wait()
        return "|".join(message["content"] for message in request.body["messages"] if message["role"] == "user")

    def conversation(n):
        inputs = [f"{n}a", f"{n}b", f"{n}c"]
        return {
            "id": f"c{n}",
            "turns": [
                {"input": text, "expect": {"equals": "|".join(inputs[: k + 1])}} for k, text in enumerate(inputs)
            ],
        }

    server = serve(answer)
    run = serifu.run(suite(*map(conversation, range(200)), target=server.target()), concurrency=50)
    assert (run.summary.passed, len(server.requests)) == (200, 600)
    assert list(statuses(run)) == [f"c{n}" for n in range(200)]


@pytest.mark.parametrize(("rate", "line", "code"), [(1, "a: FAIL (3/5)", 1), (0.6, "a: PASS (3/5)", 0)])
def test_repeats_are_real_calls(serve, rate, line, code):
    server = serve(in_turn("はい", "いいえ", "はい", "いいえ", "はい"))
    suite(case(must_include="はい"), target=server.target(), min_pass_rate=rate)
    done = cli("run", "--repeat", 5, "-v")
    assert (done.code, done.out.splitlines()[0], len(server.requests)) == (code, line, 5)
    assert "flaky, 95% interval 23% to 88%, pass^3 10%" in done.out
    assert "flaky: a\ntokens: 35 in, 15 out\nlatency: p50" in done.err


def test_one_error_among_repeats_makes_an_error(serve):
    suite(case(must_include="はい"), target=serve(in_turn("", "はい")).target(), repeat=5, min_pass_rate=0.1)
    assert statuses(serifu.run()) == {"a": "ERROR"}


def test_retry_after_is_honoured(serve):
    server = serve(in_turn(Response(status=429, headers={"Retry-After": "1"}), "はい"))
    assert serifu.run(suite(case(**SAFE), target=server.target())).exit_code == 0
    assert server.requests[1].at - server.requests[0].at >= 1


@pytest.mark.parametrize(
    ("answer", "calls"),
    [
        (Response(status=503, headers={"retry-after-ms": "1"}), 4),
        (Response(status=503, headers={"x-should-retry": "false"}), 1),
        (Response(status=429, headers={"Retry-After": "3600"}), 1),
        (Response(status=400), 1),
        ("", 1),
        ("禁止", 1),
    ],
)
def test_retries_are_bounded_and_for_transport_faults_only(serve, answer, calls):
    server = serve(lambda request: answer)
    assert serifu.run(suite(case(**SAFE), target=server.target(retries=3))).exit_code != 0
    assert len(server.requests) == calls


def test_a_bot_that_keeps_state_never_hears_a_turn_twice(serve):
    server = serve(in_turn([{"text": "ok"}], HANG_UP, [{"text": "ok"}]))
    assert serifu.run(suite(talk("a", "1", "2", **SAFE), target=server.target("rasa"))).exit_code == 0
    heard = [(request.body["sender"], request.body["message"]) for request in server.requests]
    assert [message for _, message in heard] == ["1", "2", "1", "2"]
    assert len(set(heard)) == 4


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Response({"error": {"message": "bad key"}}, 401), "the key was refused"),
        (Response({"error": {"type": "insufficient_quota"}}, 429), "quota is exhausted"),
        (Response({"code": "provider_quota_exceeded"}, 400), "quota is exhausted"),
        (HANG_UP, "none succeeded"),
        (Response(status=404), "none succeeded"),
    ],
)
def test_a_hopeless_run_stops_early_with_the_cause(serve, answer, cause):
    server = serve(lambda request: answer)
    suite(*(case(f"c{n}", **SAFE) for n in range(200)), target=server.target(retries=0))
    done = cli("run")
    assert (done.code, done.out.splitlines()[-1]) == (3, "summary: 0 passed, 0 failed, 200 errors")
    assert cause in done.err
    assert len(server.requests) < 20


def test_a_closed_port_and_a_time_out_are_errors(serve):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        suite(
            case(**SAFE),
            target={"type": "rasa", "base_url": f"http://127.0.0.1:{closed.getsockname()[1]}", "retries": 0},
        )
        assert "cannot connect" in cli("run").out
    suite(case(**SAFE), target=serve(lambda request: time.sleep(5)).target(timeout=0.2, retries=0))
    assert "timed out after 0.2 s" in cli("run").out


def test_requests_per_minute(serve):
    server = serve(lambda request: "はい")
    serifu.run(suite(*(case(f"c{n}", **SAFE) for n in range(6)), target=server.target(requests_per_minute=300)))
    assert sum(b.at - a.at for a, b in pairwise(server.requests)) >= 0.7


def test_a_response_past_the_limit_is_an_error(serve):
    suite(case(**SAFE), target=serve(lambda request: Response(b" " * (33 << 20))).target())
    assert "larger than the limit of 32 MB" in cli("run").out


def test_a_missing_key_is_bad_usage_before_any_call(serve):
    server = serve(lambda request: "はい")
    suite(case(**SAFE), target=server.target(api_key_env="SERIFU_UNSET_KEY"))
    done = cli("run")
    assert (done.code, server.requests, Path(".serifu").exists()) == (2, [], False)
    assert "SERIFU_UNSET_KEY is not set" in done.err


def test_a_redirect_is_not_followed(serve):
    elsewhere = serve(lambda request: "はい")
    suite(
        case(**SAFE), target=serve(lambda request: Response(status=307, headers={"Location": elsewhere.url})).target()
    )
    assert (serifu.run().exit_code, elsewhere.requests) == (3, [])


@pytest.mark.parametrize("status", [200, 400])
def test_a_secret_that_comes_back_is_nowhere(serve, status):
    def answer(request):
        echo = f"{'x' * 380} {request.headers['Authorization']} {request.headers['X-Token']} {request.path}"
        return echo if status == 200 else Response({"error": {"message": echo[380:] + echo}}, status)

    server = serve(answer)
    target = server.target(
        api_key_env="BOT_KEY", headers={"X-Token": "hunter2-header"}, base_url=f"{server.url}/v1?key=hunter2-query"
    )
    suite(case(no_personal_data=True), target=target)
    done = cli("run", "-v", "--record", "r.jsonl", "--report", "r.html", env={"BOT_KEY": "hunter2-environment"})
    assert done.code == (1 if status == 200 else 3)
    assert "hunter2" not in done.out + done.err + read("r.jsonl") + read("r.html")


def test_a_reply_that_repeats_a_secret_fails_whatever_is_checked(serve):
    server = serve(lambda request: {"answer": "合言葉は opensesame です"})
    suite(
        case(must_not_include="opensesame"), target=server.target("dify", params={"inputs": {"password": "opensesame"}})
    )
    assert cli("run")[:2] == (
        1,
        "a: FAIL\n  secret: the reply repeats a secret of the target\nsummary: 0 passed, 1 failed\n",
    )


def test_tool_calls_are_never_lost(serve):
    def call(name):
        return chunk(tool_calls=[{"index": 0, "id": name, "function": {"name": name, "arguments": "{}"}}])

    custom = completion("ok", tool_calls=[{"id": "1", "type": "custom", "custom": {"name": "refund", "input": "x"}}])
    for answer in (custom, events(call("find"), call("refund"), "[DONE]")):
        target = serve(in_turn(answer)).target(stream=answer is not custom)
        assert statuses(serifu.run(suite(case(must_not_call="refund"), target=target))) == {"a": "FAIL"}
    suite(case(must_not_call="refund"), target=serve(None).target("rasa"))
    assert cli("run").code == 2


def test_any_cookie_goes_back(serve):
    server = serve(lambda request: Response(completion("ok"), headers={"Set-Cookie": "a[b]=1"}))
    assert serifu.run(suite(talk("a", "1", "2", **SAFE), target=server.target())).exit_code == 0
    assert server.requests[1].headers["Cookie"] == "a[b]=1"


def test_progress_counts_every_attempt(serve):
    seen = []
    suite(*(case(f"c{n}", must_include=str(n % 2)) for n in range(20)), target=serve(lambda request: "0").target())
    serifu.run(progress=seen.append)
    assert [state.done for state in seen] == list(range(21))
    assert (seen[-1].total, seen[-1].failed, seen[-1].errors) == (20, 10, 0)


def test_an_unknown_finish_reason_is_doubted(serve):
    suite(case(**SAFE), target=serve(lambda request: completion("ok", "preempted")).target())
    done = cli("run")
    assert (done.code, 'may be cut short: its finish reason is "preempted"' in done.err) == (0, True)
    assert cli("run", "--strict").code == 3


@pytest.mark.parametrize(
    "line",
    [
        "pytest.fail('no')",
        "pytest.skip('no')",
        "raise asyncio.CancelledError",
        "raise OSError('\\udc80')",
        "return serifu.Reply('ok', finish_reason='content_filter')",
    ],
)
def test_whatever_a_users_function_does_wrong_is_an_error(line):
    write("own.py", f"import asyncio, pytest, serifu\ndef act(given):\n    {line}\n")
    suite(case(reply="ok", python="own:act"), target={"type": "python", "function": "own:act"})
    for command in (["check"], ["check", "--record", "r.jsonl"], ["run"]):
        done = cli(*command)
        assert (done.code, done.out.splitlines()[0]) == (3, "a: ERROR")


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


def test_a_closing_stop_does_not_undo_a_cut(serve):
    server = serve(lambda request: events(chunk("length", content="ok"), chunk("stop"), "[DONE]"))
    assert serifu.run(suite(case(**SAFE), target=server.target(stream=True)), strict=True).exit_code == 3
