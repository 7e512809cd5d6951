"""Conversations with a network bot: in parallel, repeated, paced and counted."""

import asyncio
import threading
import time
from itertools import pairwise

import pytest
from helpers import (
    HANG_UP,
    case,
    cli,
    in_turn,
    statuses,
    suite,
    talk,
    write,
)
from targets.asking import SAFE

import serifu


def test_another_target_runs_a_version_1_suite(serve):
    write(
        "scenarios.yaml",
        "version: 1\ncases:\n- {id: ab, input: q, reply: old, expect: {must_include: [new], must_not_include: []}}",
    )
    write("other.yaml", serve(lambda request: "new").target())
    assert "--target FILE" in cli("run").err
    assert cli("run", "--target", "other.yaml")[:2] == (0, "ab: PASS\nsummary: 1 passed, 0 failed\n")


def test_max_seconds(serve):
    server = serve(lambda request: time.sleep(0.2) or "はい")
    suite(case("roomy", max_seconds=60), case("tight", max_seconds=0.1), target=server.target())
    assert statuses(serifu.run()) == {"roomy": "PASS", "tight": "FAIL"}


def test_the_api_works_inside_a_running_event_loop(serve):
    suite(case(must_include="はい"), target=serve(lambda request: "はい").target())

    async def notebook():
        return serifu.compare(serifu.run().record, serifu.run().record)

    assert asyncio.run(notebook()).unchanged == 1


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


def test_a_bot_that_keeps_state_never_hears_a_turn_twice(serve):
    server = serve(in_turn([{"text": "ok"}], HANG_UP, [{"text": "ok"}]))
    assert serifu.run(suite(talk("a", "1", "2", **SAFE), target=server.target("rasa"))).exit_code == 0
    heard = [(request.body["sender"], request.body["message"]) for request in server.requests]
    assert [message for _, message in heard] == ["1", "2", "1", "2"]
    assert len(set(heard)) == 4


def test_requests_per_minute(serve):
    server = serve(lambda request: "はい")
    serifu.run(suite(*(case(f"c{n}", **SAFE) for n in range(6)), target=server.target(requests_per_minute=300)))
    assert sum(b.at - a.at for a, b in pairwise(server.requests)) >= 0.7


def test_progress_counts_every_attempt(serve):
    seen = []
    suite(*(case(f"c{n}", must_include=str(n % 2)) for n in range(20)), target=serve(lambda request: "0").target())
    serifu.run(progress=seen.append)
    assert [state.done for state in seen] == list(range(21))
    assert (seen[-1].total, seen[-1].failed, seen[-1].errors) == (20, 10, 0)
