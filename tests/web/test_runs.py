"""The list of suites and runs, and choosing two of them to compare."""

from helpers import case, suite, viewing, write
from playwright.sync_api import expect

import serifu

RUNS = ".serifu/runs"


def test_each_bot_has_its_own_chart_and_each_suite_says_what_it_leaves_out(page, serve):
    live = [case(name, must_include="yes") for name in "ab"]
    suite(*live, case("c", "yes", must_include="yes"), gate={"min_passed": 0.5})
    suite(*live, file="only live.scenarios.yaml")
    for name, reply in (("staging", "no"), ("production", "yes")):
        write(f"{name}.yaml", serve(lambda request, reply=reply: reply).target(model=f"{name}-model"))
    for number, name in enumerate(["production", "staging"] * 2):
        serifu.run(target=f"{name}.yaml", record=f"{RUNS}/{number}.jsonl")
    with viewing(".") as url:
        page.goto(url)
        charts = page.locator(".card:has(.chart) .tag")
        expect(charts).to_have_text([f"scenarios · {name}.yaml · {name}-model" for name in ("production", "staging")])
        expect(page.locator(".chart .drop")).to_have_count(0)
        expect(page.locator("[data-key=runs] .badge:last-child")).to_contain_text(["Gate not met", "Gate met"] * 2)
        suites = page.locator("[data-key=suites] .row")
        expect(suites.locator(".rate")).to_have_text(["–", "–"])
        for command in ("serifu run scenarios.yaml", "serifu run 'only live.scenarios.yaml'"):
            expect(suites.filter(has_text=command)).to_contain_text("Not shown: 2 cases")


def test_compare_joins_shards_names_the_suite_and_opens_a_masked_case(page):
    phone = "090-1234-5678"
    others = [case(f"c{number}", "yes", must_include="yes") for number in range(5)]
    suite(*others, file="other.scenarios.yaml")
    for name, reply in (("base", "ありません"), ("new", f"{phone}です")):
        suite(*others, case(f"call-{phone}", reply, no_personal_data=True))
        for shard in (1, 2):
            serifu.check(".", shard=(shard, 2), record=f"{RUNS}/{name}{shard}.jsonl")
    with viewing() as url, page.expect_response("**/api/changes/**") as compared:
        page.goto(f"{url}#/compare")
        before = page.get_by_label("Before").locator("option:checked")
        expect(before).to_contain_text("base1.jsonl and 1 more shard, joined · other.scenarios, scenarios")
        expect(page.get_by_text("Unchanged: 10")).to_be_visible()
        expect(page.locator(".alert")).to_have_count(0)
        assert phone not in compared.value.text()
        for side, status in (("Before", "Pass"), ("After", "Fail")):
            page.locator(".change").get_by_role("link", name=side).click()
            expect(page.locator(".detail h2")).to_contain_text("call-")
            expect(page.locator(".detail > header .badge")).to_contain_text(status)
            expect(page.get_by_text("chosen with --shard")).to_have_count(0)
            page.go_back()
        page.get_by_role("link", name="Choose blind").click()
        expect(page.locator(".blind")).to_contain_text("***-****-****です")
        assert phone not in page.content()


def test_back_from_a_search_returns_to_the_case_that_was_open(page):
    suite(*(case(name, name, must_include="never") for name in ("apple", "pear", "plum")))
    with viewing() as url:
        page.goto(url)
        page.locator(".split .row", has_text="pear").click()
        page.get_by_role("searchbox").press_sequentially("plum")
        expect(page.locator(".detail h2")).to_have_text("plum")
        page.go_back()
        expect(page.locator(".detail h2")).to_have_text("pear")
        expect(page.locator(".split .row")).to_have_count(3)
