"""Nothing that was paid for is lost, whatever users' code or the disk does."""

import gc
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import COMMAND, case, cli, defects, statuses, suite, wait_until, write

import serifu

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
SLOW_AT_FIRST = """
import os, time
def slow(reply):
    if not os.path.exists("on"):
        open("on", "w")
        time.sleep(100)
    return True
"""


def test_a_slow_check_does_not_time_another_case_out(serve):
    write("own.py", "import time\ndef slow(reply): return not time.sleep(1.5 if reply == 'a' else 0)")
    bot = serve(lambda request: request.input)
    cases = (case(name, input=name, python="own:slow") for name in "abcd")
    assert serifu.run(suite(*cases, target=bot.target(timeout=1, retries=0)), concurrency=2).exit_code == 0


@posix
def test_an_interrupt_during_a_slow_check_keeps_the_reply(serve):
    write(
        "own.py",
        SLOW_AT_FIRST,
    )
    bot = serve(lambda request: "はい")
    suite(case(python="own:slow"), target=bot.target())
    with subprocess.Popen([*COMMAND, "run", "--record", "r.jsonl"], stderr=subprocess.DEVNULL) as process:
        wait_until(Path("on").exists)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
    assert (cli("run", "--resume", "r.jsonl").code, len(bot.requests)) == (0, 1)


@posix
def test_a_disk_that_is_full_inside_the_header_leaves_nothing_to_resume(serve):
    bot = serve(lambda request: "はい")
    suite(case(must_include="はい"), target=bot.target())
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))"
    limited = f"import resource, sys, serifu.cli; {limit}; sys.exit(serifu.cli.main())"
    done = cli("run", "--record", "r.jsonl", command=[sys.executable, "-Bc", limited])
    assert (done.code, "nothing was run" in done.err, "--resume" in done.err) == (3, True, False)
    assert (Path("r.jsonl").exists(), bot.requests) == (False, [])


def test_code_that_changes_the_working_folder_loses_no_record():
    Path("elsewhere").mkdir()
    write(
        "bot.py",
        "import os\ndef reply(messages):\n    os.chdir(os.path.dirname(__file__) + '/elsewhere')\n    return 'はい'",
    )
    write("own.py", "def fine(reply): return True")
    run = serifu.run(
        suite(case(python="own:fine"), target={"type": "python", "function": "bot:reply"}), record="r.jsonl"
    )
    assert (statuses(run), Path("r.jsonl").exists()) == ({"a": "PASS"}, True)


def test_users_checks_run_with_garbage_collection_on():
    write("own.py", "import gc\ndef collects(reply): return gc.isenabled()")
    assert statuses(serifu.check(suite(case(reply="x", python="own:collects")))) == {"a": "PASS"}
    assert gc.isenabled()


def test_last_names_the_newest_record_wherever_one_is_named(serve):
    bot = serve(lambda request: "はい")
    suite(case(must_include="はい"), target=bot.target())
    assert "holds 0 records" in defects(replies="last")[0]
    first = serifu.run()
    bot.answer = lambda request: "いいえ"
    second = serifu.run()
    assert (serifu.report("last").record, serifu.report("last~1").record) == (second.record, first.record)
    assert (serifu.compare("last~1", "last").exit_code, serifu.check(replies="last~1").exit_code) == (1, 0)
    assert serifu.run(resume="last").record == second.record
    assert len(serifu.run(failed="last").results) == 1
    assert 'there is no "last~3"' in defects("last~3", serifu.report)[0]
