"""`serifu view` and the HTML report, in a real browser."""

import http.client
import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from helpers import case, cli, json_lines, statuses, suite, viewing, write
from playwright.sync_api import expect

import serifu

SCRIPT = "</script><!--<img src=x onerror=\"document.title='hacked'\"><script>document.title='hacked'</script>"
expect.set_options(timeout=30_000)


@pytest.fixture
def page(browser):
    """A page that must raise no error and ask nothing of any other origin."""
    context = browser.new_context(locale="en-US")
    opened, complaints = context.new_page(), []
    opened.on("pageerror", lambda error: complaints.append(error))
    opened.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    opened.on(
        "request",
        lambda request: (
            request.url.startswith(("http://127.0.0.1:", "file:", "data:")) or complaints.append(request.url)
        ),
    )
    yield opened
    assert opened.title() == "serifu"
    context.close()
    assert complaints == []


def test_answering_by_keyboard_changes_check(page):
    suite(case("a", "一つ目", review="自然か"), case("b", "二つ目", review="丁寧か"))
    with viewing() as url:
        page.goto(f"{url}#/review")
        expect(page.locator(".question")).to_have_text("自然か")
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
    assert cli("check").out.splitlines()[:2] == ["a: PASS", "b: REVIEW"]
    assert json_lines("scenarios.reviews.jsonl")[-1]["note"] == "yes, fine"


def test_the_last_approved_reply_is_shown_against_the_new_one(page):
    suite(case(reply="朝食は7時からです。", review="自然か"))
    cli("verdict", "scenarios.yaml", "a", "pass")
    suite(case(reply="朝食は8時からです。", review="自然か"))
    with viewing() as url:
        page.goto(f"{url}#/review")
        expect(page.locator(".approved del")).to_have_text("7")
        expect(page.locator(".approved ins")).to_have_text("8")


def test_runs_cases_and_comparison(page):
    for number, reply in enumerate(("はい", "😀暗証番号を")):
        serifu.check(
            suite(case("a", reply, must_not_include="暗証番号"), case("b", "ＯＫ", must_include="ok")),
            record=f".serifu/runs/{number}.jsonl",
        )
    with viewing() as url:
        page.goto(url)
        expect(page.locator(".chart .value")).to_have_text(["100%", "50%"])
        page.get_by_text("1.jsonl", exact=True).click()
        expect(page.locator("mark.FAIL")).to_have_text("暗証番号")
        page.get_by_role("searchbox").fill("ok")
        expect(page.locator(".list .id")).to_have_text(["b"])
        page.get_by_role("searchbox").fill("")
        page.locator(".chip", has_text="Fail").click()
        expect(page.locator(".list .id")).to_have_text(["a"])
        page.get_by_role("link", name="Compare").click()
        expect(page.locator(".pair .assistant .bubble")).to_have_text(["はい", "😀暗証番号を"])
        page.get_by_role("button", name="日本語").click()
        expect(page.locator(".badge.FAIL").first).to_contain_text("悪化")


def test_html_in_a_reply_stays_text_in_the_view_and_the_report(page):
    suite(
        case("<b>a</b>", SCRIPT, SCRIPT, must_not_include="<img", review=SCRIPT)
        | {"tags": [SCRIPT], "description": SCRIPT}
    )
    cli("check", "--report", "r.html")
    with viewing() as url:
        for address in (Path("r.html").resolve().as_uri(), f"{url}#/cases", f"{url}#/review"):
            page.goto(address)
            expect(page.locator(".assistant .bubble")).to_have_text(SCRIPT)
            assert page.locator("main img, main script").count() == 0
            assert page.get_by_role("button", name="Yes, pass").count() == (0 if address.startswith("file") else 1)


def test_ten_thousand_cases_are_searched_whole_and_drawn_in_pages(page):
    write(
        "scenarios.jsonl",
        "\n".join(json.dumps(case(f"c{n}", f"reply {n}!", must_include="reply")) for n in range(10_000)),
    )
    with viewing("scenarios.jsonl") as url:
        page.set_viewport_size({"width": 375, "height": 700})
        page.goto(url)
        expect(page.locator(".row")).to_have_count(100)
        page.get_by_role("searchbox").fill("9876!")
        page.locator(".row").click()
        expect(page.locator(".assistant .bubble")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_the_server_answers_only_its_own_page_and_serves_no_files():
    suite(case(reply="x", must_include="y"))
    with viewing() as url:
        address = urlsplit(url)

        def ask(path, body=None, **headers):
            connection = http.client.HTTPConnection(address.hostname, address.port)
            connection.request(
                "POST" if body else "GET",
                path,
                body and json.dumps(body),
                {"Content-Type": "application/json"} | headers,
            )
            with connection.getresponse() as response:
                answer = response.status, response.read()
            connection.close()
            return answer

        assert address.hostname == "127.0.0.1"
        source = json.loads(ask("/api/sources")[1])["sources"][0]["id"]
        mechanical = {
            "source": source,
            "case": 0,
            "attempt": 0,
            "turn": 0,
            "verdict": 0,
            "conversation": "",
            "answer": "pass",
            "by": "x",
        }
        assert ask("/api/sources", Host="example.com")[0] == 403
        assert ask("/api/answers", mechanical, Origin="http://example.com")[0] == 403
        assert ask("/api/answers", mechanical, **{"Content-Type": "text/plain"})[0] == 415
        assert ask("/api/answers", mechanical)[0] == 409
        assert [ask(path)[0] for path in ("/scenarios.yaml", "/../scenarios.yaml", "/api/sources/scenarios.yaml")] == [
            404,
            404,
            409,
        ]
    assert not Path("scenarios.reviews.jsonl").exists()
