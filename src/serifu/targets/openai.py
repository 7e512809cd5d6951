"""OpenAI's chat completions, and the servers that copy them."""

from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from serifu.model.conversation import Reply, Usage
from serifu.model.finish_reasons import finish_kind
from serifu.model.targets import OpenAI
from serifu.targets.base import Conversation, tool_call
from serifu.targets.network import NetworkBot, broke_off, decode, endpoint, reported


class _Function(Struct):
    name: str | None = None
    arguments: str | dict[str, Any] | None = None
    input: str | None = None


class _Call(Struct):
    index: int | None = None
    id: str | None = None
    function: _Function | None = None
    custom: _Function | None = None


class _Part(Struct):
    type: str = "text"
    text: str = ""


class _Message(Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[_Call] | None = None
    function_call: _Function | None = None


class _Choice(Struct):
    index: int | None = 0
    message: _Message | None = None
    delta: _Message | None = None
    finish_reason: str | None = None
    error: Any = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Response(Struct):
    choices: list[_Choice] | None = None
    model: str | None = None
    usage: _Usage | None = None
    error: Any = None
    # vLLM, FastAPI and some proxies put an error's fields at the top.
    object: Any = None
    type: Any = None
    message: Any = None
    detail: Any = None


class Client(NetworkBot):
    def __init__(self, target: OpenAI) -> None:
        self._target = target
        super().__init__(target, endpoint(target.base_url, "/chat/completions"))

    def own_headers(self, key: str | None) -> dict[str, str]:
        parts = urlsplit(self._target.base_url)
        azure = "/openai/deployments/" in parts.path or (parts.hostname or "").endswith(".azure.com")
        # Azure takes its own keys in api-key, and only Entra tokens as a bearer.
        return {"api-key": key} if key and azure and not key.startswith("eyJ") else super().own_headers(key)

    async def exchange(self, conversation: Conversation) -> Reply:
        target, answer = self._target, _Answer()
        body = {"model": target.model, "messages": conversation.with_system(), **target.params}
        if not target.stream:
            answer.add(decode(await self.post(body, conversation), _Response))
            return answer.reply()
        done = False
        body = {"stream": True, "stream_options": {"include_usage": True}, **body}
        async with self.stream(body, conversation) as events:
            async for event in events:
                if done := event.strip() == b"[DONE]":
                    break
                answer.add(decode(event, _Response))
        if not (done or answer.finish_reason):
            raise broke_off()
        return answer.reply()


class _Answer:
    """Gathers a whole response or the chunks of a stream."""

    def __init__(self) -> None:
        self.text: list[str] = []
        self.thought: list[str] = []
        self.calls: dict[object, tuple[list[str], list[str]]] = {}
        self.ids: dict[int | None, str] = {}
        self.model = self.finish_reason = ""
        self.usage: Usage | None = None

    def add(self, response: _Response) -> None:
        error = response.error or next((each.error for each in response.choices or () if each.error), None)
        said = response.choices is None and (response.message or response.detail)
        if error or said or "error" in (response.object, response.type):
            raise reported(error or response.message or response.detail)
        self.model = response.model or self.model
        if response.usage:
            self.usage = Usage(response.usage.prompt_tokens or 0, response.usage.completion_tokens or 0)
        # With `n` above 1, the first choice is the reply.
        for choice in [each for each in response.choices or () if not each.index][:1]:
            # A closing "stop" does not undo an earlier cut.
            if finish_kind(self.finish_reason) == "whole" or finish_kind(choice.finish_reason or "") == "stopped":
                self.finish_reason = choice.finish_reason or self.finish_reason
            if message := choice.message or choice.delta:
                self._add_message(message, whole=choice.message is not None)

    def _add_message(self, message: _Message, *, whole: bool) -> None:
        content = message.content
        if isinstance(content, list):
            content = "".join(part.text for part in content if part.type == "text")
        self.text.append(content or message.refusal or "")
        self.thought.append(message.reasoning or message.reasoning_content or "")
        calls = message.tool_calls or ([_Call(0, None, message.function_call)] if message.function_call else [])
        for position, call in enumerate(calls):
            # Some servers give every call the same index, or none, and only a new id tells them apart.
            self.ids[call.index] = call.id or self.ids.get(call.index, "")
            key = position if whole else (call.index, self.ids[call.index])
            names, arguments = self.calls.setdefault(key, ([], []))
            if function := call.function or call.custom:
                # A name comes whole, and some servers repeat it in every fragment.
                names += [function.name] if function.name and function.name not in names else []
                given = function.arguments or function.input or ""
                arguments.append(given if isinstance(given, str) else msgspec.json.encode(given).decode())

    def reply(self) -> Reply:
        calls = tuple(tool_call("".join(name), "".join(arguments)) for name, arguments in self.calls.values() if name)
        return Reply("".join(self.text), calls, "".join(self.thought), self.model, self.finish_reason, self.usage)
