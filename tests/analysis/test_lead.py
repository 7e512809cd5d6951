"""How often the board calls one of several equal targets better, by seeded simulation."""

import itertools
import json
import random

import pytest
from helpers import case, cli, read, suite, write

from serifu.analysis.lead import Score, lead_of
from serifu.analysis.statistics import chance_of_gap

TRIALS = 1000


def failed_share(rng, slip, turns):
    """One slip fails every later turn, as it does in a real conversation."""
    first = next((number for number in range(turns) if rng.random() < slip), turns)
    return Score((turns - first) / turns)


def share_called_better(factors, cases, turns, trials=TRIALS):
    rng, called = random.Random(16), 0
    for _ in range(trials):
        difficulties = [rng.uniform(0, 0.6 / turns) for _ in range(cases)]
        scores = {
            str(index): {case: failed_share(rng, slip * factor, turns) for case, slip in enumerate(difficulties)}
            for index, factor in enumerate(factors)
        }
        called += lead_of(scores, {name: set(own) for name, own in scores.items()}).beyond_noise
    return called / trials


@pytest.mark.parametrize(
    ("targets", "cases", "turns"), [(2, 10, 1), (2, 30, 1), (2, 100, 1), (2, 30, 10), (2, 300, 3), (3, 30, 10)]
)
def test_equal_targets_are_told_apart_at_most_one_time_in_twenty(targets, cases, turns):
    assert share_called_better([1] * targets, cases, turns) <= 0.05


def test_a_real_difference_is_found():
    assert share_called_better([0.5, 1.5], cases=100, turns=1, trials=200) > 0.9


def test_the_chance_is_that_of_every_way_to_flip_the_signs():
    differences = [120, -40, 60, 0, 12, 120, 30]
    flips = itertools.product(*((each, -each) for each in differences))
    assert chance_of_gap(differences) == sum(abs(sum(each)) >= sum(differences) for each in flips) / 2**7


def test_errors_neither_win_nor_lose():
    planned = {name: set(range(20)) for name in ("steady", "patchy", "down")}
    lead = lead_of({"steady": dict.fromkeys(range(20), Score(0.5)), "patchy": {0: Score(0)}, "down": {}}, planned)
    assert not lead.beyond_noise
    assert [(gap.cases, gap.left_out) for gap in lead.gaps] == [(1, 19), (0, 20)]


def board_of(**passes_failures_and_open):
    """Each target passes, fails and leaves open so many of 20 cases, in that order."""
    source = ""
    for name, (passes, failures, _) in passes_failures_and_open.items():
        replies = ["550円です。"] * passes + ["770円です。"] * failures + [f"{name}に聞いて"] * 20
        source += f"def {name}(messages): return {replies}[int(messages[-1]['content'][1:])]\n"
    write("bots.py", source)
    targets = {name: {"type": "python", "function": f"bots:{name}"} for name in passes_failures_and_open}
    suite(*(case(f"c{n}", input=f"q{n}", reference="550円です。") for n in range(20)), targets=targets)
    done = cli("run", "--report", "r.json")
    return json.loads(read("r.json"))["board"], done.err


def test_there_is_no_leader_while_open_questions_could_change_it():
    board, said = board_of(dead=(0, 0, 20), real=(14, 6, 0))
    assert (board["lead"], board["lead_is_open"], "no leader yet" in said) == (None, True, True)
    assert [row["target"] for row in board["targets"]] == ["real", "dead"]


def test_a_lead_that_holds_at_worst_is_named():
    board, said = board_of(poor=(2, 14, 4), good=(18, 0, 2))
    assert (board["lead"]["leader"], "good is the best" in said, "counted against good" in said) == ("good", True, True)
    assert [(gap["better"], gap["worse"]) for gap in board["lead"]["gaps"]] == [(14, 2)]


def test_the_same_open_question_favours_neither():
    shared = dict.fromkeys(range(10, 30), Score(0, 1, (("conversation", "question"),)))
    scores = {name: dict.fromkeys(range(10), Score(failed)) | shared for name, failed in (("a", 1), ("b", 0))}
    lead = lead_of(scores, {name: set(own) for name, own in scores.items()})
    assert (lead.leader, lead.beyond_noise) == ("b", True)
