"""Tools that the bot must not call."""

from collections.abc import Iterator, Sequence
from typing import Any

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.support import slips
from serifu.checks.support.calls import describe, forbids, has_readable_arguments, name_of
from serifu.messages import message
from serifu.model.conversation import ToolCall
from serifu.model.expect import Call
from serifu.model.tool_names import may_be_same_tool
from serifu.model.verdicts import Verdict
from serifu.problems import shorten


class MustNotCall(Check[tuple[str | Call, ...]]):
    key = "must_not_call"
    summary = "no such call is made"
    needs = ("tool calls",)
    overall = "every reply"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        made = subject.reply.tool_calls
        unreadable = {call.name for call in made if not has_readable_arguments(call)}
        for item, banned in enumerate(self.options):
            name = describe(banned)
            if any(forbids(banned, call) for call in made):
                yield self.verdict(False, "forbidden call", name, item=item, about=name, rule="tool calls")
            elif isinstance(banned, Call) and any(may_be_same_tool(banned.name, each) for each in unreadable):
                detail = message("check_behaviour.unreadable_arguments", tool=banned.name)
                yield self.verdict("ERROR", "error", detail, item=item, about=name)
            else:
                yield self.verdict(True, "not called", name, item=item, about=name, rule="tool calls")

    def tools(self) -> Iterator[str]:
        return map(name_of, self.options)

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        for item, name in enumerate(self.options):
            if isinstance(name, str) and slips.is_no_tool_name(name):
                yield (item,), message("check_behaviour.no_tool_name", name=shorten(name))


def clashes_with_bans(required: Sequence[str | Call], other: Check[Any]) -> Iterator[Flaw]:
    """For lint: the required calls that the other check forbids."""
    if not isinstance(other, MustNotCall):
        return
    for item, call in enumerate(required):
        made = ToolCall(call) if isinstance(call, str) else ToolCall(call.name, call.arguments)
        if any(forbids(banned, made) for banned in other.options):
            yield (item,), message("lint.call_forbidden", tool=made.name)
