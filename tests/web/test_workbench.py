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
