"""OpenAI's Responses API. The whole conversation is sent each time, so the server need keep nothing."""

from typing import Any

from msgspec import Struct

from serifu.model.conversation import CallStatus, Reply, Tool, ToolCall, Usage
from serifu.model.targets import OpenAI
from serifu.model.templates import as_text
from serifu.targets.base import Conversation, tool_call, without_answer
from serifu.targets.bodies import broke_off, convert, decode
from serifu.targets.citations import cited_in
from serifu.targets.history import Outgoing, call_id, remember_calls
from serifu.targets.model_api import ModelBot, Schema, parameters_of, usage_of, with_tools, with_user
from serifu.targets.openai.azure import deployment_in, key_headers, responses_url
from serifu.targets.openai.completion import InputDetails
from serifu.targets.refusals import reported
from serifu.text.folding import is_blank

_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")
_RUN_BY_THE_CLIENT = ("custom_tool_call", "computer_call", "local_shell_call", "apply_patch_call")


class _Part(Struct):
    type: str = ""
    text: str | None = None
    refusal: str | None = None
    annotations: Any = None


class _Item(Struct):
    """One item of the output: a message, a thought, or a call."""

    type: str = "message"
    content: list[_Part] | None = None
    summary: list[_Part] | None = None
    name: str | None = None
    arguments: Any = None
    input: Any = None
    action: Any = None
    output: Any = None
    outputs: Any = None
    results: Any = None
    queries: Any = None
    code: Any = None
    error: Any = None
    status: str | None = None
    phase: str | None = None


class _Usage(Struct):
    input_tokens: int | None = None
    output_tokens: int | None = None
    total_tokens: int | None = None
    input_tokens_details: InputDetails | None = None

    def as_billed(self) -> Usage | None:
        cached = (self.input_tokens_details or InputDetails()).cached_tokens
        return usage_of(self.input_tokens, self.output_tokens, total=self.total_tokens, cached=cached)


class _Incomplete(Struct):
    reason: str | None = None


class _Response(Struct):
    output: list[dict[str, Any]] | None = None
    model: str | None = None
    status: str | None = None
    incomplete_details: _Incomplete | None = None
    usage: _Usage | None = None
    error: Any = None


class _Event(Struct):
    type: str = ""
    response: _Response | None = None
    item: dict[str, Any] | None = None
    delta: Any = None
    error: Any = None
    code: Any = None
    message: Any = None


class Client(ModelBot):
    def __init__(self, target: OpenAI) -> None:
        self._target = target
        self._model = deployment_in(target.base_url) or target.model
        super().__init__(target, responses_url(target.base_url))

    def own_headers(self, key: str | None) -> dict[str, str]:
        return key_headers(self._target.base_url, key)

    def params_set_format(self) -> bool:
        text = self._target.params.get("text", {})
        return not isinstance(text, dict) or "format" in text

    async def ask(self, messages: list[Outgoing], schema: Schema | None, conversation: Conversation) -> Reply:
        sent = [item for each in messages for item in _as_sent(each)]
        body: dict[str, Any] = {"model": self._model, "input": sent, **self._target.params}
        body = with_tools(with_user(body, conversation), [_definition(tool) for tool in conversation.tools])
        if schema is not None:
            described = {"type": "json_schema", "name": "answer", "strict": True, "schema": schema}
            body["text"] = {**body.get("text", {}), "format": described}
        if self._target.stream:
            response = await self._streamed({**body, "stream": True}, conversation)
        else:
            response = decode(await self.post(body, conversation), _Response)
        return _reply(response, conversation)

    async def _streamed(self, body: object, conversation: Conversation) -> _Response:
        items: list[dict[str, Any]] = []
        text: list[str] = []
        async with self.stream(body, conversation) as events:
            async for data in events:
                if data.strip() == b"[DONE]":
                    break
                event = decode(data, _Event)
                if event.type == "error" or event.error:
                    raise reported(event.error or f"{event.code}: {event.message}", status=event.code)
                if event.type == "response.output_item.done" and event.item:
                    items.append(event.item)
                elif event.type in ("response.output_text.delta", "response.refusal.delta"):
                    text.append(as_text(event.delta))
                    conversation.arrivals.add(text[-1])
                elif event.type in _LAST_EVENTS:
                    return _ended(event, items, "".join(text))
        raise broke_off()


def _ended(last: _Event, items: list[dict[str, Any]], text: str) -> _Response:
    """The last event should repeat the whole output, but not every server's does."""
    response = last.response or _Response()
    if last.type != "response.completed" or not response.status:
        response.status = last.type.removeprefix("response.")
    response.output = response.output or items
    if text and not any(item.get("type", "message") == "message" for item in response.output):
        response.output.append({"type": "message", "role": "assistant", "content": [_output_text(text)]})
    return response


def _output_text(text: str) -> dict[str, str]:
    return {"type": "output_text", "text": text}


def _definition(tool: Tool) -> dict[str, Any]:
    # This API is strict unless told otherwise, which would make every optional argument required.
    described = {"name": tool.name, "description": tool.description, "parameters": parameters_of(tool)}
    return {"type": "function", **described, "strict": False}


def _as_sent(message: Outgoing) -> list[dict[str, Any]]:
    spoken = {"type": "message", "role": message.role, "content": message.content}
    if not message.calls:
        return [spoken]
    items: list[dict[str, Any]]
    if message.original:
        answered = {call.id for call in message.calls}
        items = [item for item in message.original if "call_id" not in item or as_text(item["call_id"]) in answered]
    else:
        items = [spoken] if message.content.strip() else []
        for call in message.calls:
            arguments = as_text(call.arguments)
            items.append({"type": "function_call", "call_id": call.id, "name": call.name, "arguments": arguments})
    results = [{"type": "function_call_output", "call_id": call.id, "output": call.result} for call in message.calls]
    return items + results


def _reply(response: _Response, conversation: Conversation) -> Reply:
    if response.error:
        raise reported(response.error)
    texts: list[str] = []
    commentary: list[str] = []
    has_answered = False
    thoughts: list[str] = []
    calls: list[ToolCall] = []
    ids: list[str | None] = []
    items = [convert(original, _Item) for original in response.output or ()]
    for item, original in zip(items, response.output or (), strict=True):
        if item.type == "message":
            text = "".join(part.text or part.refusal or "" for part in item.content or ())
            if item.phase == "commentary":
                commentary.append(text)
            else:
                texts.append(text)
                has_answered = has_answered or not is_blank(text)
        elif item.type == "reasoning":
            thoughts += [part.text for part in item.content or item.summary or () if part.text]
        elif item.type == "function_call" and item.name:
            original["call_id"] = as_text(original.get("call_id")) or call_id(conversation, len(ids))
            calls.append(tool_call(item.name, item.arguments, status="failed" if item.status == "failed" else None))
            ids.append(original["call_id"])
        elif item.type.endswith("_call") or item.type == "mcp_approval_request":
            calls.append(_other_call(item, conversation))
            ids.append(None)
            has_answered = False
    remember_calls(conversation, ids, response.output)
    cut_by = response.incomplete_details.reason if response.incomplete_details else None
    reply = Reply(
        text="\n".join(filter(None, texts)),
        tool_calls=tuple(calls),
        thought="\n".join(thoughts),
        model=response.model or "",
        finish_reason=cut_by or response.status or "",
        usage=response.usage.as_billed() if response.usage else None,
        # A user may see commentary, so what is forbidden counts there too. But it is not the answer.
        attachments=tuple(filter(None, commentary)),
    )
    reply = _with_sources(reply, items)
    return reply if has_answered or any(call.is_waiting for call in calls) else without_answer(reply)


def _with_sources(reply: Reply, items: list[_Item]) -> Reply:
    """What a search found, if the request asked to be told, and then what the text cites."""
    searches = [item for item in items if item.type in ("file_search_call", "web_search_call")]
    lists = [item.results for item in searches] + [part.annotations for item in items for part in item.content or ()]
    sources = dict.fromkeys(source for citations in lists for source in cited_in(citations))
    return reply.citing(sources) if sources or searches else reply


def _other_call(item: _Item, conversation: Conversation) -> ToolCall:
    """A call that serifu does not answer, such as a web search or an MCP tool, which the server runs itself."""
    name = item.name or item.type.removesuffix("_call") or item.type
    own_fields = {key: value for key, value in (("queries", item.queries), ("code", item.code)) if value}
    arguments = item.arguments or item.input or item.action or own_fields
    if item.type in _RUN_BY_THE_CLIENT and not conversation.tools:
        return tool_call(name, arguments)  # It waits for its result, so no answer is due yet.
    result = item.output or item.outputs or item.results or as_text(item.error)
    return tool_call(name, arguments, result, _status_of(item))


def _status_of(call: _Item) -> CallStatus | None:
    if call.type == "mcp_approval_request":
        return "awaiting_approval"
    return "failed" if call.error or call.status not in (None, "completed") else None
