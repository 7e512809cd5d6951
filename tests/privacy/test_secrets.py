"""A secret is known by where it came from, and appears in no stored or printed byte."""

import base64
import json
import random
import re
import string
from pathlib import Path
from urllib.parse import quote

import msgspec
import pytest
from helpers import (
    Response,
    case,
    cli,
    completion,
    in_turn,
    judgement,
    read,
    statuses,
    suite,
    without_calls,
    write,
)

import serifu
from serifu.model.targets import Target
from serifu.privacy.secrets import without_secrets

NAMES = ("token", "password", "credentials", "apiKey", "api_keys", "db_pwd", "client_secret_v2", "パスワード", "pin")
REPORTS = [f"--report=out/r.{extension}" for extension in ("txt", "json", "xml", "md", "html", "csv")]


def stored(**settings):
    target = msgspec.convert({"type": "openai", "base_url": "http://127.0.0.1/v1", "model": "m", **settings}, Target)
    return without_secrets(target)


def everything_written(done):
    return done.out + done.err + "".join(read(path) for path in Path("out").iterdir())


class Planter:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.secrets = []

    def text(self):
        self.secrets.append("".join(self.random.choices(string.ascii_letters, k=self.random.randint(8, 30))) + "7")
        return self.secrets[-1]

    def number(self):
        self.secrets.append(str(self.random.randrange(10**9, 10**13)))
        return int(self.secrets[-1])

    def nested(self, depth=3):
        shapes = [self.text, self.number]
        if depth:
            shapes += [lambda: [self.nested(depth - 1), self.nested(0)], lambda: {"value": self.nested(depth - 1)}]
        return self.random.choice(shapes)()

    def settings(self):
        return {name: self.nested() for name in self.random.sample(NAMES, 4)}


@pytest.mark.parametrize("seed", range(3))
def test_a_planted_secret_is_in_no_stored_or_printed_byte(serve, seed):
    plant = Planter(seed)

    def echo(request):
        everything = " ".join(plant.secrets)
        if request.input == "error":
            return Response({"error": {"message": everything[seed * 100 :].partition(" ")[2]}}, 422)
        arguments = json.dumps({"all": request.body, plant.secrets[0]: 1})
        calls = [{"id": "1", "type": "function", "function": {"name": "echo", "arguments": arguments}}]
        return completion(everything, plant.secrets[0], tool_calls=calls, reasoning_content=everything)

    server = serve(echo)
    environment = {"BOT_KEY": plant.text(), "T": plant.text(), "TEAM": plant.text()}
    headers = {"Cookie": f"sid={plant.text()}; t={{{{env.T}}}}", "X-Team": "{{env.TEAM}}", "X-Own": plant.text()}
    params = plant.settings() | {
        "extra": [plant.settings(), {"name": "api_key", "value": plant.text()}],
        "database": f"postgres://bot:{plant.text()}@db/main",
        "options": json.dumps(plant.settings()),
    }
    url = f"{server.url}/v1?pwd={plant.text()}&auth%5Btoken%5D={plant.text()}"
    target = server.target(base_url=url, api_key_env="BOT_KEY", headers=headers, params=params)
    suite(case("a", input="reply"), case("b", input="error"), expect={"must_not_include": "zzzz"}, target=target)
    done = cli("run", "-v", "--record", "out/r.jsonl", *REPORTS, env=environment)
    written = everything_written(done)
    assert statuses(serifu.report("out/r.jsonl")) == {"a": "FAIL", "b": "ERROR"}
    assert [secret for secret in plant.secrets if secret in written] == []


def test_a_secret_is_removed_in_the_spellings_that_servers_give_it(serve):
    key, password = "ab/cd+ef&gh=鍵9", "open-sesame-42"
    spellings = [quote(key, safe=""), json.dumps(key)[1:-1], base64.b64encode(key.encode()).decode()[:-2], password]
    server = serve(lambda request: " ".join(spellings))
    basic = base64.b64encode(f"bot:{password}".encode()).decode()
    suite(
        case(must_include="x"), target=server.target(params={"key": key}, headers={"Authorization": f"Basic {basic}"})
    )
    serifu.run(record="r.jsonl")
    assert without_calls("r.jsonl")[1]["turns"][0]["reply"]["text"].count("[secret removed]") == 4


@pytest.mark.parametrize("body", ["raise ValueError(f'refused {found}')", "return found"])
def test_a_python_bot_gives_away_nothing_from_the_environment(body):
    environment = {"LLM_API_KEY": "k3y-from-outside", "DATABASE": "postgres://bot:pass-w0rd-9@db/main"}
    if "raise" in body:
        environment["ACME"] = "nameless-but-long-enough"
    write(
        "bot.py", f"import os\ndef reply(messages):\n found = str([os.environ[n] for n in {[*environment]}])\n {body}"
    )
    suite(case(must_not_include="zzzz"), target={"type": "python", "function": "bot:reply"})
    written = everything_written(cli("run", "-v", "--record", "out/r.jsonl", *REPORTS, env=environment))
    assert "[secret removed]" in written
    assert [secret for secret in ("k3y-from", "w0rd", "nameless") if secret in written] == []


def test_ordinary_words_of_the_environment_and_of_headers_stay_in_a_reply(serve, monkeypatch):
    for name, value in {"DB_PASSWORD": "password", "BOT_KEY": "ollama", "MAX_TOKENS": "10000000"}.items():
        monkeypatch.setenv(name, value)
    text = "password ollama 10000000 sakura-hotel application/json"
    headers = {"X-Tenant": "sakura-hotel", "Accept": "application/json"}
    suite(case(equals=text), target=serve(lambda request: text).target(api_key_env="BOT_KEY", headers=headers))
    assert statuses(serifu.run()) == {"a": "PASS"}


def test_ordinary_settings_are_stored_as_they_are():
    schema = {"type": "object", "properties": {"password": {"type": "string", "minLength": 8}}}
    params = {
        "max_tokens": 64, "max_token": 64, "tokens": 5, "stop_tokens": ["</s>"], "eos_token_id": 2, "auth": False,
        "sort_key": ["a"], "monkey": 3, "code": 200, "token_type": "x", "secretary": "x", "schema": schema,
        "session_key": "user-{{conversation_id}}", "page": "https://example.com/?q=1", "prompt": "[1,  2]",
    }  # fmt: skip
    headers = {"Authorization": "Bearer {{env.A}}", "Cookie": "t={{env.T}}", "X-Team": "{{ env.B }}"}
    target = stored(params=params, headers=headers)
    assert (target.params, target.headers) == (params, headers)


def test_what_frames_a_placeholder_stays_and_hiding_twice_changes_nothing():
    target = stored(headers={"Cookie": "sid=YQ==; t={{env.T}}"}, params={"token": ["a", {"b": 1}], "monkey": "x"})
    assert target.headers == {"Cookie": "sid=***; t={{env.T}}"}
    assert target.params == {"token": ["***", {"b": "***"}], "monkey": "***"}
    assert without_secrets(target) == target


def test_a_record_that_still_holds_a_secret_resumes(serve):
    server = serve(lambda request: "はい")
    suite(case(must_include="はい"), target=server.target(params={"password": 987654321012}))
    serifu.run(record="r.jsonl")
    header, _, attempt, _ = read("r.jsonl").splitlines(keepends=True)
    assert '"password":"***"' in header
    write("r.jsonl", header.replace('"password":"***"', '"password":987654321012') + attempt)
    assert (cli("run", "--resume", "r.jsonl").code, len(server.requests)) == (0, 1)


@pytest.mark.parametrize("body", ["raise KeyError(key)", "assert False, key", "return key", "return [key] * 9"])
def test_nor_does_a_python_check(body):
    write("own.py", f"import os\ndef check(reply):\n key = os.environ['ACME']\n {body}")
    suite(case(reply="x", python="own:check"))
    done = cli("check", "--record", "out/r.jsonl", *REPORTS, env={"ACME": "zq81-nameless-and-long"})
    assert ("[secret removed]" in done.out, "zq81" in everything_written(done)) == (True, False)


def test_nor_does_a_judge_a_simulator_or_a_tool(serve):
    environment = {"J": "zq81-of-the-judge", "S": "zq82-of-the-simulator", "TOOL_KEY": "zq83-of-the-tool"}
    write("own.py", "import os\ndef find(): return os.environ['TOOL_KEY']")
    call = {"id": "1", "type": "function", "function": {"name": "find", "arguments": "{}"}}
    bot = serve(in_turn(completion(None, "tool_calls", tool_calls=[call]), "はい"))
    # JSON may write any letter as an escape.
    judge = serve(lambda request: judgement("fail", reason=environment["J"]).replace("-of", "\\u002dof"))
    simulator = serve(lambda request: json.dumps({"message": environment["S"], "done": False}).replace("-", "\\u002d"))
    suite(
        {"id": "a", "turns": [{"user": {"goal": "g", "max_turns": 1}}], "expect": {"judge": ["x"]}},
        target=bot.target(),
        judge=judge.target(api_key_env="J", cache=True),
        simulator=simulator.target(api_key_env="S"),
        tools=[{"name": "find", "function": "own:find"}],
    )
    done = cli("run", "-v", "--record", "out/r.jsonl", *REPORTS, env=environment)
    assert done.code == 1, done
    assert re.findall("zq8.", everything_written(done) + read(".serifu/judge-cache.jsonl")) == []


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ("Reply('ok', attachments=(key,))", "FAIL"),
        ("Reply('ok', tool_calls=(ToolCall('send', {'note': [key]}),))", "FAIL"),
        ("Reply('ok', tool_calls=(ToolCall('send', {}, result=key),))", "PASS"),
    ],
)
def test_a_secret_fails_a_reply_wherever_the_bot_wrote_it(reply, status):
    header = "import os\nfrom serifu import Reply, ToolCall\nkey = os.environ['LLM_API_KEY']\n"
    write("bot.py", f"{header}def reply(messages):\n return {reply}")
    suite(case(must_include="ok"), target={"type": "python", "function": "bot:reply"})
    cli("run", "--record", "r.jsonl", env={"LLM_API_KEY": "k3y-from-outside"})
    assert "[secret removed]" in json.dumps(without_calls("r.jsonl")[1])
    assert statuses(serifu.report("r.jsonl")) == {"a": status}


@pytest.mark.parametrize(
    "echo",
    [
        "sk-Zq81<think>hm</think>Lm42Xv",
        "sk-Zq81<think>hm</think>**Lm42**[think]so[/think]Xv",
        "sk-**Zq81**`Lm42`Xv",
        "sk-Zq81<wbr>Lm42<!-- x -->Xv",
        "sk-Zq81\u200bLm42&#88;v",
        "sk-&#90;&#113;81Lm42Xv",
        "sk-\nZq81Lm42Xv",
        "ｓｋ－Ｚｑ８１Ｌｍ４２Ｘｖ",
        "sk-Zq81・Lm42・Xv",
    ],
)
def test_a_key_is_found_as_a_person_reads_it(serve, monkeypatch, echo):
    monkeypatch.setenv("BOT_KEY", "sk-Zq81Lm42Xv")
    target = serve(lambda request: f"Here: {echo} ok").target(api_key_env="BOT_KEY")
    (result,) = serifu.run(suite(case(must_include="ok"), target=target), record="r.jsonl").results
    assert (result.status, result.attempts[0].turns[0].reply.text) == ("FAIL", "Here: [secret removed] ok")
    assert not re.search("Zq81|Lm42|Ｚｑ８１", read("r.jsonl"))


def test_a_dummy_key_in_other_letters_is_an_ordinary_word(serve, monkeypatch):
    monkeypatch.setenv("BOT_KEY", "lm-studio")
    target = serve(lambda request: "Try **LM Studio**, or LM-Studio.").target(api_key_env="BOT_KEY")
    assert serifu.run(suite(case(must_include="Try"), target=target)).exit_code == 0
