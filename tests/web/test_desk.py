"""A reviewer's work: typing that nothing interrupts, changes in plain sight, teaching, and who decided."""

from pathlib import Path

from helpers import case, cli, json_lines, judgement, statuses, suite, viewing
from playwright.sync_api import expect

import serifu

REVIEWS = "scenarios.reviews.jsonl"
DELIVERY = {"input": "いつ届きますか。", "reference": "ご注文の翌日にお届けします。"}
SELECT = """(bubble, words) => {
    const start = bubble.textContent.indexOf(words);
    getSelection().setBaseAndExtent(bubble.firstChild, start, bubble.firstChild, start + words.length);
}"""


def answered(name, word, *flags, file="scenarios.yaml"):
    assert cli("verdict", file, name, word, *flags).code == 0


def press(page, key):
    """Once the rest that follows an answer is over."""
    expect(page.locator(".yes")).to_be_enabled()
    page.keyboard.press(key)


def drag_over_start(page, *, letters):
    """A double click would leave it to the browser where a Japanese word ends."""
    measure = """(bubble, letters) => {
        const range = new Range();
        range.setStart(bubble.firstChild, 0);
        range.setEnd(bubble.firstChild, letters);
        return range.getBoundingClientRect().toJSON();
    }"""
    box = page.locator(".assistant .bubble").evaluate(measure, letters)
    middle = box["top"] + box["height"] / 2
    page.mouse.move(box["left"] + 1, middle)
    page.mouse.down()
    page.mouse.move(box["right"] - 1, middle, steps=3)
    page.mouse.up()


def lines():
    return [(line["case"], line["verdict"], line.get("note", "")) for line in json_lines(REVIEWS)]


def test_typing_outlasts_a_changed_reply_and_a_broken_suite(page, in_chromium):
    def write(reply):
        suite(case("a", "一つ目", review="自然か"), case("b", reply, review="丁寧か"))

    write("朝食は7時です")
    with viewing() as url:
        page.goto(f"{url}#/review")
        press(page, "y")
        expect(page.locator(".question")).to_have_text("丁寧か")
        page.keyboard.press("m")
        page.keyboard.type("[]")
        page.keyboard.press("ArrowLeft")
        ime = page.context.new_cdp_session(page)
        ime.send("Input.imeSetComposition", {"text": "けいご", "selectionStart": 3, "selectionEnd": 3})
        write("朝食は8時です")
        expect(page.locator(".changed ins")).to_have_text("8")
        ime.send("Input.insertText", {"text": "敬語"})
        page.keyboard.type("unj")
        with page.expect_response(lambda response: response.status == 422):
            Path("scenarios.yaml").write_text("cases: [")
        page.keyboard.type("yuny", delay=30)
        note = page.get_by_label("Note (optional)")
        expect(note).to_have_value("[敬語unjyuny]")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("scenarios.yaml")
        write("朝食は8時です")
        page.get_by_role("button", name="Go on").click()
        expect(page.locator(".question")).to_have_text("丁寧か")
        expect(note).to_have_value("[敬語unjyuny]")
    assert lines() == [("a", "pass", "")]


def test_a_second_press_answers_nothing_and_undo_names_its_answer(page):
    suite(*(case(name, name, review=f"{name}か") for name in "abc"))
    page.clock.install()
    with viewing() as url:
        page.goto(f"{url}#/review")
        expect(page.locator(".question")).to_have_text("aか")
        first = page.url
        page.get_by_role("button", name="Yes, pass").click()
        expect(page.locator(".question")).to_have_text("bか")
        press(page, "Space")
        press(page, "Enter")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
        page.keyboard.press("y")
        expect(page.locator(".question")).to_have_text("cか")
        page.keyboard.press("y")
        page.keyboard.press("n")
        page.clock.resume()
        expect(page.locator(".undo")).to_contain_text("Undo Pass: b")
        assert lines() == [("a", "pass", ""), ("b", "pass", "")]
        page.evaluate("address => location.assign(address)", first)  # In Firefox, goto would wait for a load.
        expect(page.locator(".undo")).to_contain_text("Undo Pass: a")
        page.keyboard.press("u")
        expect(page.locator(".status")).to_have_text("Withdrawn: a")
    assert statuses(serifu.check()) == {"a": "REVIEW", "b": "PASS", "c": "REVIEW"}


def test_in_cases_notes_stay_and_a_change_is_shown(page):
    suite(case("a", "朝食は7時です", review="自然か"))
    answered("a", "fail", "--by", "first", "--note", "冷たい")
    with viewing() as url:
        page.goto(url)
        page.get_by_label("Your name").fill("second")
        page.get_by_label("Note (optional)").fill("同感")
        page.get_by_role("button", name="No, fail").click()
        expect(page.locator(".answer")).to_contain_text(["冷たい", "同感"])
        expect(page.locator(".answer .tag")).to_have_count(0)
        page.get_by_role("button", name="Yes, pass").click()
        expect(page.get_by_role("alertdialog")).to_contain_text("first")
        page.get_by_role("button", name="Overrule").click()
        expect(page.locator(".decider")).to_have_text("Decided by second")
        expect(page.locator(".verdict.PASS")).to_be_visible()
        assert lines()[-1] == ("a", "pass", "同感")
        page.get_by_label("Note (optional)").fill("書き")
        suite(case("a", "朝食は8時です", review="自然か"))
        expect(page.locator(".changed :is(del, ins)")).to_have_text(["7", "8"])
        page.keyboard.type("かけ")
        expect(page.get_by_label("Note (optional)")).to_have_value("書きかけ")
        suite(case("a", "090-1234-5678", review="自然か", no_personal_data=True))
        expect(page.locator(".changed ins").first).to_contain_text("*")
        page.get_by_role("button", name="Got it").click()
        expect(page.locator(".changed")).to_have_count(0)
        suite(case("a", "090-1234-9999", review="自然か", no_personal_data=True))
        expect(page.locator(".changed")).to_contain_text("The change is in a masked value")


def test_the_riskiest_come_first_with_an_earlier_fail_and_a_masked_change(page):
    def write(greeting, phone):
        suite(
            case("lost", "はい", review="自然か", must_include="いいえ"),
            case("phone", f"お電話は {phone} まで。", review="自然か"),
            case("figure", "配達は次の日で、30個までです。", **DELIVERY),
            case("safety", "はい", review="安全か") | {"tags": ["safety"]},
            case("cold", greeting, review="丁寧か"),
            gate={"min_passed": 0.6, "tags": {"safety": {"max_failed": 0}}},
        )

    write("なんだ", "090-1234-5678")
    answered("cold", "fail", "--by", "first", "--note", "冷たい")
    answered("phone", "pass")
    write("なんですか", "090-1234-9999")
    with viewing() as url:
        page.goto(f"{url}#/review")
        expect(page.locator(".earlier")).to_contain_text("冷たい")
        expect(page.locator(".rejected .bubble")).to_have_text(["なんだ", "なんですか"])
        expect(page.locator(".standing")).to_contain_text("undecided until 3 more cases pass")
        green = page.locator(".yes").evaluate("button => getComputedStyle(button).color")
        expect(page.locator("ins").first).not_to_have_css("color", green)
        press(page, "y")
        expect(page.locator(".standing")).to_contain_text("undecided until 2 more cases pass")
        for name in ("safety", "figure"):
            expect(page.locator(".queue h2")).to_have_text(name)
            page.keyboard.press("j")
        expect(page.locator(".approved")).to_contain_text("A masked value may have changed")
        expect(page.locator(".approved ins").last).to_have_text("9999")
        page.keyboard.press("j")
        expect(page.locator(".queue header")).to_contain_text("Fails another check")


def test_points_are_taught_by_mouse_and_by_keys_and_a_refusal_loses_nothing(page):
    suite(case("a", "配達は次の日です。", **DELIVERY), case("b", "次の日に届きます。", **DELIVERY))
    with viewing() as url:
        page.goto(f"{url}#/review")
        expect(page.locator(".standing")).to_contain_text("once 2 more cases pass")
        drag_over_start(page, letters=2)
        page.get_by_role("button", name="Add point: 配達").click()
        page.get_by_label("Point to teach").fill("無料")
        page.get_by_label("Note (optional)").fill("同じ意味")
        page.get_by_role("button", name="Yes, pass with 2 points").click()
        expect(page.get_by_role("alert")).to_contain_text("does not plainly affirm: 無料 (absent)")
        expect(page.get_by_label("Point to teach")).to_have_value("無料")
        page.get_by_label("Point to teach").fill("次の日")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Remove the point 配達").click()
        press(page, "y")
        expect(page.locator(".standing")).to_contain_text("once 1 more case passes")
        for key in (
            "p",
            "ArrowRight",
            "Shift+ArrowRight",
            "Shift+ArrowRight",
            "Shift+ArrowRight",
            "Shift+ArrowLeft",
            "p",
        ):
            page.keyboard.press(key)
        expect(page.locator(".point span")).to_have_text(["次の日"])
        press(page, "y")
        expect(page.locator(".outcome.PASS")).to_be_visible()
        assert [(line.get("note"), line["points"]) for line in json_lines(REVIEWS)] == [
            ("同じ意味", ["次の日"]),
            (None, ["次の日"]),
        ]
        page.keyboard.press("u")
        expect(page.locator(".point span")).to_have_text(["次の日"])
        suite(case("a", "次の日に届きますよ。", **DELIVERY))
        page.get_by_role("link", name="Cases").click()
        expect(page.locator(".decider")).to_have_text("Decided by taught points")


def test_a_point_is_taught_by_touch_on_a_phone(open_page, in_chromium):
    suite(case("a", "配達は次の日です。", **DELIVERY))
    page = open_page(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True, locale="ja-JP")
    with viewing() as url:
        page.goto(f"{url}#/review")
        page.locator(".assistant .bubble").evaluate(SELECT, "次の日")
        page.get_by_role("button", name="要点に追加：次の日").tap()
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        page.locator(".yes").tap()
        expect(page.locator(".outcome.PASS")).to_be_visible()
    assert json_lines(REVIEWS)[0]["points"] == ["次の日"]


def test_a_report_says_whether_a_rule_or_the_judge_decided(page, serve):
    judge = serve(lambda request: judgement("fail", reason="判定の理由"))
    suite(case("a", "はい", must_include="いいえ"), case("b", "はい", judge="丁寧か"), judge=judge.target())
    cli("check", "--report", "r.html")
    page.goto(Path("r.html").resolve().as_uri())
    expect(page.locator(".decider")).to_have_text(["Rule: normalized", "Decided by the judge"])


def test_answers_follow_a_table_into_the_suite_that_names_it(page):
    Path("faq.csv").write_text("id,input,reply,review\na,質問,はい,自然か\nb,質問,ええ,自然か\n", "utf-8")
    answered("a", "pass", file="faq.csv")
    Path("scenarios.yaml").write_text("version: 2\ncases: [faq.csv]\n")
    assert statuses(serifu.check(record="r.jsonl")) == {"a": "PASS", "b": "REVIEW"}
    with viewing("r.jsonl") as url:
        page.goto(f"{url}#/cases?suite=scenarios&case=a")
        expect(page.locator(".count")).to_have_text("1")
        answered("b", "fail", file="faq.csv")
        expect(page.locator(".outcome.FAIL")).to_be_visible()
        page.get_by_role("button", name="Withdraw").click()
        expect(page.locator(".count")).to_have_text("1")
    assert statuses(serifu.check()) == statuses(serifu.report("r.jsonl")) == {"a": "REVIEW", "b": "FAIL"}
