"""OpenAI's chat completions, and the servers that copy them."""

from typing import Any

from serifu.model.conversation import Reply, Tool
from serifu.model.targets import OpenAI
from serifu.model.templates import as_text
from serifu.targets.base import Conversation
from serifu.targets.bodies import broke_off
from serifu.targets.history import Outgoing
from serifu.targets.model_api import ModelBot, Schema, parameters_of, with_tools, with_user
from serifu.targets.network import endpoint
from serifu.targets.openai.azure import key_headers
from serifu.targets.openai.completion import Completion, Extras


class Client(ModelBot):
    def __init__(self, target: OpenAI) -> None:
        self._target = target
        super().__init__(target, endpoint(target.base_url, "/chat/completions"))

    def own_headers(self, key: str | None) -> dict[str, str]:
        return key_headers(self._target.base_url, key)

    def params_set_format(self) -> bool:
        # All but the first are how llama.cpp and vLLM take a format.
        names = ("response_format", "json_schema", "grammar", "guided_json", "structured_outputs")
        return any(name in self._target.params for name in names)

    async def ask(self, messages: list[Outgoing], schema: Schema | None, conversation: Conversation) -> Reply:
        sent = [part for each in messages for part in _as_sent(each)]
        body = {"model": self._target.model, "messages": sent, **self._target.params}
        body = with_tools(with_user(body, conversation), [_definition(tool) for tool in conversation.tools])
        if schema is not None:
            described = {"name": "answer", "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": described}
        if self._target.stream:
            return await self._streamed(body, conversation)
        completion = Completion()
        completion.add(await self.post(body, conversation))
        return completion.reply(conversation)

    async def _streamed(self, body: dict[str, Any], conversation: Conversation) -> Reply:
        completion = Completion()
        body = {"stream": True, "stream_options": {"include_usage": True}, **body}
        async with self.stream(body, conversation) as events:
            async for event in events:
                if event.strip() == b"[DONE]":
                    return completion.reply(conversation)
                conversation.arrivals.add(completion.add(event))
        if not completion.finish_reason:
            raise broke_off()
        return completion.reply(conversation)


def _definition(tool: Tool) -> dict[str, Any]:
    function = {"name": tool.name, "description": tool.description, "parameters": parameters_of(tool)}
    return {"type": "function", "function": function}


def _as_sent(message: Outgoing) -> list[dict[str, Any]]:
    if not message.calls:
        return [{"role": message.role, "content": message.content}]
    extras: Extras = message.original or Extras()
    calls = [
        {
            "id": call.id,
            "type": "function",
            "function": {"name": call.name, "arguments": as_text(call.arguments)},
            **extras.by_call.get(call.id, {}),
        }
        for call in message.calls
    ]
    results = [{"role": "tool", "tool_call_id": call.id, "content": call.result} for call in message.calls]
    return [
        {"role": "assistant", "content": message.content or None, "tool_calls": calls, **extras.of_message},
        *results,
    ]
