"""Whether a call keeps to the definitions of the tools."""

from collections.abc import Sequence

from serifu.checks.support.json_schema import described, validator
from serifu.messages import Message, message
from serifu.model.conversation import Tool, ToolCall
from serifu.targets.base import tool_call


def misuse_of(call: ToolCall, tools: Sequence[Tool]) -> Message | None:
    tool = next((tool for tool in tools if tool.name == call.name), None)
    if tool is None:
        return message("grading.undeclared_tool", name=call.name, declared=tuple(tool.name for tool in tools))
    # A log may keep the arguments as the JSON text that the model wrote.
    arguments = tool_call(call.name, call.arguments).arguments
    if not isinstance(arguments, dict):
        return message("grading.unreadable_arguments", name=call.name)
    try:
        misfit = next(validator(tool.parameters).iter_errors(arguments), None) if tool.parameters else None
    except ValueError:
        return message("grading.unreadable_arguments", name=call.name)
    if misfit is None:
        return None
    return message("grading.bad_arguments", name=call.name, misfit=described(misfit))
