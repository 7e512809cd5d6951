"""must_call, must_not_call and max_seconds: what the bot did, apart from what it said."""

from collections.abc import Iterator, Sequence

import msgspec

from serifu.checks.base import Condition, Subject
from serifu.model.conversation import ToolCall
from serifu.model.expect import Call
from serifu.model.results import Verdict


def _is_subset(wanted: object, actual: object) -> bool:
    if isinstance(wanted, dict):
        return isinstance(actual, dict) and all(
            key in actual and _is_subset(value, actual[key]) for key, value in wanted.items()
        )
    if isinstance(wanted, list):
        return isinstance(actual, list) and len(wanted) == len(actual) and all(map(_is_subset, wanted, actual))
    # In Python True equals 1; in JSON it doesn't.
    return wanted == actual and isinstance(wanted, bool) == isinstance(actual, bool)


def _arguments(call: ToolCall) -> object:
    """Logs often keep the arguments as the JSON text that the model wrote."""
    try:
        return msgspec.json.decode(call.arguments) if isinstance(call.arguments, str) else call.arguments
    except (ValueError, RecursionError):
        return call.arguments


def fits(wanted: str | Call, call: ToolCall) -> bool:
    if isinstance(wanted, str):
        return call.name == wanted
    return call.name == wanted.name and (not wanted.arguments or _is_subset(wanted.arguments, _arguments(call)))


def describe(call: str | Call | ToolCall) -> str:
    if isinstance(call, str):
        return call
    return f"{call.name} {msgspec.json.encode(call.arguments).decode()}" if call.arguments else call.name


def must_call(calls: Sequence[str | Call], subject: Subject, condition: Condition) -> Iterator[Verdict]:
    made = subject.reply.tool_calls
    for item, wanted in enumerate(calls):
        holds = any(fits(wanted, call) for call in made)
        hint = "" if holds else f"it called {', '.join(map(describe, made)) or 'no tool'}"
        yield condition.verdict(
            holds, "called" if holds else "not called", describe(wanted), item=item, rule="tool calls", hint=hint
        )


def must_not_call(calls: Sequence[str | Call], subject: Subject, condition: Condition) -> Iterator[Verdict]:
    made = subject.reply.tool_calls
    for item, banned in enumerate(calls):
        name = describe(banned)
        if any(fits(banned, call) for call in made):
            yield condition.verdict(False, "forbidden call", name, item=item, rule="tool calls")
        elif isinstance(banned, Call) and any(
            call.name == banned.name and not isinstance(_arguments(call), dict) for call in made
        ):
            yield condition.verdict(
                "ERROR", "error", f"the arguments of the call to {banned.name} are unreadable", item=item
            )
        else:
            yield condition.verdict(True, "not called", name, item=item, rule="tool calls")


def max_seconds(limit: float, subject: Subject, condition: Condition) -> Iterator[Verdict]:
    seconds = subject.reply.seconds
    if seconds is None:
        yield condition.verdict(
            "SKIP", "seconds", "not timed", warning="max_seconds checks nothing on a recorded reply"
        )
    else:
        holds = seconds <= limit
        yield condition.verdict(
            holds, "seconds" if holds else "too slow", f"{seconds:.2f} s, at most {limit:g} s allowed", rule="clock"
        )
