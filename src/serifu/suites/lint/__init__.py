"""Tests the tests. It runs no code of the suite's and calls nothing."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from serifu.checks.registry import checks_in
from serifu.messages import message
from serifu.model.suite import Case, Suite
from serifu.problems import Problem, in_file_order
from serifu.suites.lint.conditions import conflicts
from serifu.suites.lint.weakness import weakness_of


def lint(suite: Suite) -> list[Problem]:
    return in_file_order([*suite.warnings, *_conflicts(suite), *_twins(suite), *_weak_cases(suite)])


def _conflicts(suite: Suite) -> Iterator[Problem]:
    settings, places = suite.settings, suite.places
    shared = checks_in(settings.expect, ("expect",), places.suite)
    if settings.character:
        shared += checks_in(settings.character, (), places.character)
    yield from conflicts([], shared, settings.match, settings.character)
    for index, case in enumerate(suite.cases):
        match = case.match or settings.match
        own = checks_in(case.expect, ("cases", index, "expect"), places.cases)
        yield from conflicts(shared, own, match, settings.character, case.id)
        for number, turn in enumerate(case.turns):
            of_turn = checks_in(turn.expect, ("cases", index, "turns", number, "expect"), places.cases)
            yield from conflicts([*shared, *own], of_turn, match, settings.character, case.id)


def _twins(suite: Suite) -> Iterator[Problem]:
    locate = suite.places.cases
    seen: dict[bytes, int] = {}
    for index, case in enumerate(suite.cases):
        first = seen.setdefault(_essence(case), index)
        if first != index:
            what = message("lint.twin", case=suite.cases[first].id, line=locate(("cases", first)).line)
            yield Problem(what, locate(("cases", index)), case.id)


def _essence(case: Case) -> bytes:
    """A case without its labels, and whatever the order of the lists in which order doesn't matter."""
    unordered = {
        check.key: tuple(sorted(check.options, key=repr))
        for check in checks_in(case.expect)
        if isinstance(check.options, tuple) and not check.ordered
    }
    bare = replace(case, id="", tags=(), description=None, metadata=None, expect=replace(case.expect, **unordered))
    return msgspec.json.encode(bare, order="sorted")


def _weak_cases(suite: Suite) -> Iterator[Problem]:
    for index, case in enumerate(suite.cases):
        weakness = weakness_of(case, suite.settings)
        if weakness:
            yield Problem(weakness, suite.places.cases(("cases", index)), case.id)
