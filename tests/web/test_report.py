"""The HTML report, and the words and texts that it shares with the live page."""

import html
import re
from pathlib import Path

import pytest
from helpers import ROOT, case, cli, read, suite, viewing
from playwright.sync_api import expect

from serifu.messages.wording import pieces_of
from serifu.page.languages import page_words

SCRIPT = "</script></title><!--<img src=x onerror=\"document.title='x'\"><script>document.title='x'</script>"


def report(*arguments):
    cli(*arguments, "--report", "r.html")
    return Path("r.html").resolve().as_uri()


def many_failures():
    suite(*(case(f"c{n}", f"reply {n}", must_include="reply" if n < 15 else f"word{n}") for n in range(45)))
    return report("check")


def test_it_opens_on_a_summary_and_prints_every_failure(page):
    page.goto(many_failures())
    expect(page.locator(".headline")).to_have_text("30 of 45 cases failed")
    expect(page).to_have_title("serifu: 30 of 45 cases failed · scenarios")
    page.get_by_role("link", name="must_include 30").click()
    expect(page.locator(".row")).to_have_count(30)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".paper .problem .verdict.FAIL")).to_contain_text([f"word{n}" for n in range(15, 45)])
    expect(page.locator(".paper .problem .assistant .bubble")).to_have_count(30)
    expect(page.locator(".paper .roll li")).to_have_count(15)


def test_the_printed_pages_are_counted_for_all_that_is_printed(page, in_chromium):
    page.goto(many_failures())
    printed = page.pdf()
    page.emulate_media(media="print")
    expect(page.locator(".paper .problem")).to_have_count(30)
    assert printed.count(b"/Type /Page\n") == page.pdf().count(b"/Type /Page\n") > 5


def test_it_reads_without_scripts(open_page, in_chromium):
    page = open_page(java_script_enabled=False)
    page.goto(many_failures())
    text = page.inner_text("body")
    assert text.startswith("30 of 45 cases failed")
    assert [n for n in range(45) if f"missing: word{n}\n" in text and f"reply {n}" in text] == list(range(15, 45))


def test_html_in_a_reply_stays_text_everywhere(page):
    marked_up = {"tags": [SCRIPT], "description": SCRIPT, "system": SCRIPT, "sources": [SCRIPT]}
    suite(case("<b>a</b>", SCRIPT, SCRIPT, must_not_include="<img", review=SCRIPT) | marked_up, name=SCRIPT)
    file = report("check")
    with viewing() as url:
        for address in (file, f"{file}#/cases", f"{url}#/cases", f"{url}#/review"):
            page.goto("about:blank")
            page.goto(address)
            expect(page.locator(".assistant .bubble")).to_have_text(SCRIPT)
            assert page.locator("main img, main script").count() == 0
            assert page.title().startswith("serifu")
            assert page.get_by_role("button", name="Yes, pass").count() == (0 if address.startswith("file") else 1)
    assert "<img" not in read("r.html")
    assert f"<dd>{html.escape(SCRIPT, quote=False)}</dd>" in read("r.html")


def test_lang_sets_the_first_language_and_verdicts_follow_a_switch(page, open_page):
    suite(case("甲", "私です。", "誰？", length={"max": 2}), character={"name": "灯里", "first_person": ["俺", "僕"]})
    file = report("check", "--lang", "ja")
    page.goto(file)
    expect(page.locator(".verdict.FAIL")).to_have_count(2)
    shown = " ".join(page.locator(".verdict.FAIL").all_inner_texts())
    assert re.findall("[a-z]+", shown.replace("scenarios.yaml", "")) == []
    page.get_by_role("button", name="English").click()
    expect(page.locator(".verdict.FAIL").last).to_contain_text("first person 私, expected 俺 or 僕")
    japanese = open_page(locale="ja")
    for flags, name in (((), "ケース"), (("--lang", "en"), "Cases")):
        with viewing(*flags) as url:
            japanese.goto(url)
            expect(japanese.locator(".tabs [aria-current]")).to_have_text(name)


def test_a_record_that_holds_only_english_still_shows(page):
    lines = read(ROOT / "tests/fixtures/record-1.jsonl")
    page.goto(report("report", ROOT / "tests/fixtures/record-1.jsonl", "--lang", "ja"))
    first = page.locator(".verdict.FAIL > div").first
    expect(first).to_be_visible()
    assert f'"detail":"{first.evaluate("row => row.childNodes[2].data")}"' in lines


def test_a_found_value_is_masked_in_every_view(page):
    phone = "090-1234-5678"
    character = {"name": "灯里", "description": f"内線は {phone}"}
    suite(
        case("a", f"{phone} へ", no_personal_data=True),
        case("b", f"はい {phone}", review="丁寧か"),
        character=character,
    )
    cli("verdict", "scenarios.yaml", "b", "fail", "--note", phone)
    report("check")
    with viewing() as url, page.expect_response("**/api/runs/*") as loaded:
        page.goto(url)
        expect(page.locator("mark.FAIL")).to_be_visible()
        sent = loaded.value.text()
    assert "1234-5678" not in sent + read("r.html")


@pytest.fixture(scope="module")
def sources():
    folder = ROOT / "src/serifu/page"
    files = [*folder.glob("scripts/**/*.[jt]s"), *folder.glob("*.py")]
    return "\n".join(map(read, files))


def test_the_scripts_ask_only_for_words_that_exist_and_give_their_parameters(sources):
    calls = re.findall(r'\bt\("(\w+)"(\)|,\s*\{[^{}]*\}|,)', sources)
    areas = {name: area for area, name in page_words()}
    assert calls
    for name, arguments in calls:
        wanted = {piece.name for piece in pieces_of(f"{areas[name]}.{name}", "en") if piece.name}
        if arguments != "," and "..." not in arguments:
            assert wanted <= set(re.findall(r"\w+", arguments)), name


def test_no_word_of_the_page_is_left_unused_or_defined_twice(sources):
    used = set(re.findall(r"""["'](?:page\w*\.)?(\w+)["']""", sources))
    names = [name for _, name in page_words()]
    assert [name for name in names if name not in used or names.count(name) > 1] == []
