import json

import pytest
from helpers import case, chunk, cli, completion, defects, events, read, statuses, suite, verdicts, write

import serifu

TEXT = "送料は550円です。"
URL = "https://example.com/docs/%E9%80%81%E6%96%99/shipping.md?v=2"
AZURE = {"citations": [{"content": TEXT, "title": "Fees", "filepath": "docs/shipping.md", "url": None}]}
CITED = {"type": "char_location", "cited_text": TEXT, "document_title": "shipping.md", "document_index": 0}
DIFY = {"metadata": {"retriever_resources": [{"document_name": "shipping.md", "content": TEXT}]}}


def said(*annotations):
    return {"type": "message", "content": [{"type": "output_text", "text": TEXT, "annotations": annotations}]}


def searched(results):
    return {"type": "file_search_call", "status": "completed", "queries": ["送料"], "results": results}


HTTP = {"type": "http", "body": {"q": "{{input}}"}, "reply": "answer", "sources": "docs"}
SERVICES = {
    "http": (HTTP, {"answer": TEXT, "docs": [{"id": "shipping.md#3", "text": TEXT, "score": 1}]}, [TEXT]),
    "dify": ({"type": "dify"}, {"answer": TEXT, **DIFY}, [TEXT]),
    "dify stream": (
        {"type": "dify", "stream": True},
        events({"event": "message", "answer": TEXT}, {"event": "message_end", **DIFY}),
        [TEXT],
    ),
    "chat": ({}, completion(TEXT, annotations=[{"type": "url_citation", "url_citation": {"url": URL}}]), []),
    "azure": ({}, completion(TEXT, context=AZURE), [TEXT]),
    "azure stream": ({"stream": True}, events(chunk(context=AZURE), chunk("stop", content=TEXT), "[DONE]"), [TEXT]),
    "responses": (
        {"api": "responses"},
        {"output": [searched(None), said({"type": "file_citation", "file_id": "f-1", "filename": "shipping.md"})]},
        [],
    ),
    "responses with results": (
        {"api": "responses"},
        {"output": [searched([{"file_id": "f-1", "filename": "shipping.md", "text": TEXT}]), said()]},
        [TEXT],
    ),
    "anthropic": ({"type": "anthropic"}, {"content": [{"type": "text", "text": TEXT, "citations": [CITED]}]}, [TEXT]),
    "anthropic stream": (
        {"type": "anthropic", "stream": True},
        events(
            {"type": "content_block_delta", "delta": {"type": "text_delta", "text": TEXT}},
            {"type": "content_block_delta", "delta": {"type": "citations_delta", "citation": CITED}},
            {"type": "message_stop"},
        ),
        [TEXT],
    ),
}


@pytest.mark.parametrize("service", SERVICES)
def test_each_service_gives_the_ids_of_its_sources(serve, service):
    settings, answer, texts = SERVICES[service]
    write("shipping.md", TEXT)
    cases = (
        case("hit", must_retrieve=["shipping.md"], no_invented_figures=True),
        case("miss", must_retrieve=["ping.md"]),
    )
    run = serifu.run(suite(*cases, documents=["shipping.md"], target=serve(lambda request: answer).target(**settings)))
    assert statuses(run) == {"hit": "PASS", "miss": "FAIL"}
    assert run.results[0].attempts[0].turns[0].reply.sources == tuple(texts)


BOT = """
    from serifu import Reply

    FOUND = {"first": ["docs/shipping.md", "gifts.md"], "second": ["gifts.md", "gifts.md", "docs/shipping.md"]}

    def bot(messages):
        asked = messages[-1]["content"]
        if asked == "bare":
            return "送料は770円です。"
        if asked == "texts":
            return Reply("送料は770円です。", sources=["shipping.md"])
        return Reply("送料は770円です。", sources=[{"id": name, "text": "本文"} for name in FOUND.get(asked, [])])
"""


def python_suite(*inputs, sources=(), **expect):
    write("bot.py", BOT)
    write("docs/shipping.md", TEXT)
    cases = ({**case(text, input=text, **expect), "sources": sources} for text in inputs)
    return suite(*cases, documents=["docs"], target={"type": "python", "function": "bot:bot"})


def test_retrieving_nothing_fails_and_reporting_no_ids_is_an_error():
    run = serifu.run(python_suite("first", "nothing", "bare", "texts", must_retrieve=["shipping.md"]))
    assert statuses(run) == {"first": "PASS", "nothing": "FAIL", "bare": "ERROR", "texts": "ERROR"}
    assert "no source ids" in verdicts(run.results[2])[0].detail


def test_a_target_that_cannot_report_ids_is_refused_before_any_call(serve):
    server = serve(lambda request: {})
    target = server.target("http", body={"q": "{{input}}"}, reply="answer")
    (defect,) = defects(suite(case(must_retrieve=["a.md"]), target=target), serifu.run)
    assert "must_retrieve needs the ids" in defect
    assert not server.requests


def test_a_recorded_reply_retrieved_only_the_sources_that_have_an_id():
    def recorded(name, *sources):
        return {**case(name, TEXT, must_retrieve=["shipping.md"], no_invented_figures=True), "sources": sources}

    write("shipping.md", TEXT)
    cases = recorded("id", {"id": "kb/shipping.md"}), recorded("other", {"id": "a.md", "text": TEXT})
    run = serifu.check(suite(*cases, recorded("own", "shipping.md"), documents=["shipping.md"]))
    assert statuses(run) == {"id": "PASS", "other": "FAIL", "own": "ERROR"}
    serifu.expect(serifu.Reply(TEXT, sources=[{"id": 7, "text": TEXT}]), must_retrieve=["7"])


@pytest.mark.parametrize("right_one", [{"must_retrieve": ["shipping.md"]}, {"sources": ["shipping.md"]}])
def test_a_wrong_answer_says_whether_the_right_document_was_retrieved(right_one):
    python_suite("second", "nothing", reference=TEXT, **right_one)
    second, nothing = (each["details"][-1] for each in json.loads(cli("run", "--format", "json").out)["cases"])
    assert "was retrieved, so look at how the bot used it: shipping.md (rank 2)" in second
    assert "was not retrieved, so look at the bot's search first: shipping.md" in nothing


def test_the_board_gives_the_hit_rate_and_the_mean_reciprocal_rank():
    python_suite("first", "second", "nothing", "bare", must_retrieve=["shipping.md"])
    done = cli("run", "--report", "a.json", "--report", "a.md", "--report", "a.html")
    figures = {"replies": 3, "hits": 2, "hit_rate": 0.6667, "mean_reciprocal_rank": 0.5}
    assert json.loads(read("a.json"))["board"]["targets"][0]["retrieval"] == figures
    assert all("2/3 67%" in text and "MRR" in text for text in (done.err, read("a.md"), read("a.html")))
    suite({**case(reply=TEXT, must_retrieve=["b.md"]), "sources": [{"id": "a.md"}, {"id": "b.md"}]})
    assert "1/1 100%  0.50" in cli("check").err
