"""`run --cluster` on a real local Dask cluster."""

import os
from itertools import pairwise
from pathlib import Path

import pytest
from distributed import LocalCluster
from helpers import calling, case, cli, in_turn, suite, talk, without_calls, write

BOT = """
    import os, pathlib, time
    here = pathlib.Path(__file__).parent

    def reply(messages):
        text, started = messages[-1]["content"], time.time()
        if text == "die" and (here / "armed").exists():
            (here / "armed").unlink()
            os._exit(1)
        time.sleep(0.05)
        (here / "calls" / f"{started} {time.time()} {os.getpid()}").touch()
        return f"{len(messages)} {text}" if text != "raise" else 1 / 0
"""


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(n_workers=2, threads_per_worker=4, host="127.0.0.1", dashboard_address="127.0.0.1:0") as started:
        yield started


def calls():
    return sorted(tuple(map(float, name.split())) for name in os.listdir("calls"))


@pytest.fixture(autouse=True)
def bot():
    write("bot.py", BOT)
    os.mkdir("calls")


def test_results_equal_a_local_run_s_even_if_a_worker_dies(cluster):
    cases = [talk(f"c{n}", "a", "die" if n == 5 else "b", "c", must_match="^[135] ") for n in range(12)]
    suite(
        *cases,
        case("bad", must_include="other"),
        case("raises", input="raise", must_include="x"),
        target={"type": "python", "function": "bot:reply"},
    )
    write("armed", "")
    remote = cli("run", "--cluster", cluster.scheduler_address, "--record", "r.jsonl")
    assert not Path("armed").exists()
    assert len({pid for _, _, pid in calls()}) > 1
    assert remote[:2] == cli("run")[:2]
    assert len(without_calls("r.jsonl")) == 14 + 2


def test_limits_hold_across_workers(cluster):
    cases = [case(f"c{n}", must_include="1") for n in range(12)]
    suite(*cases, target={"type": "python", "function": "bot:reply"})
    assert cli("run", "--cluster", cluster.scheduler_address, "--concurrency", 2).code == 0
    assert max(sum(start <= at < end for start, end, _ in calls()) for at, _, _ in calls()) <= 2
    suite(*cases[:5], target={"type": "python", "function": "bot:reply", "requests_per_minute": 120})
    assert cli("run", "--cluster", cluster.scheduler_address).code == 0
    assert sum(b[0] - a[0] for a, b in pairwise(calls()[12:])) > 1.2


def test_a_function_that_the_workers_lack_is_bad_usage(cluster):
    suite(case(must_include="x"), target={"type": "python", "function": "absent:reply"})
    done = cli("run", "--cluster", cluster.scheduler_address)
    assert (done.code, "on the cluster, cannot import" in done.err) == (2, True)


def test_users_and_tools_work_while_the_workers_call_the_bot(cluster, serve):
    bot = serve(in_turn("お名前は？", calling(("find", {})), "ございました。"))
    steps = [{"input": "予約は？"}, {"user": {"answers": [{"when": "お名前", "input": "佐伯です"}]}}]
    conversation = {"id": "a", "turns": steps, "overall": {"must_call": "find", "must_include": "ございました"}}
    suite(conversation, target=bot.target(), tools=[{"name": "find", "returns": "202号室"}])
    assert cli("run", "--cluster", cluster.scheduler_address).code == 0
    assert bot.requests[-1].body["messages"][-1] == {"role": "tool", "tool_call_id": "call_0", "content": "202号室"}
