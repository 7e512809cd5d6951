"""Tools that the bot must call."""

from collections.abc import Iterator
from typing import Any

from serifu.checks.base import Check, Column, Flaw, Subject
from serifu.checks.conversation.must_not_call import clashes_with_bans
from serifu.checks.support.calls import describe, name_of, other_tools, satisfies, what_was_called
from serifu.model.base import Match
from serifu.model.expect import Call
from serifu.model.results import Verdict


class MustCall(Check[tuple[str | Call, ...]]):
    key = "must_call"
    summary = "each tool is called, with at least the `arguments` given"
    needs = ("tool calls",)
    overall = "all calls"
    requires = True
    columns = (Column(key, "lines", "必須ツール"),)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        made = subject.reply.tool_calls
        for item, wanted in enumerate(self.options):
            name = describe(wanted)
            if any(satisfies(wanted, call) for call in made):
                yield self.verdict(True, "called", name, item=item, about=name, rule="tool calls")
            else:
                hint = what_was_called(made)
                found = other_tools(made, self.tools())
                yield self.verdict(
                    False, "not called", name, item=item, about=name, found=found, rule="tool calls", hint=hint
                )

    def tools(self) -> Iterator[str]:
        return map(name_of, self.options)

    def clashes(self, other: Check[Any], match: Match) -> Iterator[Flaw]:
        return clashes_with_bans(self.options, other)
