"""A bot that is a Python function."""

import os

import pytest
from helpers import (
    case,
    cli,
    statuses,
    suite,
    write,
)
from targets.asking import first_reply, first_turn

import serifu


@pytest.mark.parametrize("kind", ["def", "async def"])
def test_a_raising_function_is_an_error_on_that_case_alone(kind):
    source = "reply(messages):\n    print('noise')\n    return f\"ok {1 / (int(messages[-1]['content']) - 2)}\"\n"
    write("t/bot.py", f"{kind} {source}")
    cases = (case(f"c{n}", input=str(n), must_include="ok") for n in range(1, 6))
    suite(*cases, file="t/scenarios.yaml", target={"type": "python", "function": "bot:reply"})
    done = cli("run", "t")
    assert done.code == 3
    assert done.out.splitlines()[:3] == [
        "c1: PASS",
        "c2: ERROR",
        "  error: bot:reply raised ZeroDivisionError: division by zero",
    ]
    assert done.out.endswith("summary: 4 passed, 0 failed, 1 errors\n")


@pytest.mark.parametrize("body", ["return None", "return {}", "return '\\ud800'", "raise SystemExit", "time.sleep(60)"])
def test_anything_but_a_reply_is_an_error(body):
    write("bot.py", f"import time\ndef reply(messages): {body}")
    suite(case(must_not_include="x"), target={"type": "python", "function": "bot:reply", "timeout": 0.5})
    assert statuses(serifu.run()) == {"a": "ERROR"}


def test_check_never_imports_the_bot():
    write("bot.py", "raise SystemExit('imported')")
    suite(case(reply="x", must_include="x"), target={"type": "python", "function": "bot:reply"})
    assert (cli("check", "--record", "r.jsonl").code, cli("run").code) == (0, 2)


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


def test_the_api_calls_the_function_in_its_own_process():
    write("bot.py", "import os\ndef reply(messages): return str(os.getpid())")
    assert first_reply({"type": "python", "function": "bot:reply"}).text == str(os.getpid())


def test_a_reply_that_came_late_from_a_blocked_loop_has_timed_out():
    write("bot.py", "import time\nasync def reply(messages):\n    time.sleep(0.2)\n    return 'はい'")
    assert "timed out after 0.05 s" in first_turn({"type": "python", "function": "bot:reply", "timeout": 0.05}).error
