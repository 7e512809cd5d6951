"""Tests the tests. It runs no code of the suite's and calls nothing."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from serifu.checks.registry import checks_in
from serifu.messages import message
from serifu.model.suite import Case, Suite
from serifu.problems import Problem, in_file_order
from serifu.suites.lint.conditions import Conflicts
from serifu.suites.lint.points import unaffirmed_points
from serifu.suites.lint.stale import stale_references_in
from serifu.suites.lint.weakness import weakness_of


def lint(suite: Suite) -> list[Problem]:
    findings = [*suite.warnings, *_twins(suite), *unaffirmed_points(suite), *stale_references_in(suite)]
    for each in _for_each_character(suite):
        findings += _conflicts(each)
        findings += _weak_cases(each)
    return in_file_order(findings)


def _for_each_character(suite: Suite) -> list[Suite]:
    if not suite.cast:
        return [suite]
    return [
        replace(
            suite,
            settings=replace(suite.settings, character=member.character),
            places=replace(suite.places, character=member.locate),
        )
        for member in suite.cast
    ]


def _conflicts(suite: Suite) -> Iterator[Problem]:
    settings, places = suite.settings, suite.places
    shared = checks_in(settings.expect, ("expect",), places.suite)
    if settings.character:
        shared += checks_in(settings.character, (), places.character)
    yield from Conflicts(settings.match, settings.character).among(shared, outer=[])
    for index, case in enumerate(suite.cases):
        conflicts = Conflicts(case.match or settings.match, settings.character, case.id)
        own = checks_in(case.expect, ("cases", index, "expect"), places.cases)
        overall = checks_in(case.overall, ("cases", index, "overall"), places.cases)
        own += [check for check in overall if check.overall == "every reply"]
        yield from conflicts.among(own, outer=shared)
        # These may each hold in another reply, so they can't clash with one another, or with one turn's.
        yield from conflicts.between([check for check in overall if check.overall != "every reply"], [*shared, *own])
        for number, turn in enumerate(case.turns):
            of_turn = checks_in(turn.expect, ("cases", index, "turns", number, "expect"), places.cases)
            yield from conflicts.among(of_turn, outer=[*shared, *own])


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
        weakness = weakness_of(case, suite)
        if weakness:
            yield Problem(weakness, suite.places.cases(("cases", index)), case.id)
