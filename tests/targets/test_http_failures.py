"""An http response that says that it failed or is unfinished is never graded, and a harmless one always is."""

import re

import pytest
from helpers import Response, events
from targets.asking import first_turn, status_of

FAILURES = [
    {"error": "out of memory"},
    {"error": True},
    {"errors": [{"message": "x"}]},
    {"errorMessage": "x"},
    {"errcode": 40001},
    {"exception": {"type": "KeyError"}},
    {"has_error": True},
    {"success": False},
    {"ok": 0},
    {"success": "false"},
    {"error": "!"},
    {"detail": "Internal Server Error"},
    {"moderation": {"flagged": True}},
    {"finishReason": {"unified": "error"}},
    {"type": "step", "error": "x"},
    {"status": "FAILED"},
    {"status": "upstream_timeout"},
    {"status": "incomplete"},
    {"status": "NG"},
    {"status": 500},
    {"statusCode": "503"},
    {"code": -1},
    {"state": "cancelled"},
    {"result": "error"},
    {"type": "exception"},
    {"truncated": True},
    {"timed_out": True},
    {"data": {"status": "aborted"}},
    {"debug": {"llm": {"error": "x"}}},
    {"choices": [{"finish_reason": "content_filter"}]},
    {"choices": [{"content_filter_results": {"hate": {"filtered": True}}}]},
    {"promptFeedback": {"blockReason": "SAFETY"}},
    {"finishReason": "content-filter"},
    {"outcome": {"type": "interrupt"}},
    {"event": "workflow_finished", "data": {"status": "failed"}},
]
UNFINISHED = [{"status": "in_progress"}, {"status": "queued"}, {"done": False}, {"partial": True}, {"status": "zzz"}]
HARMLESS = [
    {"error": None, "errors": [], "exception": "", "failed": False, "error_count": 0},
    {"error": {"code": 0, "message": ""}, "errmsg": "ok", "errcode": 0},
    {"status": "ok", "success": True, "code": 200, "done": True},
    {"status": "Succeeded", "state": "idle", "type": "cancel_order", "intent": "error", "level": "moderate"},
    {"status": 200, "finish_reason": "stop", "stop_reason": "User:"},
    {"order": {"status": "cancelled", "completed": False, "code": 4711}, "can_cancel": True},
    {"content_filter_results": {"hate": {"filtered": False, "severity": "safe"}}},
    {"steps": [{"tool": "search", "status": "failed", "error": "x"}], "error_rate": 0.1},
]


def target(serve, answer, **settings):
    settings = {"body": {"q": "{{input}}"}, "reply": "text", "retries": 0, **settings}
    return serve(lambda request: answer).target("http", **settings)


@pytest.mark.parametrize("said", FAILURES + UNFINISHED, ids=str)
def test_a_failure_is_an_error_whose_message_tells_how_to_allow_it(serve, said):
    answer = {"text": "はい", **said}
    error = first_turn(target(serve, answer)).error
    setting = re.search('add "(.+)" to the target\'s "harmless"', error)[1]
    assert status_of(target(serve, answer, harmless=[setting])) == "PASS"


@pytest.mark.parametrize("said", FAILURES, ids=str)
def test_a_failure_counts_anywhere_in_a_stream(serve, said):
    text, last = {"text": "はい"}, {"last": True}
    for stream in (events(text, said, last), events(text, said | last), events(text, last, said)):
        assert status_of(target(serve, stream, stream=True, done="last")) == "ERROR"


@pytest.mark.parametrize("said", UNFINISHED, ids=str)
def test_only_the_last_event_must_be_finished(serve, said):
    for ending, status in (({"last": True}, "PASS"), ({"last": True, **said}, "ERROR")):
        assert status_of(target(serve, events({"text": "はい", **said}, ending), stream=True, done="last")) == status


@pytest.mark.parametrize("said", HARMLESS, ids=str)
def test_a_harmless_word_is_no_failure(serve, said):
    assert first_turn(target(serve, {"text": "はい", **said})).error == ""


def test_the_reply_and_its_sources_may_speak_of_failure(serve):
    answer = {"result": "Payment failed", "docs": [{"error": "E42"}]}
    assert first_turn(target(serve, answer, reply="result", sources="docs")).error == ""


def test_a_tool_may_fail_in_a_good_answer(serve):
    answer = {"text": "はい", "log": [{"op": "find", "out": {"error": "no such order"}}]}
    assert first_turn(target(serve, answer, tool_calls="log[].{name: op, result: out}")).error == ""


def test_a_harmless_value_excuses_no_other(serve):
    assert status_of(target(serve, {"text": "はい", "status": "failed"}, harmless=["status=pending"])) == "ERROR"


@pytest.mark.parametrize("event", ["event: exception\ndata: {}", "event: failed", 'event: error\ndata: "x"'])
def test_the_name_of_an_event_may_say_so(serve, event):
    stream = events({"text": "はい"})
    stream = stream._replace(body=stream.body + f"{event}\n\ndata: [DONE]\n\n".encode())
    assert status_of(target(serve, stream, stream=True)) == "ERROR"


@pytest.mark.parametrize(("reason", "status"), [("length", "FAIL"), ("novel", "REVIEW"), ("tool-calls", "ERROR")])
def test_a_finish_reason_means_what_it_does_in_a_model_api(serve, reason, status):
    assert status_of(target(serve, {"text": "はい", "finishReason": reason})) == status


def test_a_request_that_was_only_accepted_is_unfinished(serve):
    accepted = Response({"text": "受け付けました"}, 202)
    assert status_of(target(serve, accepted)) == "ERROR"
    assert status_of(target(serve, accepted, harmless=["http_status=202"])) == "PASS"
