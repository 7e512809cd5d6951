"""Asks each check of a block what is wrong with the way that it was written."""

from collections.abc import Callable, Iterable
from typing import Any

from serifu.checks.base import Check, Flaw, Writing
from serifu.checks.registry import Block, check_for, checks_in, every_check
from serifu.messages import message
from serifu.model.base import KeyPath, Match
from serifu.model.suite import Locate
from serifu.problems import Problem, shorten


class Validator:
    """Adds what it finds in one suite to `problems` and `warnings`."""

    def __init__(
        self, problems: list[Problem], warnings: list[Problem], is_unquoted: Callable[[KeyPath], bool]
    ) -> None:
        self._problems = problems
        self._warnings = warnings
        self._is_unquoted = is_unquoted
        self._sound: set[object] = set()
        self._quoting_mattered = False

    def check(self, block: Block, path: KeyPath, match: Match, locate: Locate, case: str = "") -> None:
        for key in block.keys():  # noqa: SIM118
            options = getattr(block, key)
            identity = _identity(key, options, match)
            if identity in self._sound:
                continue
            check = check_for(key)(options, path, locate)
            self._quoting_mattered = False
            writing = Writing(match, self._ask_if_unquoted)
            defects = _problems(check, check.defects(writing), case)
            doubts = _problems(check, check.doubts(writing), case)
            self._problems += defects
            self._warnings += doubts
            # Many cases share a value, which needs no second look unless its quoting mattered.
            if not (defects or doubts or self._quoting_mattered):
                self._sound.add(identity)

    def check_overall(self, block: Block, path: KeyPath, match: Match, locate: Locate, case: str = "") -> None:
        """For a block of conditions on a whole conversation."""
        self.check(block, path, match, locate, case)
        for check in checks_in(block, path, locate):
            if check.overall is None:
                allowed = tuple(each.key for each in every_check() if each.overall)
                what = message("check_blocks.not_overall", key=check.key, allowed=allowed)
                self._problems += _problems(check, [((), what)], case)

    def _ask_if_unquoted(self, path: KeyPath) -> bool:
        self._quoting_mattered = True
        return self._is_unquoted(path)


def _identity(key: str, options: object, match: Match) -> object:
    """Options that hold a mapping have no hash, and count as the same only where an alias shares them."""
    try:
        hash(options)
    except TypeError:
        return key, match, id(options)
    return key, match, options


def _problems(check: Check[Any], flaws: Iterable[Flaw], case: str) -> list[Problem]:
    return [Problem(what, check.at(*inner), shorten(case, 100)) for inner, what in flaws]
