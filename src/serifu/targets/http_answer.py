"""Picks a reply out of an http target's response, or out of each of its events, by the target's JMESPaths."""

from typing import Any

import msgspec
from msgspec import Struct

from serifu.messages import message
from serifu.model.conversation import Reply, Usage
from serifu.model.targets import Http
from serifu.model.templates import as_text
from serifu.targets.base import Conversation, Fault, tool_call
from serifu.targets.http_doubts import missed_text, missed_tool
from serifu.targets.paths import default_of, search
from serifu.targets.refusals import reported


class _GatheredCall(Struct):
    name: str
    arguments: Any = None
    argument_parts: list[str] = []
    result: Any = None


class HttpAnswer:
    def __init__(self, target: Http, conversation: Conversation) -> None:
        self._target = target
        self._conversation = conversation
        # With a default, the path's author has said that finding no call is right.
        path = target.tool_calls or ""
        is_vouched_for = "||" in path and default_of(path) is not None
        self._watched_tools = () if is_vouched_for else conversation.watched_tools
        self._texts: list[str] = []
        self._textless: list[object] = []
        self._may_hold_text: list[object] = []
        self._calls: list[_GatheredCall] = []
        self._calls_by_id: dict[str, _GatheredCall] = {}
        self._tool_outside_path: str | None = None
        self._sources: dict[str, None] = {}
        self._tokens: dict[str, int] = {}

    def add(self, data: object) -> None:
        text = self._add_text(data)
        calls = self._add_calls(data, text)
        is_event_of_a_call = calls and self._target.stream
        if text is None and not (self._texts or is_event_of_a_call):
            self._may_hold_text.append(data)
        if self._target.sources:
            self._sources |= dict.fromkeys(map(as_text, _items(search(self._target.sources, data))))
        if self._target.usage:
            self._add_tokens("input", self._target.usage.input_tokens, data)
            self._add_tokens("output", self._target.usage.output_tokens, data)

    @property
    def pieces(self) -> int:
        """How many events have given some text."""
        return sum(1 for text in self._texts if text)

    def reply(self) -> Reply:
        if not self._texts:
            self._refuse_unless_only_calls()
        if self._tool_outside_path and not self._calls:
            path = self._target.tool_calls or ""
            raise Fault(message("services.calls_missed", path=path, tool=self._tool_outside_path))
        has_counts = self._tokens.keys() == {"input", "output"}
        return Reply(
            text="".join(self._texts),
            tool_calls=tuple(
                tool_call(call.name, call.arguments or "".join(call.argument_parts), call.result)
                for call in self._calls
            ),
            usage=Usage(self._tokens["input"], self._tokens["output"]) if has_counts else None,
            sources=tuple(source for source in self._sources if source.strip()),
        )

    def _refuse_unless_only_calls(self) -> None:
        for data in self._textless:
            if isinstance(data, dict) and data.get("error"):
                raise reported(data["error"])
        if not self._calls:
            raise self._no_text(self._textless if self._target.stream else self._textless[0])
        path = self._target.reply
        names = {call.name for call in self._calls}
        results = [as_text(call.result) for call in self._calls]
        known = [*(each.content for each in self._conversation.messages), *self._sources, *results]
        for data in self._may_hold_text:
            text = missed_text(path, data, calls=names, known=known)
            if text:
                raise Fault(message("services.text_missed", path=path, text=text))

    def _add_text(self, data: object) -> str | None:
        found = search(self._target.reply, data)
        if found == [] and self._target.tool_calls:
            found = None  # A path with a typo gives this too, which a call would otherwise hide.
        if isinstance(found, list) and all(isinstance(part, str) for part in found):
            found = "".join(found) if self._target.stream else "\n".join(found)
        if isinstance(found, str):
            self._texts.append(found)
            return found
        is_other_event = found is False and self._target.stream  # As `type == 'token' && text` gives.
        if not (found is None or is_other_event):
            raise self._no_text(data)
        if len(self._textless) < 3:  # Enough to show what the events look like.
            self._textless.append(data)
        return None

    def _no_text(self, data: object) -> Fault:
        if isinstance(data, dict) and data.get("error"):
            return reported(data["error"])
        response = msgspec.json.encode(data).decode()
        return Fault(message("services.no_text", path=self._target.reply, response=response))

    def _add_calls(self, data: object, text: str | None) -> bool:
        """False if the data holds no call."""
        path = self._target.tool_calls
        if not path:
            return False
        items = _items(search(path, data))
        if self._watched_tools and not (items or self._tool_outside_path):
            self._tool_outside_path = missed_tool(path, data, tools=self._watched_tools, spoken=text)
        for item in items:
            if isinstance(item, str) and item:
                self._calls.append(_GatheredCall(item))
            elif not (isinstance(item, dict) and self._add_call(item)):
                raise Fault(message("services.not_a_call", path=path, found=as_text(item)))
        return bool(items)

    def _add_call(self, item: dict[str, Any]) -> bool:
        """False if it is no call. In a stream, later events may add to a call under its id or its index."""
        fields = item | item["function"] if isinstance(item.get("function"), dict) else item
        name = _first(fields, "name", "tool", "tool_name")
        ids = [f"{key}={item[key]}" for key in ("id", "index") if item.get(key) is not None]
        call = self._calls_by_id.get(ids[0]) if ids and self._target.stream else None
        if call is None or (name and name != call.name):
            if not (name and isinstance(name, str)):
                return False
            call = _GatheredCall(name)
            self._calls.append(call)
        self._calls_by_id |= dict.fromkeys(ids, call)
        arguments = _first(fields, "arguments", "args", "input", "parameters")
        is_repeated = bool(name) and call.argument_parts == [arguments]
        if not isinstance(arguments, str):
            call.arguments = arguments or call.arguments
        elif not is_repeated:
            call.argument_parts.append(arguments)
        result = _first(fields, "result", "output")
        if result is not None:
            call.result = result
        return True

    def _add_tokens(self, side: str, path: str, data: object) -> None:
        count = search(path, data)
        if count is None or count is False:
            return
        if type(count) not in (int, float) or not 0 <= count < 1e15:
            raise Fault(message("services.not_a_count", path=path, found=as_text(count)))
        self._tokens[side] = int(count)


def _items(found: object) -> list[object]:
    """What a path found, as a list without gaps."""
    if isinstance(found, list):
        return [item for part in found for item in _items(part)]
    return [] if found is None or found is False else [found]


def _first(fields: dict[str, Any], *keys: str) -> Any:
    return next((fields[key] for key in keys if fields.get(key) is not None), None)
