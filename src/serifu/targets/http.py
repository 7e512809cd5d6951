"""Any service that takes JSON, and answers with JSON or with a stream of JSON events."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import aiohttp

from serifu.messages import message
from serifu.model.conversation import Reply
from serifu.model.targets import Http
from serifu.model.templates import fill, parsed, placeholders
from serifu.targets.base import Conversation, Fault
from serifu.targets.bodies import broke_off, decode
from serifu.targets.http_answer import HttpAnswer
from serifu.targets.network import NetworkBot
from serifu.targets.paths import default_of, search
from serifu.targets.refusals import reported
from serifu.targets.sse import Event

_KEEPS_ALIVE = (b"ping", b"keep-alive", b"keepalive", b"heartbeat")
_END = object()
_SECONDS_TO_GO_ON = 0.2
# Only names for the whole answer: a bot may well recover from a tool_error.
_FAILURE = re.compile(
    r"(?i)(?:(?:run|response|stream|message|chat|workflow)[._-]?)?(?:error|failed|failure|abort(?:ed)?|cancell?ed)"
)


class Client(NetworkBot):
    def __init__(self, target: Http) -> None:
        self._target = target
        self._body = parsed(target.body)
        self._used = placeholders(self._body)
        self._defaults = {name: default_of(path) for name, path in target.state.items()}
        super().__init__(target, target.url)

    async def exchange(self, conversation: Conversation) -> Reply:
        body = self._filled(conversation)
        answer = HttpAnswer(self._target, conversation)
        if self._target.stream:
            await self._read_stream(body, answer, conversation)
        else:
            response = decode(await self.post(body, conversation), object)
            answer.add(response)
            self._keep_state(response, conversation)
        return answer.reply()

    def _filled(self, conversation: Conversation) -> object:
        for name, path in self._target.state.items():
            never_came = conversation.state.get(f"state.{name}", "") is None
            if never_came and f"state.{name}" in self._used:
                raise Fault(message("services.state_missing", name=name, path=path))
        values = {"input": conversation.input, "conversation_id": conversation.id}
        body = fill(self._body, {**conversation.state, **values, "messages": conversation.with_system()})
        return body | self._target.params if isinstance(body, dict) else body

    async def _read_stream(self, body: object, answer: HttpAnswer, conversation: Conversation) -> None:
        done = self._target.done
        async with self.stream(body, conversation, with_empty=True) as events:
            async for event in events:
                if event.strip() in _KEEPS_ALIVE:
                    continue
                data = self._data_of(event)
                if data is _END:
                    return
                _raise_errors(data)
                answer.add(data)
                self._keep_state(data, conversation)
                if done and _is_true(search(done, data)):
                    _raise_failed_end(data)
                    await self._make_sure_it_was_last(data, answer, events)
                    return
        raise broke_off()

    async def _make_sure_it_was_last(self, data: object, answer: HttpAnswer, events: AsyncIterator[Event]) -> None:
        """A `done` that is true of every event would leave only the first piece of the reply to be graded."""
        if answer.pieces != 1 or not search(self._target.reply, data):
            return
        more = None
        with suppress(TimeoutError, Fault, aiohttp.ClientError):
            async with asyncio.timeout(_SECONDS_TO_GO_ON):
                following = await anext(events, Event())
            more = search(self._target.reply, self._data_of(following))
        if more and more != search(self._target.reply, data):
            raise Fault(message("services.done_too_early", path=self._target.done or ""))

    def _data_of(self, event: Event) -> Any:
        """The event's JSON, with its name under "event", or `_END` for a closing word that is no JSON."""
        done, word = self._target.done, event.strip()
        if word == b"[DONE]" and not done:
            return _END
        try:
            data: Any = decode(event, object) if word else {}
        except Fault:
            text = word.decode(errors="replace")
            if done and (_is_true(search(done, text)) or _is_true(search(done, {"event": event.name}))):
                return _END
            if word == b"[DONE]":
                raise Fault(message("services.never_done", path=done or "")) from None
            raise
        if event.name and isinstance(data, dict):
            return {"event": event.name, **data}
        return data

    def _keep_state(self, response: object, conversation: Conversation) -> None:
        for name, path in self._target.state.items():
            value = search(path, response)
            # A path's default must not replace a value that was kept.
            if value not in (None, self._defaults[name]) or f"state.{name}" not in conversation.state:
                conversation.state[f"state.{name}"] = value


def _raise_errors(event: object) -> None:
    """Without this, the text before an error would be graded as the whole reply."""
    if not isinstance(event, dict):
        return
    if event.get("error"):
        raise reported(event["error"])
    if _names_failure(event.get("type")) or _names_failure(event.get("event")) or event.get("status") == "error":
        raise reported(event)


def _raise_failed_end(last: object) -> None:
    """The status of an earlier event may be that of one step."""
    if isinstance(last, dict) and _names_failure(last.get("status")):
        raise reported(last)


def _names_failure(name: object) -> bool:
    return isinstance(name, str) and _FAILURE.fullmatch(name) is not None


def _is_true(value: object) -> bool:
    """As JMESPath has it, where 0 is true."""
    return value is not None and value is not False and value not in ("", [], {})
