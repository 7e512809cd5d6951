"""The board and the report of a run with many characters, on screen, on paper and without scripts."""

import json
from pathlib import Path

from helpers import case, chunk, cli, events, in_turn, suite
from playwright.sync_api import expect

import serifu
from serifu.checks.registry import every_character_rule, every_check
from serifu.messages.wording import wordings_of

# A4 without its margins, in CSS pixels.
PAPER_WIDTH = 703


def test_thirty_characters_fit_the_screen_and_the_paper(open_page, serve, in_chromium):
    bot = serve(lambda request: "no" if request.body["model"] == "small" else "yes")
    history = [{"role": "user", "content": "合言葉はみかん"}, {"role": "assistant", "content": "はい"}]
    talk = {"id": "a", "tags": ["billing"], "history": history, "turns": [{"input": "1"}, {"input": "2"}]}
    suite(
        talk | {"expect": {"must_include": "yes"}},
        targets={name: bot.target(model=name) for name in ("small", "medium", "large")},
        characters=[{"name": f"登場人物{number:02}"} for number in range(30)],
    )
    cli("run", "--report", "r.html")
    page = open_page(viewport={"width": 300, "height": 600})
    page.goto(Path("r.html").resolve().as_uri())
    for name in ("must_include", "billing", "2"):
        row = page.locator(".figures tr", has=page.get_by_role("rowheader", name=name, exact=True))
        assert sorted(count.split("/")[0] == "0" for count in row.locator("td").all_inner_texts()) == [
            False,
            True,
            True,
        ]

    heat = page.locator(".scrolls:has(.heat)")
    heat.evaluate("box => { box.scrollIntoView(); box.scrollTo(1e4, 1e4); }")
    assert heat.evaluate("box => box.scrollLeft > 0 && box.scrollTop > 0")
    expect(heat.get_by_role("rowheader").last).to_be_in_viewport(ratio=0.9)
    expect(heat.get_by_role("columnheader").last).to_be_in_viewport(ratio=0.9)

    page.set_viewport_size({"width": PAPER_WIDTH, "height": 1000})
    page.emulate_media(media="print")
    expect(page.locator(".paper .cell")).to_have_count(90)
    assert page.evaluate("document.documentElement.scrollWidth") <= PAPER_WIDTH
    page.emulate_media(media="screen")

    page.set_viewport_size({"width": 1200, "height": 800})
    page.get_by_role("button", name="日本語").click()
    expect(page.locator(".bar").first).to_have_text("必須語句30")
    page.get_by_role("link", name="ケース", exact=True).click()
    page.get_by_label("不合格のチェック").select_option(label="必須語句 (30)")
    page.get_by_role("searchbox").fill("みかん 登場人物07")
    page.locator(".split .row").click()
    page.get_by_role("link", name="3通りを並べて表示").click()
    expect(page.locator(".column h3")).to_have_text([f"{name} · 登場人物07" for name in ("small", "medium", "large")])


def test_without_scripts_a_report_says_that_it_is_partial_and_flaky_and_shows_the_history(
    open_page, serve, in_chromium
):
    history = [{"role": "user", "content": "I am Aki"}, {"role": "assistant", "content": "Hello"}]
    cases = case("a", must_include="yes") | {"history": history}, case("b", must_include="yes")
    suite(*cases, target=serve(in_turn("yes", "no")).target(), repeat=3)
    serifu.run(only="a", record="r.jsonl")
    cli("report", "r.jsonl", "--report", "r.html")
    page = open_page(java_script_enabled=False)
    page.goto(Path("r.html").resolve().as_uri())
    expect(page.locator("dd")).to_have_text(["I am Aki", "Hello", "q", "no"])
    for text in ("only the cases chosen with --only", "both passed and failed: 1", "Fail (1/3): a"):
        expect(page.get_by_text(text)).to_be_visible()


def test_one_bot_has_its_scores_style_retrieval_and_time_to_first_text(page, serve):
    cited = {"citations": [{"filepath": "shipping", "content": "It is free."}]}
    bot = serve(lambda request: events(chunk("stop", content="It is free. Anything else?", context=cited), "[DONE]"))
    judge = serve(lambda request: json.dumps({"reason": "fine", "score": 4, "verdict": "pass", "quote": ""}))
    suite(
        case(must_retrieve="shipping", judge="naturalness"),
        target=bot.target(stream=True),
        judge=judge.target(),
    )
    assert cli("run", "--report", "r.html").code == 0
    page.goto(Path("r.html").resolve().as_uri())
    for heading in ("hit rate", "first text", "questions", "mean"):
        expect(page.get_by_role("columnheader", name=heading).first).to_be_visible()
    expect(page.get_by_role("cell", name="4.00")).to_be_visible()
    page.get_by_role("link", name="Cases").click()
    expect(page.locator(".assistant .who")).to_contain_text("first text after")
    expect(page.locator(".detail")).to_contain_text("4 of 5")


def test_every_check_has_a_japanese_name():
    keys = {check.key for check in (*every_check(), *every_character_rule())}
    assert keys - set(wordings_of("check_name")) == set()
