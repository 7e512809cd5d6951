"""Answers the bot's tool calls with the results that the suite gives."""

from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from serifu.dialogue.tool_use import misuse_of
from serifu.messages import Message, message
from serifu.model.conversation import Tool, ToolCall
from serifu.privacy.secrets import without_environment
from serifu.problems import shorten
from serifu.threads import CallFailed, call_within
from serifu.usercode import describe, import_function

TIMEOUT_SECONDS = 600
MAX_RESULT_BYTES = 32 * 1024 * 1024


_imported = lru_cache(maxsize=256)(import_function)


class ToolFault(Exception):
    """One of the suite's own tools failed, which says nothing about the bot."""

    def __init__(self, tool: Tool, cause: Message) -> None:
        self.cause = message("dialogue.tool_failed", tool=tool.name, cause=cause)
        super().__init__(self.cause)


async def answered(call: ToolCall, tools: Sequence[Tool], folder: str) -> ToolCall:
    """The call with its result. A call that breaks the definitions is told so, as a real application would tell it."""
    if call.result is not None:
        return call
    misuse = misuse_of(call, tools)
    if misuse:
        return replace(call, result={"error": misuse.english})
    tool = next(tool for tool in tools if tool.name == call.name)
    if tool.function is None:
        return replace(call, result=tool.returns)
    result = await _computed(tool, tool.function, call, folder)
    # No result would mean that the call is unanswered.
    return replace(call, result="null" if result is None else result)


async def _computed(tool: Tool, function: str, call: ToolCall, folder: str) -> object:
    try:
        result = await call_within(TIMEOUT_SECONDS, _imported(function, folder), **deepcopy(call.arguments))
    except CallFailed as failure:
        if failure.error is None:
            raise ToolFault(
                tool, message("dialogue.tool_timed_out", function=function, seconds=TIMEOUT_SECONDS)
            ) from None
        raised = shorten(without_environment(describe(failure.error)), 400)
        raise ToolFault(tool, message("dialogue.tool_raised", function=function, error=raised)) from None
    try:
        data = msgspec.json.encode(result)
    except (ValueError, TypeError, RecursionError):
        raise ToolFault(tool, message("dialogue.tool_result", function=function, kind=type(result).__name__)) from None
    if len(data) > MAX_RESULT_BYTES:
        raise ToolFault(tool, message("dialogue.tool_result_size", function=function, limit=MAX_RESULT_BYTES >> 20))
    return msgspec.json.decode(data)
