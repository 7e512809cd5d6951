"""Several targets and characters in one run."""

import json
import threading

import pytest
from helpers import Response, case, cli, defects, json_lines, suite, write

import serifu


@pytest.fixture
def cast():
    write("chars/mina.yaml", {"name": "ミナ", "description": "司書", "first_person": ["私"]})
    write("chars/ren.yaml", {"name": "レン", "description": "剣士", "first_person": ["俺"]})
    return ["chars/*.yaml"]


@pytest.fixture
def bots(serve):
    return {"small": serve(lambda request: "私は元気です。"), "large": serve(lambda request: "俺は元気だ。")}


def written(bots, cast, *cases, **settings):
    targets = {name: bot.target(retries=0) for name, bot in bots.items()}
    return suite(*cases or [case(must_include="元気")], targets=targets, characters=cast, **settings)


def outcomes(run):
    return [(result.target, result.character, result.status) for result in run.results]


EXPECTED = [("small", "ミナ", "PASS"), ("small", "レン", "FAIL"), ("large", "ミナ", "FAIL"), ("large", "レン", "PASS")]


def test_every_case_runs_for_each_pair_into_one_record(bots, cast):
    run = serifu.run(written(bots, cast), record="r.jsonl")
    assert outcomes(run) == outcomes(serifu.report("r.jsonl")) == outcomes(serifu.check(replies="r.jsonl")) == EXPECTED
    assert sorted(request.body["messages"][0]["content"] for request in bots["small"].requests) == ["剣士", "司書"]
    assert json_lines("r.jsonl")[0]["format"] == 3
    assert "# scenarios.yaml [large, レン]\na: PASS\n" in cli("report", "r.jsonl").out
    cases = json.loads(cli("report", "r.jsonl", "--format", "json").out)["cases"]
    assert [(each["suite"], each["target"], each["character"]) for each in cases[:1]] == [
        ("scenarios", "small", "ミナ")
    ]


def test_targets_and_characters_can_be_chosen_and_a_typo_is_refused(bots, cast):
    written(bots, cast)
    assert outcomes(serifu.run(target="large", character="レン")) == [("large", "レン", "PASS")]
    assert 'did you mean "large"?' in defects(action=serifu.run, target="larg")[0]
    assert 'no character "ミカ"; name one of ミナ' in defects(action=serifu.run, character="ミカ")[0]


def test_several_target_files_are_named_by_their_stems(bots):
    files = [write(f"bots/{name}.yaml", bot.target()) for name, bot in bots.items()]
    suite(case(must_include="私"))
    assert outcomes(serifu.run(target=files)) == [("small", None, "PASS"), ("large", None, "FAIL")]
    assert outcomes(serifu.run(target=files[0])) == [(None, None, "PASS")]
    twin = write("other/small.yaml", bots["large"].target())
    assert 'two targets would be named "small"' in defects(action=serifu.run, target=[files[0], twin])[0]


def test_one_targets_outage_stops_no_other_and_resume_asks_only_it(bots, cast):
    bots["small"].answer = lambda request: Response(status=401)
    run = serifu.run(written(bots, cast), record="r.jsonl", concurrency=1)
    assert [status for _, _, status in outcomes(run)] == ["ERROR", "ERROR", "FAIL", "PASS"]
    assert 'the bot "small": the key was refused' in run.faults[0]
    bots["small"].answer = lambda request: "私は元気です。"
    assert outcomes(serifu.run(resume="r.jsonl")) == EXPECTED
    assert len(bots["large"].requests) == 2


def test_a_target_that_hangs_leaves_the_others_their_share(bots, cast):
    others_are_done = threading.Event()
    bots["small"].answer = lambda request: "元気" if others_are_done.wait(30) else Response(status=500)
    bots["large"].answer = lambda request: (len(bots["large"].requests) == 12 and others_are_done.set()) or "元気"
    cases = [case(f"c{n}", must_include="元気") for n in range(6)]
    assert serifu.run(written(bots, cast, *cases), concurrency=2).summary.passed == 24


def test_shards_failed_and_reviews_keep_pairs_apart(bots, cast):
    written(bots, cast, *(case(name, review="自然か") for name in "abc"))
    for number in (1, 2):
        serifu.run(shard=(number, 2), record=f"shards/{number}.jsonl")
    whole = serifu.run(record="r.jsonl")
    joined = serifu.report("shards")
    assert (outcomes(joined), joined.faults) == (outcomes(whole), ())
    verdict = ("verdict", "scenarios.yaml", "a", "pass", "--by", "qa", "--replies", "r.jsonl")
    assert "[small, ミナ]" in cli(*verdict).err
    assert cli(*verdict, "--target", "small", "--character", "ミナ").code == 0
    assert serifu.report("r.jsonl").summary.passed == 1
    assert len(serifu.run(failed="r.jsonl").results) == 11


def test_compare_finds_the_pair_that_regressed_and_names_a_shared_change_once(bots, cast):
    serifu.run(written(bots, cast), record="a.jsonl")
    bots["large"].answer = lambda request: "俺は寝る。"
    serifu.run(written(bots, cast, revision="2"), record="b.jsonl")
    comparison = serifu.compare("a.jsonl", "b.jsonl")
    assert [(each.suite, each.what) for each in comparison.conditions] == [("scenarios", "revision")]
    assert [(each.target, each.character, each.kind) for each in comparison.changes] == [
        ("large", "ミナ", "regressed"),
        ("large", "レン", "regressed"),
    ]


def test_recorded_replies_are_checked_for_each_character(bots, cast):
    written(bots, cast, case(reply="私は元気です。"))
    assert (
        outcomes(serifu.check())
        == outcomes(serifu.check(evidence=False))
        == [(None, "ミナ", "PASS"), (None, "レン", "FAIL")]
    )


def test_a_report_and_a_comparison_can_be_narrowed_to_some_pairs(bots, cast):
    serifu.run(written(bots, cast), record="a.jsonl")
    bots["large"].answer = lambda request: "俺は寝る。"
    serifu.run(record="b.jsonl")
    done = cli("report", "a.jsonl", "--target", "large", "--character", "レン")
    assert (done.code, done.out.splitlines()[-1]) == (0, "summary: 1 passed, 0 failed")
    assert [cli("compare", "a.jsonl", "b.jsonl", "--target", name).code for name in ("small", "large", "larg")] == [
        0,
        1,
        2,
    ]
