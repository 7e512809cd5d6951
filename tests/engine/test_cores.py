"""Work that is shared among the cores gives what one process gives, whatever becomes of the helpers."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import case, cli, json_lines, read, suite, wait_until, write

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="looks at the processes in /proc")

# As on a machine of three cores, where even a little work is worth sharing. Each helper leaves a file.
PREAMBLE = """
import os, sys, time
from serifu.engine import cores
os.sched_getaffinity = lambda _: {0, 1, 2}
cores._SECONDS_ALONE, cores._SECONDS_FOR_AN_ITEM, cores._SECONDS_FOR_A_HELPER = 0, 0, 1e-12
os.register_at_fork(after_in_child=lambda: open(f"helper-{os.getpid()}", "w").close())
PARENT = os.getpid()
"""
AS_COMMAND = "from serifu.cli.process import run_process\nsys.exit(run_process())"
SQUARES = """
def squares(batch):
    {step}
    return [number * number for number in batch]

def main():
    with cores.on_all_cores(squares, range(1000)) as results:
        print(list(results) == [number * number for number in range(1000)])
"""


def program(source):
    return [sys.executable, "-c", PREAMBLE + source]


def helpers():
    return [int(path.name.removeprefix("helper-")) for path in Path().glob("helper-*")]


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def varied_suite():
    replies = [
        "営業は17時までです。",
        "営業時間外です。",
        "電話は090-1234-5678です。",
        "不可能です。",
        "午後5時まで営業",
    ]
    conditions = {"must_include": ["営業", "17時"], "must_not_include": ["可能"], "no_personal_data": True}
    cases = [case(f"c{number}", f"{number}号店、{replies[number % 5]}", **conditions) for number in range(400)]
    cases[250]["skip"] = "later"
    cases[300] = case("asked", "はい", review="Is it polite?")
    cases[350] = case("unchecked", "はい")
    cases[380] = case("called", "はい", must_call="find") | {"tool_calls": [{"name": "find"}]}
    suite(*cases, match="words")


@pytest.mark.parametrize("flags", [[], ["-v"], ["--format", "json"]])
def test_a_check_prints_the_same_on_one_core_and_on_three(flags):
    varied_suite()
    alone = cli("check", *flags, command=program(f"del os.fork\n{AS_COMMAND}"))
    assert not helpers()
    assert cli("check", *flags, command=program(AS_COMMAND)) == alone
    assert len(helpers()) == 3
    assert "No condition checked anything" in alone.out


def test_a_record_and_its_regrading_are_the_same_on_one_core_and_on_three():
    varied_suite()
    outputs = []
    for name, start in (("one", f"del os.fork\n{AS_COMMAND}"), ("three", AS_COMMAND)):
        outputs.append(cli("check", "--record", f"{name}.jsonl", command=program(start)).out)
        outputs.append(cli("check", "--replies", f"{name}.jsonl", command=program(start)).out)
        outputs.append(cli("report", f"{name}.jsonl").out)
    assert set(outputs) == {cli("check").out}
    one, three = json_lines("one.jsonl"), json_lines("three.jsonl")
    assert one[0]["suites"] == three[0]["suites"]
    assert one[1:-1] == three[1:-1]
    assert helpers()


@pytest.mark.parametrize("flags", [[], ["--record", "r.jsonl"]])
def test_users_checks_run_once_each_in_order_and_in_the_process_that_was_started(flags):
    write(
        "mine.py",
        """
        import os
        def note(reply, context):
            with open("seen", "a") as seen:
                print(os.getpid(), reply, file=seen)
            return True
        """,
    )
    own = {"python": "mine:note"}
    suite(*(case(f"c{n}", f"r{n}", **own if n % 4 == 0 else {"must_include": "r"}) for n in range(400)))
    assert cli("check", *flags, command=program(AS_COMMAND)).code == 0
    processes, replies = zip(*map(str.split, read("seen").splitlines()), strict=True)
    assert list(replies) == [f"r{n}" for n in range(0, 400, 4)]
    assert helpers()
    assert set(map(int, processes)).isdisjoint(helpers())


@pytest.mark.parametrize(
    ("step", "host", "count"),
    [
        ("if os.getpid() != PARENT and 600 in batch: os.kill(os.getpid(), 9)", "main()", 3),
        ("if os.getpid() != PARENT: raise MemoryError", "main()", 3),
        ("pass", "import atexit; atexit.register(lambda: os.getpid() == PARENT or print(end='twice')); main()", 3),
        ("pass", "import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN); main()", 3),
        ("pass", "import multiprocessing as m; p = m.Process(target=main, daemon=True); p.start(); p.join()", 4),
        ("pass", "import threading; threading.Thread(target=time.sleep, args=(99,), daemon=True).start(); main()", 0),
        ("pass", "del os.fork; main()", 0),
        ("pass", "os.fork = lambda: os.close(-1); main()", 0),
    ],
    ids=["killed", "failing", "exit handlers", "reaping host", "daemon", "threads", "no fork", "fork refused"],
)
def test_the_results_are_whole(step, host, count):
    assert cli(command=program(SQUARES.format(step=step) + host)) == (0, "True\n", "")
    assert len(helpers()) == count


def test_an_error_is_raised_in_the_process_that_was_started():
    source = SQUARES.format(step="if 600 in batch: raise KeyError(os.getpid() == PARENT)")
    done = cli(command=program(source + "try: main()\nexcept KeyError as error: print(error)"))
    assert done == (0, "True\n", "")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_helper_outlives_a_command_that_is_stopped(how):
    varied_suite()
    slow_helpers = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell makes its background jobs ignore it.
from serifu.engine import steps
grade = steps.grade
def slowly(*arguments, **options):
    while os.getpid() != PARENT and os.getppid() == PARENT:
        time.sleep(0.05)
    return grade(*arguments, **options)
steps.grade = slowly
"""
    command = [*program(slow_helpers + AS_COMMAND), "check"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        wait_until(lambda: len(helpers()) == 3)
        if how == signal.SIGINT:
            os.killpg(process.pid, how)  # As a terminal does.
        else:
            process.kill()
        assert "Traceback" not in process.stderr.read()
    assert process.returncode in (130, -how)
    wait_until(lambda: not any(map(is_running, helpers())))
