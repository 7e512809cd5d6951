"""Finds a mistyped tool in a condition. A ban on a tool that does not exist would always hold."""

from collections.abc import Iterator
from typing import Any

from serifu.checks.base import Check
from serifu.checks.registry import checks_in
from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.model.expect import Expect
from serifu.model.suite import Suite
from serifu.problems import Problem, nearest, shorten

# A name that is less like a declared one may be that of a tool which the server runs itself.
_NEAR = 0.85


def mistyped_tools(suite: Suite) -> Iterator[Problem]:
    declared = {tool.name for tool in suite.settings.tools}
    declared |= {tool.name for case in suite.cases for tool in case.tools}
    if not declared:
        return
    for check, case in _checks_of(suite):
        for item, name in enumerate(check.tools()):
            if name in declared:
                continue
            guess = nearest(name, sorted(declared), cutoff=_NEAR)
            if guess:
                yield Problem(message("case.mistyped_tool", name=shorten(name), guess=guess), check.at(item), case)


def _checks_of(suite: Suite) -> Iterator[tuple[Check[Any], str]]:
    """Each with the id of its case."""
    for check in checks_in(suite.settings.expect, ("expect",), suite.places.suite):
        yield check, ""
    for index, case in enumerate(suite.cases):
        blocks: dict[KeyPath, Expect] = {("expect",): case.expect, ("overall",): case.overall}
        blocks |= {("turns", number, "expect"): turn.expect for number, turn in enumerate(case.turns)}
        for path, block in blocks.items():
            for check in checks_in(block, ("cases", index, *path), suite.places.cases):
                yield check, case.id
