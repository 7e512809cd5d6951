"""promptfoo's providers become targets that run."""

from pathlib import Path

import pytest
from helpers import cli, completion, in_turn, judgement, read, write
from suites.importers.importing import imported

import serifu


def config(*providers, **rest):
    tests = [{"vars": {"q": "こんにちは"}, "assert": [{"type": "contains", "value": "はい"}]}]
    return write("p.yaml", {"prompts": ["{{q}}"], "providers": list(providers), "tests": tests} | rest)


def target_of(provider, **rest):
    _, notes = imported("promptfoo", config(provider, **rest))
    return serifu.load("out.yaml").settings.target, notes


def test_an_openai_provider_runs_live(serve):
    server = serve(lambda request: "はい")
    settings = {"apiBaseUrl": f"{server.url}/v1", "apiKey": "{{ env.MY_KEY }}", "top_p": 0.5, "passthrough": {"n": 1}}
    _, notes = target_of({"id": "openai:chat:ft:small:1", "config": settings})
    assert (notes, cli("run", "out.yaml", env={"MY_KEY": "k-12345678"}).code) == ("", 0)
    (request,) = server.requests
    assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions", "Bearer k-12345678")
    assert request.body.items() >= {"model": "ft:small:1", "temperature": 0, "top_p": 0.5, "n": 1}.items()


@pytest.mark.parametrize(
    ("provider", "wanted"),
    [
        ("openai:gpt-4o-mini", {"base_url": "https://api.openai.com/v1", "api_key_env": "OPENAI_API_KEY"}),
        ({"openai:o3": {"config": {"temperature": 1, "max_tokens": 9}}}, {"model": "o3", "params": {}}),
        (
            {"id": "openai:responses:gpt-5", "config": {"reasoning_effort": "low", "apiHost": "llm.example.com"}},
            {"api": "responses", "params": {"reasoning": {"effort": "low"}}, "base_url": "https://llm.example.com/v1"},
        ),
        ({"id": "openai:chat", "config": {"model": "m", "apiKeyRequired": False}}, {"model": "m", "api_key_env": None}),
        (
            {"id": "anthropic:messages:claude-x", "config": {"max_tokens": 64}},
            {"base_url": "https://api.anthropic.com/v1", "model": "claude-x", "params": {"max_tokens": 64}},
        ),
    ],
)
def test_a_model_provider_keeps_its_settings(provider, wanted):
    target, notes = target_of(provider)
    assert ({key: getattr(target, key) for key in wanted}, notes) == (wanted, "")


@pytest.mark.parametrize(
    "transform", ["json.data[0].text", "(body) => body?.data[0]['text']", "json.missing || json.data[0].text;"]
)
@pytest.mark.parametrize("body", [{"say": "{{ prompt }}"}, {"say": "{{q}}"}, '{"say": {{prompt | dump}}}'])
def test_an_http_provider_runs_live(serve, transform, body):
    server = serve(lambda request: {"data": [{"text": "はい"}]})
    settings = {"url": f"{server.url}/chat", "method": "post", "body": body, "queryParams": {"v": 2}}
    target_of({"id": "http", "config": settings | {"transformResponse": transform}})
    assert cli("run", "out.yaml").code == 0
    assert [(each.path, each.body) for each in server.requests] == [("/chat?v=2", {"say": "こんにちは"})]


def test_a_chat_prompt_reaches_an_http_provider_as_messages(serve):
    server = serve(lambda request: completion("はい"))
    settings = {"body": {"messages": "{{prompt}}"}, "transformResponse": "json.choices[0].message.content"}
    prompt = '[{"role": "system", "content": "規則"}, {"role": "user", "content": "{{q}}"}]'
    target_of({"id": server.url, "config": settings}, prompts=[prompt])
    assert cli("run", "out.yaml").code == 0
    assert [message["content"] for message in server.requests[0].body["messages"]] == ["規則", "こんにちは"]


def test_a_secret_that_is_written_out_is_neither_copied_nor_printed():
    url, body = "http://127.0.0.1:8000/chat", {"q": "{{prompt}}"}
    providers = [
        {"id": "openai:gpt-4o", "config": {"apiKey": "planted-1"}},
        {"id": url, "label": "own bot", "config": {"body": body, "headers": {"Authorization": "Bearer planted-2"}}},
        {"id": url, "config": {"body": body | {"auth": {"password": "planted-3"}}}},
        {"id": f"{url}?api_key=planted-4", "config": {"body": body}},
        {"id": f"{url}?key=planted-5", "config": {"body": body}},
        {"id": "http://me:planted-6@127.0.0.1:8000", "config": {"body": body}},
        {"id": "openai:gpt-4o", "config": {"passthrough": {"api_key": "planted-7"}}},
    ]
    _, notes = imported("promptfoo", config(*providers))
    assert "planted" not in notes + read("out.yaml")
    targets = serifu.load("out.yaml").targets
    assert list(targets) == ["gpt-4o", "own_bot"]
    assert targets["own_bot"].headers == {"Authorization": "Bearer {{env.BOT_AUTHORIZATION}}"}
    assert (notes.count("NOT IMPORTED"), notes.count("was not copied")) == (5, 2)


@pytest.mark.parametrize(
    ("provider", "cause"),
    [
        ("echo", "only OpenAI and Anthropic"),
        ("openai:embedding:small", "only OpenAI and Anthropic"),
        ("file://missing.yaml", "missing.yaml"),
        ({"id": "openai:gpt-4o", "transform": "output.trim()"}, '"transform"'),
        ({"id": "http://127.0.0.1:8000", "config": {"method": "GET"}}, "JSON by POST"),
        ({"id": "http://127.0.0.1:8000", "config": {"body": {"q": "{{prompt}}", "to": "{{lang}}"}}}, "{{lang}}"),
        (
            {
                "id": "http://127.0.0.1:8000",
                "config": {"body": {"q": "{{prompt}}"}, "transformResponse": "json.a.trim()"},
            },
            '"transformResponse"',
        ),
    ],
)
def test_another_provider_is_listed_with_the_cause(provider, cause):
    target, notes = target_of(provider)
    assert target is None
    assert notes.startswith("NOT IMPORTED: p.yaml:")
    assert cause in notes


@pytest.mark.parametrize("grader", ["grader", None])
def test_a_rubric_gets_a_judge(serve, grader):
    server = serve(lambda request: "はい" if request.input == "こんにちは" else judgement("pass", "はい"))
    settings = {"apiBaseUrl": f"{server.url}/v1", "apiKeyRequired": False}
    write("providers.yaml", [{"id": "openai:chat:bot", "config": settings}])
    default = {"assert": [{"type": "llm-rubric", "value": "is kind"}]}
    if grader:
        default["options"] = {"provider": {"id": "openai:chat:grader", "config": settings}}
    _, notes = target_of("file://providers.yaml", defaultTest=default)
    assert ("is the judge too" in notes) == (grader is None)
    assert cli("run", "out.yaml").code == 0
    assert [each.body["model"] for each in server.requests] == ["bot", grader or "bot"]


def test_a_variable_fills_an_http_body_only_if_every_test_agrees_on_it():
    tests = [{"vars": {"q": text, "lang": "ja", "mood": text * 2, "apiToken": "planted"}} for text in "ab"]

    def target_with(name):
        Path("out.yaml").unlink(missing_ok=True)
        body = {"q": "{{q}}", "other": "{{" + name + "}}"}
        return target_of({"id": "http://127.0.0.1:8000", "config": {"body": body}}, tests=tests)

    target, notes = target_with("lang")
    assert target.body == {"q": "{{input}}", "other": "ja"}
    assert "all its JSON is graded" in notes
    assert target_with("mood")[0] is target_with("apiToken")[0] is None


@pytest.mark.parametrize("player", ["player", None])
def test_a_simulated_user_runs_live(serve, player):
    bot_system = {"role": "system", "content": "You sell tickets."}
    lines = in_turn('{"message": "Two, please", "done": false}', '{"message": "", "done": true}')
    server = serve(lambda request: "Booked" if request.body["messages"][0] == bot_system else lines(request))
    settings = {"apiBaseUrl": f"{server.url}/v1", "apiKeyRequired": False}
    user = {"maxTurns": 3, "initialMessages": [{"role": "user", "content": "To {{city}}"}]}
    if player:
        user["userProvider"] = {"id": "openai:chat:player", "config": settings}
    assertions = [{"type": "contains", "value": "Booked"}, {"type": "starts-with", "value": "User:"}]
    file = config(
        {"id": "openai:chat:bot", "config": settings},
        prompts=[bot_system["content"]],
        defaultTest={"provider": {"id": "promptfoo:simulated-user", "config": user}},
        tests=[{"vars": {"city": "Kyoto", "instructions": "Buy two tickets to {{city}}"}, "assert": assertions}],
    )
    (found,), notes = imported("promptfoo", file)
    assert (found.turns[1].user.goal, found.turns[1].user.max_turns) == ("Buy two tickets to Kyoto", 3)
    assert (found.overall.must_include, notes.count("NOT IMPORTED")) == (("Booked",), 1)
    assert cli("run", "out.yaml").code == 0
    assert [each.body["model"] for each in server.requests] == ["bot", player or "bot"] * 2
    assert [each.input for each in server.requests[::2]] == ["To Kyoto", "Two, please"]
