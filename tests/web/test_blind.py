"""Choosing blind between two runs, and what `compare` makes of the choices."""

import json
import shutil
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from helpers import ROOT, case, cli, completion, defects, json_lines, read, suite, viewing, write
from playwright.sync_api import expect

import serifu

CHOICES = "scenarios.blind-choices.reviews.jsonl"
RUNS = ("base.jsonl", "new.jsonl")


def two_runs(count):
    """The base run says "old", and the new one "fresh". One more case is answered alike."""
    for record, word in zip(RUNS, ("old", "fresh"), strict=True):
        cases = [case(f"c{number}", f"{word} {number}", must_not_include="never") for number in range(count)]
        serifu.check(suite(*cases, case("same", "same", must_include="same")), record=record)


def asker(url):
    address, token = url.split("?token=")
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def ask(route, **body):
        with urlopen(Request(f"{address}api/{route}", json.dumps(body).encode() if body else None, headers)) as answer:
            return json.load(answer)

    ids = {source["path"]: source["id"] for source in ask("sources")["sources"]}
    return lambda **body: ask("choices", base=ids[RUNS[0]], new=ids[RUNS[1]], **body)


def test_one_key_chooses_and_the_tally_comes_at_the_end(open_page):
    two_runs(7)
    page = open_page(viewport={"width": 375, "height": 700})

    def choose(position, word):
        expect(page.get_by_text(f"Pair {position} of 7")).to_be_visible()
        expect(page.get_by_role("button", name="Tie")).to_be_enabled()
        is_first = word in page.get_by_role("region", name="A", exact=True).inner_text()
        page.keyboard.press("t" if word == "tie" else "a" if is_first else "b")

    with viewing(*RUNS) as url:
        page.goto(f"{url}#/compare")
        expect(page.locator(".about")).to_contain_text("style")
        page.get_by_role("link", name="Choose blind").click()
        page.get_by_label("Your name").fill("qa")
        page.keyboard.press("Enter")
        first = page.locator(".blind > header h2").inner_text()
        choose(1, "old")
        page.keyboard.press("b")  # A second press must not choose for the pair that nobody has read.
        expect(page.get_by_role("button", name=f"Undo {first}")).to_be_enabled()
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        page.keyboard.press("u")
        choose(1, "tie")
        page.reload()
        for position in range(2, 8):
            expect(page.get_by_text("preferred")).to_have_count(0)
            choose(position, "fresh")
        tally = "blind choices by qa, preferred: base 0, new 6, tie 1; new is better beyond noise (p = 0.031)"
        expect(page.get_by_text(tally)).to_be_visible()
        page.get_by_role("link", name="Back to the comparison").click()
        expect(page.locator(".about")).to_contain_text(tally)
    done = cli("compare", *RUNS)
    assert (done.code, tally in done.out) == (0, True)
    assert "base 6, new 0, tie 1" in cli("compare", *reversed(RUNS), "--format", "markdown").out
    assert serifu.check(".").summary.passed == 8


def test_the_server_sends_nothing_that_tells_the_sides_apart(serve):
    for record, word in zip(RUNS, ("old", "fresh"), strict=True):
        bot = serve(lambda request, word=word: completion(word, model=f"secret-{word}", reasoning_content="secret"))
        cases = (case(f"c{number}", must_include="fresh") for number in range(40))
        serifu.run(suite(*cases, target=bot.target(system=f"secret {word}")), record=record)
    firsts = []
    with viewing(*RUNS) as url:
        step = asker(url)
        state = step(by="qa")
        for refused, status in (({"by": " ", "key": state["pair"]["key"]}, 422), ({"by": "qa", "key": "other"}, 409)):
            with pytest.raises(HTTPError, match=str(status)):
                step(choice="first", **refused)
        while pair := state["pair"]:
            assert "secret" not in json.dumps(state)
            sides = [json.dumps(pair[side]).replace("fresh", "old") for side in ("first", "second")]
            assert (sides[0], state["tally"]) == (sides[1], [])
            firsts.append(pair["first"][0]["reply"]["text"])
            state = step(by="qa", key=pair["key"], choice="first")
        assert step(by="another")["chosen"] == 0
    people = serifu.compare(*RUNS).people_preference
    assert 0 < people.base == firsts.count("old") < 40
    assert len(json_lines(CHOICES)) == people.base + people.new == 40


def test_stored_choices_merge_in_any_order_and_hold_only_for_their_conversations():
    two_runs(4)
    assert serifu.compare(*RUNS).people_preference is None
    shutil.copy(ROOT / "tests/fixtures/choices-1.jsonl", CHOICES)
    lines = read(CHOICES).splitlines()
    for text in ("\n".join(lines), "\ufeff" + "\r\n".join(["<<<<<<< HEAD", *reversed(lines), "=======", *lines[:2]])):
        write(CHOICES, text.encode())
        assert json.loads(cli("compare", *RUNS, "--format", "json").out)["people_preference"] == {
            "base": 1, "new": 1, "tie": 1, "p_value": 1.0, "favours": None, "unanswered": 1, "by": ["qa", "writer"],
        }  # fmt: skip
    serifu.check(suite(case("c0", "another", must_include="another")), record="third.jsonl")
    assert serifu.compare("base.jsonl", "third.jsonl").people_preference is None
    write(CHOICES, json.dumps(json.loads(lines[0]) | {"choice": "left"}) + "\n")
    assert defects("base.jsonl", serifu.compare, new="new.jsonl")[0].startswith(f"{CHOICES}:1")
