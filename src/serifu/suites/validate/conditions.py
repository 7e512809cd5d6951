"""Has the checks validate every block of conditions in a suite."""

from collections.abc import Callable

from serifu.checks.validation import Validator
from serifu.model.base import KeyPath, Match
from serifu.model.character import Character
from serifu.model.expect import NOTHING
from serifu.model.suite import Locate, Suite
from serifu.problems import Problem

IsUnquoted = Callable[[KeyPath], bool]


class Conditions:
    """`match` takes the place of the suite's own mode."""

    def __init__(self, suite: Suite, match: Match | None) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._suite = suite
        self._match = match or suite.settings.match
        # What applies to every case must be sound under the mode of each.
        all_exact = all((case.match or self._match) == "exact" for case in suite.cases)
        self._shared_match: Match = "exact" if all_exact else "normalized"

    def check_shared(self, is_unquoted: IsUnquoted) -> None:
        suite = self._suite
        self._validator(is_unquoted).check(suite.settings.expect, ("expect",), self._shared_match, suite.places.suite)

    def check_character(self, character: Character, locate: Locate, is_unquoted: IsUnquoted) -> None:
        self._validator(is_unquoted).check(character, (), self._shared_match, locate)

    def check_cases(self, is_unquoted: IsUnquoted) -> None:
        validator, locate = self._validator(is_unquoted), self._suite.places.cases
        for index, case in enumerate(self._suite.cases):
            match = case.match or self._match
            validator.check(case.expect, ("cases", index, "expect"), match, locate, case.id)
            for number, turn in enumerate(case.turns):
                validator.check(turn.expect, ("cases", index, "turns", number, "expect"), match, locate, case.id)
            if case.overall is not NOTHING:
                validator.check_overall(case.overall, ("cases", index, "overall"), match, locate, case.id)

    def _validator(self, is_unquoted: IsUnquoted) -> Validator:
        return Validator(self.problems, self.warnings, is_unquoted)


def defects_under(match: Match, suite: Suite) -> list[Problem]:
    """A phrase that is fine under a loaded suite's own mode may fold away under another."""

    def is_unquoted(path: KeyPath) -> bool:
        return False

    conditions = Conditions(suite, match)
    conditions.check_shared(is_unquoted)
    if suite.settings.character:
        conditions.check_character(suite.settings.character, suite.places.character, is_unquoted)
    for member in suite.cast:
        conditions.check_character(member.character, member.locate, is_unquoted)
    conditions.check_cases(is_unquoted)
    return conditions.problems
