"""promptfoo's providers become targets that run."""

from pathlib import Path
from urllib.parse import unquote

import pytest
from authoring.importers.importing import imported
from helpers import cli, completion, in_turn, judgement, read, write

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
        ("groq:llama", {"base_url": "https://api.groq.com/openai/v1", "api_key_env": "GROQ_API_KEY"}),
        ("openrouter:a/b:free", {"model": "a/b:free", "api_key_env": "OPENROUTER_API_KEY"}),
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


FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.mark.parametrize(
    ("query", "settings", "sent"),
    [
        ("?v=2&say={{prompt | urlencode}}", {"method": "GET"}, ("/?v=2&say=こんにちは", None)),
        ("", {"method": "get", "queryParams": {"say": "{{q}}"}}, ("/?say=こんにちは", None)),
        ("", {"headers": FORM, "body": "say={{ prompt }}&v=2"}, ("/", {"say": ["こんにちは"], "v": ["2"]})),
    ],
)
def test_a_provider_that_sends_a_query_or_a_form_runs_live(serve, query, settings, sent):
    server = serve(lambda request: {"text": "はい"})
    target_of({"id": "http", "config": {"url": f"{server.url}/{query}", "transformResponse": "json.text", **settings}})
    assert cli("run", "out.yaml").code == 0
    assert [(unquote(each.path), each.body) for each in server.requests] == [sent]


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
        ({"id": "http://127.0.0.1:8000", "config": {"method": "PUT"}}, "nor a query by GET"),
        (
            {"id": "http://127.0.0.1:8000", "config": {"body": {"q": "{{prompt}}", "to": "{{lang | upper}}"}}},
            "{{lang | upper}}",
        ),
        ({"id": "http", "config": {"url": "{{env.UNSET_URL}}", "body": {"q": "{{prompt}}"}}}, "UNSET_URL is not set"),
        ("openai:chat:{{env.UNSET_MODEL}}", "UNSET_MODEL is not set"),
        ({"id": "http", "config": {"request": "nonsense"}}, '"request"'),
        (
            {
                "id": "http://127.0.0.1:8000",
                "config": {"body": {"q": "{{prompt}}"}, "transformResponse": "({output: json.a, error: json.b})"},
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


def http(url="http://127.0.0.1:8000", **settings):
    return {"id": "http", "config": {"url": url, "body": {"q": "{{prompt}}"}} | settings}


@pytest.mark.parametrize(
    "transform",
    [
        "json.a.b.trim()",
        "json?.a?.b ?? 'no answer'",
        "json.a.b || text || json",
        "JSON.parse(text).a.b",
        "// the answer\nreturn json.a.b;",
        "(data, text) => {\n  return data.a.b;\n}",
        "function (data) { return { output: data.a.b } }",
        "(json) => ({\n  output: json.a.b,\n  metadata: { links: json.links || [] }\n})",
    ],
)
def test_a_transform_that_only_picks_a_value_becomes_a_path(transform):
    assert target_of(http(transformResponse=transform))[0].reply == "a.b"


def test_a_transform_of_the_whole_output_becomes_the_path():
    target, notes = target_of(http(transformResponse="json"), defaultTest={"options": {"transform": "output.answer"}})
    assert (target.reply, notes) == ("answer", "")


def test_an_address_comes_from_the_environment_and_a_secret_does_not(serve):
    server = serve(lambda request: {"a": "はい"})
    headers = {"Authorization": "Bearer {{ env.APP_KEY }}"}
    good = http("{{ env.BOT_URL }}/chat", headers=headers, transformResponse="json.a")
    file = config(good, http(server.url + "/{{env.APP_KEY}}"), http("{{env.OTHER_URL}}"))
    env = {"BOT_URL": server.url, "APP_KEY": "planted-1", "OTHER_URL": "http://me:planted-2@127.0.0.1:8000"}
    done = cli("import", "promptfoo", file, "-o", "out.yaml", env=env)
    assert "planted" not in done.err + read("out.yaml")
    assert "BOT_URL is written into the suite" in done.err
    assert cli("run", "out.yaml", env=env).code == 0
    assert [(each.path, each.headers["Authorization"]) for each in server.requests] == [("/chat", "Bearer planted-1")]


def test_a_raw_request_runs_live(serve):
    server = serve(lambda request: {"a": "はい"})
    host = server.url.removeprefix("http://")
    write("raw.txt", f"POST /ask HTTP/1.1\nHost: {host}\nContent-Length: 3\nX-App: 1\n\n" + '{"q": "{{prompt}}"}')
    target_of({"id": "http", "config": {"request": "file://raw.txt", "transformResponse": "json.a"}})
    assert cli("run", "out.yaml").code == 0
    assert [(each.path, each.headers["X-App"], each.body) for each in server.requests] == [
        ("/ask", "1", {"q": "こんにちは"})
    ]


@pytest.mark.parametrize("prompts", [None, ["unused"], ["{{prompt}}"]])
def test_a_body_without_the_prompt_takes_its_input_from_a_variable(serve, prompts):
    server = serve(lambda request: {"a": "はい"})
    body = {"image": "{{image}}", "tone": "{{ tone | default('calm') }}", "question": "{{question}}"}
    tests = [{"vars": {"question": "a", "link": "x"}}, {"vars": {"question": "b", "image": "file://b.png"}}]
    _, notes = target_of(http(server.url, body=body, transformResponse="json.a"), prompts=prompts, tests=tests)
    assert "case test_2: this test needs another value of image or tone" in notes
    assert "test_2: SKIP" in cli("run", "out.yaml").out
    assert [each.body for each in server.requests] == [{"image": "", "tone": "calm", "question": "a"}]


def test_a_variable_is_read_from_a_text_file():
    write("rules.txt", "返品は14日以内。\n")
    tests = [{"vars": {"rules": "file://rules.txt"}}]
    (case,), _ = imported("promptfoo", config(prompts=["{{rules}}{{ q | default('質問') }}"], tests=tests))
    assert case.input == "返品は14日以内。質問"


def test_a_rubric_with_no_model_to_judge_it_says_what_to_do():
    default = {"assert": [{"type": "llm-rubric", "value": "is kind"}], "options": {"provider": "python:grade.py"}}
    _, notes = target_of(http(transformResponse="json.a"), defaultTest=default)
    assert 'add a "judge" to run live' in notes
    assert "pass --no-judge" in notes
