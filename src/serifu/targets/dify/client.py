"""A Dify chat app, agent or chatflow. Dify keeps the conversation."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from serifu.messages import message
from serifu.model.conversation import Reply, Source, Usage
from serifu.model.targets import Dify
from serifu.targets.base import Conversation, Fault, without_answer
from serifu.targets.bodies import broke_off, decode
from serifu.targets.citations import cited_in
from serifu.targets.dify.tools import ToolTrace
from serifu.targets.model_api import usage_of
from serifu.targets.network import NetworkBot, endpoint
from serifu.targets.refusals import reported
from serifu.text.folding import is_blank

# In each of these the app has answered with a text that its owner wrote, which is what the user sees.
_STOPPED_WITH_AN_ANSWER = (
    "Stopped by input moderation.",
    "Stopped by output moderation.",
    "Stopped by annotation reply.",
)


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None


class _Metadata(Struct):
    usage: _Usage | None = None
    retriever_resources: Any = None


class _Event(Struct):
    """A blocking response, or one event of a stream."""

    event: str = ""
    id: str | None = None
    answer: str | None = None
    conversation_id: str | None = None
    metadata: _Metadata | None = None
    tool: str | None = None
    tool_input: str | None = None
    observation: Any = None
    url: Any = None
    belongs_to: Any = None
    status: Any = None
    code: Any = None
    message: Any = None
    data: Any = None


class Client(NetworkBot):
    def __init__(self, target: Dify) -> None:
        self._target = target
        super().__init__(target, endpoint(target.base_url, "/v1/chat-messages"))

    async def exchange(self, conversation: Conversation) -> Reply:
        if conversation.state.get("dify") == "":
            raise Fault(message("services.dify_no_conversation"))
        body = {
            "inputs": {},
            "user": conversation.user_id,
            "auto_generate_name": False,  # Naming a conversation costs a call to the model.
            **self._target.params,
            "query": conversation.input,
            "conversation_id": conversation.state.get("dify", ""),
            "response_mode": "streaming" if self._target.stream else "blocking",
        }
        if self._target.stream:
            return await self._streamed(body, conversation)
        response = decode(await self.post(body, conversation), _Event)
        _raise_errors(response)
        conversation.state["dify"] = response.conversation_id or conversation.state.get("dify", "")
        return Reply(response.answer or "", usage=_usage(response)).citing(_sources(response))

    async def _streamed(self, body: object, conversation: Conversation) -> Reply:
        text: list[str] = []
        files: list[str] = []
        trace = ToolTrace(conversation.watched_tools)
        agent_has_spoken = False
        steps_before_answer = 0
        end = None
        known_id = conversation.state.get("dify", "")
        async with self.stream(body, conversation) as events:
            # A chatflow may still report a failure after message_end, so the stream is read to its close.
            async for data in events:
                if data.strip() == b"ping":
                    continue
                event = decode(data, _Event)
                _raise_errors(event)
                conversation.arrivals.add(event.answer)
                known_id = event.conversation_id or known_id
                if not is_blank(event.answer or ""):
                    steps_before_answer = trace.agent_steps
                # An agent's closing `message` repeats all that its `agent_message` events said.
                if event.event == "message_replace" or (event.event == "message" and agent_has_spoken):
                    text = [event.answer or ""]
                elif event.event in ("message", "agent_message"):
                    agent_has_spoken = event.event == "agent_message"
                    text.append(event.answer or "")
                elif event.event == "message_file" and event.url and event.belongs_to != "user":
                    files.append(str(event.url))
                elif event.event == "message_end":
                    end = event
                else:
                    _trace(event, trace)
        if end is None:
            raise broke_off()
        conversation.state["dify"] = known_id
        reply = Reply(
            text="".join(text),
            tool_calls=trace.calls(),
            usage=_usage(end),
            attachments=tuple(files),
        ).citing(_sources(end))
        has_answered = steps_before_answer == trace.agent_steps and not is_blank(reply.text)
        if files or has_answered:
            return reply
        # Dify has run every tool itself, so none waits for a result.
        calls = tuple(replace(call, result=call.result or "") for call in reply.tool_calls)
        return without_answer(replace(reply, tool_calls=calls))


def _trace(event: _Event, trace: ToolTrace) -> None:
    if event.event == "agent_thought" and event.tool:
        trace.add_thought(event.id, event.tool, event.tool_input, event.observation)
    elif event.event in ("node_started", "node_finished", "node_retry"):
        trace.add_node(event.data)
    elif event.event == "agent_log":
        trace.add_log(event.data)


def _raise_errors(event: _Event) -> None:
    if event.event == "error":
        raise reported(f"{event.code}: {event.message}", status=event.status)
    if event.event == "workflow_paused":
        raise Fault(message("services.dify_paused"))
    has_finished = event.event == "workflow_finished" and isinstance(event.data, dict)
    if has_finished and event.data.get("status") in ("failed", "stopped"):
        if event.data.get("error") in _STOPPED_WITH_AN_ANSWER:
            return
        if event.data.get("error"):
            raise reported(event.data["error"])
        raise Fault(message("network.reported", error=message("services.dify_unfinished")), "unusable")


def _usage(event: _Event) -> Usage | None:
    usage = event.metadata.usage if event.metadata else None
    return usage_of(usage.prompt_tokens, usage.completion_tokens, total=usage.total_tokens) if usage else None


def _sources(event: _Event) -> list[Source]:
    return list(cited_in(event.metadata.retriever_resources if event.metadata else None))
