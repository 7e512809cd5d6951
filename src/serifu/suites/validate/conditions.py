"""Has the checks validate every block of conditions in a suite."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any

from serifu.checks.phrase_validation import all_sound
from serifu.checks.validation import Validator
from serifu.model.base import KeyPath, Match
from serifu.model.expect import NOTHING, only_phrases
from serifu.model.suite import Case, Suite
from serifu.problems import Problem
from serifu.suites.validate.cast import Written


def check_conditions(
    suite: Suite, match: Match | None, is_unquoted: Callable[[KeyPath], bool], characters: Iterable[Written]
) -> tuple[list[Problem], list[Problem]]:
    """The defects and the warnings. `match` takes the place of the suite's own mode."""
    problems: list[Problem] = []
    warnings: list[Problem] = []
    default = match or suite.settings.match
    # What applies to every case must be sound under the mode of each.
    shared: Match = "exact" if all((case.match or default) == "exact" for case in suite.cases) else "normalized"
    validator = Validator(problems, warnings, is_unquoted)
    validator.check(suite.settings.expect, ("expect",), shared, suite.places.suite)
    for written in characters:
        Validator(problems, warnings, written.is_unquoted).check(written.character, (), shared, written.locate)
    if are_plainly_sound(suite.cases):
        return problems, warnings
    locate = suite.places.cases
    for index, case in enumerate(suite.cases):
        mode = case.match or default
        validator.check(case.expect, ("cases", index, "expect"), mode, locate, case.id)
        for number, turn in enumerate(case.turns):
            validator.check(turn.expect, ("cases", index, "turns", number, "expect"), mode, locate, case.id)
        if case.overall is not NOTHING:
            validator.check(case.overall, ("cases", index, "overall"), mode, locate, case.id)
    return problems, warnings


def defects_under(match: Match, suite: Suite) -> list[Problem]:
    """A phrase that is fine under a loaded suite's own mode may fold away under another."""

    def is_unquoted(path: KeyPath) -> bool:
        return False

    characters = [Written(member.character, member.locate, is_unquoted) for member in suite.cast]
    if suite.settings.character:
        characters.append(Written(suite.settings.character, suite.places.character, is_unquoted))
    problems, _ = check_conditions(suite, match, is_unquoted, characters)
    return problems


def are_plainly_sound(cases: Sequence[Case]) -> bool:
    """A shortcut for large suites: whether the cases hold only lists of phrases, which surely have no flaw."""
    lists: set[tuple[Any, ...]] = set()
    for case in cases:
        if case.turns or case.overall is not NOTHING or not only_phrases(case.expect):
            return False
        lists.add(case.expect.must_include)
        lists.add(case.expect.must_not_include)
    if any(len(set(phrases)) < len(phrases) for phrases in lists):
        return False
    distinct = set(chain.from_iterable(lists))
    return all(isinstance(phrase, str) for phrase in distinct) and all_sound(distinct)
