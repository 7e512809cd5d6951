"""A call that was answered is neither lost nor paid for twice."""

import json
import os
import signal
import subprocess
import threading
from pathlib import Path

import pytest
from helpers import COMMAND, calling, cli, json_lines, judgement, move, suite, talk, wait_until, write

import serifu

# The server counts 7 input tokens, so each call costs 1.
PRICE = {"input": 1_000_000 / 7, "output": 0}
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and permissions")
RESUME = ("run", "--resume", "r.jsonl")


def conversations(count, turns=5):
    return [talk(f"c{n}", *(f"{n}.{turn}" for turn in range(turns)), must_include="ok") for n in range(count)]


def calls():
    return [line for line in json_lines("r.jsonl") if line["type"] == "call"]


def cost():
    return round(json.loads(cli("report", "r.jsonl", "--format", "json").out)["totals"]["cost"]["USD"], 6)


def test_a_bot_that_is_sent_the_whole_conversation_stops_at_the_cap_and_goes_on_at_its_next_turn(serve):
    bot = serve(lambda request: f"ok {request.input}")
    suite(*conversations(8), target=bot.target(price=PRICE))
    done = cli("run", "--record", "r.jsonl", "--max-cost", "19.5")
    assert (done.code, "serifu run --resume r.jsonl --max-cost 19.5`" in done.err) == (3, True)
    assert f"tokens: {7 * len(bot.requests)} in" in done.err
    assert 20 <= len(bot.requests) == cost() < 28
    assert cli(*RESUME, "--max-cost", "19.5").code == 3
    assert len(bot.requests) < 28
    assert cli(*RESUME, "--max-cost", "29.5").code == 3
    assert (cli(*RESUME).code, len(bot.requests), cost()) == (0, 40, 40)
    last = next(request for request in bot.requests if request.input == "3.4")
    assert [each["content"] for each in last.body["messages"][1::2]] == [f"ok 3.{turn}" for turn in range(4)]


def test_with_a_bot_that_keeps_state_open_conversations_finish(serve):
    bot = serve(lambda request: {"text": "ok", "tokens": 7})
    usage = {"input_tokens": "tokens", "output_tokens": "tokens"}
    body = {"text": "{{input}}", "id": "{{conversation_id}}"}
    suite(*conversations(8), target=bot.target("http", body=body, reply="text", usage=usage, price=PRICE))
    stopped = serifu.run(record="r.jsonl", max_cost=6, concurrency=4)
    assert (stopped.exit_code, stopped.summary.passed, len(bot.requests)) == (3, 4, 20)
    assert (cli(*RESUME).code, len(bot.requests), cost()) == (0, 40, 40)


def test_an_edited_conversation_starts_again_and_its_calls_still_count(serve):
    target = serve(lambda request: "ok").target(price=PRICE)
    suite(*conversations(2), target=target)
    serifu.run(record="r.jsonl", max_cost=6.5, concurrency=1)
    suite(*({**each, "system": "Be brief."} for each in conversations(2)), target=target)
    assert (cli(*RESUME).code, cost()) == (0, 17)


def test_a_turn_with_tools_is_finished_and_then_not_asked_again(serve):
    bot = serve(lambda request: "ok" if request.body["messages"][-1]["role"] == "tool" else calling(("find", {})))
    suite(*conversations(1, turns=2), target=bot.target(price=PRICE), tools=[{"name": "find", "returns": "x"}])
    assert (serifu.run(record="r.jsonl", max_cost=0.5).exit_code, len(bot.requests)) == (3, 2)
    assert (cli(*RESUME).code, len(bot.requests), cost()) == (0, 4, 4)


@posix
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_every_party_s_calls_outlive_the_process(serve, how):
    released = threading.Event()

    def answer(request):
        if len(bot.requests) == 3:
            released.wait(60)
        return "ok"

    bot, user = serve(answer), serve(lambda request: move(f"q{len(user.requests)}"))
    chat = {"id": "a", "turns": [{"user": {"keep_talking": True, "max_turns": 4}}], "expect": {"must_include": "ok"}}
    suite(chat, target=bot.target(price=PRICE), simulator=user.target(price=PRICE))
    # A test runner may have been started with interrupts ignored, which a child would inherit.
    with subprocess.Popen(
        [*COMMAND, "run", "--record", "r.jsonl", "--max-cost", "99"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as run:
        wait_until(lambda: len(bot.requests) == 3)
        run.send_signal(getattr(signal, how))
        said = run.communicate()[1].decode()
    released.set()
    assert how == "SIGKILL" or "r.jsonl --max-cost 99`" in said
    assert ([call["role"] for call in calls()], cost()) == (["simulator", "target"] * 2 + ["simulator"], 5)
    assert (cli(*RESUME).code, cost()) == (0, 8)
    assert [request.input for request in bot.requests] == ["q1", "q2", "q3", "q3", "q4"]


def test_the_judge_s_calls_count_once_wherever_the_record_is_cut(serve):
    bot, judge = serve(lambda request: "ok"), serve(lambda request: judgement("pass", "ok"))
    criteria = ["polite", "short"]
    suite(talk("a", "1", "2", judge=criteria), target=bot.target(price=PRICE), judge=judge.target(price=PRICE))
    assert serifu.run(record="r.jsonl").exit_code == 0
    lines = Path("r.jsonl").read_bytes().splitlines(keepends=True)
    assert len(calls()) == 6
    for kept in range(2, len(lines), 2):
        write("r.jsonl", b"".join(lines[:kept]))
        assert cost() == len(calls())
        assert serifu.run(resume="r.jsonl").exit_code == 0
        assert cost() == len(calls()) <= 7


def test_the_record_grows_in_step_with_a_conversation(serve):
    target = serve(lambda request: "ok " * 100).target()
    for turns in (20, 40):
        serifu.run(suite(*conversations(1, turns), target=target), record=f"{turns}.jsonl")
    assert Path("40.jsonl").stat().st_size < 2.05 * Path("20.jsonl").stat().st_size


@pytest.mark.parametrize("content", ["", '{"type":"header","form'])
def test_a_record_without_a_header_is_not_resumed(serve, content):
    bot = serve(lambda request: "ok")
    suite(*conversations(1), target=bot.target())
    write("r.jsonl", content)
    done = cli(*RESUME)
    assert (done.code, "start a new run" in done.err, bot.requests) == (2, True, [])


def test_a_crash_on_one_case_takes_no_state_from_another():
    bot = """
        import os, time
        heard = set()
        def reply(messages):
            case, turn = messages[-1]["content"].split(".")
            if turn == "0":
                heard.add(case)
            time.sleep(0.05)
            if case.startswith("crash") and turn == "1" and case in heard:
                os._exit(1)
            return "leak" if turn == "3" and case in heard else "ok"
    """
    write("bot.py", bot)
    names = ["a", "crash1", "b", "crash2"]
    cases = (talk(name, *(f"{name}.{turn}" for turn in range(4)), must_not_include="leak") for name in names)
    suite(*cases, target={"type": "python", "function": "bot:reply"})
    cli("run", "--record", "r.jsonl")
    assert [result.status for result in serifu.report("r.jsonl").results] == ["FAIL", "ERROR", "FAIL", "ERROR"]


@posix
@pytest.mark.parametrize("exists", [False, True])
def test_serifu_s_folder_is_private_and_ignores_itself(serve, exists):
    subprocess.run(["git", "init", "-q"], check=True)
    if exists:
        write(".serifu/runs/older.jsonl", "")
    serifu.run(suite(*conversations(1, 1), target=serve(lambda request: "ok").target()))
    assert Path(".serifu").stat().st_mode & 0o777 == 0o700
    assert b".serifu" not in subprocess.run(["git", "status", "--short"], capture_output=True, check=True).stdout


def test_a_python_bot_may_keep_state_so_its_open_conversations_finish():
    bot = "import serifu\ndef reply(messages):\n    return serifu.Reply('ok', usage=serifu.Usage(7, 0))"
    write("bot.py", bot)
    suite(*conversations(3), target={"type": "python", "function": "bot:reply", "price": PRICE})
    assert (cli("run", "--record", "r.jsonl", "--max-cost", "2", "--concurrency", "1").code, cost()) == (3, 5)
    assert (cli(*RESUME).code, cost()) == (0, 15)
