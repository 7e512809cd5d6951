"""`view --sample` hides each result, can't be steered, and corrects the pass rate."""

import json
import urllib.error
import urllib.request

import pytest
from helpers import case, cli, json_lines, judgement, read, statuses, suite, viewing
from playwright.sync_api import expect

import serifu

REVIEWS = "scenarios.reviews.jsonl"


def call(url, path, **body):
    address, token = url.split("?token=")
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    request = urllib.request.Request(f"{address}api/{path}", json.dumps(body).encode() if body else None, headers)
    try:
        with urllib.request.urlopen(request) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        with error:
            return error.code


def answer(url, word):
    return call(url, "sample", key=call(url, "sample")["question"]["key"], answer=word, by="qa")


@pytest.fixture
def judged(serve):
    """Ten cases that the judge passed."""
    judge = serve(lambda request: judgement("pass", quote="返事", reason="判定の理由"))
    suite(*(case(f"c{n}", f"返事{n}", judge="丁寧か") for n in range(10)), judge=judge.target())
    serifu.check(record="r.jsonl")


def test_the_page_asks_blind_and_then_gives_the_corrected_rate(page):
    wrong = {"reply": "送料は880円です。", "reference": "送料は770円です。"}
    suite(*(case(f"c{n}", input=f"送料は？{n}", **wrong) for n in range(3)), case("open", "はい", review="自然か"))
    with viewing("scenarios.yaml", "--sample", "2") as url:
        page.goto(url)
        expect(page.locator(".queue header")).to_contain_text("Question 1 of 2")
        expect(page.locator(".grounds")).to_contain_text("770円")
        expect(page.locator("mark, .verdict, .FAIL, .PASS, nav a")).to_have_count(0)
        first = page.locator(".chat").inner_text()
        page.keyboard.press("y")
        expect(page.locator(".queue header")).to_contain_text("Question 2 of 2")
        page.keyboard.press("u")
        expect(page.locator(".queue header")).to_contain_text("Question 1 of 2")
        page.reload()
        expect(page.locator(".chat")).to_have_text(first, use_inner_text=True)
        page.keyboard.press("n")
        expect(page.locator(".queue header")).to_contain_text("Question 2 of 2")
        expect(page.locator(".yes")).to_be_enabled()
        page.keyboard.press("y")
        expect(page.locator(".finding").first).to_contain_text("corrected by the sample: 37.5%")
    with viewing("scenarios.yaml") as url:
        page.goto(f"{url}#/summary")
        expect(page.locator(".correction")).to_contain_text("37.5% (95% interval 25.0% to 50.0%")
        expect(page.locator(".agreement summary")).to_contain_text(
            "Sampled questions: the rules and people agree on 50%"
        )


def test_nothing_that_the_server_gives_tells_the_result(judged):
    with viewing("r.jsonl") as url:
        (source,) = (each["id"] for each in call(url, "sources")["sources"])
    with viewing("r.jsonl", "--sample", "3") as url:
        shown = json.dumps([call(url, "sample"), call(url, "sources")], ensure_ascii=False)
        assert "丁寧か" in shown
        assert not any(word in shown for word in ("判定の理由", "PASS", "pass", "spans"))
        for path in ("sources/{0}", "runs/{0}", "boards/{0}", "compare/{0}/{0}", "changes/{0}/{0}"):
            assert call(url, path.format(source)) == 422


def test_the_draw_outlives_a_restart_and_takes_no_answer_out_of_turn(judged):
    with viewing("r.jsonl", "--sample", "3") as url:
        first = call(url, "sample")["question"]["key"]
        second = answer(url, "pass")["question"]
        assert call(url, "sample", key=first, answer="fail", by="qa") == 409
    with viewing("r.jsonl", "--sample", "5") as url:
        assert call(url, "sample")["question"] == second
        assert call(url, "sample", key=first, answer="withdrawn", by="qa")["answered"] == 0
        assert call(url, "sample", key=second["key"], answer="pass", by="qa") == 409
    assert [line["sampled"] for line in json_lines(REVIEWS)] == [True, True]


def test_every_report_gives_the_corrected_rate_and_both_agreements(judged):
    with viewing("r.jsonl", "--sample", "4") as url:
        for word in ("pass", "fail", "pass", "pass"):
            answer(url, word)
    assert cli("verdict", "scenarios.yaml", json_lines(REVIEWS)[0]["case"], "fail", "--by", "qa").code == 0
    done = cli("report", "r.jsonl", "--report", "r.json", "--report", "r.md", "--report", "r.html")
    assert "sampled questions, judge and people: 75% agreement on 4 questions" in done.err
    assert "chosen questions, judge and people: 0% agreement on 1 question" in done.err
    for report in (done.err, read("r.md"), read("r.html")):
        assert "pass rate corrected by the sample" in report
    corrected = json.loads(read("r.json"))["totals"]["sample"]["corrected"]
    assert corrected == {"rate": 0.75, "interval_95": [0.3, 0.9], "uncorrected": 1, "cases": 10, "checked": 4}
    assert "補正した合格率: 75.0%" in cli("report", "r.jsonl", "--lang", "ja").err


def test_a_blind_answer_and_its_undo_leave_a_chosen_fail_standing():
    suite(
        case("a", "送料は770円です。", reference="送料は770円です。"),
        case("b", "送料は770円です。", "p", reference="送料は770円です。"),
    )
    for name in "ab":
        cli("verdict", "scenarios.yaml", name, "fail", "--by", "qa")
    with viewing("--sample", "2") as url:
        previous = answer(url, "pass")["previous"]
        assert statuses(serifu.check()) == {"a": "FAIL", "b": "FAIL"}
        assert call(url, "sample", key=previous, answer="withdrawn", by="qa")["answered"] == 0
    assert statuses(serifu.check()) == {"a": "FAIL", "b": "FAIL"}


def test_a_blind_fail_of_what_taught_points_passed_stays_in_the_sample():
    reference = "ご注文の翌日にお届けします。"
    suite(case("a", "配達は次の日です。", reference=reference))
    assert cli("verdict", "scenarios.yaml", "a", "pass", "--point", "次の日").code == 0
    suite(case("a", "商品は次の日に届きます。", reference=reference))
    with viewing("--sample", "1") as url:
        assert answer(url, "fail")["answered"] == 1
    done = cli("check")
    assert "a: FAIL" in done.out
    assert "corrected by the sample: 0.0% (95% interval 0.0% to 0.0%; uncorrected 100.0%" in done.err


@pytest.mark.parametrize(("size", "why"), [("5", "nothing to sample"), ("0", "at least 1")])
def test_a_sample_that_cannot_be_drawn_is_refused(size, why):
    suite(case("a", "はい", review="自然か"))
    done = cli("view", "--no-open", "--sample", size)
    assert done.code == 2
    assert why in done.err
