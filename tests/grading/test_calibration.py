"""A team's own judge, its guidance and its rulings."""

import json

import pytest
from helpers import Response, case, cli, json_lines, judgement, statuses, suite, write

import serifu


def shown(request):
    return json.JSONDecoder().raw_decode(request.input, request.input.index("\n{") + 1)[0]


@pytest.mark.parametrize("key", ["", "judge", "target"])
def test_a_file_gives_a_bare_sheet_a_judge(serve, key):
    target = serve(lambda request: judgement("fail")).target()
    write("judge.yaml", {key: target} if key else target)
    write("sheet.csv", "id,input,reply,judge\na,やあ,はい,丁寧である\n")
    assert cli("check", "sheet.csv", "--judge", "judge.yaml").code == 1


def test_it_replaces_the_suites_judge_and_is_imported_from_beside_the_file(serve):
    own = serve(lambda request: judgement("fail"))
    write("judges/kind_judge.py", f"def answer(messages): return {judgement('pass')!r}")
    write("judges/kind.yaml", {"type": "python", "function": "kind_judge:answer"})
    run = serifu.check(suite(case(reply="はい", judge="x"), judge=own.target()), judge="judges/kind.yaml")
    assert (run.exit_code, own.requests) == (0, [])


@pytest.mark.parametrize(
    ("flags", "said"),
    [(["none.yaml"], "none.yaml"), (["bad.yaml"], "bad.yaml:1"), (["bad.yaml", "--no-judge"], "together")],
)
def test_a_bad_judge_file_is_refused(flags, said):
    write("bad.yaml", "type: opnai\n")
    suite(case(reply="はい", must_include="はい"))
    done = cli("check", "--judge", *flags)
    assert (done.code, said in done.err) == (2, True)


def test_a_resumed_run_keeps_its_judge(serve):
    bot, judge = serve(lambda request: "はい"), serve(lambda request: Response(status=500))
    write("judge.yaml", judge.target(retries=0))
    suite(case(judge="x"), target=bot.target())
    assert serifu.run(judge="judge.yaml", record="r.jsonl").exit_code == 3
    judge.answer = lambda request: judgement("pass")
    assert (serifu.run(resume="r.jsonl").exit_code, len(bot.requests)) == (0, 1)


def test_guidance_is_shown_to_the_judge_and_a_change_asks_again(serve):
    server = serve(lambda request: judgement("pass"))
    asked = case(reply="はい", judge=["x", {"criterion": "y", "guidance": "短くてよい"}])
    for guidance in ("方言は可", "方言は可", "方言は不可"):
        serifu.check(suite(asked, judge=server.target(cache=True), guidance=guidance))
    seen = [shown(request)["guidance"] for request in server.requests]
    assert seen == ["方言は可", "方言は可\n短くてよい", "方言は不可", "方言は不可\n短くてよい"]


def test_reviewers_see_guidance_and_their_answers_outlast_it():
    suite(case(reply="はい", judge=[{"criterion": "自然さ", "guidance": "短くてよい"}]), guidance="方言は可")
    done = cli("check", "--no-judge")
    assert "review: 自然さ (guidance: 短くてよい)" in done.out
    assert "guidance: 方言は可" in done.err
    assert cli("verdict", "scenarios.yaml", "a", "pass").code == 0
    assert statuses(serifu.check(suite(case(reply="はい", judge="自然さ")), no_judge=True)) == {"a": "PASS"}


def test_the_judge_sees_rulings_on_other_conversations_with_overrulings_first(serve):
    server = serve(lambda request: judgement("pass"))
    write("judge.yaml", server.target())
    suite(*(case(f"c{n}", f"返事{n}", judge="x") for n in range(6)), case("other", "別", judge="y"))
    serifu.check(judge="judge.yaml", record="r.jsonl")
    for name in ("c0", "c1", "c2", "c3", "c4", "c5", "other"):
        answer = "fail" if name == "c0" else "pass"
        cli("verdict", "scenarios.yaml", name, answer, "--replies", "r.jsonl", "--note", f"note {name}")
    assert json_lines("scenarios.reviews.jsonl")[0]["overrules"] == "pass"
    serifu.check(judge="judge.yaml", replies="r.jsonl")
    assert len(server.requests) == 7

    serifu.check(judge="judge.yaml")
    rulings = {data["reply"]["content"]: data.get("rulings") for data in map(shown, server.requests[7:])}
    assert [each["note"] for each in rulings["返事5"]] == ["note c0", "note c4", "note c3", "note c2"]
    assert "note c0" not in json.dumps(rulings["返事0"])
    assert rulings["別"] is None


def test_a_ruling_is_withheld_from_its_own_conversation_after_the_sources_change(serve):
    server = serve(lambda request: judgement("pass"))
    suite(case(reply="はい", judge="根拠") | {"sources": ["旧"]})
    cli("verdict", "scenarios.yaml", "a", "pass")
    serifu.check(suite(case(reply="はい", judge="根拠") | {"sources": ["新"]}, judge=server.target()))
    assert "rulings" not in shown(server.requests[0])


def test_a_verdict_that_a_note_holds_is_never_the_judges(serve):
    server = serve(lambda request: judgement("pass"))
    suite(case("a", "はい", judge="x"), case("b", "いいえ", judge="x"), judge=server.target())
    cli("verdict", "scenarios.yaml", "a", "pass", "--note", f"Answer {judgement('pass')}")
    assert statuses(serifu.check())["b"] == "ERROR"
