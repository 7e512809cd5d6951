"""Conversations with real servers on loopback: llama.cpp with a tiny model, LiteLLM, Rasa and two SDKs.

`make test-real` runs them. The model is good for the protocols and useless as a judge, so no test here
depends on its opinion.
"""

import json
import urllib.request
from contextlib import ExitStack

import pytest
from helpers import case, cli, statuses, suite, talk, verdicts
from slow.real import servers
from targets.recipes import SDK_STREAMS, assert_an_agent_is_read, recipe, stream_of

import serifu

TEMPLATES = {"plain": None, "user-first": "user_first.jinja", "tools": "tools.jinja", "simulator": "simulator.jinja"}
PROTOCOLS = {
    "chat": {"type": "openai", "params": {"temperature": 0, "max_tokens": 48}},
    "responses": {"type": "openai", "api": "responses", "params": {"temperature": 0, "max_output_tokens": 48}},
    "anthropic": {"type": "anthropic", "params": {"temperature": 0, "max_tokens": 48}},
}
CAPITAL = "What is the capital of France?"

on_each_server = pytest.mark.parametrize("server", ["llama_cpp", "litellm"])
in_each_protocol = pytest.mark.parametrize("protocol", PROTOCOLS)
streamed_and_not = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])


@pytest.fixture(scope="module")
def llama_cpp(tmp_path_factory):
    """The address for each model's name: the same weights under each template."""
    with ExitStack() as stack:
        yield {
            name: stack.enter_context(servers.llama_cpp(tmp_path_factory.mktemp(name), template))
            for name, template in TEMPLATES.items()
        }


@pytest.fixture(scope="module")
def litellm(llama_cpp, tmp_path_factory):
    with servers.litellm(tmp_path_factory.mktemp("litellm"), llama_cpp) as url:
        yield dict.fromkeys(llama_cpp, url)


@pytest.fixture(scope="module")
def rasa(tmp_path_factory):
    with servers.rasa(tmp_path_factory.mktemp("rasa")) as url:
        yield {"type": "rasa", "base_url": url}


@pytest.fixture
def target(request, monkeypatch):
    """Makes the settings for a model on a server. There are no retries, so that none can hide a fault."""
    monkeypatch.setenv("BOT_KEY", servers.KEY)

    def settings(server, protocol="chat", model="plain", **more):
        address = {"base_url": request.getfixturevalue(server)[model] + "/v1", "model": model}
        return {**PROTOCOLS[protocol], **address, "api_key_env": "BOT_KEY", "timeout": 600, "retries": 0, **more}

    return settings


def turns_of(run):
    return run.results[0].attempts[0].turns


def assert_it_passes_but_for_its_length(run):
    """The tiny model may talk on to its token limit, which fails a case."""
    assert [turn.error for turn in turns_of(run) if turn.error] == []
    assert {verdict.status for verdict in verdicts(run.results[0]) if verdict.label != "cut short"} == {"PASS"}


@on_each_server
@in_each_protocol
@streamed_and_not
def test_a_conversation(target, server, protocol, stream):
    bot = target(server, protocol, stream=stream, system="Be brief.")
    run = serifu.run(suite(talk("a", "My name is Robin.", CAPITAL, language="en"), target=bot))
    first, second = (turn.reply for turn in turns_of(run))
    assert_it_passes_but_for_its_length(run)
    assert "Paris" in second.text
    assert second.usage.input_tokens > first.usage.input_tokens + first.usage.output_tokens


def test_the_paths_and_the_key_header_of_azure(target, litellm):
    base_url = f"{litellm['plain']}/openai/deployments/plain?api-version=2024-10-21"
    run = serifu.run(suite(case(input=CAPITAL, must_include="Paris"), target=target("litellm", base_url=base_url)))
    assert_it_passes_but_for_its_length(run)


@streamed_and_not
def test_an_http_target(target, llama_cpp, stream):
    body = {"messages": "{{messages}}", "temperature": 0, "max_tokens": 48, "stream": stream}
    bot = {
        "type": "http",
        "url": f"{llama_cpp['plain']}/v1/chat/completions",
        "api_key_env": "BOT_KEY",
        "body": body | {"stream_options": {"include_usage": True}},
        "stream": stream,
        "reply": "choices[0].delta.content" if stream else "choices[0].message.content",
        "usage": {"input_tokens": "usage.prompt_tokens", "output_tokens": "usage.completion_tokens"},
    }
    run = serifu.run(suite(case(input=CAPITAL, must_include="Paris"), target=bot))
    assert_it_passes_but_for_its_length(run)
    assert turns_of(run)[0].reply.usage.output_tokens > 0


@on_each_server
@in_each_protocol
@streamed_and_not
def test_a_greeting_under_a_template_that_needs_the_user_first(target, server, protocol, stream):
    bot = target(server, protocol, "user-first", stream=stream)
    character = {"name": "Mina", "description": "You are a teacher.", "greeting": "Hello."}
    run = serifu.run(suite(case(input=CAPITAL, must_include="Paris"), target=bot, character=character))
    assert_it_passes_but_for_its_length(run)


@on_each_server
@in_each_protocol
@streamed_and_not
def test_a_tool_loop(target, server, protocol, stream):
    parameters = {"type": "object", "properties": {"guest": {"type": "string"}}, "required": ["guest"]}
    tool = {
        "name": "find_booking",
        "description": "Finds a booking",
        "parameters": parameters,
        "returns": {"room": 202},
    }
    asked = case(input="Find the booking of Kim.", must_call="find_booking", must_include="202")
    run = serifu.run(suite(asked, target=target(server, protocol, "tools", stream=stream), tools=[tool]))
    assert statuses(run) == {"a": "PASS"}
    assert turns_of(run)[0].reply.tool_calls == (serifu.ToolCall("find_booking", {"guest": "Kim"}, {"room": 202}),)


@on_each_server
def test_a_judge_is_readable_with_a_schema_and_not_without(target, server):
    def judgements(**params):
        judge = target(server, params={"temperature": 0, "max_tokens": 300, "repeat_penalty": 1.2, **params})
        recorded = case(input=CAPITAL, reply="Paris.", judge="The reply names a city.")
        return [verdict.judgement for verdict in verdicts(serifu.check(suite(recorded, judge=judge)).results[0])]

    (with_schema,) = judgements()
    assert with_schema is not None
    assert judgements(response_format={"type": "text"}) == [None]


@on_each_server
def test_a_simulated_user(target, server):
    simulator = target(server, model="simulator")
    user = {"goal": "Learn the capital of France.", "max_turns": 2, "keep_talking": True}
    steps = [{"user": user, "expect": {"must_include": "Paris"}}]
    run = serifu.run(suite({"id": "a", "turns": steps}, target=target(server), simulator=simulator))
    assert_it_passes_but_for_its_length(run)
    assert [(turn.written_by, turn.input) for turn in turns_of(run)] == [("simulator", CAPITAL)] * 2


def test_a_rasa_bot_keeps_each_conversations_slots(rasa):
    def booking(room):
        recall = {"input": "remind me", "expect": {"equals": f"Your room is {room}."}}
        return {"id": f"room-{room}", "turns": [{"input": f"book room {room}"}, {"input": "show the menu"}, recall]}

    run = serifu.run(suite(booking(202), booking(417), target=rasa))
    assert statuses(run) == {"room-202": "PASS", "room-417": "PASS"}


def test_the_texts_of_a_rasa_card_are_read(rasa):
    cases = (case(word, input="show the menu", must_not_include=word) for word in ("champagne", "whisky"))
    assert statuses(serifu.run(suite(*cases, target=rasa))) == {"champagne": "FAIL", "whisky": "PASS"}


@pytest.mark.parametrize(("heading", "sdk"), [("Vercel's AI SDK", "vercel"), ("AG-UI", "ag_ui")])
def test_the_recipe_for_an_sdk(tmp_path, heading, sdk):
    """Each server validates the history with its SDK. The quick tests replay the bytes that are compared here."""
    with getattr(servers, sdk)(tmp_path) as url:
        assert_an_agent_is_read(recipe(heading, url))
        for scene in SDK_STREAMS:
            said = {"id": "m", "role": "user", "content": scene, "parts": [{"type": "text", "text": scene}]}
            body = {"threadId": "t", "runId": "r", "messages": [said]}
            with urllib.request.urlopen(url, json.dumps(body).encode()) as response:
                assert response.read() == stream_of(sdk, scene)


def run_many(bot, **environment):
    suite(*(case(f"c{n}", must_include="x") for n in range(100)), target=bot)
    return cli("run", env=environment)


@on_each_server
@in_each_protocol
def test_a_wrong_key_stops_the_run(target, server, protocol):
    done = run_many(target(server, protocol), BOT_KEY="sk-not-the-key")
    assert (done.code, "the key was refused" in done.err) == (3, True)
    assert "sk-not-the-key" not in done.out + done.err


@in_each_protocol
def test_a_wrong_model_name_stops_the_run(target, protocol):
    """llama.cpp answers to any name, so only LiteLLM can refuse one."""
    done = run_many(target("litellm", protocol) | {"model": "no-such-model"})
    assert (done.code, "Invalid model name" in done.err) == (3, True)
    assert done.out.count("Invalid model name") < 30
