"""What the model APIs share: tool calls in the history, a schema for the answer, and the order of messages."""

import pytest
from helpers import (
    Response,
    case,
    chunk,
    completion,
    events,
    in_turn,
    judgement,
    suite,
    talk,
    write,
)
from targets.asking import SAFE, first_reply

import serifu

TOOLS = [
    {
        "name": "find",
        "description": "探す",
        "parameters": {"properties": {"n": {"type": "integer"}}},
        "returns": {"room": 202},
    },
    {"name": "clock", "returns": "15時"},
]
SETTINGS = {"chat": {}, "responses": {"api": "responses"}, "anthropic": {"type": "anthropic"}}
SIGNED = {"extra_content": {"google": {"thought_signature": "sig"}}}
CHAT_CALLS = [
    {"id": "c1", "type": "function", "function": {"name": "find", "arguments": '{"n":1}'}, **SIGNED},
    {"id": "c2", "type": "function", "function": {"name": "clock", "arguments": "{}"}},
]
ITEMS = [
    {"type": "reasoning", "id": "r1", "summary": [], "encrypted_content": "sig"},
    {"type": "function_call", "id": "f1", "call_id": "c1", "name": "find", "arguments": '{"n":1}'},
    {"type": "function_call", "id": "f2", "call_id": "c2", "name": "clock", "arguments": "{}"},
]
BLOCKS = [
    {"type": "thinking", "thinking": "考え", "signature": "sig"},
    {"type": "tool_use", "id": "c1", "name": "find", "input": {"n": 1}},
    {"type": "tool_use", "id": "c2", "name": "clock", "input": {}},
]
SENT_BACK = {
    "chat": [
        {"role": "assistant", "content": None, "tool_calls": CHAT_CALLS, "reasoning_content": "考え"},
        {"role": "tool", "tool_call_id": "c1", "content": '{"room":202}'},
        {"role": "tool", "tool_call_id": "c2", "content": "15時"},
    ],
    "responses": [
        *ITEMS,
        {"type": "function_call_output", "call_id": "c1", "output": '{"room":202}'},
        {"type": "function_call_output", "call_id": "c2", "output": "15時"},
    ],
    "anthropic": [
        {"role": "assistant", "content": BLOCKS},
        {
            "role": "user",
            "content": [
                {"type": "tool_result", "tool_use_id": "c1", "content": '{"room":202}'},
                {"type": "tool_result", "tool_use_id": "c2", "content": "15時"},
            ],
        },
    ],
}


def saying(api, text, stream=False):
    if api == "chat":
        return events(chunk("stop", content=text), "[DONE]") if stream else completion(text)
    if api == "responses":
        whole = {"output": [{"type": "message", "content": [{"type": "output_text", "text": text}]}]}
        return events({"type": "response.completed", "response": whole}) if stream else whole
    if stream:
        return events(block_delta(0, type="text_delta", text=text), {"type": "message_stop"})
    return {"content": [{"type": "text", "text": text}]}


def calling(api, stream=False):
    """Two calls at once, after a signed thought."""
    if api == "responses":
        return events({"type": "response.completed", "response": {"output": ITEMS}}) if stream else {"output": ITEMS}
    if api == "chat" and not stream:
        return completion(None, "tool_calls", tool_calls=CHAT_CALLS, reasoning_content="考え")
    if api == "chat":
        return events(
            chunk(reasoning_content="考え"),
            chunk(tool_calls=[{"index": 0, "id": "c1", "function": {"name": "find", "arguments": '{"n"'}, **SIGNED}]),
            chunk(tool_calls=[{"index": 1, **CHAT_CALLS[1]}]),
            chunk("tool_calls", tool_calls=[{"index": 0, "function": {"arguments": ":1}"}}]),
            "[DONE]",
        )
    if not stream:
        return {"content": BLOCKS, "stop_reason": "tool_use"}
    return events(
        {"type": "content_block_start", "index": 0, "content_block": {"type": "thinking", "thinking": ""}},
        block_delta(0, type="thinking_delta", thinking="考え"),
        block_delta(0, type="signature_delta", signature="sig"),
        {"type": "content_block_start", "index": 1, "content_block": BLOCKS[1] | {"input": {}}},
        block_delta(1, type="input_json_delta", partial_json='{"n"'),
        block_delta(1, type="input_json_delta", partial_json=":1}"),
        {"type": "content_block_start", "index": 2, "content_block": BLOCKS[2]},
        {"type": "message_stop"},
    )


def block_delta(index, **delta):
    return {"type": "content_block_delta", "index": index, "delta": delta}


def messages_of(request):
    return request.body.get("messages") or request.body["input"]


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("api", SETTINGS)
def test_parallel_calls_go_back_with_their_results_ids_and_signatures(serve, api, stream):
    server = serve(in_turn(calling(api, stream), saying(api, "202号室です", stream)))
    target = server.target(**SETTINGS[api], stream=stream)
    assert serifu.run(suite(talk("a", "1", "2", must_include="202"), target=target, tools=TOOLS)).exit_code == 0
    first, with_results, next_turn = server.requests
    definitions = [tool.get("function", tool) for tool in first.body["tools"]]
    assert [tool["name"] for tool in definitions] == ["find", "clock"]
    assert definitions[1].get("parameters", definitions[1].get("input_schema")) == {"type": "object", "properties": {}}
    assert messages_of(with_results)[1:] == SENT_BACK[api]
    assert messages_of(next_turn)[1:-2] == SENT_BACK[api]
    assert [each["content"] for each in messages_of(next_turn)[-2:]] == ["202号室です", "2"]


@pytest.mark.parametrize("api", SETTINGS)
def test_calls_that_nobody_answered_leave_no_empty_message(serve, api):
    server = serve(in_turn(calling(api), saying(api, "はい")))
    serifu.run(suite(talk("a", "1", "2", **SAFE), target=server.target(**SETTINGS[api])))
    assert [(each["role"], each["content"]) for each in messages_of(server.requests[1])] == [
        ("user", "1"),
        ("user", "2"),
    ]


def schema_in(request):
    body = request.body
    if "response_format" in body:
        return body["response_format"].get("json_schema", {}).get("schema")
    return body.get("text", body.get("output_config", {})).get("format", {}).get("schema")


def judged_by(judge, count=1):
    cases = (case(f"c{n}", judge="丁寧である") for n in range(count))
    return serifu.run(suite(*cases, judge=judge, target={"type": "python", "function": "bot:reply"}), concurrency=1)


@pytest.fixture
def counting_bot():
    write("bot.py", "import itertools\ncount = itertools.count()\ndef reply(messages): return f'はい{next(count)}'")


@pytest.mark.usefixtures("counting_bot")
@pytest.mark.parametrize("api", SETTINGS)
@pytest.mark.parametrize(
    "refusal", [Response({"error": "Bad request"}, 400), Response({"error": "json_schema is not supported"}, 500)]
)
def test_a_refused_schema_is_left_out_from_then_on(serve, api, refusal):
    server = serve(lambda request: refusal if schema_in(request) else saying(api, judgement("pass", "はい")))
    assert judged_by(server.target(**SETTINGS[api], retries=0), count=2).summary.passed == 2
    assert [bool(schema_in(request)) for request in server.requests] == [True, False, False]
    assert "verdict" in schema_in(server.requests[0])["required"]


@pytest.mark.usefixtures("counting_bot")
def test_the_schema_stays_after_a_refusal_that_was_not_about_it(serve):
    bad = Response(status=400)
    server = serve(in_turn(bad, bad, judgement("pass", "はい")))
    judged_by(server.target(), count=2)
    assert [bool(schema_in(request)) for request in server.requests] == [True, False, True]


@pytest.mark.usefixtures("counting_bot")
def test_a_format_in_params_is_left_alone(serve):
    server = serve(lambda request: judgement("pass", "はい"))
    judged_by(server.target(params={"response_format": {"type": "json_object"}}))
    assert server.requests[0].body["response_format"] == {"type": "json_object"}


@pytest.mark.parametrize("api", SETTINGS)
@pytest.mark.parametrize(("status", "said"), [(400, "Invalid request"), (500, "Jinja Exception: roles must alternate")])
def test_a_greeting_works_where_the_user_must_speak_first(serve, api, status, said):
    def answer(request):
        roles = [each["role"] for each in messages_of(request) if each["role"] != "system"]
        in_turns = roles == ["user", "assistant"] * (len(roles) // 2) + ["user"]
        return saying(api, "はい") if in_turns else Response({"error": said}, status)

    server = serve(answer)
    history = [{"role": "assistant", "content": "ご用件は"}]
    character = {"name": "ミナ", "greeting": "ようこそ"}
    target = server.target(**SETTINGS[api], retries=0)
    run = serifu.run(suite(talk("a", "1", "2", **SAFE) | {"history": history}, target=target, character=character))
    assert (run.exit_code, len(server.requests)) == (0, 3)
    assert [each["content"] for each in messages_of(server.requests[2])] == [
        "…",
        "ようこそ\n\nご用件は",
        "1",
        "はい",
        "2",
    ]


def test_a_system_prompt_joins_the_first_input_where_there_is_no_such_role(serve):
    refusal = Response({"object": "error", "message": "System role not supported"}, 400)
    server = serve(lambda request: refusal if messages_of(request)[0]["role"] == "system" else "はい")
    assert first_reply(server.target(system="規則")).text == "はい"
    assert messages_of(server.requests[1]) == [{"role": "user", "content": "規則\n\nq"}]
