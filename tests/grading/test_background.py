"""The judge and people see what a reply is held against, and are asked again when that changes."""

import pytest
from helpers import case, cli, judgement, read, statuses, suite, verdicts, write

import serifu

REFERENCE = "送料は550円です。"


@pytest.mark.parametrize(
    ("reply", "status", "calls"),
    [(REFERENCE, "PASS", 0), ("送料は660円です。", "FAIL", 0), ("550円いただきます。", "REVIEW", 1)],
)
def test_the_judge_is_asked_about_a_reference_only_where_no_machine_can_say(serve, reply, status, calls):
    judge = serve(lambda request: judgement("unsure"))
    suite(case(reply=reply, reference=REFERENCE), judge=judge.target())
    assert (statuses(serifu.check()), len(judge.requests)) == ({"a": status}, calls)


@pytest.mark.parametrize(
    ("reply", "answer"), [(REFERENCE, "fail"), ("送料は660円です。", "pass"), ("550円です。", "pass")]
)
def test_a_person_can_overrule_each_outcome_until_the_reference_changes(reply, answer):
    suite(case(reply=reply, reference=REFERENCE))
    assert cli("verdict", "scenarios.yaml", "a", answer, "--by", "qa").code == 0
    assert statuses(serifu.check()) == {"a": answer.upper()}
    suite(case(reply=reply, reference="送料はかかります。"))
    assert statuses(serifu.check()) == {"a": "REVIEW"}


def test_the_judge_sees_prompt_reference_and_all_sources_and_an_edit_asks_again(serve):
    write("bot.py", "import serifu\ndef reply(messages): return serifu.Reply('お答えします。', sources=('検索結果',))")
    judge = serve(lambda request: judgement("pass"))

    def written(reference="模範解答", source="手元の文書"):
        target = {"type": "python", "function": "bot:reply", "system": "店員の指示"}
        return suite(
            case(reference=reference, judge="根拠") | {"sources": [source]}, target=target, judge=judge.target()
        )

    assert serifu.run(written(), record="r.jsonl").exit_code == 0
    assert all(
        text in request.input
        for request in judge.requests
        for text in ("店員の指示", "模範解答", "手元の文書", "検索結果")
    )
    for edit, calls in (({}, 2), ({"reference": "別の答え"}, 4), ({"source": "別の文書"}, 6)):
        assert serifu.check(written(**edit), replies="r.jsonl").exit_code == 0
        assert len(judge.requests) == calls
    assert serifu.run(resume="r.jsonl").exit_code == 0
    assert len(judge.requests) == 8


def test_a_persons_word_on_grounding_lapses_with_the_sources_and_no_other_does():
    def outcome(source):
        suite(case(reply="はい", review=["grounded", "丁寧か"]) | {"sources": [source]})
        return [verdict.status for verdict in verdicts(serifu.check().results[0])]

    outcome("甲")
    for question in "12":
        assert cli("verdict", "scenarios.yaml", "a", "pass", "--by", "qa", "--question", question).code == 0
    assert (outcome("甲"), outcome("乙")) == (["PASS", "PASS"], ["REVIEW", "PASS"])


def test_a_python_check_gets_reference_sources_and_metadata():
    write("own.py", "def see(reply, context): return repr((context.reference, context.sources, context.metadata))")
    turn = {"input": "q", "reply": "a", "sources": ["乙"], "expect": {"reference": "a", "python": ["own:see"]}}
    result = serifu.check(suite({"id": "a", "sources": ["甲"], "metadata": {"k": 1}, "turns": [turn]})).results[0]
    assert "own:see: ('a', ('甲', '乙'), {'k': 1})" in [verdict.detail for verdict in verdicts(result)]


def test_every_answer_of_a_person_lapses_with_the_reference():
    def outcome(reference):
        suite(case(reply="はい", reference=reference, review=["期待回答より詳しいか"]))
        return {verdict.check: verdict.status for verdict in verdicts(serifu.check().results[0])}["review"]

    outcome("甲")
    assert cli("verdict", "scenarios.yaml", "a", "pass", "--by", "qa", "--question", "詳しいか").code == 0
    assert (outcome("甲"), outcome("乙")) == ("PASS", "REVIEW")


@pytest.mark.parametrize("report", ["r.md", "r.xml", "r.csv", "r.json", "r.html"])
def test_a_report_shows_what_a_failing_reply_was_held_against(report):
    failing = case(reply="送料は660円です。", reference="お答えします", no_invented_figures=True)
    suite(failing | {"sources": ["全国一律550円"]})
    assert cli("check", "--report", report).code == 1
    assert ["お答えします" in read(report), "全国一律550円" in read(report)] == [True, True]


@pytest.mark.parametrize(
    ("address", "status"), [("https://example.com/a", "PASS"), ("https://example.com/b", "REVIEW")]
)
def test_a_link_is_the_reference_only_if_it_leads_there(address, status):
    suite(case(reply=f"[https://example.com/a]({address})", reference="https://example.com/a"))
    assert statuses(serifu.check()) == {"a": status}
