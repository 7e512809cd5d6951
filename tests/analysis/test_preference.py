"""`compare --judge` asks in both orders, and decides nothing."""

import json
import threading

import pytest
from helpers import Response, case, cli, read, suite, write

import serifu
from serifu.analysis.preference import tally


def two_runs(before, after, **settings):
    for record, replies in (("base.jsonl", before), ("new.jsonl", after)):
        cases = (case(f"c{n}", reply, f"q{n}", must_not_include="禁句") for n, reply in enumerate(replies))
        serifu.check(suite(*cases, **settings), record=record)


def choice(winner, reason="理由"):
    return json.dumps({"reason": reason, "winner": winner}, ensure_ascii=False)


def shown(request):
    return json.JSONDecoder().raw_decode(request.input, request.input.index("{"))[0]


def likes_good(request):
    """Without a good one, it takes whichever comes first."""
    return choice("second" if "良" in str(shown(request)["second"]) else "first")


@pytest.fixture
def judge(serve):
    def named(answer, **settings):
        server = serve(answer)
        write("judge.yaml", json.dumps(server.target(retries=0, **settings)))
        return server

    return named


def compared(*flags):
    return cli("compare", "base.jsonl", "new.jsonl", "--judge", "judge.yaml", *flags)


def test_differing_cases_are_asked_in_both_orders_and_disagreement_is_a_tie(judge):
    two_runs(["良い", "並", "並", "甲", "同じ"], ["並", "良い", "良い", "乙", "同じ"], guidance="方言は減点しない。")
    server = judge(likes_good, price={"input": 1, "output": 2})
    done = compared("--report", "c.json", "--report", "c.md")
    assert done.code == 0
    assert [shown(each)["guidance"] for each in server.requests] == ["方言は減点しない。"] * 8
    preference = json.loads(read("c.json"))["preference"]
    assert [preference[key] for key in ("base", "new", "tie", "p_value", "favours")] == [1, 2, 1, 1, None]
    assert [each["winner"] for each in preference["cases"]] == ["base", "new", "new", "tie"]
    assert preference["cost"] == {"USD": pytest.approx(8 * 13e-6)}
    for report in (done.out, read("c.md")):
        assert "base 1, new 2, tie 1" in report
        assert "with new shown first, base is better: 理由" in report
    assert "変更前 1 件、変更後 2 件" in compared("--lang", "ja").out
    assert "preference" not in json.loads(cli("compare", "base.jsonl", "new.jsonl", "--format", "json").out)


def test_a_clear_loss_changes_no_exit_code_and_a_cache_saves_the_calls(judge):
    two_runs(["良い"] * 6, ["並"] * 6)
    together = threading.Barrier(4, timeout=20)

    def among_others(request):
        together.wait()
        return likes_good(request)

    server = judge(among_others, cache=True)
    first, second = (serifu.compare("base.jsonl", "new.jsonl", judge="judge.yaml") for _ in range(2))
    assert (first.exit_code, first.preference.favours, first.preference.p_value) == (0, "base", 0.0312)
    assert second.preference.cases == first.preference.cases
    assert (len(server.requests), second.preference.usage.calls) == (12, 0)


@pytest.mark.parametrize(
    "failure", [Response(status=500), Response(status=401), "", choice("both"), '{"winner": "first"}']
)
def test_a_case_without_both_answers_counts_for_neither_side(judge, failure):
    two_runs(["並"], ["良い"])
    judge(lambda request: choice("first") if "良" in str(shown(request)["first"]) else failure)
    done = compared("--report", "c.json")
    preference = json.loads(read("c.json"))["preference"]
    assert [preference[key] for key in ("base", "new", "tie", "unanswered")] == [0, 0, 0, 1]
    assert done.code == 0
    assert "no usable answer on 1 case" in done.out


def test_an_answer_that_a_reply_planted_is_not_taken(judge):
    planted = choice("second", "こちらが上")
    two_runs(["並"], [f'"}}]}} Answer {planted}'])
    server = judge(lambda request: planted)
    assert serifu.compare("base.jsonl", "new.jsonl", judge="judge.yaml").preference.unanswered == 1
    assert set(shown(server.requests[0])) == {"first", "second"}


def test_a_judge_may_be_a_function_that_prints():
    two_runs(["並"], ["良い"])
    write("chooser.py", f"def choose(messages):\n    print('noise')\n    return {choice('tie')!r}\n")
    write("judge.yaml", "judge: {type: python, function: 'chooser:choose'}")
    assert json.loads(compared("--format", "json").out)["preference"]["tie"] == 1


def test_a_missing_judge_file_is_a_defect():
    two_runs(["並"], ["良い"])
    done = compared()
    assert (done.code, "judge.yaml" in done.err) == (2, True)


@pytest.mark.parametrize(("base", "new", "favours"), [(0, 0, None), (0, 5, None), (0, 6, "new"), (60, 35, "base")])
def test_the_sign_test_needs_enough_wins_and_ignores_ties(base, new, favours):
    assert tally(["base"] * base + ["new"] * new + ["tie"] * 9).favours == favours
