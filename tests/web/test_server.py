"""The routes of `serifu view`, as a program uses them."""

import http.client
import re
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from helpers import ROOT, ask, case, cli, json_lines, read, statuses, suite, viewing, wait_until, write
from playwright.sync_api import expect

import serifu
from serifu.api.viewing import Routes
from serifu.web.server import serve

REVIEWS = "scenarios.reviews.jsonl"


def source_ids(url):
    return [source["id"] for source in ask(url, "/api/sources")[1]["sources"]]


def first_answer(url):
    """A pass for the first question of the first source."""
    source = source_ids(url)[0]
    question = ask(url, f"/api/sources/{source}")[1]["questions"][0]
    identity = {field: question[field] for field in ("suite", "case", "question", "conversation")}
    return identity | {"source": source, "answer": "pass", "by": "x"}


def refusal(url, given):
    status, body = ask(url, "/api/reviews", given)
    assert body["error"]
    return status, body.get("kind")


def test_it_answers_only_its_own_page_and_serves_no_files():
    suite(case(reply="x", must_include="y", review="丁寧か"))
    with viewing() as url:
        assert urlsplit(url).hostname == "127.0.0.1"
        given = first_answer(url)
        assert ask(url, "/api/sources", Host="example.com")[0] == 403
        assert ask(url, "/api/reviews", given, Origin="http://example.com")[0] == 403
        assert ask(url, "/api/reviews", given, **{"Content-Type": "text/plain"})[0] == 415
        assert ask(url, "/api/reviews", {"source": 1})[0] == 400
        assert refusal(url, given | {"question": "must_include"}) == (409, "stale")
        assert refusal(url, given | {"source": "elsewhere"}) == (409, "gone")
        assert refusal(url, given | {"by": " "}) == (422, None)
        paths = ("/scenarios.yaml", "/../scenarios.yaml", "/api/sources/scenarios.yaml", "/api/runs/scenarios.yaml")
        assert [ask(url, path)[0] for path in paths] == [404, 404, 409, 409]
    assert not Path(REVIEWS).exists()


def test_every_route_with_data_needs_the_token():
    suite(case(reply="内緒の応答", review="丁寧か"))
    with viewing() as url, viewing() as other:
        given = first_answer(url)
        source = given["source"]
        routes = ["sources", "revisions", *(f"{name}/{source}" for name in ("sources", "revisions", "runs", "boards"))]
        routes += [f"{name}/{source}/{source}" for name in ("compare", "changes")]
        for wrong in ("", "Bearer", "Bearer é", f"Bearer {other.partition('=')[2]}", f"Basic {url.partition('=')[2]}"):
            assert {ask(url, f"/api/{route}", Authorization=wrong)[0] for route in routes} == {401}
            assert {ask(url, f"/api/{route}", given, Authorization=wrong)[0] for route in ("reviews", "figures")} == {
                401
            }
        status, page = ask(url, "/?ticket=", Authorization="")
        assert status == 200
        assert not any(text.encode() in page for text in ("内緒の応答", url.partition("=")[2]))
    assert not Path(REVIEWS).exists()


def test_the_page_keeps_its_token_out_of_the_address_and_of_cookies(open_page):
    suite(case("greeting", "はい", must_include="はい"))
    page, stranger = open_page(), open_page()
    with viewing() as url:
        page.goto(url)
        expect(page.get_by_text("greeting").first).to_be_visible()
        shared = page.url
        assert ("token" in shared, page.context.cookies()) == (False, [])
        page.reload()
        expect(page.get_by_text("greeting").first).to_be_visible()
        for address in (f"{url}0", shared):
            tab = page.context.new_page()
            tab.goto(address)
            expect(tab.get_by_text("greeting").first).to_be_visible()
        stranger.goto(shared)
        expect(stranger.get_by_text("Open the whole address")).to_be_visible()


def test_the_address_on_the_browser_s_command_line_works_once():
    suite(case(reply="x", must_include="x"))
    seen = []

    def browse(url):
        for _ in range(2):
            with closing(http.client.HTTPConnection(urlsplit(url).netloc)) as connection:
                connection.request("GET", f"/?{urlsplit(url).query}")
                seen.append(connection.getresponse().headers["Location"])

    def ready(url, for_browser):
        browse(for_browser)
        assert seen == [f"/?{urlsplit(url).query}", None]
        raise InterruptedError

    with pytest.raises(InterruptedError), ThreadPoolExecutor() as pool:
        pool.submit(serve, Routes([], None, None), 0, ready).result()


def test_the_manual_s_program_answers_questions():
    (program,) = re.findall(r"(?ms)^```python program=answer.py\n(.*?)^```", read(ROOT / "docs/page.md"))
    suite(case("curt", "ない。", review="丁寧か"), case("kind", "ございます。", review="丁寧か"))
    with viewing() as url:
        assert cli("-c", program, url, command=[sys.executable]) == (0, "kind PASS\n", "")
    assert statuses(serifu.check()) == {"curt": "REVIEW", "kind": "PASS"}


def test_a_program_reads_compares_answers_and_withdraws():
    for name, reply in (("1", "はい"), ("2", "いいえ")):
        serifu.check(suite(case(reply=reply, review="丁寧か")), record=f".serifu/runs/{name}.jsonl")
    with viewing() as url:
        given = first_answer(url)
        status, receipt = ask(url, "/api/reviews", given | {"answer": "fail", "note": "短い"})
        assert (status, receipt["case"]["id"], receipt["case"]["status"]) == (200, "a", "FAIL")
        _, base, new = source_ids(url)
        assert ask(url, f"/api/compare/{base}/{new}")[1]["changes"][0]["new"]["status"] == "FAIL"
        whole = ask(url, f"/api/sources/{new}")[1]
        assert whole["report"]["summary"]["failed"] == 1
        review = {"verdict": "fail", "by": "x", "at": receipt["at"], "note": "短い"}
        about = {"attempt": 1, "turn": 1, "text": "丁寧か", "input": "q", "reply": "いいえ", "review": review}
        assert about.items() <= whole["questions"][0].items()
        assert refusal(url, given) == (409, "overruling")
        withdrawal = given | {"answer": "withdrawn", "replacing": receipt["at"]}
        assert refusal(url, withdrawal | {"by": "another"}) == (422, None)
        assert ask(url, "/api/reviews", withdrawal)[1]["case"]["status"] == "REVIEW"
    assert statuses(serifu.check()) == {"a": "REVIEW"}


def test_a_program_teaches_points_which_go_with_its_answer():
    write("bots.py", "def one(messages): return '配達は次の日です。'\ndef two(messages): return '着くのは次の日です。'")
    targets = {name: {"type": "python", "function": f"bots:{name}"} for name in ("one", "two")}
    serifu.run(suite(case(reference="お届けは翌日です。"), targets=targets), record="run.jsonl")
    with viewing("run.jsonl") as url:
        given = first_answer(url)

        def questions():
            return ask(url, f"/api/sources/{given['source']}")[1]["questions"]

        assert refusal(url, given | {"points": ["無料"]}) == (422, None)
        receipt = ask(url, "/api/reviews", given | {"points": ["次の日"]})[1]
        assert [each["status"] for each in questions()] == ["PASS", "PASS"]
        assert questions()[0]["review"]["points"] == ["次の日"]
        ask(url, "/api/reviews", given | {"answer": "withdrawn", "replacing": receipt["at"]})
        assert [each["status"] for each in questions()] == ["REVIEW", "REVIEW"]


def test_an_answer_follows_its_question_but_not_another_reply():
    suite(case(reply="はい", review="丁寧か"))
    with viewing() as url:
        given = first_answer(url)
        suite(case(reply="はい", review=["正確か", "丁寧か"]))
        assert ask(url, "/api/reviews", given)[0] == 200
        suite(case(reply="いいえ", review=["正確か", "丁寧か"]))
        assert refusal(url, given) == (409, "stale")
    assert [line["question"] for line in json_lines(REVIEWS)] == ["丁寧か"]


def test_the_scripts_types_are_those_of_the_structs():
    tool = runpy.run_path(str(ROOT / "tools/page_types.py"))
    assert read(tool["FILE"]) == tool["declarations"](), "run `make page-types`"


def test_slow_grading_holds_up_no_other_request():
    check = """
        import os, time

        def waits(reply):
            open("began", "w").close()
            while not os.path.exists("released"):
                time.sleep(0.01)
            return True
    """
    write("slow.py", check)
    suite(case(reply="x", python="slow:waits"))
    with viewing() as url, ThreadPoolExecutor() as pool:
        listing = pool.submit(source_ids, url)
        try:
            wait_until(Path("began").exists)
            assert ask(url, "/")[0] == ask(url, "/api/revisions")[0] == 200
        finally:
            write("released", "")
        assert len(listing.result()) == 1


def test_a_mistyped_path_and_a_bad_port_are_refused():
    suite(case(reply="x", must_include="x"))
    for arguments, cause in ((["scenaros.yaml"], "scenarios.yaml"), (["--port", "70000"], "--port")):
        done = cli("view", "--no-open", *arguments)
        assert (done.code, cause in done.err) == (2, True)


def test_no_route_gives_a_found_value():
    for name, reply in (("1", "はい"), ("2", "090-1234-5678 へ")):
        written = suite(case(reply=reply, no_personal_data=True, review="丁寧か"))
        serifu.check(written, record=f".serifu/runs/{name}.jsonl")
    with viewing() as url:
        _, base, new = source_ids(url)
        for route in (f"sources/{new}", f"runs/{new}", f"compare/{base}/{new}", f"changes/{base}/{new}"):
            sent = str(ask(url, f"/api/{route}")[1])
            assert (" へ" in sent, "1234-5678" in sent) == (True, False), route
