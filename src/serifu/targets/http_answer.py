"""Picks a reply out of an http target's response, or out of each of its events, by the target's JMESPaths."""

from typing import Any

import jmespath
import msgspec
from msgspec import Struct

from serifu.messages import message
from serifu.model.conversation import Reply, Usage
from serifu.model.targets import Http
from serifu.model.templates import as_text
from serifu.targets.base import Fault, tool_call
from serifu.targets.refusals import reported


def search(path: str, data: object) -> Any:
    try:
        return jmespath.search(path, data)
    except (ValueError, TypeError) as error:
        raise Fault(message("services.path_does_not_fit", error=str(error))) from None


class _GatheredCall(Struct):
    name: str
    arguments: Any = None
    argument_parts: list[str] = []
    result: Any = None


class HttpAnswer:
    def __init__(self, target: Http, watched_tools: tuple[str, ...]) -> None:
        self._target = target
        self._watched_tools = watched_tools
        self._texts: list[str] = []
        self._textless: list[object] = []
        self._calls: list[_GatheredCall] = []
        self._calls_by_id: dict[str, _GatheredCall] = {}
        self._tool_outside_path: str | None = None
        self._sources: dict[str, None] = {}
        self._tokens: dict[str, int] = {}

    def add(self, data: object) -> None:
        self._add_text(data)
        if self._target.tool_calls:
            self._add_calls(self._target.tool_calls, data)
        if self._target.sources:
            self._sources |= dict.fromkeys(map(as_text, _items(search(self._target.sources, data))))
        if self._target.usage:
            self._add_tokens("input", self._target.usage.input_tokens, data)
            self._add_tokens("output", self._target.usage.output_tokens, data)

    def reply(self) -> Reply:
        if not (self._texts or self._calls):
            raise self._no_text(self._textless if self._target.stream else self._textless[0])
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

    def _add_text(self, data: object) -> None:
        found = search(self._target.reply, data)
        if isinstance(found, list) and all(isinstance(part, str) for part in found):
            found = "".join(found) if self._target.stream else "\n".join(found)
        if isinstance(found, str):
            self._texts.append(found)
        elif found is None or (found is False and self._target.stream):  # `type == 'token' && text` gives false.
            if len(self._textless) < 3:  # Enough to show what the events look like.
                self._textless.append(data)
        else:
            raise self._no_text(data)

    def _no_text(self, data: object) -> Fault:
        if isinstance(data, dict) and data.get("error"):
            return reported(data["error"])
        response = msgspec.json.encode(data).decode()
        return Fault(message("services.no_text", path=self._target.reply, response=response))

    def _add_calls(self, path: str, data: object) -> None:
        found = search(path, data)
        if found is None and self._watched_tools:
            # A response may leave out the key when there is no call. But so it seems, too, if the path has a typo.
            self._tool_outside_path = self._tool_outside_path or _name_held(data, self._watched_tools)
        for item in _items(found):
            if isinstance(item, str) and item:
                self._calls.append(_GatheredCall(item))
            elif not (isinstance(item, dict) and self._add_call(item)):
                raise Fault(message("services.not_a_call", path=path, found=as_text(item)))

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


def _name_held(data: object, names: tuple[str, ...]) -> str | None:
    """One of the names, if it is a whole value or a key somewhere in the data."""
    encoded = msgspec.json.encode(data)
    return next((name for name in names if msgspec.json.encode(name) in encoded), None)
