"""When a run gives up on a target, what it costs at most, and what it says while it waits."""

import json
import time

import pytest
from helpers import Response, case, cli, completion, defects, in_turn, judgement, statuses, suite, talk

import serifu
from serifu import api

PRICE = {"input": 100_000, "output": 100_000, "currency": "JPY"}  # One yen for each call of the test server.
BAD_PARAMETER = Response({"error": {"message": "Unsupported parameter: temperature"}}, 400)


def many(count, **expect):
    return [case(f"c{n}", input=str(n), **expect or {"must_include": "はい"}) for n in range(count)]


@pytest.mark.parametrize(
    "answers",
    [[BAD_PARAMETER], [Response(b"<html>")], ["はい"] * 3 + [Response(status=503)]],
    ids=["400", "web page", "outage"],
)
def test_a_fault_that_hits_every_case_stops_the_run_resumably(serve, answers):
    bot = serve(in_turn(*answers))
    run = serifu.run(suite(*many(60), target=bot.target(retries=0)), record="r.jsonl", concurrency=4)
    assert (run.exit_code, len(bot.requests) < 25) == (3, True)
    assert run.faults[0].startswith("the run stopped early: the bot: ")
    bot.answer = lambda request: "はい"
    assert serifu.run(resume="r.jsonl").summary.passed == 60


def test_quick_refusals_of_some_inputs_do_not_stop_the_slower_replies(serve):
    bot = serve(lambda request: BAD_PARAMETER if int(request.input) < 6 else time.sleep(0.2) or "はい")
    run = serifu.run(suite(*many(12), target=bot.target()))
    assert (run.summary.passed, run.summary.errors, run.faults) == (6, 6, ())


def test_one_case_that_always_fails_is_no_outage(serve):
    bot = serve(lambda request: Response(status=500) if request.input == "1" else "はい")
    run = serifu.run(suite(*many(3), target=bot.target(retries=0), repeat=12), concurrency=1)
    assert (statuses(run), run.faults) == ({"c0": "PASS", "c1": "ERROR", "c2": "PASS"}, ())


def test_only_the_command_line_hears_why_a_run_waits(serve):
    def heard():
        bot.answer = in_turn(Response(status=429, headers={"retry-after-ms": "30"}), "はい")
        states = []
        serifu.run(progress=states.append)
        return [str(state.waiting) for state in states]

    bot = serve(None)
    suite(*many(1), target=bot.target())
    assert heard() == ["", ""]
    with api.from_command_line():
        assert heard() == ["", "waiting 0.0 s for the rate limit of the bot", "", ""]


def test_max_cost_counts_bot_and_judge_over_the_whole_run(serve):
    bot, judge = serve(lambda request: request.input), serve(lambda request: judgement("pass"))
    suite(*many(5, judge="x"), target=bot.target(price=PRICE), judge=judge.target(price=PRICE))
    run = serifu.run(record="r.jsonl", concurrency=1, max_cost=3)
    assert (run.exit_code, len(bot.requests), len(judge.requests)) == (3, 2, 1)
    assert "it has cost 3 JPY" in run.faults[0]
    assert serifu.run(resume="r.jsonl", max_cost=3).exit_code == 3
    assert len(bot.requests) + len(judge.requests) == 3
    assert serifu.run(resume="r.jsonl", concurrency=1, max_cost=10).exit_code == 0
    assert (len(bot.requests), len(judge.requests)) == (5, 5)


def test_max_cost_is_refused_or_stops_where_cost_is_unknown(serve):
    bot = serve(lambda request: completion("はい") | {"usage": None})

    def refused(*cases, **settings):
        return defects(suite(*cases, **settings), serifu.run, max_cost=1)[0]

    assert 'give it a "price"' in refused(*many(1), target=bot.target())
    assert "reports no usage" in refused(*many(1), target=bot.target("rasa", price=PRICE))
    dollars = bot.target(price=PRICE | {"currency": "USD"})
    assert "one currency" in refused(*many(1, judge="x"), target=bot.target(price=PRICE), judge=dollars)
    assert bot.requests == []
    run = serifu.run(suite(*many(3), target=bot.target(price=PRICE)), concurrency=1, max_cost=100)
    assert (len(bot.requests), "without its usage" in run.faults[0]) == (1, True)


def test_a_conversation_that_was_started_again_still_counts_toward_the_cost(serve):
    bot = serve(in_turn("はい", Response(status=500), "はい"))
    suite(talk("a", "1", "2", must_include="はい"), target=bot.target(price=PRICE, retries=0))
    assert (serifu.run(record="r.jsonl").exit_code, serifu.run(resume="r.jsonl").exit_code) == (3, 0)
    assert json.loads(cli("report", "r.jsonl", "--format", "json").out)["totals"]["cost"] == {"JPY": 3}
