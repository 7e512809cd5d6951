import json
import os
import sys

import jsonschema_rs
import pytest
from helpers import case, cli, completion, defects, in_turn, on_terminal, read, suite, write

import serifu


def record(file, *cases, **settings):
    serifu.check(suite(*cases, **settings), record=file)


def kinds(comparison):
    return {change.id: change.kind for change in comparison.changes}


def test_each_kind_of_change():
    def yes(name, reply, **more):
        return case(name, reply, **{"must_include": "はい"} | more)

    record(
        "a.jsonl",
        *(yes(name, "はい") for name in ("same", "regressed", "stricter", "hidden", "input", "removed", "skipped")),
        yes("fixed", "いいえ"),
        yes("looser", "いいえ"),
    )
    record(
        "b.jsonl",
        yes("same", "はい、どうぞ"),
        yes("regressed", "いいえ"),
        yes("stricter", "はい", must_include="どうぞ"),
        case("hidden", "いいえ", must_not_include="いいえ"),
        yes("input", "いいえ", input="other"),
        yes("skipped", "はい") | {"skip": "later"},
        yes("fixed", "はい"),
        yes("looser", "いいえ", must_include="いいえ"),
        yes("added", "いいえ"),
    )
    comparison = serifu.compare("a.jsonl", "b.jsonl")
    assert kinds(comparison) == {
        **dict.fromkeys(("regressed", "hidden"), "regressed"),
        **dict.fromkeys(("stricter", "input", "looser"), "edited"),
        **dict.fromkeys(("removed", "skipped"), "removed"),
        "fixed": "fixed",
        "added": "added",
    }
    assert (comparison.unchanged, comparison.other_reply, comparison.exit_code) == (0, 1, 1)


def test_conditions_come_first_then_old_and_new_replies(serve):
    server = serve(in_turn("はい", completion("い*い*え", model="served-2")))
    for name, system, revision in (("a", "丁寧に", "1"), ("b", "短く", "2")):
        target = server.target(system=system, params={"seed": int(revision)})
        serifu.run(suite(case(must_include="はい"), target=target, revision=revision), record=f"{name}.jsonl")
    assert cli("compare", "a.jsonl", "b.jsonl")[:2] == (
        1,
        "conditions that differ:\n  model as served: served-1 -> served-2\n  system prompt: 丁寧に -> 短く\n"
        "  params.seed: 1 -> 2\n  revision: 1 -> 2\n"
        "regressed:\n  a: PASS -> FAIL\n    missing: はい\n    input: q\n    old: はい\n    new: い*い*え\n"
        "style: mean length 2 -> 5\n"
        "summary: 1 regressed, 0 fixed\n",
    )
    assert r"new: い\*い\*え" in cli("compare", "a.jsonl", "b.jsonl", "--format", "markdown").out
    report = json.loads(cli("compare", "a.jsonl", "b.jsonl", "--format", "json").out)
    assert jsonschema_rs.is_valid(json.loads(cli("schema", "comparison").out), report)
    assert report["summary"]["regressed"] == 1


def test_an_error_is_neither_a_regression_nor_a_success(serve):
    suite(case(must_include="はい"), target=serve(in_turn("はい", "")).target())
    good, bad = serifu.run().record, serifu.run().record
    for comparison in (serifu.compare(good, bad), serifu.compare(bad, good)):
        assert (kinds(comparison), comparison.exit_code) == ({"a": "error"}, 3)


def test_records_with_nothing_in_common_are_refused():
    record("a.jsonl", case("a", "x", must_include="x"), name="one")
    record("b.jsonl", case("a", "y", must_include="x"), name="two")
    assert "no case in common" in defects("a.jsonl", serifu.compare, new="b.jsonl")[0]


@pytest.mark.parametrize(
    ("repeat", "before", "after", "kind"),
    [
        (5, 5, 4, "unclear"),
        (5, 5, 0, "regressed"),
        (2, 2, 0, "regressed"),
        (5, 0, 5, "fixed"),
        (20, 19, 8, "regressed"),
        (5, 4, 4, None),
    ],
)
def test_with_repeats_noise_is_unclear(serve, repeat, before, after, kind):
    server = serve(in_turn(*("はい" if n < passes else "いいえ" for passes in (before, after) for n in range(repeat))))
    suite(case(must_include="はい"), target=server.target(), repeat=repeat)
    assert kinds(serifu.compare(serifu.run().record, serifu.run().record)).get("a") == kind


def noisy_trials(steady, trials):
    """The exit codes of `compare` for an unchanged bot, and for one with a broken case.

    Beside the steady cases, 20 pass 80% of the time. Each case is tried 5 times.
    """
    source = """
        import random
        rng, broken = random.Random(7), set()
        async def reply(messages):
            number = int(messages[-1]["content"])
            return "no" if number in broken or (number < 20 and rng.random() >= 0.8) else "yes"
    """
    write("noisy.py", source)
    cases = (case(f"c{n}", input=str(n), must_include="yes") for n in range(20 + steady))
    loaded = serifu.load(suite(*cases, target={"type": "python", "function": "noisy:reply"}, repeat=5))
    for trial in range(trials):
        base, again = (serifu.run(loaded, concurrency=1).record for _ in range(2))
        broken = sys.modules["noisy"].broken
        broken.add(20 + trial % steady)
        worse = serifu.run(loaded, concurrency=1).record
        broken.clear()
        yield serifu.compare(base, again).exit_code, serifu.compare(base, worse).exit_code


def test_simulated_noise_rarely_alarms_and_a_break_nearly_always_does():
    """Only cases that vary enter the statistics, so one steady case stands for any number."""
    unchanged, broken = zip(*noisy_trials(steady=1, trials=40), strict=True)
    assert unchanged.count(1) <= 2
    assert broken.count(1) >= 38


def test_many_steady_cases_neither_raise_an_alarm_nor_hide_a_break():
    assert list(noisy_trials(steady=180, trials=1)) == [(0, 1)]


def test_many_small_drops_together_are_a_regression(serve):
    server = serve(in_turn(*["はい"] * 50, *(["はい"] * 2 + ["いいえ"] * 3) * 10))
    suite(*(case(f"c{n}", must_include="はい") for n in range(10)), target=server.target(), repeat=5)
    comparison = serifu.compare(*(serifu.run(concurrency=1).record for _ in range(2)))
    assert list(kinds(comparison).values()) == ["regressed"] * 10


def test_shards_are_compared_whole_or_like_with_like():
    for side, reply in (("old", "はい"), ("new", "いいえ")):
        suite(*(case(f"c{n}", reply, must_include="はい") for n in range(12)))
        serifu.check(record=f"{side}.jsonl")
        for number in (1, 2):
            serifu.check(shard=(number, 2), record=f"{side}/{number}.jsonl")
    for base in ("old", "old.jsonl"):
        assert list(kinds(serifu.compare(base, "new")).values()) == ["regressed"] * 12
    assert serifu.compare("old/1.jsonl", "new/1.jsonl").exit_code == 1
    done = cli("compare", "old.jsonl", "old/1.jsonl")
    assert (done.code, "shard 2/2 is missing" in done.err) == (3, True)
    write("joined.jsonl", read("new/1.jsonl") + read("new/2.jsonl"))
    assert "another shard's record starts here" in cli("compare", "old.jsonl", "joined.jsonl").err
    assert (serifu.report("old").summary.passed, cli("check", "--replies", "old").code) == (12, 2)


def test_an_edit_to_a_users_own_check_is_an_edited_condition():
    write("own.py", "def fine(reply):\n    return True\n")
    write("bot.py", "def reply(messages):\n    return 'x'\n")
    suite(case(python="own:fine"), target={"type": "python", "function": "bot:reply"})
    assert cli("run", "--record", "a.jsonl").code == 0
    write("own.py", "def fine(reply):\n    return False\n")
    assert cli("run", "--record", "b.jsonl").code == 1
    done = cli("compare", "a.jsonl", "b.jsonl")
    assert (done.code, "1 edited" in done.out) == (0, True)
    assert cli("run", "--resume", "a.jsonl").code == 1


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_gets_colour_but_never_from_a_reply():
    record("a.jsonl", case(reply="はい", must_include="はい"))
    record("b.jsonl", case(reply="\x1b[32mno", must_include="はい"))
    shown = on_terminal("compare", "a.jsonl", "b.jsonl")
    assert ("\x1b[1;31mregressed:" in shown, "\x1b[32m" in shown) == (True, False)


def test_old_replies_are_never_regraded_with_code_that_neither_run_had():
    def rule(word, remark=""):
        write("own.py", f"import functools\nfine = functools.partial(lambda r, w: w in r, w='{word}')  # {remark}\n")

    for file, reply in (("a.jsonl", "good"), ("b.jsonl", "bad")):
        rule("good", remark=reply)
        suite(case(reply=reply, python="own:fine"))
        cli("check", "--record", file)
    assert cli("compare", "a.jsonl", "b.jsonl").code == 1
    rule("splendid")
    done = cli("compare", "a.jsonl", "b.jsonl")
    assert (done.code, "can't be regraded" in done.out) == (3, True)


def test_shards_graded_by_different_code_do_not_join():
    suite(*(case(f"c{n}", "x", python="own:fine") for n in range(12)))
    for number in (1, 2):
        write("own.py", f"def fine(reply):\n    return {'1' * number} > 0\n")
        cli("check", "--shard", f"{number}/2", "--record", f"shards/{number}.jsonl")
    assert "different editions" in cli("report", "shards").err


@pytest.mark.parametrize(
    ("before", "after", "kinds"),
    [
        (["甲"], ["甲、禁止"], ["regressed"]),
        (["甲"], ["乙"], ["regressed"]),
        (["甲"], ["甲です"], []),
        (["甲"] * 5, ["甲"] * 4 + ["甲、禁止"], ["unclear"]),
        (["甲"] * 5, ["甲"] + ["甲、禁止"] * 4, ["unclear"]),
        (["甲"] * 8, ["甲"] + ["甲、禁止"] * 7, ["regressed"]),
    ],
)
def test_a_failing_case_that_newly_fails_another_condition_has_regressed(serve, before, after, kinds):
    bot = serve(in_turn(*before, *after))
    suite(case(must_include=["甲", "乙"], must_not_include="禁止"), target=bot.target(), repeat=len(before))
    serifu.run(record="a.jsonl")
    serifu.run(record="b.jsonl")
    assert [change.kind for change in serifu.compare("a.jsonl", "b.jsonl").changes] == kinds
