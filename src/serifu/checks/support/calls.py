"""Compares the tool calls that a bot made with those that a suite names."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

import msgspec

from serifu.messages import Message, Words, message
from serifu.model.conversation import ToolCall
from serifu.model.expect import Call, Expect
from serifu.model.tool_names import may_be_same_tool

Same = Callable[[object, object], bool]


def satisfies(wanted: str | Call, call: ToolCall) -> bool:
    return call.status is None and call.name == name_of(wanted) and _has_arguments(wanted, call, _same_value)


def forbids(banned: str | Call, call: ToolCall) -> bool:
    """A call that failed or awaits approval counts, since the bot did try."""
    return may_be_same_tool(name_of(banned), call.name) and _has_arguments(banned, call, _same_quoted_or_not)


def may_be(wanted: str | Call, call: ToolCall) -> bool:
    """For an upper limit, which a call counts against unless it is surely another."""
    is_unreadable = may_be_same_tool(name_of(wanted), call.name) and not has_readable_arguments(call)
    return is_unreadable or forbids(wanted, call)


def has_readable_arguments(call: ToolCall) -> bool:
    return isinstance(_parsed(call.arguments), dict)


def name_of(call: str | Call) -> str:
    return call if isinstance(call, str) else call.name


def tools_with_arguments_in(*blocks: object) -> set[str]:
    """The names of the tools whose arguments the blocks ask about."""
    expects = [block for block in blocks if isinstance(block, Expect)]
    calls = [call for block in expects for call in (*(block.must_call or ()), *(block.must_not_call or ()))]
    return {call.name for call in calls if isinstance(call, Call) and call.arguments}


def describe(call: str | Call | ToolCall, order: Literal["sorted"] | None = None) -> str:
    if isinstance(call, str):
        return call
    return f"{call.name} {msgspec.json.encode(call.arguments, order=order).decode()}" if call.arguments else call.name


def what_was_called(made: Sequence[ToolCall]) -> Message:
    if not made:
        return message("check_behaviour.called_nothing")
    return message("check_behaviour.called", calls=tuple(map(_with_status, made)))


def _with_status(call: ToolCall) -> Words:
    if call.status == "failed":
        return message("check_behaviour.failed_call", call=describe(call))
    if call.status == "awaiting_approval":
        return message("check_behaviour.unapproved_call", call=describe(call))
    return describe(call)


def other_tools(made: Sequence[ToolCall], named: Iterable[str]) -> list[str]:
    """The tools that were called, apart from those that a condition asks for."""
    return sorted({call.name for call in made}.difference(named))


def _has_arguments(wanted: str | Call, call: ToolCall, same: Same) -> bool:
    if isinstance(wanted, str) or not wanted.arguments:
        return True
    return _is_subset(wanted.arguments, _parsed(call.arguments), same)


def _is_subset(wanted: object, actual: object, same: Same) -> bool:
    if isinstance(wanted, dict):
        return isinstance(actual, dict) and all(
            key in actual and _is_subset(value, actual[key], same) for key, value in wanted.items()
        )
    if isinstance(wanted, list):
        return (
            isinstance(actual, list)
            and len(wanted) == len(actual)
            and all(_is_subset(*pair, same) for pair in zip(wanted, actual, strict=True))
        )
    return same(wanted, actual)


def _same_value(one: object, other: object) -> bool:
    # In Python True equals 1; in JSON it doesn't.
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _same_quoted_or_not(one: object, other: object) -> bool:
    """Models write 1234 and "1234" for one order, and a ban on it must catch both."""
    if isinstance(one, str) == isinstance(other, str):
        return _same_value(one, other)
    return _same_value(_parsed(one), _parsed(other))


def _parsed(value: object) -> object:
    """Logs often keep the arguments as the JSON text that the model wrote."""
    try:
        return msgspec.json.decode(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value
