"""A user who comes back for a new conversation."""

import json

import pytest
from helpers import Response, cli, completion, defects, in_turn, judgement, move, read, statuses, suite, write

import serifu

VISITS = {
    "id": "a",
    "turns": [{"input": "猫はココ"}, {"input": "猫の名前は？", "new_session": True}, {"input": "ありがとう"}],
    "expect": {"must_not_include": ["モカ"]},
}
ANTHROPIC = {"content": [{"type": "text", "text": "はい"}], "stop_reason": "end_turn"}
RESPONSES = {"status": "completed", "output": [{"content": [{"text": "はい"}]}]}
HTTP = {"body": {"q": "{{input}}", "c": "{{conversation_id}}"}, "query": {"u": "{{user_id}}"}, "reply": "text"}


@pytest.mark.parametrize(
    ("kind", "settings", "answer", "user_of"),
    [
        ("openai", {}, "はい", lambda request: request.body["user"]),
        ("openai", {"api": "responses"}, RESPONSES, lambda request: request.body["user"]),
        ("anthropic", {}, ANTHROPIC, lambda request: request.body["metadata"]["user_id"]),
        ("dify", {}, {"answer": "はい", "conversation_id": "c1"}, lambda request: request.body["user"]),
        ("http", HTTP, {"text": "はい"}, lambda request: request.path),
    ],
)
def test_each_attempt_has_one_user_and_nothing_earlier_is_sent(serve, kind, settings, answer, user_of):
    bot = serve(lambda request: answer)
    run = serifu.run(suite(VISITS, target=bot.target(kind, **settings), repeat=2), concurrency=1)
    assert (run.exit_code, run.warnings) == (0, ())
    users = [user_of(request) for request in bot.requests]
    assert users == [users[0]] * 3 + [users[3]] * 3
    assert users[0] != users[3]
    second = json.dumps(bot.requests[1].body, ensure_ascii=False)
    assert "猫はココ" not in second
    assert '"c1"' not in second


def test_a_case_without_sessions_names_no_user(serve):
    bot = serve(lambda request: "はい")
    serifu.run(suite({"id": "a", "input": "q"}, target=bot.target()))
    assert "user" not in bot.requests[0].body


def test_the_prompt_and_the_greeting_open_each_session_and_cookies_go(serve):
    bot = serve(lambda request: Response(completion("はい"), headers={"Set-Cookie": "chat=1"}))
    character = {"name": "ミナ", "description": "司書", "greeting": "ようこそ"}
    history = [{"role": "user", "content": "昔の話"}]
    serifu.run(suite(VISITS | {"history": history}, target=bot.target(), character=character))
    assert [each["content"] for each in bot.requests[1].body["messages"]] == ["司書", "ようこそ", "猫の名前は？"]
    assert [request.headers.get("Cookie") for request in bot.requests] == [None, None, "chat=1"]


@pytest.mark.parametrize(
    ("kind", "settings", "advice"),
    [
        ("openai", {"params": {"user": "qa"}}, "out of params"),
        ("anthropic", {"params": {"metadata": {"user_id": "qa"}}}, "out of params"),
        ("dify", {"params": {"user": "qa"}}, "out of params"),
        ("http", HTTP | {"query": {"u": "qa"}}, "put {{user_id}} in"),
        (
            "http",
            HTTP | {"query": {}, "body": {"q": "{{input}}", "u": "{{user_id}}"}, "params": {"u": "qa"}},
            "user_id",
        ),
        ("rasa", {}, "rasa target"),
    ],
)
def test_a_user_that_attempts_would_share_is_refused_before_any_call(serve, kind, settings, advice):
    bot = serve(lambda request: "はい")
    [defect] = defects(suite(VISITS, target=bot.target(kind, **settings)), serifu.run)
    assert "new_session" in defect
    assert advice in defect
    assert bot.requests == []


def test_a_fixed_user_is_sent_in_a_case_without_sessions(serve):
    bot = serve(lambda request: "はい")
    serifu.run(suite({"id": "a", "input": "q"}, target=bot.target(params={"user": "qa"})))
    assert bot.requests[0].body["user"] == "qa"


def test_a_turn_that_may_have_been_heard_starts_over_with_a_new_user(serve):
    bot = serve(in_turn("はい", Response(status=500), "はい"))
    assert serifu.run(suite(VISITS, target=bot.target())).exit_code == 0
    assert [request.input for request in bot.requests[:3]] == ["猫はココ", "猫の名前は？", "猫はココ"]
    assert bot.requests[0].body["user"] != bot.requests[2].body["user"]


def test_the_simulator_and_the_judge_see_the_break(serve):
    bot, judge = serve(lambda request: "はい"), serve(lambda request: judgement("pass", "はい"))
    simulator = serve(lambda request: move("覚えてる？", done=True))
    back = {"new_session": True, "user": {"goal": "確かめる"}, "expect": {"judge": ["覚えているか"]}}
    case = {"id": "a", "turns": [{"input": "猫はココ"}, back]}
    serifu.run(suite(case, target=bot.target(), judge=judge.target(), simulator=simulator.target()))
    for model in (simulator, judge):
        assert "A new session starts" in model.requests[0].input.partition("猫はココ")[2]


def test_a_table_a_python_bot_the_reports_and_an_imported_record_know_it():
    write("cases.csv", "id,ターン,入力,新しいセッション,必須語\na,1,ココ,,\na,2,名前は？,○,ココ 1\n")
    write(
        "bot.py",
        "heard = {}\n"
        'def reply(messages, user_id): return f"{heard.setdefault(user_id, messages[0].content)} {len(messages)}"',
    )
    write("bot.yaml", {"type": "python", "function": "bot:reply"})
    assert cli("run", "cases.csv", "--target", "bot.yaml", "--record", "r.jsonl", "--report", "out.csv").code == 0
    assert "new session" in read("out.csv")
    assert cli("import", "record", "r.jsonl", "-o", "kept.yaml").code == 0
    turns = serifu.check("kept.yaml").results[0].attempts[0].turns
    assert [turn.new_session for turn in turns] == [False, True]


def test_a_python_check_reads_messages_as_a_bot_does():
    write("own.py", "def same(reply, context): return context.messages[-1]['content'] == context.messages[-1].content")
    case = {"id": "a", "input": "q", "reply": "r", "expect": {"python": ["own:same"]}}
    assert statuses(serifu.check(suite(case))) == {"a": "PASS"}


def test_a_resumed_attempt_starts_again_with_a_new_user(serve):
    bot = serve(lambda request: "はい")
    suite(VISITS, target=bot.target())
    cli("run", "--record", "r.jsonl")
    header, first_call, *_ = read("r.jsonl").splitlines(keepends=True)
    write("r.jsonl", header + first_call)
    assert cli("run", "--resume", "r.jsonl").code == 0
    assert [request.input for request in bot.requests[3:]] == [turn["input"] for turn in VISITS["turns"]]
    assert bot.requests[3].body["user"] != bot.requests[0].body["user"]
