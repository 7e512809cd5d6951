"""Writes an http target's request. Placeholders are filled before encoding, so users' text stays text."""

import uuid
from typing import Any
from urllib.parse import urlencode

import msgspec

from serifu.messages import message
from serifu.model.targets import Http
from serifu.model.templates import as_text, fill, parsed, placeholders
from serifu.targets.base import Conversation, Fault
from serifu.targets.environment import from_environment
from serifu.targets.network import Request


class RequestWriter:
    def __init__(self, target: Http) -> None:
        self._target = target
        self._body = parsed(target.body)
        self._used = placeholders([self._body, target.form, target.query])
        variables = [name for name in sorted(self._used) if name.startswith("env.")]
        self._environment = {name: from_environment(name.removeprefix("env.")) for name in variables}

    def request(self, conversation: Conversation) -> Request:
        target = self._target
        values = self._values(conversation)
        query = _fields(fill(target.query, values))
        if target.form is not None:
            form = urlencode(_fields(fill(target.form, values), **target.params))
            return Request(form.encode(), "application/x-www-form-urlencoded", query=query)
        if self._body is None:
            return Request(None, None, method=target.method, query=query + _fields(target.params))
        body = fill(self._body, values)
        return Request(msgspec.json.encode(body | target.params if isinstance(body, dict) else body), query=query)

    def _values(self, conversation: Conversation) -> dict[str, object]:
        for name, path in self._target.state.items():
            never_came = conversation.state.get(f"state.{name}", "") is None
            if never_came and f"state.{name}" in self._used:
                raise Fault(message("services.state_missing", name=name, path=path))
        messages = conversation.with_system()
        with_ids = [{"id": f"{conversation.id}-{number}", **each} for number, each in enumerate(messages, 1)]
        return {
            **conversation.state,
            **self._environment,
            "input": conversation.input,
            "conversation_id": conversation.id,
            "user_id": conversation.user_id,
            "request_id": str(uuid.uuid4()),
            "messages": messages,
            "messages.ag_ui": with_ids,
            "messages.vercel": [_as_ui_message(each) for each in with_ids],
        }


def _as_ui_message(said: dict[str, str]) -> dict[str, object]:
    return {"id": said["id"], "role": said["role"], "parts": [{"type": "text", "text": said["content"]}]}


def _fields(filled: Any, /, **more: object) -> tuple[tuple[str, str], ...]:
    """A list of simple values repeats its name, as a browser sends it. Other data is sent as JSON text."""
    fields = []
    for name, value in (filled | more).items():
        is_simple_list = isinstance(value, list) and not any(isinstance(item, dict | list) for item in value)
        fields += [(name, as_text(item)) for item in (value if is_simple_list else [value])]
    return tuple(fields)
