"""Reads an http target's stream to its end, and makes sure that it was the end."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import aiohttp

from serifu.messages import message
from serifu.model.targets import Http
from serifu.targets.base import Fault
from serifu.targets.bodies import broke_off, decode
from serifu.targets.http.answer import HttpAnswer
from serifu.targets.http.failures import Failures
from serifu.targets.http.paths import default_of, search
from serifu.targets.sse import Event

SECONDS_AFTER_THE_END = 0.2
SECONDS_AFTER_A_DOUBTFUL_END = 5

_KEEPS_ALIVE = (b"ping", b"keep-alive", b"keepalive", b"heartbeat")
_CLOSING_WORD = b"[DONE]"


class StreamReader:
    def __init__(self, target: Http, answer: HttpAnswer, failures: Failures) -> None:
        self._done = target.done or ""
        self._answer = answer
        self._failures = failures

    async def read(self, events: AsyncIterator[Event]) -> None:
        last_line = None
        is_first = True
        async for event in events:
            if event.strip() in _KEEPS_ALIVE:
                continue
            if event.strip() == _CLOSING_WORD and not self._done:
                return
            data = self._data_of(event)
            is_done = self._is_done(data, event)
            if event.strip() == _CLOSING_WORD and not is_done:
                raise Fault(message("services.never_done", path=self._done))
            if isinstance(data, Fault) and not is_done:
                raise data
            if is_done and is_first and _is_true(default_of(self._done)):
                raise Fault(message("services.always_done", path=self._done))
            # Until a piece of text has gone by, `done` may be true of every piece.
            is_doubtful = not self._answer.has_text
            if not isinstance(data, Fault):
                self._answer.add(data, is_last=is_done)
            if is_done:
                await self._read_the_rest(events, is_doubtful=is_doubtful)
                return
            last_line = data if event.is_json_line else None
            is_first = False
        if self._done or last_line is None:
            raise broke_off()
        # JSON Lines have no closing word, so the last of them has to speak for the stream.
        self._failures.refuse(last_line, is_last=True, apart_from=self._answer.contents_of(last_line))

    async def _read_the_rest(self, events: AsyncIterator[Event], *, is_doubtful: bool) -> None:
        """A failure or more text may yet follow. Most servers close at once, but some leave the connection open."""
        patience = asyncio.timeout(SECONDS_AFTER_A_DOUBTFUL_END if is_doubtful else SECONDS_AFTER_THE_END)
        try:
            async with patience:
                async for event in events:
                    if event.strip() == _CLOSING_WORD:
                        return
                    data = self._data_of(event)
                    if isinstance(data, Fault):
                        continue
                    if self._answer.would_grow_by(data):
                        raise Fault(message("services.text_after_done", path=self._done))
                    self._answer.add_all_but_text(data)
        except (TimeoutError, aiohttp.ClientError):
            if is_doubtful and not patience.expired():
                raise

    def _data_of(self, event: Event) -> Any:
        """The event's JSON, with its name under "event". If it holds no JSON, the fault that says so."""
        self._failures.refuse_name(event)
        try:
            data: Any = decode(event, object) if event.strip() else {}
        except Fault as fault:
            return fault
        if event.name and isinstance(data, dict):
            return {"event": event.name, **data}
        return data

    def _is_done(self, data: object, event: Event) -> bool:
        if not self._done:
            return False
        if not isinstance(data, Fault):
            return _is_true(search(self._done, data))
        forms = (event.strip().decode(errors="replace"), {"event": event.name})
        return any(_is_true(search(self._done, form)) for form in forms)


def _is_true(value: object) -> bool:
    """As JMESPath has it, where 0 is true."""
    return value is not None and value is not False and value not in ("", [], {})
