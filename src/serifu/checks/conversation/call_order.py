"""The order in which the bot calls its tools."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.conversation.must_not_call import clashes_with_bans
from serifu.checks.support.calls import other_tools, what_was_called
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.verdicts import Verdict


class CallOrder(Check[tuple[str, ...]]):
    key = "call_order"
    summary = "each tool is called, and their first calls come in this order"
    needs = ("tool calls",)
    overall = "all calls"
    requires = True
    ordered = True

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        made = subject.reply.tool_calls
        first_calls = tuple(dict.fromkeys(call.name for call in made if call.name in self.options and not call.status))
        holds = first_calls == self.options
        hint = "" if holds else what_was_called(made)
        label = "called in order" if holds else "not called in order"
        order = " → ".join(self.options)
        found = [] if holds else other_tools(made, self.tools())
        yield self.verdict(holds, label, order, about=order, found=found, rule="tool calls", hint=hint)

    def tools(self) -> Iterable[str]:
        return self.options

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        seen = set()
        for item, name in enumerate(self.options):
            if name in seen:
                yield (item,), message("check_behaviour.twice_in_order", tool=name)
            seen.add(name)

    def clashes(self, other: Check[Any], match: Match) -> Iterator[Flaw]:
        yield from clashes_with_bans(self.options, other)
        # Each pair is looked at from both sides, and reported from one.
        if not isinstance(other, CallOrder) or self.options >= other.options:
            return
        theirs = {name: place for place, name in enumerate(other.options)}
        for first, second in pairwise(name for name in self.options if name in theirs):
            if theirs[first] > theirs[second]:
                yield (), message("lint.other_order", first=second, second=first, line=other.at().line)
