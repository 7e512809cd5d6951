"""The rules for a list of tools that a schema can't state."""

from collections.abc import Iterator, Sequence

from serifu.messages import Words, message
from serifu.model.base import KeyPath
from serifu.model.conversation import Tool
from serifu.problems import shorten


def tool_defects(tools: Sequence[Tool], path: KeyPath) -> Iterator[tuple[KeyPath, Words]]:
    seen: dict[str, int] = {}
    for index, tool in enumerate(tools):
        from serifu.usercode import is_reference

        here = (*path, index)
        first = seen.setdefault(tool.name, index)
        if first != index and tool.name:
            yield (*here, "name"), message("case.duplicate_tool", name=shorten(tool.name), first=first + 1)
        if tool.function is None and tool.returns is None:
            yield here, message("case.tool_without_result")
        if tool.function is not None and tool.returns is not None:
            yield (*here, "function"), message("case.exclusive", key="returns", other="function")
        if tool.function and not is_reference(tool.function):
            yield (*here, "function"), message("case.bad_tool_function")
        if tool.parameters:
            from serifu.checks.support import json_schema

            defect = json_schema.defect(tool.parameters)
            if defect:
                yield (*here, "parameters"), message("check_json.bad_schema", cause=defect)
