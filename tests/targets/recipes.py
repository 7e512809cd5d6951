"""The recipes of docs/targets.md, and what an agent built with an SDK must give through its recipe."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import yaml
from helpers import ROOT, case, read, statuses, suite

import serifu

SDK_STREAMS = ("hello", "refund", "silent", "stopped", "broken")


def recipe(heading, server_url):
    block = re.search(rf"### {re.escape(heading)}\n.*?```yaml target\n(.*?)```", read(ROOT / "docs/targets.md"), re.S)
    target = yaml.safe_load(block[1])
    key = "url" if "url" in target else "base_url"
    return target | {key: server_url + urlsplit(target[key]).path, "retries": 0}


def stream_of(sdk, scene):
    """The bytes that the server in tests/slow/real sends."""
    return (Path(__file__).parent / "streams" / f"{sdk}-{scene}.sse").read_bytes()


def assert_an_agent_is_read(target):
    refund = {"name": "refund", "arguments": {"order": 2}}
    turns = [
        {"input": "hello", "expect": {"equals": "こんにちは", "must_not_call": "refund"}},
        {"input": "refund", "expect": {"must_include": "返金しました", "must_call": [refund]}},
    ]
    faults = ("silent", "stopped", "broken")
    cases = [{"id": "talk", "turns": turns}, case("ban", input="refund", must_not_call=[refund])]
    cases += [case(scene, input=scene, must_not_include="禁止") for scene in faults]
    run = serifu.run(suite(*cases, target=target))
    assert statuses(run) == {"talk": "PASS", "ban": "FAIL", **dict.fromkeys(faults, "ERROR")}
    assert run.results[0].attempts[0].turns[1].reply.tool_calls == (serifu.ToolCall("refund", {"order": 2}, "done"),)
