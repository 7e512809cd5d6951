"""However a response is damaged, the run goes on, and its record can be read again."""

import random

import pytest
from helpers import Response, completion, events, suite, talk
from targets.asking import SAFE

import serifu

ODD_VALUES = [None, "", " ", "x", "error", "_call", "CALL ", 0, -1, 1.5, 10**30, True, [], [None], [[]], {}, {"x": {}}]
CALL = {"id": "c", "index": 0, "function": {"name": "find", "arguments": "{}"}, "extra_content": {"x": 1}}
ITEMS = [
    {"type": "reasoning", "summary": [{"text": "考え"}]},
    {"type": "message", "content": [{"type": "output_text", "text": "はい"}]},
    {"type": "function_call", "call_id": "c", "name": "find", "arguments": "{}"},
    {"type": "web_search_call", "call_id": "d", "action": {"query": "x"}},
]
BLOCKS = [{"type": "text", "text": "はい"}, {"type": "tool_use", "id": "c", "name": "find", "input": {}}]
LOG = {"id": "1", "label": "CALL find", "data": {"output": {"tool_call_name": "find", "tool_responses": [{}]}}}
TOKENS = {"input_tokens": 1, "output_tokens": 2}
PATHS = {"reply": "text", "tool_calls": "calls", "sources": "docs", "usage": {name: name for name in TOKENS}}
# By service: its settings, and its response or the events of its stream.
SAMPLES = {
    "chat": ({}, completion("はい", tool_calls=[CALL], reasoning="考え", reasoning_details=[{"x": 1}])),
    "responses": ({"api": "responses"}, {"output": ITEMS, "usage": TOKENS, "status": "completed"}),
    "responses stream": (
        {"api": "responses", "stream": True},
        [
            {"type": "response.output_text.delta", "delta": "はい"},
            {"type": "response.output_item.done", "item": ITEMS[2]},
            {"type": "response.completed", "response": {"output": [], "usage": TOKENS}},
        ],
    ),
    "anthropic": ({"type": "anthropic"}, {"content": BLOCKS, "usage": TOKENS, "stop_reason": "tool_use"}),
    "anthropic stream": (
        {"type": "anthropic", "stream": True},
        [
            {"type": "content_block_start", "index": 0, "content_block": BLOCKS[1]},
            {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": "{}"}},
            {"type": "content_block_delta", "index": 1, "delta": {"type": "text_delta", "text": "はい"}},
            {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": TOKENS},
            {"type": "message_stop"},
        ],
    ),
    "dify": (
        {"type": "dify", "stream": True},
        [
            {"event": "node_finished", "data": {"node_type": "tool", "title": "find", "inputs": {}}},
            {"event": "node_finished", "data": {"node_type": "agent", "execution_metadata": {"agent_log": [LOG]}}},
            {"event": "agent_thought", "tool": "find", "tool_input": "{}", "observation": "x"},
            {"event": "message", "answer": "はい", "conversation_id": "c"},
            {"event": "message_end", "metadata": {"retriever_resources": [{"content": "x"}]}},
        ],
    ),
    "rasa": ({"type": "rasa"}, [{"text": "はい", "buttons": [{"title": "x", "payload": "/x"}], "custom": {"a": [1]}}]),
    "http": (
        {"type": "http", "body": {"q": "{{input}}"}, "stream": True, "done": "docs", **PATHS},
        [{"text": "はい", "calls": [CALL]}, {"calls": {"id": "c", "result": 1}, "docs": ["x"], **TOKENS}],
    ),
}


def damaged(data, rng):
    if rng.random() < 0.04:
        return rng.choice(ODD_VALUES)
    if isinstance(data, dict):
        return {key: damaged(value, rng) for key, value in data.items() if rng.random() > 0.03}
    return [damaged(item, rng) for item in data] if isinstance(data, list) else data


@pytest.mark.parametrize("service", SAMPLES)
def test_damage_is_at_worst_an_error_of_its_turn(serve, service):
    settings, sample = SAMPLES[service]
    rng = random.Random(service)

    def answer(request):
        if settings.get("stream"):
            return events(*(damaged(event, rng) for event in sample))
        return Response(damaged(sample, rng))

    takes_tools = settings.get("type", "openai") in ("openai", "anthropic")
    tools = {"tools": [{"name": "find", "returns": "x"}]} if takes_tools else {}
    cases = (talk(f"c{n}", "1", "2", **SAFE) for n in range(100))
    server = serve(answer)
    run = serifu.run(suite(*cases, target=server.target(**settings, retries=0), **tools), concurrency=1)
    turns = [turn for result in serifu.report(run.record).results for turn in result.attempts[0].turns]
    assert len(server.requests) > 100
    assert any(turn.error for turn in turns)
    assert any(turn.reply and turn.reply.text == "はい" for turn in turns)


def test_a_response_that_is_nested_too_deeply_is_an_error(serve):
    deep = Response(b'{"text": "ok", "docs": ' + b"[" * 20_000 + b"]" * 20_000 + b"}")
    target = serve(lambda request: deep).target("http", body={"q": "{{input}}"}, reply="text", sources="docs")
    assert serifu.run(suite(talk("a", "1", **SAFE), target=target)).exit_code == 3
