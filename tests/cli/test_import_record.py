"""`import record` gives a suite that grades as the run did, with no bot."""

import pytest
from helpers import Response, case, cli, read, statuses, suite, write

import serifu

IMPORT = ("import", "record", "last", "-o", "recorded.yaml")


@pytest.mark.parametrize("template", ["faq", "agent", "probes"])
def test_the_recorded_suite_grades_as_the_run_did(template):
    cli("init", "--template", template, "--lang", "ja")
    cli("run")
    assert cli(*IMPORT).code == 0
    write("bot.py", "raise RuntimeError('the bot must not be needed')")
    assert statuses(serifu.check("recorded.yaml")) == statuses(serifu.report("last"))


def test_failures_phrasings_skips_and_a_step_s_conditions_are_kept(serve):
    bot = serve(lambda request: f"{request.input}ですね。お名前は？")
    step = {"user": {"answers": [{"when": ["お名前"], "input": "佐伯"}]}, "expect": {"must_not_include": ["佐伯"]}}
    suite(
        case("phrased", input=["はい", "いいえ"], must_include="はい"),
        {"id": "scripted", "turns": [{"input": "予約"}, step]},
        case("later") | {"skip": "not yet"},
        target=bot.target(headers={"Authorization": "Bearer hunter2hunter2"}),
    )
    live = cli("run")
    cli(*IMPORT)
    assert cli("check", "recorded.yaml")[:2] == live[:2]
    assert "hunter2" not in read("recorded.yaml")


def test_what_a_recording_would_turn_into_a_pass_is_left_out_and_listed(serve):
    bot = serve(lambda request: Response(status=404) if request.input == "x" else "はい")
    slow = case("slow", must_include="はい", max_seconds=1e-9)
    suite(case("fine", must_include="はい"), slow, case("down", input="x", must_include="はい"), target=bot.target())
    cli("run")
    done = cli(*IMPORT)
    assert done.out == "wrote 1 case to recorded.yaml; 2 not imported\n"
    assert ["case slow" in done.err, "case down" in done.err] == [True, True]
    assert cli(*IMPORT).code == 2


def test_one_of_several_targets_must_be_chosen(serve):
    targets = {name: serve(lambda request, name=name: name).target() for name in ("one", "two")}
    suite(case(must_include="one"), targets=targets)
    cli("run")
    assert "choose one of scenarios [one], scenarios [two]" in cli(*IMPORT).err
    cli(*IMPORT, "--target", "two")
    assert statuses(serifu.check("recorded.yaml")) == {"a": "FAIL"}


def test_cases_left_out_for_one_reason_are_each_counted(serve):
    slow = [case(name, must_include="はい", max_seconds=1e-9) for name in "bc"]
    suite(case(must_include="はい"), *slow, target=serve(lambda request: "はい").target())
    cli("run")
    assert cli(*IMPORT).out == "wrote 1 case to recorded.yaml; 2 not imported\n"
