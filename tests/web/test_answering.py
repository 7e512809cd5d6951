"""An answer lands on what its author saw, and on nothing else."""

from pathlib import Path

import pytest
from helpers import case, cli, json_lines, judgement, statuses, suite, viewing, wait_until
from playwright.sync_api import expect

import serifu

REVIEWS = "scenarios.reviews.jsonl"


def two_questions():
    suite(case("a", "一つ目", review="自然か"), case("b", "二つ目", review="丁寧か"))


def ask(page, url, question):
    page.goto(f"{url}#/review")
    expect(page.locator(".question")).to_have_text(question)


def sign(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def answered(name, word, *flags):
    assert cli("verdict", "scenarios.yaml", name, word, *flags).code == 0


def test_answering_by_keyboard_changes_check(page):
    two_questions()
    with viewing() as url:
        ask(page, url, "自然か")
        page.keyboard.press("n")
        expect(page.locator(".question")).to_have_text("丁寧か")
        assert statuses(serifu.check())["a"] == "FAIL"
        page.keyboard.press("u")
        expect(page.locator(".question")).to_have_text("自然か")
        assert statuses(serifu.check())["a"] == "REVIEW"
        page.keyboard.press("m")
        page.keyboard.type("yes, fine")
        page.keyboard.press("Enter")
        page.keyboard.press("y")
        expect(page.locator(".question")).to_have_text("丁寧か")
    assert statuses(serifu.check()) == {"a": "PASS", "b": "REVIEW"}
    assert json_lines(REVIEWS)[-1]["note"] == "yes, fine"


def test_a_question_that_has_moved_still_gets_its_own_answer(stale_page, page):
    suite(case(reply="はい", review="丁寧か"))
    with viewing() as url:
        ask(stale_page, url, "丁寧か")
        suite(case("new", "はい", "別", review="丁寧か"), case(reply="はい", review=["正確か", "丁寧か"]))
        ask(page, url, "丁寧か")
        stale_page.keyboard.press("y")
        expect(stale_page.get_by_text("Saved: a, Pass")).to_be_visible()
    assert [(line["case"], line["question"]) for line in json_lines(REVIEWS)] == [("a", "丁寧か")]


@pytest.mark.parametrize(
    ("edited", "told"),
    [
        (case(reply="いいえ", review="丁寧か"), "the reply or the conversation before it has changed"),
        (case(reply="はい", review="正確か"), "was removed or reworded"),
        (case("b", "はい", review="丁寧か"), "The case a was removed or renamed"),
    ],
)
def test_the_page_says_what_changed_and_stores_nothing(stale_page, edited, told):
    suite(case(reply="はい", review="丁寧か"))
    with viewing() as url:
        ask(stale_page, url, "丁寧か")
        suite(edited)
        stale_page.keyboard.press("y")
        expect(stale_page.get_by_text(told)).to_be_visible()
        stale_page.keyboard.press("y")
        stale_page.keyboard.press("j")
        expect(stale_page.locator(".assistant .bubble")).to_have_text(edited["reply"])
    assert not Path(REVIEWS).exists()


def test_overruling_is_asked_about_and_undo_takes_back_only_ones_own(stale_page):
    two_questions()
    with viewing() as url:
        ask(stale_page, url, "自然か")
        sign(stale_page, "second")
        answered("a", "fail", "--by", "first", "--note", "冷たい")
        stale_page.keyboard.press("y")
        expect(stale_page.get_by_role("alertdialog")).to_contain_text("first")
        expect(stale_page.get_by_role("alertdialog")).to_contain_text("冷たい")
        stale_page.keyboard.press("y")
        assert statuses(serifu.check())["a"] == "FAIL"
        stale_page.get_by_role("button", name="Overrule").click()
        expect(stale_page.locator(".question")).to_have_text("丁寧か")
        assert statuses(serifu.check())["a"] == "PASS"
        stale_page.keyboard.press("u")
        expect(stale_page.locator(".asking .answer")).to_contain_text("first")
        assert statuses(serifu.check())["a"] == "FAIL"


@pytest.mark.parametrize("other", ["another name", "the same name"])
def test_undo_leaves_an_answer_that_came_after_it(stale_page, other):
    two_questions()
    with viewing() as url:
        ask(stale_page, url, "自然か")
        sign(stale_page, "the same name")
        stale_page.keyboard.press("y")
        expect(stale_page.locator(".question")).to_have_text("丁寧か")
        answered("a", "fail", "--by", other)
        stale_page.keyboard.press("u")
        expect(stale_page.locator(".asking .answer")).to_contain_text(other)
    assert statuses(serifu.check())["a"] == "FAIL"


HOLD_RECEIPTS = """
    const fetchAtOnce = fetch;
    const released = new Promise((resolve) => { window.release = resolve; });
    window.watchedSinceStored = 0;
    window.fetch = async (path, options) => {
        const wasStored = window.isStored;
        const response = await fetchAtOnce(path, options);
        if (wasStored && path.includes("revisions")) window.watchedSinceStored++;
        if (path.endsWith("reviews")) {
            window.isStored = true;
            await released;
        }
        return response;
    };
"""


def test_an_answer_on_its_way_is_not_shown_as_done_and_can_be_undone(page):
    two_questions()
    page.add_init_script(HOLD_RECEIPTS)
    with viewing() as url:
        ask(page, url, "自然か")
        page.keyboard.press("y")
        wait_until(lambda: page.evaluate("watchedSinceStored") >= 2)
        assert page.locator(".count").inner_text() == "2"
        page.keyboard.press("u")
        page.evaluate("release()")
        expect(page.locator(".status")).to_contain_text("Withdrawn")
    assert [line["verdict"] for line in json_lines(REVIEWS)] == ["pass", "withdrawn"]


def test_a_double_click_answers_once(page):
    two_questions()
    with viewing() as url:
        ask(page, url, "自然か")
        yes = page.get_by_role("button", name="Yes, pass")
        yes.click()
        expect(page.locator(".question")).to_have_text("丁寧か")
        expect(yes).to_be_enabled()
        yes.dispatch_event("click", {"detail": 2})
        page.get_by_role("button", name="No, fail").dblclick()
        expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    assert [line["verdict"] for line in json_lines(REVIEWS)] == ["pass", "fail"]


def test_overruling_the_judge_in_cases_takes_a_note_and_moves_the_agreement(page, serve):
    judge = serve(lambda request: judgement("pass", reason="判定の理由"))
    suite(case("a", "はい", judge="丁寧か"), case("b", "ええ", judge="丁寧か"), judge=judge.target())
    serifu.check(record="r.jsonl")
    answered("b", "pass", "--by", "first")
    with viewing("r.jsonl") as url:
        page.goto(url)
        expect(page.locator(".agreement summary")).to_contain_text("100% of 1 question;")
        page.get_by_label("Your name").fill("佐伯")
        page.get_by_label("Note (optional)").fill("そっけない")
        page.get_by_role("button", name="No, fail").click()
        expect(page.locator(".agreement summary")).to_contain_text("50% of 2 questions;")
        expect(page.locator(".detail .answer")).to_contain_text("そっけない")
        for words, found in (("佐伯 そっけない", "a"), ("first", "b")):
            page.get_by_role("searchbox").fill(words)
            expect(page.locator(".list .id")).to_have_text([found])


def test_a_name_is_needed_and_outlives_the_server_and_a_note_stays_with_its_question(page):
    two_questions()
    with viewing() as url:
        ask(page, url, "自然か")
        sign(page, " ")
        page.keyboard.press("y")
        expect(page.get_by_role("alert")).to_contain_text("Enter your name")
        sign(page, "佐伯; QA")
        page.get_by_label("Note (optional)").fill("書きかけ")
        page.keyboard.press("Escape")
        page.keyboard.press("j")
        expect(page.get_by_label("Note (optional)")).to_have_value("")
        page.keyboard.press("k")
        page.get_by_role("button", name="日本語").click()
        expect(page.get_by_label("メモ")).to_have_value("書きかけ")
    assert not Path(REVIEWS).exists()
    with viewing() as url:
        ask(page, url, "自然か")
        expect(page.locator(".fields .picker input")).to_have_value("佐伯; QA")


def test_a_change_since_the_approval_is_on_screen_and_a_masked_value_is_none(page):
    def faq(hour):
        text = "お問い合わせは 090-1234-5678 まで。\n" + "".join(f"第{n}項のご案内です。\n" for n in range(60))
        suite(case(reply=f"{text}朝食は{hour}時からです。\n{text}", review="自然か"))

    faq(7)
    answered("a", "pass")
    faq(8)
    with viewing() as url:
        ask(page, url, "自然か")
        expect(page.locator(".approved del")).to_have_text(["7"])
        expect(page.locator(".approved ins")).to_have_text(["8"])
        change, panel = page.locator(".approved ins").bounding_box(), page.locator(".asking").bounding_box()
        assert 0 < change["y"] < panel["y"] - change["height"]


def test_the_queue_shows_the_prompt_the_failures_and_an_earlier_change(page):
    def booking(room, name):
        first = {"input": name, "reply": "はい", "tool_calls": [{"name": "book", "arguments": {"room": room}}]}
        second = {"input": "どうも", "reply": "完了です", "expect": {"review": "自然か", "must_include": "ありがとう"}}
        third = {"input": "では", "reply": "また", "expect": {"must_not_include": "また"}}
        suite({"id": "a", "system": "子ども向けに話す", "turns": [first, second, third]})

    booking(101, "佐伯")
    answered("a", "pass")
    booking(202, "田中")
    with viewing() as url:
        ask(page, url, "自然か")
        expect(page.locator(".approved del")).to_have_text(["佐伯", "101"])
        expect(page.locator(".approved ins")).to_have_text(["田中", "202"])
        expect(page.locator(".verdict.FAIL")).to_contain_text(["ありがとう", "また"])
        expect(page.get_by_text("子ども向けに話す")).to_be_visible()


@pytest.mark.parametrize(("approved", "shown"), [(7, 8), (8, 7)])
def test_the_older_run_is_on_the_left_whichever_was_approved(page, approved, shown):
    for hour in (7, 8):
        serifu.check(suite(case(reply=f"朝食は{hour}時です。", review="自然か")), record=f".serifu/runs/{hour}.jsonl")
    answered("a", "pass", "--replies", f".serifu/runs/{approved}.jsonl")
    with viewing(f".serifu/runs/{shown}.jsonl") as url:
        ask(page, url, "自然か")
        expect(page.locator(".approved del")).to_have_text("7")
        expect(page.locator(".approved ins")).to_have_text("8")
        expect(page.locator(".approved h3")).to_contain_text("a later run" if approved > shown else "changed since")


def test_stored_replies_keep_the_judges_verdicts(page, serve):
    judge = serve(lambda request: judgement("fail", reason="判定の理由"))
    serifu.check(suite(case(reply="はい", judge="丁寧か"), judge=judge.target()), record="r.jsonl")
    with viewing("scenarios.yaml", "--replies", "r.jsonl") as url:
        page.goto(url)
        page.get_by_text("scenarios.yaml", exact=True).click()
        expect(page.locator(".verdict.FAIL")).to_contain_text("判定の理由")
    assert len(judge.requests) == 1


def test_a_doubt_is_asked_and_settled_on_the_page(page):
    suite(case("a", "はい"))
    with viewing() as url:
        ask(page, url, "No condition checked anything in this case. Did the bot answer as it should?")
        page.keyboard.press("y")
        wait_until(lambda: statuses(serifu.check()) == {"a": "PASS"})
