"""Anthropic's Messages API."""

from typing import Any

from msgspec import Struct

from serifu.model.conversation import Reply, ToolCall, Usage
from serifu.model.targets import Anthropic
from serifu.targets.base import Conversation, tool_call
from serifu.targets.network import NetworkBot, broke_off, decode, endpoint, reported

DEFAULT_MAX_TOKENS = 4096


class _Block(Struct):
    """A content block, or a delta to one or to the message."""

    type: str = ""
    text: str = ""
    thinking: str = ""
    name: str = ""
    input: Any = None
    partial_json: str = ""
    stop_reason: str | None = None


class _Usage(Struct):
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    cache_read_input_tokens: int | None = None

    @property
    def all_input(self) -> int:
        return (self.input_tokens or 0) + (self.cache_creation_input_tokens or 0) + (self.cache_read_input_tokens or 0)


class _Message(Struct):
    content: list[_Block] = []
    model: str = ""
    stop_reason: str | None = None
    usage: _Usage | None = None
    error: Any = None


class _Event(Struct):
    type: str
    index: int = 0
    message: _Message | None = None
    content_block: _Block | None = None
    delta: _Block | None = None
    usage: _Usage | None = None
    error: Any = None


class Client(NetworkBot):
    def __init__(self, target: Anthropic) -> None:
        self._target = target
        super().__init__(target, endpoint(target.base_url, "/v1/messages"))

    def own_headers(self, key: str | None) -> dict[str, str]:
        return {"anthropic-version": "2023-06-01"} | ({"x-api-key": key} if key else {})

    async def exchange(self, conversation: Conversation) -> Reply:
        target, everything = self._target, conversation.with_system()
        # The API has no system role among the messages, and refuses the empty text of a bare tool call.
        messages = [each for each in everything if each["role"] != "system" and each["content"].strip()]
        body = {"model": target.model, "max_tokens": DEFAULT_MAX_TOKENS, "messages": messages, **target.params}
        if system := "\n\n".join(each["content"] for each in everything if each["role"] == "system"):
            body["system"] = system
        if target.stream:
            return _reply(await self._streamed({**body, "stream": True}, conversation))
        return _reply(decode(await self.post(body, conversation), _Message))

    async def _streamed(self, body: object, conversation: Conversation) -> _Message:
        message = _Message()
        blocks: dict[int, list[_Block]] = {}
        async with self.stream(body, conversation) as events:
            async for data in events:
                event = decode(data, _Event)
                if event.type == "error":
                    raise reported(event.error)
                if event.type == "message_stop":
                    message.content += map(_joined, blocks.values())
                    return message
                message = event.message or message
                if event.type == "message_delta":
                    message.stop_reason = event.delta.stop_reason if event.delta else None
                    before, after = message.usage or _Usage(), event.usage or _Usage()
                    message.usage = _Usage(max(after.all_input, before.all_input), after.output_tokens)
                elif piece := event.content_block or event.delta:
                    blocks.setdefault(event.index, []).append(piece)
        raise broke_off()


def _joined(pieces: list[_Block]) -> _Block:
    text, thinking, arguments = (
        "".join(getattr(piece, key) for piece in pieces) for key in ("text", "thinking", "partial_json")
    )
    kind = pieces[0].type.removesuffix("_delta")
    return _Block(kind, text, thinking, pieces[0].name, arguments or pieces[0].input)


def _reply(message: _Message) -> Reply:
    if message.error:
        raise reported(message.error)
    calls: list[ToolCall] = [
        tool_call(block.name, block.input)
        for block in message.content
        if block.type.endswith("tool_use") and block.name
    ]
    return Reply(
        "".join(block.text for block in message.content if block.type == "text"),
        tuple(calls),
        "".join(block.thinking for block in message.content),
        message.model,
        message.stop_reason or "",
        Usage(message.usage.all_input, message.usage.output_tokens or 0) if message.usage else None,
    )
