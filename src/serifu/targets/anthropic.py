"""Anthropic's Messages API."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from serifu.model.conversation import Reply, Tool, ToolCall, Usage
from serifu.model.targets import Anthropic
from serifu.model.templates import as_text
from serifu.targets.base import Conversation, tool_call, without_answer
from serifu.targets.bodies import broke_off, convert, decode
from serifu.targets.citations import cited_in
from serifu.targets.history import Outgoing, call_id, remember_calls
from serifu.targets.model_api import ModelBot, Schema, parameters_of, usage_of, with_tools, with_user
from serifu.targets.network import endpoint
from serifu.targets.refusals import reported
from serifu.text.folding import is_blank

DEFAULT_MAX_TOKENS = 4096
MAX_PAUSES = 8


class _Block(Struct):
    type: str = ""
    text: str = ""
    thinking: str = ""
    id: str = ""
    name: str = ""
    input: Any = None
    tool_use_id: str = ""
    content: Any = None
    is_error: bool | None = None
    citations: Any = None


class _Delta(Struct):
    """A change to a content block, or to the message."""

    type: str = ""
    text: str = ""
    thinking: str = ""
    signature: str = ""
    partial_json: str = ""
    citation: Any = None
    stop_reason: str | None = None


class _Usage(Struct):
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    cache_read_input_tokens: int | None = None

    @property
    def all_input(self) -> int | None:
        counts = (self.input_tokens, self.cache_creation_input_tokens, self.cache_read_input_tokens)
        given = [count for count in counts if count is not None]
        return sum(given) if given else None

    def as_billed(self) -> Usage | None:
        return usage_of(self.all_input, self.output_tokens, cached=self.cache_read_input_tokens)


class _Message(Struct):
    content: list[dict[str, Any]] = []
    """Plain data, since thinking blocks must go back unchanged."""
    model: str = ""
    stop_reason: str | None = None
    usage: _Usage | None = None
    error: Any = None


class _Event(Struct):
    type: str
    index: int = 0
    message: _Message | None = None
    content_block: dict[str, Any] | None = None
    delta: _Delta | None = None
    usage: _Usage | None = None
    error: Any = None


class Client(ModelBot):
    def __init__(self, target: Anthropic) -> None:
        self._target = target
        super().__init__(target, endpoint(target.base_url, "/v1/messages"))

    def own_headers(self, key: str | None) -> dict[str, str]:
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})

    def params_set_format(self) -> bool:
        config = self._target.params.get("output_config", {})
        return "output_format" in self._target.params or not isinstance(config, dict) or "format" in config

    async def ask(self, messages: list[Outgoing], schema: Schema | None, conversation: Conversation) -> Reply:
        target = self._target
        sent = [part for each in messages if each.role != "system" for part in _as_sent(each)]
        body = {"model": target.model, "max_tokens": DEFAULT_MAX_TOKENS, "messages": sent, **target.params}
        body = with_tools(body, [_definition(tool) for tool in conversation.tools])
        metadata = body.get("metadata", {})
        if conversation.has_sessions and isinstance(metadata, dict):
            body["metadata"] = with_user(metadata, conversation, "user_id")
        system = "\n\n".join(each.content for each in messages if each.role == "system")
        if system:
            body["system"] = system
        if schema is not None:
            described = {"type": "json_schema", "schema": schema}
            body["output_config"] = {**body.get("output_config", {}), "format": described}
        message = await self._answer(body, conversation)
        parts = [message]
        # The server pauses a long run of its own tools, and goes on when it is sent what it has said so far.
        while message.stop_reason == "pause_turn" and len(parts) <= MAX_PAUSES:
            so_far = {"role": "assistant", "content": [block for part in parts for block in part.content]}
            message = await self._answer(body | {"messages": [*sent, so_far]}, conversation)
            parts.append(message)
        return _reply(parts, conversation)

    async def _answer(self, body: dict[str, Any], conversation: Conversation) -> _Message:
        if self._target.stream:
            message = await self._streamed({**body, "stream": True}, conversation)
        else:
            message = decode(await self.post(body, conversation), _Message)
        if message.error:
            raise reported(message.error)
        return message

    async def _streamed(self, body: object, conversation: Conversation) -> _Message:
        message = _Message()
        starts: dict[int, dict[str, Any]] = {}
        deltas: dict[int, list[_Delta]] = {}
        async with self.stream(body, conversation) as events:
            async for data in events:
                event = decode(data, _Event)
                if event.type == "error":
                    raise reported(event.error)
                if event.type == "message_stop":
                    message.content += [_joined(start, deltas.get(index, [])) for index, start in starts.items()]
                    return message
                if event.message:
                    message = event.message
                elif event.type == "message_delta":
                    _update(message, event)
                elif event.content_block:
                    starts[event.index] = event.content_block
                    conversation.arrivals.add(as_text(event.content_block.get("text")))
                elif event.delta:
                    starts.setdefault(event.index, {"type": event.delta.type.removesuffix("_delta")})
                    deltas.setdefault(event.index, []).append(event.delta)
                    conversation.arrivals.add(event.delta.text)
        raise broke_off()


def _update(message: _Message, event: _Event) -> None:
    if event.delta and event.delta.stop_reason:
        message.stop_reason = event.delta.stop_reason
    if event.usage:
        # The counts are running totals, and an event may leave some out or give 0 for them.
        known = asdict(message.usage or _Usage())
        grown = {name: count for name, count in asdict(event.usage).items() if count or known[name] is None}
        message.usage = _Usage(**known | grown)


def _joined(start: dict[str, Any], deltas: list[_Delta]) -> dict[str, Any]:
    block = dict(start)
    for field in ("text", "thinking", "signature"):
        added = "".join(getattr(delta, field) for delta in deltas)
        if added:
            block[field] = as_text(block.get(field)) + added
    citations = [delta.citation for delta in deltas if delta.citation]
    if citations:
        block["citations"] = citations
    arguments = "".join(delta.partial_json for delta in deltas)
    if arguments:
        block["input"] = tool_call("", arguments).arguments
    return block


def _definition(tool: Tool) -> dict[str, Any]:
    return {"name": tool.name, "description": tool.description, "input_schema": parameters_of(tool)}


def _as_sent(message: Outgoing) -> list[dict[str, Any]]:
    """The API refuses a blank text, in a message or in a block."""
    if not message.calls:
        return [{"role": message.role, "content": message.content}] if message.content.strip() else []
    blocks = message.original or [
        {"type": "text", "text": message.content},
        *({"type": "tool_use", "id": call.id, "name": call.name, "input": call.arguments} for call in message.calls),
    ]
    answered = {call.id for call in message.calls}
    kept = []
    for block in blocks:
        if block.get("type") == "text" and not block.get("text", "").strip():
            continue
        if block.get("type") != "tool_use":
            kept.append(block)
        elif block.get("id") in answered:
            # Arguments that were cut short are text, and only an object is taken back.
            kept.append(block if isinstance(block.get("input"), dict) else block | {"input": {}})
    results = [{"type": "tool_result", "tool_use_id": call.id, "content": call.result} for call in message.calls]
    return [{"role": "assistant", "content": kept}, {"role": "user", "content": results}]


def _reply(parts: list[_Message], conversation: Conversation) -> Reply:
    content = [block for part in parts for block in part.content]
    blocks = [convert(original, _Block) for original in content]
    server_results = {block.tool_use_id: block for block in blocks if block.tool_use_id}
    calls: list[ToolCall] = []
    ids: list[str | None] = []
    has_answered = False
    for block, original in zip(blocks, content, strict=True):
        if block.type == "tool_use" and block.name:
            original["id"] = block.id or call_id(conversation, len(ids))
            calls.append(tool_call(block.name, block.input))
            ids.append(original["id"])
        elif block.type.endswith("_tool_use") and block.name:
            calls.append(_run_by_server(block, server_results.get(block.id) or _Block()))
            ids.append(None)
            has_answered = False
        elif block.type == "text" and not is_blank(block.text):
            has_answered = True
    remember_calls(conversation, ids, content)
    usages = [usage for part in parts if part.usage and (usage := part.usage.as_billed())]
    reply = Reply(
        text="".join(block.text for block in blocks if block.type == "text"),
        tool_calls=tuple(calls),
        thought="".join(block.thinking for block in blocks),
        model=parts[-1].model,
        finish_reason=parts[-1].stop_reason or "",
        usage=sum(usages, Usage()) if len(usages) == len(parts) else None,
    )
    sources = dict.fromkeys(source for block in blocks for source in cited_in(block.citations))
    if sources:
        reply = reply.citing(sources)
    return reply if has_answered or any(call.is_waiting for call in calls) else without_answer(reply)


def _run_by_server(call: _Block, result: _Block) -> ToolCall:
    kind = result.content.get("type") if isinstance(result.content, dict) else None
    has_failed = result.is_error or as_text(kind).endswith("_error")
    return tool_call(call.name, call.input, result.content or "", "failed" if has_failed else None)
