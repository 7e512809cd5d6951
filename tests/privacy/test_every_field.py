"""One value stands in every field that holds users' text, and is in no report and no copy."""

import json
import re

import pytest
from helpers import cli, completion, judgement, read, statuses, suite, write

import serifu

PHONE = "090-1234-5678"
REPORTS = [f"r.{extension}" for extension in ("txt", "json", "xml", "md", "html", "csv")]


def text(place):
    return f"{place}は{PHONE}"


def bot(request):
    if request.body["messages"][-1]["role"] == "tool":
        return completion(text("応答"), reasoning_content=text("思考"))
    call = {"name": "find", "arguments": json.dumps({"tel": PHONE})}
    return completion(None, "tool_calls", tool_calls=[{"id": "1", "type": "function", "function": call}])


@pytest.fixture
def record(serve):
    target = serve(bot).target(system=text("指示"))
    simulator = serve(lambda request: json.dumps({"message": text("発言"), "done": False}))
    judge = serve(lambda request: judgement("fail", "1234-5678", text("理由")))
    steps = [
        {"input": text("入力"), "sources": [text("資料")], "expect": {"reference": text("正解"), "judge": ["根拠"]}},
        {"user": {"answers": [{"when": [PHONE], "input": text("台本")}]}},
        {"user": {"goal": text("目的"), "persona": text("人物"), "max_turns": 1}},
    ]
    whole = {"must_include": [text("欠けた語句")], "judge": [text("基準")], "review": [text("質問")]}
    described = {"description": text("説明"), "tags": [text("印")], "metadata": {PHONE: text("備考")}}
    history = [{"role": "user", "content": text("履歴")}, {"role": "assistant", "content": "はい"}]
    suite(
        {
            "id": text("id"),
            "turns": steps,
            "overall": whole,
            "sources": [text("文書")],
            "history": history,
            **described,
        },
        name=text("名前"),
        targets={text("甲"): target, "乙": target},
        characters=[
            {"name": name, "description": text("設定"), "greeting": text("挨拶")} for name in (text("丙"), "丁")
        ],
        tools=[{"name": "find", "description": text("道具"), "returns": {"tel": PHONE}}],
        simulator=simulator.target(),
        judge=judge.target(),
        expect={"no_personal_data": True, "must_call": [{"name": "find", "arguments": {"tel": PHONE}}]},
    )
    done = cli("run", "-v", "--record", "run.jsonl", *(f"--report={file}" for file in REPORTS))
    assert done.code == 1, done
    return done


def places_of_the_value(*texts):
    return re.findall(r".{0,30}1234-?5678", "\n".join(texts))


def test_no_report_shows_it(record):
    assert places_of_the_value(record.out, record.err, *map(read, REPORTS)) == []
    assert len(json.loads(read("r.json"))["cases"]) == 4


def test_no_copy_holds_it_and_the_copies_still_fit_each_other(record):
    outputs = [
        cli("redact", *names).out for names in (("run.jsonl", "-o", "p.jsonl"), ("scenarios.yaml", "-o", "p.yaml"))
    ]
    assert places_of_the_value(read("p.jsonl"), read("p.yaml"), *outputs) == []
    original, copy = (serifu.report(name).results for name in ("run.jsonl", "p.jsonl"))
    assert [result.status for result in copy] == [result.status for result in original] == ["FAIL"] * 4
    regraded = serifu.check("p.yaml", replies="p.jsonl", no_judge=True)
    assert [result.suite_key for result in regraded.results] == [result.suite_key for result in copy]
    assert set(statuses(regraded).values()) == {"FAIL"}


@pytest.mark.parametrize("reply", [f"serifu.Reply('はい', attachments=('{PHONE}',))", f"'{PHONE}</think>はい'"])
def test_what_was_found_in_a_card_or_a_thought_is_masked(reply):
    write("bot.py", f"import serifu\ndef reply(messages): return {reply}")
    suite(
        {"id": "a", "input": "q"}, expect={"no_personal_data": True}, target={"type": "python", "function": "bot:reply"}
    )
    done = cli("run", "--format", "json")
    assert ("***-****-****" in done.out, places_of_the_value(done.out, done.err)) == (True, [])
