"""Each target against a loopback server that speaks its protocol."""

import asyncio
import time

import pytest
from helpers import Response, case, chunk, cli, completion, defects, events, in_turn, statuses, suite, talk, write

import serifu


def first_reply(target, **expect):
    (result,) = serifu.run(suite(case(**expect or {"must_not_include": "禁止"}), target=target)).results
    return result.attempts[0].turns[0].reply


class TestOpenAI:
    def test_sends_the_conversation_as_it_is(self, serve, monkeypatch):
        monkeypatch.setenv("BOT_KEY", "key-for-the-test")
        server = serve(lambda request: f"reply {len(request.body['messages'])}")
        target = server.target(api_key_env="BOT_KEY", system="規則", params={"temperature": 0.5, "seed": 1})
        history = [{"role": "user", "content": "前"}, {"role": "assistant", "content": "後"}]
        character = {"name": "ミナ", "description": "司書", "greeting": "ようこそ"}
        suite(
            talk("a", "{# memo #} {{name}} $1", "次", must_include="reply") | {"history": history},
            target=target,
            character=character,
        )
        assert serifu.run().exit_code == 0
        request = server.requests[1]
        assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions", "Bearer key-for-the-test")
        assert [each["content"] for each in request.body.pop("messages")] == [
            "規則\n\n司書", "ようこそ", "前", "後", "{# memo #} {{name}} $1", "reply 5", "次",
        ]  # fmt: skip
        assert request.body == {"model": "asked-for", "temperature": 0.5, "seed": 1}

    def test_azure(self, serve, monkeypatch):
        monkeypatch.setenv("BOT_KEY", "key-for-the-test")
        server = serve(
            lambda request: events({"choices": []}, chunk(content="はい"), chunk("stop"), {"choices": [{}]}, "[DONE]")
        )
        base_url = f"{server.url}/openai/deployments/d?api-version=2024-10-21"
        assert first_reply(server.target(base_url=base_url, api_key_env="BOT_KEY", stream=True)).text == "はい"
        assert server.requests[0].path == "/openai/deployments/d/chat/completions?api-version=2024-10-21"
        assert server.requests[0].headers["api-key"] == "key-for-the-test"

    def test_streams_text_thoughts_tool_calls_and_usage(self, serve):
        def call(**function):
            return chunk(tool_calls=[{"index": 0, "function": function}])

        stream = events(
            chunk(reasoning_content="考え"), chunk(content="あ" * 300_000), chunk(content="い"),
            call(name="book", arguments='{"n'), call(arguments='": 2}'), chunk("tool_calls"),
            {"choices": [], "usage": {"prompt_tokens": 5, "completion_tokens": 9}}, "[DONE]",
        )  # fmt: skip
        reply = first_reply(serve(lambda request: stream).target(stream=True))
        assert (reply.text, reply.thought, reply.model) == ("あ" * 300_000 + "い", "考え", "served-1")
        assert (reply.tool_calls, reply.usage) == ((serifu.ToolCall("book", {"n": 2}),), serifu.Usage(5, 9))

    @pytest.mark.parametrize("content", [None, "", " "])
    def test_a_bare_tool_call_is_a_reply(self, serve, content):
        calls = [{"id": "1", "type": "function", "function": {"name": "book", "arguments": "{}"}}]
        server = serve(lambda request: completion(content, "tool_calls", tool_calls=calls))
        assert statuses(serifu.run(suite(case(must_call="book"), target=server.target()))) == {"a": "PASS"}

    @pytest.mark.parametrize("text", ["<think>禁止</think>\nはい", "禁止</think>はい"])
    def test_a_thought_is_stored_apart(self, serve, text):
        reply = first_reply(serve(lambda request: text).target())
        assert (reply.text, reply.thought) == ("はい", "禁止")

    def test_a_cut_reply_warns_and_is_an_error_under_strict(self, serve):
        suite(case(must_include="はい"), target=serve(lambda request: completion("はい、そ", "length")).target())
        done = cli("run")
        assert done.code == 0
        assert "cut short" in done.err
        assert cli("run", "--strict").code == 3


class TestAnthropic:
    def test_blocking(self, serve, monkeypatch):
        monkeypatch.setenv("BOT_KEY", "key-for-the-test")
        blocks = [
            {"type": "thinking", "thinking": "考え"},
            {"type": "text", "text": "はい"},
            {"type": "tool_use", "id": "1", "name": "book", "input": {"n": 2}},
        ]
        server = serve(lambda request: {"model": "m", "content": blocks, "stop_reason": "tool_use"})
        reply = first_reply(server.target("anthropic", system="規則", api_key_env="BOT_KEY"))
        assert (reply.text, reply.thought, reply.tool_calls) == ("はい", "考え", (serifu.ToolCall("book", {"n": 2}),))
        (request,) = server.requests
        assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", "key-for-the-test")
        assert request.headers["anthropic-version"] == "2023-06-01"
        assert request.body == {
            "model": "asked-for",
            "max_tokens": 4096,
            "system": "規則",
            "messages": [{"role": "user", "content": "q"}],
        }

    def test_streaming_after_an_overload(self, serve):
        def delta(index, **fields):
            return {"type": "content_block_delta", "index": index, "delta": fields}

        stream = events(
            {"type": "message_start", "message": {"model": "m", "content": [], "usage": {"input_tokens": 4}}},
            {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
            {"type": "ping"},
            delta(0, type="text_delta", text="は"),
            delta(0, type="text_delta", text="い"),
            {
                "type": "content_block_start",
                "index": 1,
                "content_block": {"type": "tool_use", "name": "book", "input": {}},
            },
            delta(1, type="input_json_delta", partial_json='{"n": 2}'),
            {"type": "message_delta", "delta": {"stop_reason": "max_tokens"}, "usage": {"output_tokens": 6}},
            {"type": "message_stop"},
        )
        server = serve(in_turn(events({"type": "error", "error": {"type": "overloaded_error"}}), stream))
        reply = first_reply(server.target("anthropic", stream=True))
        assert (reply.text, reply.tool_calls[0].arguments, reply.usage) == ("はい", {"n": 2}, serifu.Usage(4, 6))
        assert reply.finish_reason == "max_tokens"


class TestDify:
    def test_keeps_its_conversation(self, serve):
        server = serve(lambda request: {"answer": "はい", "conversation_id": "c-1"})
        serifu.run(
            suite(talk("a", "1", "2", must_include="はい"), target=server.target("dify", params={"inputs": {"k": 1}}))
        )
        first, second = (request.body for request in server.requests)
        assert (server.requests[0].path, first["conversation_id"]) == ("/v1/chat-messages", "")
        assert second == first | {
            "query": "2",
            "conversation_id": "c-1",
            "inputs": {"k": 1},
            "response_mode": "blocking",
        }

    @pytest.mark.parametrize(
        "pieces",
        [
            [("message", "は"), ("ping", ""), ("message", "い")],
            [("agent_message", "は"), ("agent_message", "い"), ("message", "はい")],
            [("message", "禁止"), ("message_replace", "はい")],
        ],
    )
    def test_streams(self, serve, pieces):
        thought = {"event": "agent_thought", "id": "t", "tool": "book", "tool_input": '{"book": {"n": 2}}'}
        stream = events(
            thought, thought, *({"event": event, "answer": text} for event, text in pieces), {"event": "message_end"}
        )
        reply = first_reply(serve(lambda request: stream).target("dify", stream=True))
        assert (reply.text, reply.tool_calls) == ("はい", (serifu.ToolCall("book", {"n": 2}),))

    def test_a_history_that_cannot_be_sent_is_a_defect(self, serve):
        fixed = case(must_include="x") | {"history": [{"role": "user", "content": "前"}]}
        assert "can't be sent" in defects(suite(fixed, target=serve(None).target("dify")), serifu.run)[0]


def test_rasa_gives_each_attempt_a_sender_of_its_own(serve):
    server = serve(lambda request: [{"text": "一"}, {"image": "x.png"}, {"text": "二"}])
    run = serifu.run(suite(talk("a", "1", "2", equals="一\n二"), target=server.target("rasa"), match="exact"), repeat=2)
    assert (run.exit_code, server.requests[0].path) == (0, "/webhooks/rest/webhook")
    senders = [request.body["sender"] for request in server.requests]
    assert [senders.count(sender) for sender in senders] == [2] * 4


class TestHttp:
    def test_fills_the_body_after_parsing_and_carries_state(self, serve, monkeypatch):
        monkeypatch.setenv("TEAM", "front-desk")
        server = serve(lambda request: Response({"data": [{"text": "はい"}], "n": 7}, headers={"Set-Cookie": "s=1"}))
        body = {"q": "<{{input}}>", "all": "{{messages}}", "n": "{{state.n}}", "id": "{{conversation_id}}"}
        target = server.target(
            "http", body=body, reply="data[0].text", state={"n": "n"}, headers={"X-Team": "t {{env.TEAM}}"}
        )
        text = '"}\\ {{conversation_id}} {{env.TEAM}}'
        assert serifu.run(suite(talk("a", text, "2", must_include="はい"), target=target)).exit_code == 0
        first, second = server.requests
        assert (first.body["q"], first.body["n"], second.body["n"]) == (f"<{text}>", None, 7)
        assert (len(second.body["all"]), second.body["id"]) == (3, first.body["id"])
        assert (first.headers["X-Team"], first.headers["Cookie"], second.headers["Cookie"]) == (
            "t front-desk",
            None,
            "s=1",
        )

    @pytest.mark.parametrize(
        ("settings", "message"),
        [
            ({"body": {"q": "{{inptu}}"}}, 'did you mean "input"'),
            ({"system": "丁寧に"}, '"system" would never be sent'),
            ({"body": {"q": "fixed"}}, "never carry the input"),
            ({"reply": "a..b"}, "bad JMESPath"),
            ({"url": "localhost:80"}, "whole address"),
            ({"url": "http://u:hunter2@127.0.0.1/"}, "password"),
            ({"api_key_env": "sk-hunter2"}, "not the key itself"),
            ({"api_key": "hunter2"}, "api_key_env"),
            ({"headers": {"X": "hunter2\r\nY: 1"}}, "on one line"),
        ],
    )
    def test_bad_settings_are_defects_that_repeat_no_secret(self, settings, message):
        target = {"type": "http", "url": "http://127.0.0.1/", "body": {"q": "{{input}}"}, "reply": "a"} | settings
        (found,) = defects(suite(case(reply="x"), target=target), serifu.load)
        assert message in found
        assert "hunter2" not in found


class TestPython:
    @pytest.mark.parametrize("kind", ["def", "async def"])
    def test_a_raising_function_is_an_error_on_that_case_alone(self, kind):
        source = "reply(messages):\n    print('noise')\n    return f\"ok {1 / (int(messages[-1]['content']) - 2)}\"\n"
        write("t/bot.py", f"{kind} {source}")
        cases = (case(f"c{n}", input=str(n), must_include="ok") for n in range(1, 6))
        suite(*cases, file="t/scenarios.yaml", target={"type": "python", "function": "bot:reply"})
        done = cli("run", "t")
        assert done.code == 3
        assert done.out.splitlines()[:3] == [
            "c1: PASS",
            "c2: ERROR",
            "  error: bot:reply raised ZeroDivisionError: division by zero",
        ]
        assert done.out.endswith("summary: 4 passed, 0 failed, 1 errors\n")

    @pytest.mark.parametrize(
        "body", ["return None", "return {}", "return '\\ud800'", "raise SystemExit", "time.sleep(60)"]
    )
    def test_anything_but_a_reply_is_an_error(self, body):
        write("bot.py", f"import time\ndef reply(messages): {body}")
        suite(case(must_not_include="x"), target={"type": "python", "function": "bot:reply", "timeout": 0.5})
        assert statuses(serifu.run()) == {"a": "ERROR"}

    def test_check_never_imports_the_bot(self):
        write("bot.py", "raise SystemExit('imported')")
        suite(case(reply="x", must_include="x"), target={"type": "python", "function": "bot:reply"})
        assert (cli("check", "--record", "r.jsonl").code, cli("run").code) == (0, 2)


def test_another_target_runs_a_version_1_suite(serve):
    write(
        "scenarios.yaml",
        "version: 1\ncases:\n- {id: ab, input: q, reply: old, expect: {must_include: [new], must_not_include: []}}",
    )
    write("other.yaml", serve(lambda request: "new").target())
    assert "--target FILE" in cli("run").err
    assert cli("run", "--target", "other.yaml")[:2] == (0, "ab: PASS\nsummary: 1 passed, 0 failed\n")


def test_max_seconds(serve):
    server = serve(lambda request: time.sleep(0.2) or "はい")
    suite(case("roomy", max_seconds=60), case("tight", max_seconds=0.1), target=server.target())
    assert statuses(serifu.run()) == {"roomy": "PASS", "tight": "FAIL"}


def test_the_api_works_inside_a_running_event_loop(serve):
    suite(case(must_include="はい"), target=serve(lambda request: "はい").target())

    async def notebook():
        return serifu.compare(serifu.run().record, serifu.run().record)

    assert asyncio.run(notebook()).unchanged == 1


def test_a_proxy_from_the_environment_is_used(serve):
    bot, proxy = serve(lambda request: "direct"), serve(lambda request: "proxied")
    suite(case(must_include="proxied"), target=bot.target())
    assert cli("run", env={"http_proxy": proxy.url, "no_proxy": "", "NO_PROXY": ""}).code == 0
    assert (proxy.requests[0].path, bot.requests) == (f"{bot.url}/v1/chat/completions", [])
