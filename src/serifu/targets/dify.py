"""A Dify chat or agent app. Dify keeps the conversation."""

from typing import Any

from msgspec import Struct

from serifu.model.conversation import Reply, ToolCall, Usage
from serifu.model.targets import Dify
from serifu.targets.base import Conversation, Fault, tool_call
from serifu.targets.network import NetworkBot, broke_off, decode, endpoint, reported


class _Usage(Struct):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Metadata(Struct):
    usage: _Usage | None = None


class _Event(Struct):
    """A blocking response, or one event of a stream."""

    event: str = ""
    id: str | None = None
    answer: str | None = None
    conversation_id: str | None = None
    metadata: _Metadata | None = None
    tool: str | None = None
    tool_input: str | None = None
    status: Any = None
    code: Any = None
    message: Any = None
    data: Any = None


class Client(NetworkBot):
    def __init__(self, target: Dify) -> None:
        self._target = target
        super().__init__(target, endpoint(target.base_url, "/v1/chat-messages"))

    async def exchange(self, conversation: Conversation) -> Reply:
        body = {
            "inputs": {},
            "user": f"serifu-{conversation.id}",
            **self._target.params,
            "query": conversation.input,
            "conversation_id": conversation.state.get("dify", ""),
            "response_mode": "streaming" if self._target.stream else "blocking",
        }
        if conversation.state.get("dify") == "":
            raise Fault("Dify gave no conversation_id, so the conversation can't go on")
        if self._target.stream:
            return await self._streamed(body, conversation)
        response = decode(await self.post(body, conversation), _Event)
        _raise_errors(response)
        conversation.state["dify"] = response.conversation_id or conversation.state.get("dify", "")
        return Reply(response.answer or "", usage=_usage(response))

    async def _streamed(self, body: object, conversation: Conversation) -> Reply:
        text: list[str] = []
        steps: dict[str | None, list[ToolCall]] = {}
        agent, end = False, None
        conversation.state.setdefault("dify", "")
        async with self.stream(body, conversation) as events:
            # A chatflow may still report a failure after message_end, so the stream is read to its close.
            async for data in events:
                event = decode(data, _Event) if data.strip() != b"ping" else _Event()
                _raise_errors(event)
                conversation.state["dify"] = event.conversation_id or conversation.state["dify"]
                # An agent's closing `message` repeats all that its `agent_message` events said.
                if event.event == "message_replace" or (event.event == "message" and agent):
                    text = [event.answer or ""]
                elif event.event in ("message", "agent_message"):
                    agent = event.event == "agent_message"
                    text.append(event.answer or "")
                elif event.event == "agent_thought" and event.tool:
                    steps[event.id] = _calls(event.tool, event.tool_input)
                elif event.event == "message_end":
                    end = event
        if end is None:
            raise broke_off()
        return Reply("".join(text), tuple(call for calls in steps.values() for call in calls), usage=_usage(end))


def _raise_errors(event: _Event) -> None:
    if event.event == "error":
        raise reported(f"{event.code}: {event.message}", transient=event.status in (429, 500, 502, 503, 504))
    if event.event == "workflow_paused":
        raise Fault("the workflow paused to wait for a person")
    outcome = event.data if event.event == "workflow_finished" and isinstance(event.data, dict) else {}
    if outcome.get("status") in ("failed", "stopped"):
        raise reported(outcome.get("error") or "the workflow did not finish")


def _calls(tools: str, tool_input: str | None) -> list[ToolCall]:
    """One step may name several tools, with their arguments keyed by name."""
    given = tool_call(tools, tool_input).arguments
    return [
        tool_call(name, given.get(name, given) if isinstance(given, dict) else given)
        for name in tools.split(";")
        if name
    ]


def _usage(event: _Event) -> Usage | None:
    usage = event.metadata.usage if event.metadata else None
    return Usage(usage.prompt_tokens, usage.completion_tokens) if usage else None
