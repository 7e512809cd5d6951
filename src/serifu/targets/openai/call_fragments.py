"""Sorts the fragments of streamed tool calls into calls. Some servers give every call one index, and no id."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct

from serifu.model.tool_names import may_be_same_tool
from serifu.targets.base import are_whole


class GatheredCall(Struct):
    id: str
    name_parts: list[str] = []
    argument_parts: list[str] = []
    extra_content: Any = None
    """Holds Gemini's thought signature, without which it refuses the call's result."""


class CallFragments:
    def __init__(self) -> None:
        self._calls: list[GatheredCall] = []
        self._open: dict[tuple[int | None, str], GatheredCall] = {}
        self._latest_ids: dict[int | None, str] = {}

    def add(
        self, index: int | None, id: str | None, name: str | None, arguments: str, *, is_whole: bool
    ) -> GatheredCall:
        """Gives the call that the fragment belongs to."""
        latest_id = self._latest_ids[index] = id or self._latest_ids.get(index, "")
        call = self._open.get((index, latest_id))
        if call is None or is_whole or _begins_another(call, name, arguments):
            is_id_taken = call is not None
            call = self._open[index, latest_id] = GatheredCall("" if is_id_taken else latest_id)
            self._calls.append(call)
        # Some servers repeat the name in every fragment.
        if name and name not in call.name_parts:
            call.name_parts.append(name)
        if arguments:
            call.argument_parts.append(arguments)
        return call

    def joined(self, known_tools: Collection[str]) -> list[GatheredCall]:
        """Names in a row with no arguments between them are pieces of one name, unless only they name known tools."""

        def is_known(name: str) -> bool:
            return any(may_be_same_tool(name, tool) for tool in known_tools)

        calls = []
        for call in self._calls:
            if any(map(is_known, call.name_parts)) and not is_known("".join(call.name_parts)):
                calls += [GatheredCall("", [name]) for name in call.name_parts[:-1]]
                call.name_parts = call.name_parts[-1:]
            if call.name_parts:
                calls.append(call)
        return calls


def _begins_another(call: GatheredCall, name: str | None, arguments: str) -> bool:
    if not (name and call.name_parts and call.argument_parts):
        return False
    return name not in call.name_parts or (arguments.lstrip().startswith("{") and are_whole(call.argument_parts))
