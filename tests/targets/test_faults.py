"""No fault of a bot gives a pass, and no secret that it sends back is kept."""

from pathlib import Path

import pytest
from helpers import HANG_UP, Response, case, chunk, cli, completion, events, in_turn, read, statuses, suite, talk
from targets.asking import SAFE

import serifu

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
RESPONSE = {"status": "completed", "output": [{"type": "message", "content": [{"type": "output_text", "text": "ok"}]}]}
RESPONSE_TEXT = {"type": "response.output_text.delta", "delta": "ok"}
OWN_SETTINGS = {
    "http": {"body": {"q": "{{input}}"}, "reply": "answer"},
    "responses": {"type": "openai", "api": "responses"},
}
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
    "rasa": ([{"text": "ok"}], [[{"recipient_id": "x"}], [{"custom": {}, "buttons": []}]]),
    "http": ({"answer": "ok"}, [{"answer": None}, {"answer": {"text": "ok"}}]),
    "http stream": (
        events({"answer": "ok"}, "[DONE]"),
        [
            events({"answer": "ok"}),
            events({"text": "ok"}, "[DONE]"),
            events({"answer": "ok"}, {"answer": {"text": "more"}}, "[DONE]"),
            events({"answer": "ok"}, "{", "[DONE]"),
            events({"answer": "ok"}, {"error": "x"}, "[DONE]"),
            events({"answer": "ok"}, {"type": "error", "message": "x"}, "[DONE]"),
        ],
    ),
    "responses": (
        RESPONSE,
        [
            RESPONSE | {"status": "failed", "error": {"code": "invalid_prompt"}},
            RESPONSE | {"status": "incomplete", "incomplete_details": {"reason": "content_filter"}},
            *(RESPONSE | {"status": status} for status in ("failed", "cancelled", "in_progress", "incomplete")),
            {"output": [{"type": "reasoning", "summary": [{"text": "ok"}]}]},
        ],
    ),
    "responses stream": (
        events({"type": "response.completed", "response": RESPONSE}),
        [
            events(RESPONSE_TEXT),
            events(RESPONSE_TEXT, "[DONE]"),
            events(RESPONSE_TEXT, {"type": "response.failed", "response": RESPONSE}),
            events(RESPONSE_TEXT, {"type": "error", "code": "x"}, {"type": "response.completed"}),
        ],
    ),
}


@pytest.mark.parametrize("service", SERVICES)
def test_no_fault_at_any_turn_gives_a_pass(serve, service):
    good, own = SERVICES[service]
    kind = service.removesuffix(" stream")
    settings = {"type": kind, "retries": 0, **OWN_SETTINGS.get(kind, {})}
    if service.endswith(" stream"):
        settings["stream"] = True
    server = serve(lambda request: good)
    suite(talk("a", "1", "2", "3", **SAFE), target=server.target(**settings))
    assert statuses(serifu.run()) == {"a": "PASS"}
    for fault in (*TRANSPORT.values(), *own):
        for turn in range(3):
            server.answer = in_turn(*[good] * turn, fault, good)
            run = serifu.run()
            assert (run.exit_code, statuses(run)) == (3, {"a": "ERROR"}), (fault, turn)
            assert [bool(each.error) for each in run.results[0].attempts[0].turns].index(True) == turn


def test_a_missing_key_is_bad_usage_before_any_call(serve):
    server = serve(lambda request: "はい")
    suite(case(**SAFE), target=server.target(api_key_env="SERIFU_UNSET_KEY"))
    done = cli("run")
    assert (done.code, server.requests, Path(".serifu").exists()) == (2, [], False)
    assert "SERIFU_UNSET_KEY is not set" in done.err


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
