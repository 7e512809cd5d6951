"""Finding a case, keeping one's place, and trusting that the page shows what it says."""

import json
import os
import shutil
import subprocess
import threading

from helpers import COMMAND, Response, case, cli, suite, viewing, write
from playwright.sync_api import expect

import serifu


def recorded(name, *cases, **options):
    serifu.check(suite(*cases), record=f".serifu/runs/{name}.jsonl", **options)


def graded(name, passes, *tags):
    return case(name, "yes" if passes else "no", must_include="yes") | {"tags": tags}


def listed(page):
    return page.locator(".list .id")


def test_an_address_names_that_case_or_nothing(page, monkeypatch):
    os.mkdir("first")
    monkeypatch.chdir("first")
    recorded("old", graded("a", True), graded("b/c?", False))
    recorded("new", graded("a", True), graded("b/c?", True))
    places = {}
    with viewing() as url:
        for source in ("old.jsonl", "scenarios.yaml"):
            page.goto(url)
            page.get_by_text(source, exact=True).click()
            page.locator(".split .row", has_text="b/c?").click()
            places[source] = page.evaluate("location.hash")
    shutil.copytree(".", "../copy")
    monkeypatch.chdir("../copy")
    suite(graded("inserted", True), graded("a", True), graded("b/c?", False))
    with viewing() as url:
        for place in places.values():
            page.goto("about:blank")
            page.goto(url + place)
            expect(page.locator(".detail > header")).to_have_text("b/c?✕Fail")
        suite(graded("a", True))
        os.remove(".serifu/runs/old.jsonl")
        for place in places.values():
            page.goto("about:blank")
            page.goto(url + place)
            expect(page.get_by_role("heading", name="Not here")).to_be_visible()
            expect(page.locator(".detail")).to_have_count(0)


def test_filters_are_exact_and_outlive_reload_and_back(page):
    suite(graded("billing_notes", False), graded("b", False, "billing"), graded("c", True, "billing"))
    with viewing() as url:
        page.goto(url)
        page.get_by_label("Tag", exact=True).select_option("billing")
        expect(listed(page)).to_have_text(["b", "c"])
        page.locator(".chip", has_text="Fail").click()
        expect(listed(page)).to_have_text(["b"])
        page.get_by_role("searchbox").press_sequentially("ＮＯ")
        page.reload()
        expect(listed(page)).to_have_text(["b"])
        expect(page.get_by_role("searchbox")).to_have_value("ＮＯ")
        page.go_back()
        expect(listed(page)).to_have_text(["b", "c"])
        expect(page.get_by_role("searchbox")).to_have_value("")


def test_compare_follows_the_run_in_view_and_can_be_filtered(page):
    def both_suites(name, passes):
        for file in ("x.scenarios.yaml", "y.scenarios.yaml"):
            suite(graded("a", passes, file[0]), graded("b", not passes), file=file)
        serifu.check(".", record=f".serifu/runs/{name}.jsonl")

    for name, passes in (("1", True), ("2", False), ("3", False)):
        both_suites(name, passes)
    recorded("unrelated", graded("z", True))
    with viewing() as url:
        page.goto(f"{url}#/compare")
        expect(page.get_by_text("Unchanged: 4")).to_be_visible()
        page.get_by_role("link", name="Runs").click()
        page.get_by_text("2.jsonl", exact=True).click()
        expect(page.locator(".of-suite")).to_have_text(["x.scenarios"] * 2 + ["y.scenarios"] * 2)
        page.get_by_role("link", name="Compare").click()
        expect(page.locator(".change")).to_have_count(4)
        page.locator(".chip", has_text="Regressed").click()
        expect(page.locator(".change .facts span:first-child")).to_have_text(["x.scenarios", "y.scenarios"])
        page.get_by_label("Tag", exact=True).select_option("y")
        expect(page.locator(".change .assistant .bubble")).to_have_text(["yes", "no"])
        page.get_by_role("searchbox").fill("x.scenarios")
        expect(page.get_by_text("No change to show")).to_be_visible()


def test_the_trend_holds_only_full_runs_and_labels_the_drop(open_page):
    for number in range(20):
        recorded(f"{number:02}", graded("a", True), graded("b", number != 13))
    recorded("tag", graded("a", True), graded("b", False, "t"), tags="t")
    recorded("shard", graded("a", False), graded("b", False), shard=(1, 2))
    recorded("cut", graded("a", True), graded("b", True))
    with open(".serifu/runs/cut.jsonl", "r+b") as file:
        file.truncate(len(file.readline()))
    page = open_page(viewport={"width": 400, "height": 800})
    with viewing() as url:
        page.goto(url)
        expect(page.locator(".chart circle")).to_have_count(20)
        expect(page.locator(".chart .drop .value")).to_have_text(["50%"])
        expect(page.locator(".list .tag")).to_have_text(["Incomplete", "Partial: --shard", "Partial: --tag"])
        boxes = [label.bounding_box() for label in page.locator(".chart a text").all()]
    for index, one in enumerate(boxes):
        for other in boxes[:index]:
            beside = one["x"] >= other["x"] + other["width"] or other["x"] >= one["x"] + one["width"]
            assert beside or abs(one["y"] - other["y"]) >= one["height"]


def test_an_outage_or_one_target_alone_is_no_drop_in_the_trend(page, serve):
    down = threading.Event()
    good = serve(lambda request: Response(status=500) if down.is_set() and request.input == "b" else "yes")
    targets = {"good": good.target(retries=0), "bad": serve(lambda request: "no").target()}
    suite(case("a", None, "a", must_include="yes"), case("b", None, "b", must_include="yes"), targets=targets)
    cli("run", "--record", ".serifu/runs/1.jsonl")
    cli("run", "--record", ".serifu/runs/2.jsonl", "--target", "bad")
    down.set()
    cli("run", "--record", ".serifu/runs/3.jsonl")
    with viewing() as url:
        page.goto(url)
        expect(page.locator(".chart .value")).to_have_text(["50%", "25%"])
        expect(page.locator(".chart .unsettled .value")).to_have_text(["25%"])
        expect(page.locator(".chart .drop")).to_have_count(0)
        expect(page.locator(".row", has_text="2.jsonl")).to_contain_text("scenarios [bad]")
        page.get_by_role("link", name="Compare").click()
        expect(page.get_by_label("Before").locator("option:checked")).to_contain_text("1.jsonl")


def test_enter_moves_from_a_row_into_its_case_and_escape_returns(page):
    suite(*(case(name, "はい", review="丁寧か") for name in "abc"))
    with viewing() as url:
        page.goto(url)
        page.locator(".split .row").first.press("ArrowDown")
        for key in ("Enter", "Tab", "Tab", "Tab"):  # Past the link to the editor, and the reply.
            page.keyboard.press(key)
        expect(page.get_by_label("Note (optional)")).to_be_focused()
        expect(page.locator(".detail h2")).to_have_text("b")
        page.keyboard.press("Escape")
        expect(page.locator(".split .row").nth(1)).to_be_focused()


def test_an_empty_folder_and_a_broken_suite_have_a_page_that_notices_changes(page):
    with viewing() as url:
        page.goto(url)
        expect(page.get_by_text("Nothing to show yet")).to_be_visible()
        suite(case(reply="x", must_inclde="x"))
        expect(page.locator(".defects")).to_contain_text("must_inclde")
    with viewing() as url:
        page.goto(url)
        expect(page.locator(".defects")).to_contain_text("must_inclde")
        suite(case(reply="x", must_include="x"))
        expect(page.locator(".rate")).to_have_text("100%")


def test_a_run_in_progress_fills_in(page, serve):
    released = threading.Event()
    bot = serve(lambda request: (request.input == "quick" or released.wait(60)) and "yes")
    cases = (case(name, None, name, must_include="yes") for name in ("quick", "slow"))
    suite(*cases, target=bot.target())
    with viewing() as url, subprocess.Popen([*COMMAND, "run"], stdout=subprocess.DEVNULL):
        try:
            page.goto(url)
            page.locator(".row", has_text="Running").click()
            expect(page.get_by_text("1 of 2 attempts done")).to_be_visible()
            expect(page.locator(".row .sign")).to_have_text(["✓", "…"])
        finally:
            released.set()
        expect(page.locator(".row .sign")).to_have_text(["✓", "✓"])
        expect(page.locator("progress")).to_have_count(0)


def test_leaving_a_slow_tab_shows_the_next_one(page):
    recorded("1", graded("a", True))
    recorded("2", graded("a", False))
    held = []
    page.route("**/api/changes/**", lambda route: held.append(route))
    with viewing() as url:
        with page.expect_request("**/api/changes/**"):
            page.goto(f"{url}#/compare")
        expect(page.get_by_text("Loading…")).to_be_visible()
        page.get_by_role("link", name="Runs").click()
        expect(page.locator(".chart")).to_be_visible()
        with page.expect_response("**/api/changes/**"):
            held[0].continue_()
        expect(page.locator(".chart")).to_be_visible()
        expect(page.get_by_text("Loading…")).to_have_count(0)


def test_ten_thousand_cases_are_searched_whole_and_drawn_in_pages(open_page):
    cases = (case(f"c{n}", f"reply {n}!", must_include="reply") for n in range(10_000))
    write("scenarios.jsonl", "\n".join(map(json.dumps, cases)))
    page = open_page(viewport={"width": 375, "height": 700})
    with viewing("scenarios.jsonl") as url:
        page.goto(url)
        expect(page.locator(".row")).to_have_count(100)
        page.get_by_role("searchbox").fill("9876!")
        page.locator(".row").click()
        expect(page.locator(".assistant .bubble")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        page.go_back()
        expect(page.locator(".row")).to_be_visible()


def test_compare_says_what_decides_under_a_gate(page):
    for name, replies in (("1", ("yes", "yes", "x")), ("2", ("no", "yes!", "y"))):
        cases = [case("a", replies[0], must_include="yes"), case("b", replies[1], must_include="yes")]
        suite(*cases, case("c", replies[2], review="ok?"), gate={"min_passed": 0.3})
        serifu.check(record=f".serifu/runs/{name}.jsonl")
    with viewing() as url:
        page.goto(f"{url}#/compare")
        for text in ("Same result, other reply: 2", "1 worse and 0 better of 3 cases", "about a new reply: 1 case"):
            expect(page.get_by_text(text)).to_be_visible()
