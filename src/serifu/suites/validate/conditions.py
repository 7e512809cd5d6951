"""Has the checks validate every block of conditions in a suite."""

from collections.abc import Callable, Iterable, Iterator

from serifu.checks.validation import Validator
from serifu.model.base import KeyPath, Match
from serifu.model.expect import NOTHING
from serifu.model.suite import CastMember, Suite
from serifu.problems import Problem
from serifu.suites.validate.cast import Written

IsUnquoted = Callable[[KeyPath], bool]


def check_conditions(
    suite: Suite, match: Match, characters: Iterable[Written], in_suite: IsUnquoted, in_cases: IsUnquoted | None
) -> Iterator[Validator]:
    """One for each place that holds conditions. With no `in_cases`, the cases are known to be sound."""
    of_cases = [tool for case in suite.cases for tool in case.tools]
    tools = sorted({tool.name for tool in (*suite.settings.tools, *of_cases)})
    # What applies to every case must be sound under the mode of each.
    shared: Match = "exact" if all((case.match or match) == "exact" for case in suite.cases) else "normalized"
    validator = Validator(suite.places.suite, in_suite, tools)
    validator.check(suite.settings.expect, ("expect",), shared)
    yield validator
    for character, locate, is_unquoted in characters:
        validator = Validator(locate, is_unquoted, tools)
        validator.check(character, (), shared)
        yield validator
    if in_cases is None:
        return
    validator = Validator(suite.places.cases, in_cases, tools)
    for index, case in enumerate(suite.cases):
        own = case.match or match
        validator.check(case.expect, ("cases", index, "expect"), own, case.id)
        for number, turn in enumerate(case.turns):
            validator.check(turn.expect, ("cases", index, "turns", number, "expect"), own, case.id)
        if case.overall is not NOTHING:
            validator.check_overall(case.overall, ("cases", index, "overall"), own, case.id)
    yield validator


def defects_under(match: Match, suite: Suite) -> list[Problem]:
    """A phrase that is fine under a loaded suite's own mode may fold away under another."""

    def never(path: KeyPath) -> bool:
        return False

    own = suite.settings.character
    cast = [CastMember(own, suite.places.character)] if own else suite.cast
    characters = [Written(member.character, member.locate, never) for member in cast]
    return [problem for each in check_conditions(suite, match, characters, never, never) for problem in each.problems]
