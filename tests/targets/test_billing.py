"""The cost is what the service bills, however it counts its tokens."""

import json

import pytest
from helpers import calling, case, cli, completion, events, in_turn, read, suite
from targets.asking import SAFE, first_reply
from targets.test_responses import response, said

import serifu

PRICE = {"input": 10_000, "output": 100_000, "cached_input": 1_000}
CHAT = {"prompt_tokens": 100, "completion_tokens": 2, "total_tokens": 110}
ANTHROPIC = {"input_tokens": 20, "cache_read_input_tokens": 80, "output_tokens": 10}
TEXT = {"type": "text", "text": "はい"}
PATHS = {"input_tokens": "i", "output_tokens": "o", "cached_input_tokens": "c", "total_tokens": "t"}


@pytest.mark.parametrize(
    ("settings", "answer"),
    [
        ({}, completion("はい") | {"usage": CHAT | {"prompt_tokens_details": {"cached_tokens": 80}}}),
        ({}, completion("はい") | {"usage": CHAT | {"prompt_cache_hit_tokens": 80}}),
        (
            {"api": "responses"},
            response(
                said("はい"),
                usage={"input_tokens": 100, "output_tokens": 10, "input_tokens_details": {"cached_tokens": 80}},
            ),
        ),
        ({"type": "anthropic"}, {"content": [TEXT], "usage": ANTHROPIC}),
        (
            {"type": "anthropic", "stream": True},
            events(
                {"type": "message_start", "message": {"content": [TEXT], "usage": ANTHROPIC | {"output_tokens": 1}}},
                {"type": "message_delta", "usage": {"output_tokens": 10}},
                {"type": "message_stop"},
            ),
        ),
        (
            {"type": "http", "body": {"q": "{{input}}"}, "reply": "text", "usage": PATHS},
            {"text": "はい", "i": 100, "o": 2, "c": 80, "t": 110},
        ),
    ],
)
def test_thinking_and_cached_input_are_counted(serve, settings, answer):
    assert first_reply(serve(lambda request: answer).target(**settings)).usage == serifu.Usage(100, 10, 80)


@pytest.mark.parametrize(("price", "cost"), [(PRICE, 2.56), ({"input": 10_000, "output": 100_000}, 4)])
def test_the_cost_of_a_tool_loop_holds_in_its_record(serve, price, cost):
    usage = {"usage": CHAT | {"prompt_tokens_details": {"cached_tokens": 80}}}
    server = serve(in_turn(calling(("find", {})) | usage, completion("はい") | usage))
    suite(case(**SAFE), target=server.target(price=price), tools=[{"name": "find", "returns": "x"}])
    assert cli("run", "--record", "r.jsonl").code == 0
    assert cli("report", "r.jsonl", "--report", "r.json").code == 0
    assert f'"USD": {float(cost)}' in json.dumps(json.loads(read("r.json")))
