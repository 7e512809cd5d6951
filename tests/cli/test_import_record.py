"""`import record` gives a suite that grades as the run did, with no bot."""

import pytest
from helpers import Response, case, cli, read, statuses, suite, write

import serifu

IMPORT = ("import", "record", "last", "-o", "recorded.yaml")


@pytest.mark.parametrize("template", ["faq", "agent", "probes"])
def test_the_recorded_suite_grades_as_the_run_did(template):
    cli("init", "--template", template, "--lang", "ja")
    cli("run")
    assert cli(*IMPORT).code == 0
    write("bot.py", "raise RuntimeError('the bot must not be needed')")
    assert statuses(serifu.check("recorded.yaml")) == statuses(serifu.report("last"))


def test_failures_phrasings_skips_and_a_step_s_conditions_are_kept(serve):
    bot = serve(lambda request: f"{request.input}ですね。お名前は？")
    step = {"user": {"answers": [{"when": ["お名前"], "input": "佐伯"}]}, "expect": {"must_not_include": ["佐伯"]}}
    suite(
        case("phrased", input=["はい", "いいえ"], must_include="はい"),
        {"id": "scripted", "turns": [{"input": "予約"}, step]},
        case("later") | {"skip": "not yet"},
        target=bot.target(headers={"Authorization": "Bearer hunter2hunter2"}),
    )
    live = cli("run")
    cli(*IMPORT)
    assert cli("check", "recorded.yaml")[:2] == live[:2]
    assert "hunter2" not in read("recorded.yaml")


def test_what_a_recording_would_turn_into_a_pass_is_left_out_and_listed(serve):
    bot = serve(lambda request: Response(status=404) if request.input == "x" else "はい")
    slow = case("slow", must_include="はい", max_seconds=1e-9)
    suite(case("fine", must_include="はい"), slow, case("down", input="x", must_include="はい"), target=bot.target())
    cli("run")
    done = cli(*IMPORT)
    assert done.out == "wrote 1 case to recorded.yaml; 2 not imported\n"
    assert ["case slow" in done.err, "case down" in done.err] == [True, True]
    assert cli(*IMPORT).code == 2


def test_one_of_several_targets_must_be_chosen(serve):
    targets = {name: serve(lambda request, name=name: name).target() for name in ("one", "two")}
    suite(case(must_include="one"), targets=targets)
    cli("run")
    assert "choose one of scenarios [one], scenarios [two]" in cli(*IMPORT).err
    cli(*IMPORT, "--target", "two")
    assert statuses(serifu.check("recorded.yaml")) == {"a": "FAIL"}


def test_cases_left_out_for_one_reason_are_each_counted(serve):
    slow = [case(name, must_include="はい", max_seconds=1e-9) for name in "bc"]
    suite(case(must_include="はい"), *slow, target=serve(lambda request: "はい").target())
    cli("run")
    assert cli(*IMPORT).out == "wrote 1 case to recorded.yaml; 2 not imported\n"


RETRIEVING_BOT = """
    from serifu import Reply

    def bot(messages):
        return {
            "cites": Reply("送料は500円です。", sources=[{"id": "kb/shipping.md"}]),
            "newer": Reply("送料は700円です。", sources=["送料は700円です。"]),
            "finds nothing": Reply("送料は500円です。", source_ids=()),
            "recalls": "手数料は300円です。",
        }[messages[-1]["content"]]
"""


def test_documents_and_what_the_bot_retrieved_grade_as_they_did():
    write("docs/shipping.md", "送料は500円です。")
    write("docs/returns.md", "手数料は300円です。")
    write("bot.py", RETRIEVING_BOT)
    suite(
        case("cited", input="cites", no_invented_figures=True, must_retrieve=["shipping.md"]),
        case("conflicts", input="newer", reference="送料は500円です。"),
        case("stale", input="newer", reference="送料は700円です。") | {"sources": ["shipping.md"]},
        case("uncited", input="recalls", no_invented_figures=True),
        case("missed", input="finds nothing", must_retrieve=["shipping.md"]),
        documents=["docs"],
        target={"type": "python", "function": "bot:bot"},
    )
    kept = {"cited": "PASS", "conflicts": "FAIL", "stale": "REVIEW", "uncited": "REVIEW"}
    assert statuses(serifu.run("scenarios.yaml", record="run.jsonl")) == kept | {"missed": "FAIL"}
    write("other/.keep", "")
    done = cli("import", "record", "run.jsonl", "-o", "other/recorded.yaml")
    assert "case missed" in done.out + done.err
    assert statuses(serifu.check("other/recorded.yaml")) == kept


def test_a_redacted_suite_holds_the_document_that_a_reply_only_named():
    write("shipping.md", "送料は500円です。")
    cited = case(reply="送料は500円です。", no_invented_figures=True) | {"sources": [{"id": "shipping.md"}]}
    suite(cited, documents=["shipping.md"])
    assert "only the documents that its cases name" in cli("redact", "scenarios.yaml", "-o", "copy.yaml").err
    assert statuses(serifu.check("copy.yaml")) == {"a": "PASS"}
