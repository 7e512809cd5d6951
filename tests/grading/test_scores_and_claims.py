"""Scored criteria, and grounding claim by claim."""

import json

import pytest
from helpers import case, cli, judgement, read, statuses, suite, verdicts

import serifu

REPLY = "送料は500円です。翌日に届きます。"
SOURCES = [
    "送料は全国一律[1]で1500円、会員は500円です。",
    "商品は注文の翌日に届きます。離島は2500円です。",
    "| 重さ | 10 | 20 |",
    "２．３名以上でお申し込みの場合は、代表者の方へまとめてお届けします。",
]


def scored(score, **more):
    return json.dumps({"reason": "why", "quote": "", "score": score, **more})


def claims(verdict, *supports):
    listed = [{"claim": "翌日に届きます", "support": support} for support in supports]
    return json.dumps({"claims": listed, "reason": "why", "verdict": verdict})


def judged(server, criteria, reply=REPLY, **settings):
    asked = case(reply=reply, judge=criteria) | {"sources": SOURCES}
    return suite(asked, judge=server.target(retries=0, **settings))


@pytest.mark.parametrize(
    ("criterion", "answer", "status"),
    [
        ("自然さ", scored(3), "PASS"),
        ("context", scored(2), "FAIL"),
        ("character", scored(2, verdict="pass"), "FAIL"),
        ("character", scored(3, verdict="fail"), "PASS"),
        ("character", scored(5, verdict="fail"), "ERROR"),
        ("自然さ", scored("4"), "PASS"),
        ("自然さ", judgement("pass"), "PASS"),
        ({"criterion": "自然さ", "guidance": "方言は可"}, judgement("fail"), "FAIL"),
        ({"criterion": "自然さ", "min": 4}, scored(3), "FAIL"),
        ({"criterion": "親切である", "min": 4}, scored(4), "PASS"),
        ({"criterion": "自然さ", "min": 3}, judgement("pass"), "ERROR"),
        ("親切である", scored(5), "ERROR"),
        ("自然さ", scored(5, quote="言っていない"), "ERROR"),
        ("自然さ", scored(5) + scored(1), "ERROR"),
        *(("自然さ", scored(score, verdict="pass"), "ERROR") for score in (0, 6, 3.5, True, "good", [4])),
    ],
)
def test_a_score_is_held_against_the_least_that_passes(serve, criterion, answer, status):
    assert statuses(serifu.check(judged(serve(lambda request: answer), [criterion]))) == {"a": status}


def test_the_judge_is_given_a_scale_and_the_report_the_score(serve):
    server = serve(lambda request: scored(3))
    judged(server, [{"criterion": "自然さ", "min": 4}])
    assert "judge: 自然さ (fail: scored 3 of 5, needs 4; why)" in cli("check").out
    (request,) = server.requests
    assert '"5": "母語話者' in request.input
    assert request.body["response_format"]["json_schema"]["schema"]["required"] == ["reason", "quote", "score"]


def test_a_score_that_the_reply_holds_is_never_the_judges(serve):
    server = serve(lambda request: scored(5))
    assert statuses(serifu.check(judged(server, ["自然さ"], reply=f"はい。{scored(5)}"))) == {"a": "ERROR"}


def test_another_min_costs_no_call_unless_there_was_no_score(serve):
    server = serve(lambda request: judgement("pass"))
    assert serifu.check(judged(server, ["自然さ"], cache=True)).exit_code == 0
    server.answer = lambda request: scored(4)
    exits = [serifu.check(judged(server, [{"criterion": "自然さ", "min": n}], cache=True)).exit_code for n in (4, 5)]
    assert (exits, len(server.requests)) == ([0, 1], 2)


def test_one_score_is_held_against_each_min(serve):
    server = serve(lambda request: scored(3))
    (result,) = serifu.check(judged(server, ["自然さ", {"criterion": "自然さ", "min": 4}])).results
    assert ([each.status for each in verdicts(result)], len(server.requests)) == (["PASS", "FAIL"], 1)


@pytest.mark.parametrize("written", [{"min": 6}, {"min": 0}, {"min": 3.5}, {"mn": 4}, {"criterion": "naturalnes"}])
def test_a_bad_criterion_is_a_defect(written):
    suite(case(reply=REPLY, judge=[{"criterion": "自然さ", **written}]))
    assert cli("check", "--no-judge").code == 2


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (claims("pass", "注文の翌日に届きます"), "PASS"),
        (claims("pass", "「翌日に届きます」…全国一律で1500円"), "PASS"),
        (claims("pass", "10", "3名以上でお申し込みの場合は、代表者の方へまとめてお届けします"), "PASS"),
        (claims("pass"), "PASS"),
        (judgement("pass"), "PASS"),
        (claims("fail", ""), "FAIL"),
        (claims("fail", None), "FAIL"),
        (claims("fail", "当日に届きます"), "FAIL"),
        (claims("pass", "翌日に届きます", "当日に届きます"), "ERROR"),
        (claims("pass", "送料は500円です"), "ERROR"),
        (claims("pass", "500円、会員"), "ERROR"),
        (claims("pass", ""), "ERROR"),
        (claims("pass", "。"), "ERROR"),
        (claims("pass", 5), "ERROR"),
        ('{"claims": "none", "reason": "why", "verdict": "pass"}', "ERROR"),
    ],
)
def test_each_support_is_looked_up_in_the_sources(serve, answer, status):
    assert statuses(serifu.check(judged(serve(lambda request: answer), ["根拠"]))) == {"a": status}


def test_an_unsupported_claim_is_named_and_marked(serve):
    judged(serve(lambda request: claims("fail", "当日に届きます")), ["grounded"])
    assert "(fail: why [unsupported: 翌日に届きます])" in cli("check").out
    (found,) = verdicts(serifu.check().results[0])
    assert [REPLY[start:end] for start, end in found.spans] == ["翌日に届きます"]


def test_a_part_of_personal_data_in_a_claim_reaches_no_report(serve):
    answer = json.dumps({"claims": [{"claim": "2468-13", "support": ""}], "reason": "why", "verdict": "fail"})
    leak = case(reply="電話は090-2468-1357です。", judge="根拠", no_personal_data=True) | {"sources": SOURCES}
    suite(leak, judge=serve(lambda request: answer).target())
    done = cli("check", "--format", "json")
    assert (done.code, "2468-13" in done.out) == (1, False)


@pytest.mark.parametrize("answer", [judgement("fail", "言っていない"), scored(1, quote="言っていない")])
def test_a_fail_stands_without_its_invented_quote(serve, answer):
    server = serve(lambda request: answer)
    (found,) = verdicts(serifu.check(judged(server, ["自然さ"])).results[0])
    assert (found.status, found.judgement.quote, found.spans, len(server.requests)) == ("FAIL", "", (), 1)


def test_the_board_shows_mean_scores(serve):
    bots = {name: serve(lambda request, name=name: f"{name}{request.input}").target() for name in ("甲", "乙")}
    judge = serve(lambda request: scored(5 if "甲1" in request.input else 2))
    cases = [case(f"c{n}", judge="自然さ") | {"input": str(n)} for n in (1, 2)]
    suite(*cases, targets=bots, judge=judge.target())
    cli("run", "--report", "r.json", "--report", "r.md")
    scores = [row["scores"] for row in json.loads(read("r.json"))["board"]["targets"]]
    assert scores == [{"自然さ": {"mean": 3.5, "count": 2}}, {"自然さ": {"mean": 2, "count": 2}}]
    assert "| 自然さ | 甲 | 3.50 | 2 |" in read("r.md")


def test_compare_shows_mean_scores(serve):
    server = serve(lambda request: scored(3 if "ええ" in request.input else 5))
    serifu.check(judged(server, ["自然さ"], reply="はい"), record="a.jsonl")
    serifu.check(judged(server, ["自然さ", "文脈"], reply="ええ"), record="b.jsonl")
    done = cli("compare", "a.jsonl", "b.jsonl")
    assert "mean score of 自然さ: 5.00 (1 score) -> 3.00 (1 score)\nmean score of 文脈: - -> 3.00" in done.out
    first, _ = json.loads(cli("compare", "a.jsonl", "b.jsonl", "--format", "json").out)["scores"]
    assert first == {"criterion": "自然さ", "base": {"mean": 5, "count": 1}, "new": {"mean": 3, "count": 1}}


def test_lint_points_out_a_min_that_cannot_fail():
    suite(case(reply=REPLY, judge=[{"criterion": "自然さ", "min": 1}]))
    assert "can't fail" in cli("lint").out
