"""What a server's errors are taken to mean: wait and retry, give up on the turn, or stop the run."""

import pytest
from helpers import (
    HANG_UP,
    Response,
    case,
    chunk,
    cli,
    events,
    in_turn,
    suite,
)
from targets.asking import SAFE, first_reply, first_turn

import serifu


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


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Response({"error": {"message": "bad key"}}, 401), "the key was refused"),
        (Response({"error": {"type": "insufficient_quota"}}, 429), "quota is exhausted"),
        (Response({"code": "provider_quota_exceeded"}, 400), "quota is exhausted"),
        (HANG_UP, "none succeeded"),
        (Response(status=404), "none succeeded"),
        (Response({"error": {"message": "Unsupported parameter: 'max_tokens'"}}, 400), "Unsupported parameter"),
        (Response({"message": "'max_tokens' is too large: 9999. The context length is 4096"}, 400), "too large"),
        (Response([{"error": {"code": 400, "message": "API key not valid."}}], 400), "the key was refused"),
        ({"error": {"code": 402, "message": "Insufficient credits"}}, "quota is exhausted"),
        (
            Response({"error": {"details": [{"quotaId": "GenerateRequestsPerDayPerProject"}]}}, 429),
            "quota is exhausted",
        ),
    ],
)
def test_a_hopeless_run_stops_early_with_the_cause(serve, answer, cause):
    server = serve(lambda request: answer)
    suite(*(case(f"c{n}", **SAFE) for n in range(200)), target=server.target(retries=0))
    done = cli("run")
    assert (done.code, done.out.splitlines()[-1]) == (3, "summary: 0 passed, 0 failed, 200 errors")
    assert cause in done.err
    assert len(server.requests) < 20


DIFY_LIMIT = {"code": "completion_request_error", "status": 400, "message": "[openai] Rate Limit Error, slow down"}
DIFY_DOWN = DIFY_LIMIT | {"message": "[openai] Server Unavailable Error"}
WORKFLOW_LIMIT = {"event": "workflow_finished", "data": {"status": "failed", "error": "failed with status code 429"}}
DIFY_ANSWER = {"event": "message", "answer": "はい"}


@pytest.mark.parametrize(
    ("settings", "refusal", "answer"),
    [
        ({}, {"error": {"code": 429, "message": "Provider returned error"}}, "はい"),
        ({}, {"error": {"code": 502, "message": "Provider returned error"}}, "はい"),
        ({"stream": True}, {"error": {"code": 429}}, events(chunk(content="はい"), "[DONE]")),
        ({"stream": True}, events({"error": {"code": 429}}), events(chunk(content="はい"), "[DONE]")),
        (
            {"type": "anthropic"},
            {"error": {"type": "rate_limit_error"}},
            {"content": [{"type": "text", "text": "はい"}]},
        ),
        ({"type": "dify"}, Response(DIFY_LIMIT, 400), DIFY_ANSWER),
        ({"type": "dify"}, Response(DIFY_DOWN, 400), DIFY_ANSWER),
        (
            {"type": "dify", "stream": True},
            events({"event": "error", **DIFY_LIMIT}),
            events(DIFY_ANSWER, {"event": "message_end"}),
        ),
        ({"type": "dify", "stream": True}, events(WORKFLOW_LIMIT), events(DIFY_ANSWER, {"event": "message_end"})),
    ],
)
def test_a_passing_fault_is_retried_under_any_status(serve, settings, refusal, answer):
    assert first_reply(serve(in_turn(refusal, answer)).target(**settings)).text == "はい"


@pytest.mark.parametrize(
    "error",
    [
        [{"error": {"code": 429, "details": [{"@type": "google.rpc.RetryInfo", "retryDelay": "900s"}]}}],
        {"error": {"code": 429, "metadata": {"retry_after_seconds": 900}}},
        {"error": {"message": "Please retry after 900 seconds."}},
        {"error": {"message": "Please try again in 900000ms."}},
    ],
)
def test_a_wait_is_read_from_the_body(serve, error):
    assert "asks to wait 900 s" in first_turn(serve(lambda request: Response(error, 429)).target()).error


@pytest.mark.parametrize(
    "refusal",
    [
        Response({"error": {"code": "content_filter"}}, 400),
        Response({"error": {"code": "context_length_exceeded"}}, 400),
        Response({"error": {"code": 403, "message": "Your input was flagged"}}, 403),
    ],
)
def test_prompts_that_are_blocked_or_too_long_do_not_stop_the_run(serve, refusal):
    server = serve(in_turn(*[refusal] * 10, "はい"))
    run = serifu.run(suite(*(case(f"c{n}", **SAFE) for n in range(12)), target=server.target()), concurrency=1)
    assert run.summary.passed == 2


def test_a_refusal_is_worded_in_japanese(serve):
    suite(case(**SAFE), target=serve(lambda request: Response({"error": "残高不足"}, 402)).target())
    assert "利用枠を使い切っています（HTTP 402: 残高不足）" in cli("run", "--lang", "ja").out
