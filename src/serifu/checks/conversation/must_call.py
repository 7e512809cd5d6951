"""Tools that the bot must call."""

from collections.abc import Iterator, Sequence
from typing import Any

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.conversation.must_not_call import clashes_with_bans
from serifu.checks.support.calls import describe, may_be, name_of, other_tools, satisfies, what_was_called
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.conversation import ToolCall
from serifu.model.expect import CountedCall, bounds_of
from serifu.model.verdicts import Verdict


class MustCall(Check[tuple[str | CountedCall, ...]]):
    key = "must_call"
    summary = "each tool is called, with at least the `arguments` given, and as often as `at_least` and `at_most` say"
    needs = ("tool calls",)
    overall = "all calls"
    requires = True

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        for item, wanted in enumerate(self.options):
            yield self._verdict_on(item, wanted, subject.reply.tool_calls)

    def _verdict_on(self, item: int, wanted: str | CountedCall, made: Sequence[ToolCall]) -> Verdict:
        name = describe(wanted)
        least, most = bounds_of(wanted)
        about = name if (least, most) == (1, None) else f"{name} {least}..{'' if most is None else most}"
        succeeded = sum(satisfies(wanted, call) for call in made)
        tried = sum(may_be(wanted, call) for call in made)
        if succeeded < least:
            counted = message("check_behaviour.too_few_calls", call=name, count=succeeded, least=least)
            return self.verdict(
                False,
                "count" if succeeded else "not called",
                counted if least > 1 else name,
                item=item,
                about=about,
                found=other_tools(made, self.tools()),
                rule="tool calls",
                hint=what_was_called(made),
            )
        if most is not None and tried > most:
            counted = message("check_behaviour.too_many_calls", call=name, count=tried, most=most)
            hint = what_was_called(made)
            return self.verdict(False, "count", counted, item=item, about=about, rule="tool calls", hint=hint)
        label = "called" if succeeded else "not called"
        return self.verdict(True, label, name, item=item, about=about, rule="tool calls")

    def requires_something(self) -> bool:
        return any(bounds_of(wanted)[0] for wanted in self.options)

    def tools(self) -> Iterator[str]:
        return map(name_of, self.options)

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        seen = set()
        for item, wanted in enumerate(self.options):
            least, most = bounds_of(wanted)
            identity = describe(wanted, order="sorted")
            if identity in seen:
                yield (item,), message("check_behaviour.same_call_twice", call=describe(wanted))
            elif most is not None and least > most:
                yield (item, "at_most"), message("check_behaviour.impossible_calls", least=least, most=most)
            elif least == 0 and most is None:
                yield (item, "at_least"), message("check_behaviour.any_number_of_calls")
            seen.add(identity)

    def clashes(self, other: Check[Any], match: Match) -> Iterator[Flaw]:
        for path, what in clashes_with_bans(self.options, other):
            if bounds_of(self.options[int(path[0])])[0]:
                yield path, what
