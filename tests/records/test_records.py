"""Run records: what they hold, resuming, regrading and shards."""

import json
import os
import random
import signal
import subprocess
import sys
import threading
from itertools import pairwise
from pathlib import Path

import jsonschema_rs
import pytest
from helpers import (
    COMMAND,
    Response,
    case,
    cli,
    defects,
    json_lines,
    read,
    statuses,
    suite,
    talk,
    wait_until,
    without_calls,
    write,
)

import serifu

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture
def bot(serve):
    return serve(lambda request: f"返事 {request.input}")


def three(target, **settings):
    return suite(*(case(name, input=name, must_include="返事") for name in "abc"), target=target, **settings)


def test_a_record_says_how_the_run_was_made(bot):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", "init", "-q"], check=True)
    subprocess.run(["git", *identity, "commit", "-q", "--allow-empty", "-m", "start"], check=True)
    three(bot.target(), revision="2026-12")
    assert cli("run").code == 0
    (path,) = Path(".serifu/runs").iterdir()
    assert ":" not in path.name
    assert "返事" in read(path)
    header, *attempts, end = without_calls(path)
    validator = jsonschema_rs.validator_for(json.loads(cli("schema", "record").out))
    assert all(map(validator.is_valid, json_lines(path)))
    (recorded,) = header["suites"]
    assert (header["format"], len(header["git_commit"]), header["started"][-6] in "+-") == (3, 40, True)
    assert (recorded["revision"], recorded["settings"]["target"]["model"], len(recorded["cases"])) == (
        "2026-12",
        "asked-for",
        3,
    )
    reply = attempts[0]["turns"][0]["reply"]
    assert (reply["model"], reply["finish_reason"], reply["usage"]["input_tokens"]) == ("served-1", "stop", 7)
    assert (attempts[0]["turns"][0]["verdicts"][0]["spans"], end["type"]) == ([[0, 2]], "end")


def test_the_recorded_dictionary_is_the_installed_one():
    from importlib.metadata import version

    serifu.check(suite(case(reply="x", must_include="x")), record="r.jsonl")
    assert json_lines("r.jsonl")[0]["dictionary"] == f"sudachidict-small {version('sudachidict-small')}"


def test_report_repeats_the_run_and_a_record_is_never_overwritten(bot):
    suite(
        case("a", must_include="返事"),
        case("b", must_include="他"),
        case("c") | {"skip": "not ready"},
        target=bot.target(),
    )
    done = cli("run", "--record", "r.jsonl")
    assert cli("report", "r.jsonl")[:2] == done[:2]
    before = read("r.jsonl")
    assert (cli("run", "--record", "r.jsonl").code, read("r.jsonl"), len(bot.requests)) == (2, before, 2)


@posix
@pytest.mark.parametrize(("how", "code"), [("SIGKILL", -9), ("SIGINT", 130)])
def test_resume_starts_again_with_a_bot_that_keeps_state(serve, how, code):
    go_on = threading.Event()
    server = serve(lambda request: (request.body == ["3"] and go_on.wait(60), {"text": "返事"})[1])
    target = server.target("http", body=["{{input}}"], reply="text")
    suite(case("a", must_include="返事"), talk("b", "1", "2", "3", must_include="返事"), target=target)
    # A test runner may have been started with interrupts ignored, which a child would inherit.
    with subprocess.Popen(
        [*COMMAND, "run", "--record", "r.jsonl", "--concurrency", "1"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        wait_until(lambda: len(server.requests) == 4)
        process.send_signal(getattr(signal, how))
        assert (b"--resume r.jsonl" in process.stderr.read(), process.wait()) == (how == "SIGINT", code)
    go_on.set()
    assert cli("report", "r.jsonl").code == 3
    assert cli("run", "--resume", "r.jsonl")[:2] == (0, "a: PASS\nb: PASS\nsummary: 2 passed, 0 failed\n")
    assert [request.body for request in server.requests[4:]] == [["1"], ["2"], ["3"]]


@posix
def test_a_full_disk_stops_the_run_and_it_can_be_resumed(bot):
    import resource

    suite(*(case(f"c{n}", must_include="返事") for n in range(20)), target=bot.target())
    limit = os.path.getsize(serifu.run().record) - 3000
    done = subprocess.run(
        [*COMMAND, "run", "--record", "r.jsonl"],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert (done.returncode, b"cannot write the record" in done.stderr) == (3, True)
    missing = 20 - sum(line.startswith(b'{"type":"call"') for line in Path("r.jsonl").read_bytes().split(b"\n")[:-1])
    bot.requests.clear()
    assert serifu.run(resume="r.jsonl").summary.passed == 20
    assert 0 < len(bot.requests) == missing < 20


def test_a_record_cut_at_any_byte_opens_and_resumes():
    write("bot.py", "calls = []\nasync def reply(messages):\n    calls.append(1)\n    return '返事'\n")
    three({"type": "python", "function": "bot:reply"})
    whole = Path(serifu.run().record).read_bytes()
    ends = [at + 1 for at, byte in enumerate(whole) if byte == 10]
    attempt_ends = [end for start, end in pairwise(ends) if whole.startswith(b'{"type":"attempt"', start)]
    resumed = {
        *random.Random(1).sample(range(len(whole)), 60),
        *(end + step for end in [3, *ends] for step in (-3, -2, -1, 0, 1)),
    }
    for size in range(len(whole)):
        Path("cut.jsonl").write_bytes(whole[:size])
        finished = sum(end - 1 <= size for end in attempt_ends)
        run = serifu.report("cut.jsonl")
        assert (run.summary.passed, run.exit_code) == (finished, 0 if size == len(whole) - 1 else 3), size
        if size in resumed and size >= ends[0] - 1:
            sys.modules["bot"].calls.clear()
            assert statuses(serifu.run(resume="cut.jsonl")) == dict.fromkeys("abc", "PASS"), size
            assert len(sys.modules["bot"].calls) == 3 - finished
            assert json_lines("cut.jsonl")[-1]["type"] == "end"


def test_resume_repeats_errors_and_edited_inputs_and_only_regrades_the_rest(bot):
    bot.answer = lambda request: Response(status=400) if request.input == "error" else "返事"
    cases = [case(name, input=name, must_include="他") for name in ("error", "edited", "regraded", "failed")]
    serifu.run(suite(*cases, target=bot.target()), record="r.jsonl", repeat=2)
    cases[1]["input"], cases[2]["expect"] = "new", {"must_include": "返事"}
    suite(*cases, target=bot.target(timeout=5, retries=0))
    bot.requests.clear()
    bot.answer = lambda request: "他"
    assert list(statuses(serifu.run(resume="r.jsonl")).values()) == ["PASS", "PASS", "PASS", "FAIL"]
    assert sorted(request.input for request in bot.requests) == ["error", "error", "new", "new"]


def test_resume_refuses_another_target_and_anything_that_is_no_record(bot):
    serifu.run(three(bot.target()), record="r.jsonl")
    assert (
        "the target has changed (params)"
        in defects(three(bot.target(params={"seed": 1})), serifu.run, resume="r.jsonl")[0]
    )
    write("notes.txt", "my notes")
    assert "not a run record" in defects("scenarios.yaml", serifu.run, resume="notes.txt")[0]
    assert read("notes.txt") == "my notes"


def test_replies_regrades_with_no_call(bot):
    serifu.run(three(bot.target()), record="r.jsonl")
    suite(
        case("a", input="a", must_include="他"),
        case("b", input="edited", must_include="返事"),
        case("new", must_include="返事"),
    )
    done = cli("check", "--replies", "r.jsonl")
    assert (done.code, len(bot.requests)) == (3, 3)
    assert done.out.splitlines()[:5] == [
        "a: FAIL",
        "  missing: 他",
        "b: ERROR",
        "  error: its input has changed since that run, so it needs a new reply",
        "new: ERROR",
    ]


def test_failed_selects_what_did_not_pass(bot):
    suite(case("a", must_include="返事"), case("b", must_include="他"), case("c", review="ok?"), target=bot.target())
    assert list(statuses(serifu.run(failed=serifu.run().record))) == ["b", "c"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format":3', '"format":4', "r.jsonl:1: this record has format 4"),
        ('"case":"b"', '"case":b', "r.jsonl:4: the record is damaged"),
    ],
)
def test_a_newer_or_damaged_record_is_refused(bot, old, new, message):
    serifu.run(three(bot.target()), record="r.jsonl", concurrency=1)
    write("r.jsonl", read("r.jsonl").replace(old, new))
    assert defects("r.jsonl", serifu.report)[0].startswith(message)


class TestShards:
    @pytest.fixture(autouse=True)
    def shards(self):
        suite(*(case(f"c{n}", str(n % 7), must_not_include="0") for n in range(30)))
        self.runs = [serifu.check(shard=(n, 3), record=f"{n}.jsonl") for n in (1, 2, 3)]

    def test_join_to_the_whole_run(self):
        assert cli("report", "3.jsonl", "1.jsonl", "2.jsonl")[:2] == cli("check")[:2]

    def test_a_case_stays_in_its_shard_when_others_come_and_go(self):
        suite(*(case(f"c{n}", "x", must_include="x") for n in reversed(range(10, 60))))
        assert set(statuses(self.runs[0])) - {f"c{n}" for n in range(10)} <= set(statuses(serifu.check(shard=(1, 3))))

    @pytest.mark.parametrize(("numbers", "fault"), [("13", "shard 2/3 is missing"), ("1233", "shard 3/3 is doubled")])
    def test_a_missing_or_doubled_one_is_named(self, numbers, fault):
        done = cli("report", *(f"{n}.jsonl" for n in numbers), "--format", "junit")
        assert (done.code, fault in done.err, fault in done.out) == (3, True, True)

    def test_shards_of_different_editions_do_not_join(self):
        write("scenarios.yaml", read("scenarios.yaml").replace('"0"', '"9"'))
        serifu.check(shard=(3, 3), record="late.jsonl")
        assert "different editions" in serifu.report("1.jsonl", "2.jsonl", "late.jsonl").faults[0]


@pytest.mark.parametrize("narrower", [{"only": "b"}, {"repeat": 2}, {"shard": (1, 2)}])
def test_resume_cannot_drop_what_was_planned(bot, narrower):
    serifu.run(three(bot.target()), record="r.jsonl", repeat=3)
    assert "as it was planned" in defects("scenarios.yaml", serifu.run, resume="r.jsonl", **narrower)[0]


@posix
def test_a_record_has_one_writer(bot):
    second = []
    bot.answer = lambda request: second.append(cli("run", "--resume", "r.jsonl")) or "返事"
    assert serifu.run(three(bot.target()), only="a", record="r.jsonl").exit_code == 0
    assert "another run is writing" in second[0].err
    assert cli("redact", "scenarios.yaml", "-o", "r.jsonl").code == 2


def test_a_record_with_keys_of_a_later_release_asks_for_an_upgrade():
    serifu.check(suite(case(reply="x", must_include="x")), record="r.jsonl")
    later = read("r.jsonl").replace('"must_include":', '"must_rhyme":', 1)
    write("r.jsonl", later.replace(f'"serifu":"{serifu.__version__}"', '"serifu":"99.0"'))
    assert "serifu 99.0 wrote this record" in cli("report", "r.jsonl").err


def test_regrading_says_that_its_record_is_incomplete():
    serifu.check(suite(case(reply="x", must_include="x")), record="r.jsonl")
    write("r.jsonl", read("r.jsonl")[:-5])
    assert "WARNING: r.jsonl: the record is incomplete" in cli("check", "--replies", "r.jsonl").err
