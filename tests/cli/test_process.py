"""Whatever user code does, and whenever Ctrl-C comes, the command's output and exit code stay its own."""

import json
import os
import sys

import pytest
from helpers import Response, case, cli, completion, in_turn, read, suite, write

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or file names")

NOISY = """
    import atexit, os, subprocess, sys

    print("on import")
    atexit.register(print, "at exit")

    def make_noise(*given):
        print("print")
        print("original", file=sys.__stdout__)
        os.write(1, b"descriptor")
        subprocess.run([sys.executable, "-c", "print('child')"])
        return True

    def reply(messages):
        make_noise()
        return "はい"
"""


def python_bot(source, **expect):
    write("bot.py", source)
    suite(case(must_include="はい", **expect), target={"type": "python", "function": "bot:reply"})


def test_nothing_that_user_code_prints_reaches_standard_output():
    python_bot(NOISY, python=["bot:make_noise"])
    done = cli("run", "--format", "json")
    assert json.loads(done.out)["summary"]["passed"] == 1
    assert all(noise in done.err for noise in ("on import", "print", "original", "descriptor", "child"))


def test_a_leaked_thread_does_not_keep_the_command_from_ending():
    python_bot("""
        import threading

        def reply(messages):
            threading.Thread(target=threading.Event().wait, daemon=False).start()
            return "いいえ"
    """)
    assert cli("run").code == 1


def test_a_report_is_written_where_it_was_named_though_a_check_changes_folder():
    write("mine.py", "import os\ndef wander(reply):\n    os.chdir('elsewhere')\n    return True\n")
    os.mkdir("elsewhere")
    suite(case(reply="x", python=["mine:wander"]))
    assert cli("check", "--report", "r.txt").code == 0
    assert read("r.txt").startswith("a: PASS")


def test_a_python_check_s_garbage_is_collected():
    write(
        "mine.py",
        """
        import weakref

        class Cycle:
            def __init__(self):
                self.itself = self

        def frees_cycles(reply):
            first = weakref.ref(Cycle())
            for _ in range(100_000):
                Cycle()
            return first() is None
        """,
    )
    suite(case(reply="x", python=["mine:frees_cycles"]))
    assert cli("check").code == 0


@posix_only
@pytest.mark.parametrize("module", ["serifu.cli.process", "msgspec", "argparse", "serifu.api", "yaml"])
def test_ctrl_c_while_starting_exits_130_without_a_traceback(module):
    suite(case(reply="x", must_include="x"))
    program = f"""if True:
        import signal, sys
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.addaudithook(lambda event, given: event == "import" and given[0] == {module!r} and signal.raise_signal(2))
        from serifu.cli import main
        sys.exit(main())
    """
    assert cli("check", command=[sys.executable, "-c", program]) == (130, "", "interrupted\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
@pytest.mark.parametrize("flags", [[], ["--format", "json"], ["--record", "r.jsonl"], ["--report", "r.xlsx"]])
def test_a_name_that_is_not_utf8_works_or_is_named(flags):
    name = os.fsdecode("t/表.scenarios.yaml".encode("shift_jis"))
    suite(case(reply="x", must_include="x"), file=name)
    done = cli("check", "t", *flags)
    assert done.code == 0 or (done.code == 2 and "\\x95" in done.err and "is not UTF-8" in done.err)


def test_the_reasons_for_skips_are_listed_on_standard_error():
    later = [case(f"c{number}") | {"skip": "not yet"} for number in range(7)]
    suite(case("a", "x", must_include="x"), case("b") | {"skip": "no key"}, *later)
    lines = ["skipped: no key (b)", "skipped: not yet (c0, c1, c2, c3, c4, 2 more)"]
    assert cli("check", "-q").err.splitlines() == lines


def test_a_run_with_errors_says_how_to_go_on(serve):
    suite(case(must_include="はい"), target=serve(in_turn(Response(status=404), completion("はい"))).target())
    assert 'run `serifu run --resume "my run.jsonl"`' in cli("run", "--record", "my run.jsonl").err
    done = cli("run", "--resume", "my run.jsonl")
    assert (done.code, "--resume" in done.err) == (0, False)


def test_a_run_that_waits_says_why(serve):
    limited = Response(status=429, headers={"Retry-After": "1"})
    suite(case(must_include="はい"), target=serve(in_turn(limited, completion("はい"))).target())
    assert cli("run").err.startswith("0 of 1 attempts done; ")


@posix_only
def test_a_check_that_ends_the_process_is_no_success_but_its_children_may_end():
    write(
        "mine.py",
        """
        import os

        def leaves(reply):
            os._exit(0)

        def forks(reply):
            child = os.fork()
            if child == 0:
                os._exit(0)
            return os.waitpid(child, 0)[1] == 0
        """,
    )
    done = cli("check", suite(case(reply="x", python="mine:leaves")))
    assert (done.code, "os._exit(0)" in done.err) == (3, True)
    assert cli("check", suite(case(reply="x", python="mine:forks"))).code == 0
