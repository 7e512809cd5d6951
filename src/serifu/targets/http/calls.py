"""Gathers the tool calls that an http target's `tool_calls` finds, and makes sure that they are all of them."""

import re
from typing import Any

from msgspec import Struct

from serifu.messages import message
from serifu.model.conversation import CallStatus, ToolCall
from serifu.model.targets import Http
from serifu.model.templates import as_text
from serifu.model.tool_names import may_be_same_tool
from serifu.targets.base import Conversation, Fault, are_whole, tool_call
from serifu.targets.http.doubts import missed_tool
from serifu.targets.http.paths import default_of, items_at
from serifu.targets.http.sightings import ARGUMENT_KEYS, NAME_KEYS, Sighting, may_name_one_of, sightings

_ID_KEYS = ("id", "toolCallId", "tool_call_id", "index")
_HAS_FAILED = re.compile("(?i)error|fail|denied|reject|cancel|abort|time.?out")
_AWAITS_APPROVAL = re.compile("(?i)approval.request|(?:await|pending|needs|requires)[a-z_ -]*approval")


class _GatheredCall(Struct):
    name: str
    arguments: Any = None
    argument_parts: list[str] = []
    result: Any = None
    status: CallStatus | None = None

    @property
    def has_arguments(self) -> bool:
        return self.arguments is not None or bool(self.argument_parts)

    def as_call(self) -> ToolCall:
        return tool_call(self.name, self.arguments or "".join(self.argument_parts), self.result, self.status)


class HttpCalls:
    def __init__(self, target: Http, conversation: Conversation) -> None:
        self.results_awaited = 0
        """How many calls have had their result in a later event, and so ran while the stream went on."""
        self._path = target.tool_calls or ""
        self._is_stream = target.stream
        # With a default, the path's author has said that whatever it does not find is no call.
        is_vouched_for = "||" in self._path and default_of(self._path) is not None
        self._watched = () if is_vouched_for else conversation.watched_tools
        self._watched_arguments = conversation.watched_arguments
        self._calls: list[_GatheredCall] = []
        self._calls_by_id: dict[str, _GatheredCall] = {}
        self._sightings: list[Sighting] = []
        self._named_elsewhere: str | None = None

    def add(self, data: object, *, spoken: str | None) -> None:
        if not self._path:
            return
        items = items_at(self._path, data)
        for item in items:
            if isinstance(item, str) and item:
                self._calls.append(_GatheredCall(item))
            elif not (isinstance(item, dict) and self._add_call(item)):
                raise Fault(message("services.not_a_call", path=self._path, found=as_text(item)))
        if self._watched and may_name_one_of(self._watched, data):
            self._sightings += sightings(data, tools=self._watched, found={call.name for call in self._calls})
            if not (items or self._named_elsewhere):
                self._named_elsewhere = missed_tool(self._path, data, tools=self._watched, spoken=spoken)

    def all(self) -> tuple[ToolCall, ...]:
        """Raises `Fault` if the response holds more of a call that a condition asks about than the path found."""
        for sighting in self._sightings:
            self._refuse_if_missed(sighting)
        if self._named_elsewhere and not self._calls:
            raise Fault(message("services.calls_missed", path=self._path, tool=self._named_elsewhere))
        for call in self._calls:
            if self._needs_arguments(call.name) and not call.has_arguments:
                raise Fault(message("services.no_arguments", path=self._path, tool=call.name))
        return tuple(call.as_call() for call in self._calls)

    def _refuse_if_missed(self, sighting: Sighting) -> None:
        namesakes = [call for call in self._calls if may_be_same_tool(call.name, sighting.name)]
        is_found = bool(namesakes)
        arguments = tool_call("", sighting.arguments).arguments
        if arguments and isinstance(arguments, dict) and self._needs_arguments(sighting.name):
            is_found = any(call.as_call().arguments == arguments for call in namesakes)
        if is_found:
            return
        # Calls that are kept in two places need both paths.
        is_another_place = self._calls and not namesakes and not sighting.is_beside_found
        better = f"[{self._path}, {sighting.path}]" if is_another_place else sighting.path
        raise Fault(message("services.call_missed", path=self._path, tool=sighting.name, better=better))

    def _needs_arguments(self, name: str) -> bool:
        return any(may_be_same_tool(name, tool) for tool in self._watched_arguments)

    def _add_call(self, item: dict[str, Any]) -> bool:
        """False if it is no call. In a stream, later events may add to a call under its id or its index."""
        fields = item | item["function"] if isinstance(item.get("function"), dict) else item
        name, arguments = _first(fields, *NAME_KEYS), _first(fields, *ARGUMENT_KEYS)
        ids = [f"{key}={item[key]}" for key in _ID_KEYS if item.get(key) is not None]
        earlier = self._calls_by_id.get(ids[0]) if ids and self._is_stream else None
        if earlier and not _begins_another(earlier, name, arguments, has_id=not ids[0].startswith("index=")):
            call = earlier
        elif name and isinstance(name, str):
            call = _GatheredCall(name)
            self._calls.append(call)
        else:
            return False
        self._calls_by_id |= dict.fromkeys(ids, call)
        is_repeated = bool(name) and call.argument_parts == [arguments]
        if not isinstance(arguments, str | None):
            call.arguments = arguments or call.arguments or {}
        elif arguments is not None and not is_repeated:
            call.argument_parts.append(arguments)
        result, status = _first(fields, "result", "output"), _status_of(fields)
        if call is earlier and call.result is None and (result is not None or status == "failed"):
            self.results_awaited += 1
        if result is not None:
            call.result = result
        if status or result is not None:
            call.status = status
        return True


def _begins_another(call: _GatheredCall, name: object, arguments: object, *, has_id: bool) -> bool:
    if not name:
        return False
    if name != call.name:
        return True
    # Some servers give every call the same index.
    is_whole = bool(call.arguments) or are_whole(call.argument_parts)
    return bool(not has_id and is_whole and arguments and arguments not in (call.arguments, *call.argument_parts))


def _status_of(fields: dict[str, Any]) -> CallStatus | None:
    said = " ".join(as_text(fields.get(key)) for key in ("type", "status", "state"))
    if _HAS_FAILED.search(said) or _first(fields, "error", "is_error", "isError"):
        return "failed"
    return "awaiting_approval" if _AWAITS_APPROVAL.search(said) else None


def _first(fields: dict[str, Any], *keys: str) -> Any:
    return next((fields[key] for key in keys if fields.get(key) is not None), None)
