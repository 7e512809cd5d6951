"""must_call, must_not_call and max_seconds: what the bot did, apart from what it said."""

from collections.abc import Callable, Iterator, Sequence

import msgspec

from serifu.checks.base import Condition, Subject
from serifu.model.conversation import ToolCall
from serifu.model.expect import Call
from serifu.model.results import Verdict

Same = Callable[[object, object], bool]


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


def _fits(wanted: str | Call, call: ToolCall, same: Same) -> bool:
    if isinstance(wanted, str):
        return call.name == wanted
    return call.name == wanted.name and (
        not wanted.arguments or _is_subset(wanted.arguments, _parsed(call.arguments), same)
    )


def forbids(banned: str | Call, call: ToolCall) -> bool:
    return _fits(banned, call, _same_quoted_or_not)


def describe(call: str | Call | ToolCall) -> str:
    if isinstance(call, str):
        return call
    return f"{call.name} {msgspec.json.encode(call.arguments).decode()}" if call.arguments else call.name


def must_call(calls: Sequence[str | Call], subject: Subject, condition: Condition) -> Iterator[Verdict]:
    made = subject.reply.tool_calls
    for item, wanted in enumerate(calls):
        holds = any(_fits(wanted, call, _same_value) for call in made)
        label = "called" if holds else "not called"
        hint = "" if holds else f"it called {', '.join(map(describe, made)) or 'no tool'}"
        yield condition.verdict(holds, label, describe(wanted), item=item, rule="tool calls", hint=hint)


def must_not_call(calls: Sequence[str | Call], subject: Subject, condition: Condition) -> Iterator[Verdict]:
    made = subject.reply.tool_calls
    unreadable = {call.name for call in made if not isinstance(_parsed(call.arguments), dict)}
    for item, banned in enumerate(calls):
        if any(forbids(banned, call) for call in made):
            yield condition.verdict(False, "forbidden call", describe(banned), item=item, rule="tool calls")
        elif isinstance(banned, Call) and banned.name in unreadable:
            detail = f"the arguments of the call to {banned.name} are unreadable"
            yield condition.verdict("ERROR", "error", detail, item=item)
        else:
            yield condition.verdict(True, "not called", describe(banned), item=item, rule="tool calls")


def max_seconds(limit: float, subject: Subject, condition: Condition) -> Iterator[Verdict]:
    if (seconds := subject.reply.seconds) is None:
        warning = "max_seconds checks nothing on a recorded reply"
        yield condition.verdict("SKIP", "seconds", "not timed", warning=warning)
    else:
        holds, detail = seconds <= limit, f"{seconds:.2f} s, at most {limit:g} s allowed"
        yield condition.verdict(holds, "seconds" if holds else "too slow", detail, rule="clock")
