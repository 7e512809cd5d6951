"""What the page and the report show of references, tools, simulated users, and several targets and characters."""

import json
from pathlib import Path

from helpers import case, cli, completion, in_turn, json_lines, read, suite, viewing, write
from playwright.sync_api import expect

import serifu


def test_the_reference_and_sources_stand_beside_the_reply_with_their_figures_marked(page):
    wrong = case("wrong", "😀送料は600円、お届けは3日です。", reference="送料は550円、お届けは3日です。")
    open_one = case("open", "送料は¥550になります。", reference="送料は550円です。")
    sources = {"sources": ["全国一律550円。お届けまで3日。"]}
    suite(wrong | sources, open_one | sources)
    with viewing() as url:
        page.goto(url)
        expect(page.locator(".grounds mark.conflict")).to_have_text(["550円"])
        expect(page.locator(".bubble mark:is(.conflict, .FAIL)")).to_have_text(["600円"])
        expect(page.locator(".beside mark.match")).to_have_text(["3日"] * 3)
        page.get_by_role("link", name="Review").first.click()
        expect(page.locator(".question")).to_have_text("Does the reply give the reference answer?")
        expect(page.locator(".beside mark.match")).to_have_text(["¥550", "550円", "550円"])
        page.keyboard.press("y")
        expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    assert [result.status for result in serifu.check().results] == ["FAIL", "PASS"]


def test_figures_are_marked_far_down_a_large_suite(page):
    suite(*(case(f"c{n}", f"{n}円と3日です。", reference="3日です。") for n in range(1, 402)))
    with viewing() as url:
        page.goto(f"{url}#/cases?suite=scenarios&case=c401")
        expect(page.locator(".bubble mark.match")).to_have_text(["3日"])
        expect(page.locator(".bubble mark.unsupported")).to_have_text(["401円"])


def test_a_whole_conversation_is_asked_about_with_its_tools_and_its_simulated_user(page, serve):
    call = {"id": "1", "type": "function", "function": {"name": "find", "arguments": '{"room": 202}'}}
    bot = serve(in_turn("お名前は？", completion(None, "tool_calls", tool_calls=[call]), "取り消しました。"))
    lines = ({"message": "佐伯です。", "done": False}, {"message": "", "done": True})
    simulator = serve(in_turn(*map(json.dumps, lines)))
    turns = [{"input": "取り消したい"}, {"user": {"goal": "取り消す"}}]
    suite(
        {"id": "a", "turns": turns, "overall": {"review": "完了したか"}},
        tools=[{"name": "find", "returns": {"fee": 3300}}],
        target=bot.target(system="受付です"),
        simulator=simulator.target(),
    )
    serifu.run(record="r.jsonl")
    with viewing("r.jsonl") as url:
        page.goto(f"{url}#/review")
        expect(page.locator(".asking")).to_contain_text("about the whole conversation")
        expect(page.locator(".user .who")).to_have_text(["Turn 1 · User", "Turn 2 · Simulated user"])
        expect(page.locator(".call code")).to_have_text(['find({"room":202})', '{"fee":3300}'])
        expect(page.get_by_text("受付です")).to_be_visible()
        page.keyboard.press("y")
        expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    assert serifu.report("r.jsonl").summary.passed == 1


def run_pairs(serve, **conditions):
    """Only the small target fails, and only as ミナ."""
    bot = serve(lambda request: "no" if request.body["model"] == "s" and "司書" in str(request.body) else "yes")
    price = {"input": 1000, "output": 1000, "currency": "USD"}
    targets = {"small": bot.target(model="s", price=price), "large": bot.target(model="l", price=price)}
    write("mina.yaml", {"name": "ミナ", "description": "司書"})
    write("akari.yaml", {"name": "灯里", "description": "受付"})
    cases = (case("a", **conditions) | {"tags": ["billing"]}, case("b", must_not_include="never"))
    suite(*cases, targets=targets, characters=["mina.yaml", "akari.yaml"])
    cli("run", "--record", "r.jsonl", "--report", "r.html")


def test_a_cell_of_the_board_opens_its_failures_and_a_case_shows_across_targets(open_page, serve):
    run_pairs(serve, must_include="yes")
    file = Path("r.html").resolve().as_uri()
    page = open_page(viewport={"width": 375, "height": 700})
    with viewing("r.jsonl") as url:
        for address in (file, f"{url}#/summary"):
            page.goto(address)
            expect(page.locator(".heat .cell b")).to_have_text(["100%", "100%", "50%", "100%"])
            expect(page.locator(".bar")).to_have_text(["must_include1", "billing1"])
            expect(page.get_by_text("cost: 0.0800 USD")).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") <= 375
            page.locator(".heat .cell", has_text="50%").click()
            expect(page.locator(".row .of-suite")).to_have_text(["scenarios [small, ミナ]"])
            page.locator(".row").click()
            page.get_by_role("link", name="side by side").click()
            expect(page.locator(".column .assistant .bubble")).to_have_text(["no", "yes"])
    assert "<td>small</td>\n<td>ミナ</td>\n<td>1/2" in read("r.html")


def test_a_pair_that_only_waits_for_people_is_not_painted_as_failing(page, serve):
    run_pairs(serve, must_include="yes", review="丁寧か")
    page.goto(Path("r.html").resolve().as_uri())
    expect(page.locator(".cell.PENDING")).to_contain_text(["To review: 1"] * 3)
    expect(page.locator(".cell:not(.PENDING) b")).to_have_text(["50%"])


def test_the_bars_count_cases_and_say_so_where_turns_would_differ(page):
    turns = [{"input": "q", "reply": "no"}] * 3
    suite({"id": "a", "turns": turns, "expect": {"must_include": "yes"}})
    cli("check", "--report", "r.html")
    page.goto(Path("r.html").resolve().as_uri())
    expect(page.locator(".bar").first).to_have_text("must_include1")
    expect(page.get_by_text("A bar counts each case once")).to_be_visible()


def test_the_legend_names_only_the_marks_that_show(page):
    suite(case(reply="550円で、9日です。", no_invented_figures=True) | {"sources": ["550円"]})
    cli("check", "--report", "r.html")
    page.goto(Path("r.html").resolve().as_uri())
    expect(page.locator(".bubble mark.FAIL")).to_have_text(["9日"])
    expect(page.locator(".legend .key")).to_have_class(["key match"])


def test_each_pair_is_answered_apart(page, serve):
    run_pairs(serve, review="丁寧か")
    with viewing("r.jsonl") as url:
        page.goto(f"{url}#/review")
        for waiting, key in ((4, "y"), (3, "n")):
            expect(page.locator(".count")).to_have_text(str(waiting))
            expect(page.locator(".yes")).to_be_enabled()
            page.keyboard.press(key)
        expect(page.locator(".count")).to_have_text("2")
    lines = json_lines("scenarios.reviews.jsonl")
    assert [(line["target"], line["character"]) for line in lines] == [("small", "ミナ"), ("small", "灯里")]
    statuses = [result.status for result in serifu.report("r.jsonl").results if result.id == "a"]
    assert statuses == ["PASS", "FAIL", "REVIEW", "REVIEW"]
