"""What was released keeps working. The fixtures of stored formats are never rewritten."""

import json
import shutil
import sys

import pytest
from helpers import ROOT, cli, json_lines, judgement, read, statuses, verdicts, write

import serifu
from serifu.api.reviewing import check_with_stored_answers

FIXTURES = ROOT / "tests/fixtures"
RECORDED = {
    "greeting[1]": "PASS",
    "greeting[2]": "PASS",
    "apology": "PASS",
    "leak": "FAIL",
    "outage": "ERROR",
    "later": "SKIP",
}


@pytest.fixture(autouse=True)
def fixtures():
    shutil.copytree(FIXTURES, ".", dirs_exist_ok=True)


def test_suites_of_both_versions_open():
    assert statuses(serifu.check("version-1.yaml")) == {"opening_hours": "PASS", "loan_limit": "FAIL"}
    assert [each.id for each in serifu.load("everything.yaml").cases] == ["TC-001", "TC-002", "TC-003"]
    assert serifu.check("everything.yaml", no_judge=True).summary.passed == 2


def test_a_record_opens_whole():
    run = serifu.report("record-1.jsonl")
    assert (statuses(run), run.faults) == (RECORDED, ())
    judged = next(verdict for verdict in verdicts(run.results[2]) if verdict.judgement)
    assert (judged.judgement.verdict, judged.review.verdict, judged.spans) == ("fail", "pass", ((0, 3),))
    assert serifu.compare("record-1.jsonl", "record-1.jsonl").unchanged == 5


def test_its_hashes_still_tie_replies_judgements_and_reviews_to_the_suite():
    run = check_with_stored_answers(serifu.load("stored.yaml"), "record-1.jsonl")
    assert statuses(run) == RECORDED
    assert [each.judgement.verdict for each in verdicts(run.results[2]) if each.judgement] == ["fail"]


def test_taught_points_and_the_likeness_of_a_reply_still_hold():
    # The reviews were given for other replies than the suite now has.
    assert statuses(serifu.check("taught.yaml")) == {"delivery": "PASS", "phone": "FAIL"}


def test_a_program_of_the_first_release_prints_what_it_did():
    assert cli("program_1.py", command=[sys.executable]).out == read("program_1.txt")


def test_a_record_of_the_first_release_resumes():
    write("stored_bot.py", "def reply(messages): return '直りました。'\njudge = reply")
    run = serifu.run("stored.yaml", resume="record-1.jsonl")
    assert statuses(run) == RECORDED | {"outage": "PASS"}
    assert [line["format"] for line in json_lines("record-1.jsonl") if line["type"] == "header"] == [1, 3]


def test_a_record_that_stopped_within_a_conversation_goes_on_from_its_calls(serve):
    # The bot's address is part of the record, so a proxy stands in for it.
    bot = serve(lambda request: "ok")
    done = cli("run", "--resume", "record-3.jsonl", env={"http_proxy": bot.url, "no_proxy": ""})
    assert done.code == 0
    assert [[each["content"] for each in request.body["messages"]] for request in bot.requests] == [["1", "ok 1", "2"]]


def test_a_judge_cache_of_release_1_1_is_kept_but_answers_no_new_prompt(serve):
    # The judge's address is part of each key, so a proxy stands in for it.
    judge = serve(lambda request: judgement("fail"))
    write(".serifu/judge-cache.jsonl", read("judge-cache-1.jsonl"))
    done = cli("check", "cached.yaml", env={"http_proxy": judge.url, "no_proxy": ""})
    assert (done.code, len(judge.requests)) == (1, 1)
    assert read(".serifu/judge-cache.jsonl").startswith(read("judge-cache-1.jsonl"))


def test_a_record_of_pairs_opens_whole_and_is_still_tied_to_its_suite():
    def outcomes(run):
        return [(result.target, result.character, result.id, result.status) for result in run.results]

    expected = [
        (target, character, name, "FAIL" if (target, name) == ("curt", "fee") else "PASS")
        for target in ("polite", "curt")
        for character in ("灯里", "蓮")
        for name in ("fee", "cancels")
    ]
    assert outcomes(serifu.report("record-2.jsonl")) == expected
    assert outcomes(check_with_stored_answers(serifu.load("pairs.yaml"), "record-2.jsonl")) == expected
    assert "応答では「5,000円」" in cli("report", "record-2.jsonl", "--lang", "ja").out


def lost_from(old, new, place=""):
    """The places of the values in `old` that `new` lacks or has changed."""
    if isinstance(old, dict):
        return [lost for key in old for lost in lost_from(old[key], new.get(key), f"{place}.{key}")]
    if isinstance(old, list) and len(old) == len(new):
        return [lost for pair in zip(old, new, strict=True) for lost in lost_from(*pair, place)]
    return [] if old == new else [place]


def test_a_json_report_still_holds_all_that_the_first_release_gave():
    today = json.loads(cli("report", "record-1.jsonl", "--format", "json").out)
    assert lost_from(json.loads(read("report-1.json")), today) == [".serifu"]


def test_a_baseline_of_format_2_excuses_its_findings_and_no_other(monkeypatch):
    monkeypatch.chdir("findings")
    assert cli("check", "--baseline", "baseline-2.jsonl").code == 0
    write("scenarios.yaml", read("scenarios.yaml").replace("770円", "880円"))
    assert cli("check", "--baseline", "baseline-2.jsonl").code == 1


def test_a_sheet_of_answers_is_still_tied_to_its_questions():
    assert cli("verdict", "asked.yaml", "--from", "asked.csv").code == 0
    assert statuses(serifu.check("asked.yaml")) == {"delivery": "PASS", "apology": "FAIL"}
