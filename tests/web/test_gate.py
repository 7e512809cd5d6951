"""The headline and its colour follow the gate, on the page and in the report."""

import re
from pathlib import Path

import pytest
from helpers import case, cli, read, suite, viewing
from playwright.sync_api import expect

CASES = {
    "p": {"reply": "yes", "must_include": "yes"},
    "f": {"reply": "no", "must_include": "yes"},
    "r": {"reply": "yes", "review": "丁寧か"},
}


def suite_of(letters, **settings):
    """A case that passes, fails or is to review for each letter."""
    suite(*(case(f"c{n}", input=str(n), **CASES[letter]) for n, letter in enumerate(letters)), **settings)


def plain_headline():
    return re.search(r'<h1 class="headline (\w+)">(.*?)</h1>', read("r.html")).groups()


@pytest.mark.parametrize(
    ("letters", "flags", "code", "outcome", "headline"),
    [
        ("pp", "", 0, "PASS", "2 cases passed, and none failed"),
        ("pr", "", 4, "REVIEW", "1 of 2 cases still to review"),
        ("pr", "--strict", 1, "FAIL", "1 of 2 cases still to review"),
        ("pfr", "", 1, "FAIL", "1 of 3 cases failed"),
        ("pp", "--min-passed 0.5", 0, "PASS", "Gate met: 2 cases passed, and none failed"),
        ("pf", "--min-passed 0.5", 0, "PASS", "Gate met, but 1 of 2 cases failed"),
        ("pr", "--max-failed 0", 0, "PASS", "Gate met, but 1 of 2 cases still to review"),
        ("pfr", "--min-passed 0.6", 4, "REVIEW", "Gate undecided: 1 of 3 cases still to review"),
        ("pfr", "--min-passed 0.7", 1, "FAIL", "Gate not met: 1 of 3 cases failed"),
        ("pf", "--min-passed 0.5 --lang ja", 0, "PASS", "合格基準を満たしましたが、2件中 1件が不合格です"),
    ],
)
def test_without_scripts_the_headline_agrees_with_the_exit_code(letters, flags, code, outcome, headline):
    suite_of(letters)
    assert cli("check", "--report", "r.html", *flags.split()).code == code
    assert plain_headline() == (outcome, headline)
    assert ('<p class="gate">' in read("r.html")) == ("--m" in flags or code == 4)


def test_known_failures_are_green_and_named():
    suite_of("pf")
    cli("check", "--record", "r.jsonl")
    cli("baseline", "r.jsonl", "-o", "known.json")
    assert cli("check", "--baseline", "known.json", "--report", "r.html").code == 0
    assert plain_headline() == ("PASS", "No new failure, but 1 of 2 cases failed")


def test_an_outage_is_not_green_though_enough_cases_passed(serve):
    bot = serve(lambda request: "yes" if request.input == "a" else "")
    cases = (case(name, input=name, must_include="yes") for name in "ab")
    suite(*cases, target=bot.target(retries=0), gate={"min_passed": 0.5})
    assert cli("run", "--report", "r.html").code == 3
    assert plain_headline() == ("ERROR", "1 of 2 cases could not be graded")


def test_the_report_shows_each_limit_in_both_languages(page):
    tagged = case("leak", "no", must_include="yes") | {"tags": ["safety"]}
    suite(case("a", "yes", must_include="yes"), tagged, gate={"min_passed": 0.5, "tags": {"safety": {"max_failed": 0}}})
    cli("check", "--report", "r.html")
    page.goto(Path("r.html").resolve().as_uri())
    expect(page.locator(".headline.FAIL")).to_contain_text("Gate not met: 1 of 2 cases failed")
    expect(page.locator(".gate")).to_contain_text(["(tag safety): not met", "1 of 2 passed"])
    page.get_by_role("button", name="日本語").click()
    expect(page.locator(".headline.FAIL")).to_contain_text("合格基準を満たしていません")
    expect(page.locator(".gate")).to_contain_text(["タグ safety", "2 件中 1 件が合格"])


def test_the_gate_follows_each_answer(stale_page):
    suite_of("pfr", gate={"min_passed": 0.6})
    with viewing() as url:
        stale_page.goto(f"{url}#/cases?suite=scenarios&case=c2")
        expect(stale_page.locator(".outcome.REVIEW")).to_contain_text("Gate undecided")
        stale_page.get_by_role("button", name="No, fail").click()
        expect(stale_page.locator(".outcome.FAIL")).to_contain_text("Gate not met: 2 of 3 cases failed")
        stale_page.get_by_role("button", name="Yes, pass").click()
        expect(stale_page.locator(".outcome.PASS")).to_contain_text("Gate met, but 1 of 3 cases failed")
        stale_page.get_by_role("link", name="Summary").click()
        expect(stale_page.locator(".gate")).to_contain_text(["2 of 3 passed"])


def test_a_suite_s_recorded_cases_alone_do_not_make_it_green(page, serve):
    bot = serve(lambda request: "yes")
    suite(case("recorded", "yes", must_include="yes"), case("live", must_include="yes"), target=bot.target())
    with viewing() as url:
        page.goto(url)
        expect(page.locator(".outcome.ERROR")).to_contain_text("The run is incomplete")
        expect(page.get_by_role("alert")).to_contain_text("1 case with no recorded reply")
