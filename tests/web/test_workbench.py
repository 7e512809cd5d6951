"""Chatting and editing in a browser."""

import threading

from helpers import case, cli, read, suite, viewing, write
from playwright.sync_api import expect

import serifu


def test_a_writer_chats_marks_and_saves_by_keyboard(page, serve):
    release = threading.Event()

    def answer(request):
        if request.input == "slow":
            release.wait(60)
        return "Sorry, I am <b>only</b> a model."

    bot = serve(answer)
    suite(case(must_include=["x"]), target=bot.target(), expect={"must_include": ["model"]})
    with viewing("--live") as url:
        page.goto(f"{url}#/chat")
        box = page.get_by_label("Message")
        expect(box).to_be_focused()
        box.fill("だれ")
        box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
        expect(box).to_have_value("だれ")
        box.press("Enter")
        reply = page.locator(".assistant .bubble")
        expect(reply).to_have_text("Sorry, I am <b>only</b> a model.")
        expect(page.locator(".seats > header")).to_contain_text("1 call · 10 tokens · cost unknown")

        box.fill("slow")
        box.press("Enter")
        page.get_by_role("status").filter(has_text="Waiting for the reply").wait_for()
        box.press("Escape")
        expect(box).to_have_value("slow")
        release.set()

        reply.press("ArrowRight")
        reply.press("f")
        expect(page.locator(".seats > header .badge.FAIL")).to_be_visible()
        page.reload()
        expect(page.get_by_role("button", name="Remove Must not say: Sorry")).to_be_visible()

        page.get_by_role("button", name="Save as a case").press("Enter")
        name = page.get_by_label("Name (no spaces)")
        name.fill("a")
        name.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("duplicate id")
        name.fill("who")
        name.press("Enter")
        page.get_by_role("link", name="Open it").click()
        expect(page.get_by_role("textbox", name="Must not say")).to_have_value("Sorry")
        page.get_by_role("button", name="Ask the bot again").click()
        expect(page.get_by_role("heading", name="The reply just now")).to_be_visible()
    saved = serifu.load().cases[-1]
    assert (saved.id, saved.input, saved.expect.must_not_include) == ("who", "だれ", ("Sorry",))


def test_a_run_is_graded_again_as_one_types_and_drafts_are_accepted(stale_page, serve):
    page, bot = stale_page, serve(lambda request: "送料は550円です。")
    drafts = [
        case(name, points=["550円"]) | {"tags": ["draft"], "metadata": {"passage": f"of {name}"}} for name in "de"
    ]
    suite(case("a", must_include=["770円"]), *drafts, target=bot.target())
    assert cli("run").code == 1
    with viewing() as url:
        page.goto(f"{url}#/cases")
        page.get_by_role("link", name="Edit conditions").click()
        expect(page.locator(".detail > header .badge.FAIL")).to_be_visible()
        expect(page.get_by_text("serifu view scenarios.yaml --live")).to_be_visible()
        required = page.get_by_role("textbox", name="Must say")
        required.fill("550円")
        expect(page.locator(".detail > header .badge.PASS")).to_be_visible()

        write("scenarios.yaml", read("scenarios.yaml") + "\n# theirs\n")
        required.press("Control+Enter")
        expect(page.get_by_role("alert")).to_contain_text("The file has changed")
        expect(page.get_by_role("button", name="Save", exact=True)).to_be_enabled()
        expect(required).to_have_value("550円")
        page.get_by_role("button", name="Save", exact=True).click()
        expect(page.get_by_text("Saved to scenarios.yaml.")).to_be_visible()

        page.get_by_role("button", name="Drafts").click()
        expect(page.get_by_text("of d")).to_be_visible()
        page.get_by_role("button", name="+ Point").click()
        page.keyboard.insert_text("送料")
        page.get_by_role("button", name="Accept this draft").click()
        expect(page.get_by_text("of e")).to_be_visible()
    first, accepted, waiting = serifu.load().cases
    assert (first.expect.must_include, accepted.expect.points) == (("550円",), ("550円", "送料"))
    assert (accepted.tags, waiting.tags, len(bot.requests)) == ((), ("draft",), 3)
    assert read("scenarios.yaml").endswith("# theirs\n")


def test_a_message_that_one_bot_left_unanswered_is_taken_back_from_all(page, serve):
    release = threading.Event()

    def slowly(request):
        if request.input == "two":
            release.wait(60)
        return f"Slow {request.input}"

    quick, slow = serve(lambda request: f"Quick {request.input}"), serve(slowly)
    suite(case(must_include=["x"]), targets={"quick": quick.target(), "slow": slow.target()})
    with viewing("--live") as url:
        page.goto(f"{url}#/chat?targets=quick%0Aslow")
        box, replies = page.get_by_label("Message"), page.locator(".assistant .bubble")
        for text, count in (("one", 2), ("two", 3)):
            box.fill(text)
            page.get_by_role("button", name="Send").click()
            expect(replies).to_have_count(count)
        box.press("Escape")
        expect(box).to_have_value("two")
        release.set()
        for position in (0, 2):
            replies.nth(position).press("ArrowRight")
            replies.nth(position).press("r")
            expect(page.locator(".chip.marked")).to_have_count(position // 2 + 1)
        box.fill("three")
        box.press("Enter")
        expect(replies).to_have_text(["Quick one", "Slow one", "Quick three", "Slow three"])
        expect(page.locator(".chip.marked")).to_have_count(1)
        expect(box).to_have_value("")
    assert [request.input for request in quick.requests] == ["one", "two", "three"]
    assert [said["content"] for said in quick.requests[-1].body["messages"]] == ["one", "Quick one", "three"]


def test_bounds_and_wordings_are_retyped_under_japanese_names(open_page):
    conditions = "      length: {max: 3}\n      must_match: [円]\n      must_include:\n        - any_of: [無料, ただ]\n"
    before = "version: 2\ncases:\n  - id: a\n    input: 送料は？\n    reply: 550円です。\n    expect:\n" + conditions
    write("scenarios.yaml", before)
    page = open_page(locale="ja-JP")
    with viewing() as url:
        page.goto(f"{url}#/edit")
        expect(page.locator(".written b")).to_have_text(["必須", "必須パターン", "長さ"])
        page.get_by_label("必須: または", exact=True).fill("550円")
        most = page.get_by_label("長さ: 上限", exact=True)
        most.fill("たくさん")
        expect(page.get_by_role("alert")).to_contain_text("max")
        most.fill("８０")
        expect(page.locator(".detail > header .badge.PASS")).to_be_visible()
        most.press("Control+Enter")
        expect(page.get_by_text("に保存しました")).to_be_visible()
    assert read("scenarios.yaml") == before.replace("max: 3", "max: 80").replace("ただ", "550円")


def test_review_leads_to_the_drafts_which_are_accepted_by_keys_alone(page):
    suite(*(case(name, "はい", must_include=["はい"]) | {"tags": ["draft"]} for name in "abc"))
    with viewing() as url:
        page.goto(f"{url}#/review")
        page.get_by_role("link", name="Read the drafts").press("Enter")
        for name in "ab":
            expect(page.locator(".detail h2")).to_have_text(name)
            expect(page.get_by_role("button", name="Accept this draft")).to_be_enabled()
            page.keyboard.press("Control+Enter")
        expect(page.locator(".detail h2")).to_have_text("c")
    assert [each.tags for each in serifu.load().cases] == [(), (), ("draft",)]


def test_a_phone_shows_every_tab_and_follows_the_system_into_the_dark(open_page, in_chromium):
    suite(case("a", "はい", review="自然か"))
    page = open_page(viewport={"width": 375, "height": 667}, color_scheme="light")
    with viewing() as url:
        page.goto(f"{url}#/review")
        expect(page.locator(".tabs .count")).to_have_text("1")
        expect(page.get_by_role("link", name="Edit", exact=True)).to_be_in_viewport(ratio=1)
        page.emulate_media(color_scheme="dark")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
