"""The routes of `serifu view`, as a program uses them."""

import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from helpers import case, cli, json_lines, statuses, suite, viewing, wait_until, write

import serifu

REVIEWS = "scenarios.reviews.jsonl"


def ask(url, path, body=None, **headers):
    address = urlsplit(url)
    with closing(http.client.HTTPConnection(address.hostname, address.port, timeout=60)) as connection:
        headers = {"Content-Type": "application/json"} | headers
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        content = response.read()
    return response.status, json.loads(content) if "json" in response.headers["Content-Type"] else content


def source_ids(url):
    return [source["id"] for source in ask(url, "/api/sources")[1]["sources"]]


def first_verdict(url):
    """A pass for the first verdict of the first source, by its position."""
    source = source_ids(url)[0]
    verdict = ask(url, f"/api/sources/{source}")[1]["report"]["cases"][0]["attempts"][0]["turns"][0]["verdicts"][0]
    place = dict.fromkeys(("case", "attempt", "turn", "verdict"), 0)
    return place | {"source": source, "conversation": verdict.get("conversation", ""), "answer": "pass", "by": "x"}


def test_it_answers_only_its_own_page_and_serves_no_files():
    suite(case(reply="x", must_include="y"))
    with viewing() as url:
        assert urlsplit(url).hostname == "127.0.0.1"
        mechanical = first_verdict(url)
        assert ask(url, "/api/sources", Host="example.com")[0] == 403
        for route in ("/api/answers", "/api/reviews"):
            assert ask(url, route, mechanical, Origin="http://example.com")[0] == 403
            assert ask(url, route, mechanical, **{"Content-Type": "text/plain"})[0] == 415
            assert ask(url, route, {"source": 1})[0] == 400
        assert ask(url, "/api/answers", mechanical)[0] == 409
        paths = ("/scenarios.yaml", "/../scenarios.yaml", "/api/sources/scenarios.yaml", "/api/runs/scenarios.yaml")
        assert [ask(url, path)[0] for path in paths] == [404, 404, 409, 409]
    assert not Path(REVIEWS).exists()


def test_a_program_reads_compares_and_answers_by_position():
    for name, reply in (("1", "はい"), ("2", "いいえ")):
        serifu.check(suite(case(reply=reply, review="丁寧か")), record=f".serifu/runs/{name}.jsonl")
    with viewing() as url:
        given = first_verdict(url)
        status, answered = ask(url, "/api/answers", given | {"answer": "fail", "note": "短い"})
        assert (status, answered["id"], answered["status"]) == (200, "a", "FAIL")
        _, base, new = source_ids(url)
        assert ask(url, f"/api/compare/{base}/{new}")[1]["changes"][0]["new"]["status"] == "FAIL"
        assert ask(url, "/api/answers", given | {"answer": "withdrawn", "by": "another"})[0] == 422
        assert ask(url, "/api/answers", given | {"answer": "withdrawn"})[1]["status"] == "REVIEW"
    assert statuses(serifu.check()) == {"a": "REVIEW"}


def test_a_position_means_the_question_that_it_was_given_out_for():
    suite(case(reply="はい", review="丁寧か"))
    with viewing() as url:
        given = first_verdict(url)
        suite(case(reply="はい", review=["正確か", "丁寧か"]))
        assert ask(url, "/api/answers", given)[0] == 200
        first_verdict(url)
        assert ask(url, "/api/answers", given)[0] == 409
    assert [line["question"] for line in json_lines(REVIEWS)] == ["丁寧か"]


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
