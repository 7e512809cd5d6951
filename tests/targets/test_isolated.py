"""Under the command, a Python bot runs in a process of its own and can do the command no harm."""

import json
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from helpers import (
    COMMAND,
    case,
    cli,
    read,
    suite,
    wait_until,
    write,
)
from targets.asking import SAFE


def bot_that(misdeed, kind="def", **settings):
    """Four cases at once. The bot does its misdeed on the second, while the others wait for their replies."""
    pause = "time.sleep" if kind == "def" else "await asyncio.sleep"
    source = f"""
        import asyncio, os, re, signal, subprocess, sys, threading, time

        {kind} reply(messages):
            if messages[-1]["content"] == "2":
                {misdeed}
            {pause}(0.2)
            return "はい"
    """
    write("bot.py", source)
    cases = (case(f"c{n}", input=str(n), must_include="はい") for n in range(1, 5))
    suite(*cases, target={"type": "python", "function": "bot:reply", **settings})


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


@pytest.mark.parametrize(
    ("misdeed", "kind", "cause"),
    [
        ("os._exit(0)", "def", "ended its process (exit code 0)"),
        ("os.kill(os.getpid(), signal.SIGTERM); time.sleep(600)", "def", "ended its process"),
        ("raise KeyboardInterrupt", "async def", "raised KeyboardInterrupt"),
        ("time.sleep(600)", "def", "timed out after 2 s"),
        ("time.sleep(600)", "async def", "timed out after 2 s"),
        ("re.match('(a+)+$', 'a' * 99 + '!')", "def", "timed out after 2 s"),
        ("input()", "def", "raised EOFError"),
    ],
)
def test_only_the_case_that_ends_or_hangs_the_bot_is_an_error(misdeed, kind, cause):
    bot_that(misdeed, kind, timeout=2)
    done = cli("run")
    assert (done.code, done.out.splitlines()[-1]) == (3, "summary: 3 passed, 0 failed, 1 errors")
    assert f"c2: ERROR\n  error: bot:reply {cause}" in done.out


@pytest.mark.parametrize(
    "misdeed",
    [
        "threading.Thread(target=time.sleep, args=(600,), daemon=False).start()",
        "os.mkdir('elsewhere'); os.chdir('elsewhere')",
        "subprocess.run([sys.executable, '-c', 'print(1)']); os.write(1, b'noise'); print('雑音')",
        "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])",
        "sys.stdout.close(); os.close(1)",
    ],
)
def test_the_report_and_the_record_are_whole_whatever_the_bot_leaves_behind(misdeed):
    bot_that(misdeed)
    done = cli("run", "--format", "json", "--record", "r.jsonl")
    assert (done.code, len(json.loads(done.out)["cases"])) == (0, 4)
    assert cli("report", "r.jsonl").code == 0


def test_the_bot_is_imported_once_prints_to_standard_error_and_runs_its_exit_handlers():
    source = """
        import atexit, itertools
        counter = itertools.count(1)
        atexit.register(print, "さようなら")
        def reply(messages):
            return str(next(counter))
    """
    write("bot.py", source)
    cases = (case(f"c{n}", equals=str(n)) for n in range(1, 4))
    suite(*cases, target={"type": "python", "function": "bot:reply"})
    done = cli("run", "--concurrency", 1)
    assert (done.code, done.err.count("さようなら"), "さようなら" in done.out) == (0, 1, False)


def test_an_import_that_ends_the_process_is_a_defect():
    write("bot.py", "import os\nos._exit(0)")
    suite(case(**SAFE), target={"type": "python", "function": "bot:reply"})
    done = cli("run")
    assert done.code == 2
    assert "importing bot:reply ended the process (exit code 0)" in done.err


@pytest.mark.skipif(not shutil.which("ps"), reason="needs ps")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_the_bot_does_not_outlive_the_command(ending):
    bot_that("open('pid.new', 'w').write(str(os.getpid())); os.rename('pid.new', 'pid'); time.sleep(600)", "async def")
    with subprocess.Popen([*COMMAND, "run"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as command:
        wait_until(Path("pid").exists)
        command.send_signal(getattr(signal, ending))
    assert command.returncode != 0
    wait_until(lambda: not is_running(read("pid")))


def test_an_exception_that_cannot_be_printed_is_named():
    write("odd.py", "class Odd(Exception):\n    __str__ = None\n\ndef reply(messages):\n    raise Odd")
    suite(case(must_include="x"), target={"type": "python", "function": "odd:reply"})
    assert "odd:reply raised Odd" in cli("run").out
