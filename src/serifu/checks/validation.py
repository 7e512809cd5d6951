"""Asks each check of a block what is wrong with the way that it was written."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from serifu.checks.base import Check, Flaw, Writing
from serifu.checks.registry import Block, check_for, checks_in, every_check
from serifu.messages import message
from serifu.model.base import KeyPath, Match
from serifu.model.suite import Locate
from serifu.problems import Problem, Slip, nearest, shorten

# A name that is less like a declared one may be that of a tool which the server runs itself.
_NEAR = 0.85


class Validator:
    """Gathers what is wrong with the blocks that stand in one place. `tools` are those that the suite declares."""

    def __init__(self, locate: Locate, is_unquoted: Callable[[KeyPath], bool], tools: Collection[str]) -> None:
        self.problems: list[Problem] = []
        self.slips: list[Slip] = []
        self._locate = locate
        self._is_unquoted = is_unquoted
        self._tools = tools
        self._sound: set[object] = set()
        self._quoting_mattered = False

    def check(self, block: Block, path: KeyPath, match: Match, case: str = "") -> None:
        for key in block.keys():  # noqa: SIM118
            options = getattr(block, key)
            identity = _identity(key, options, match)
            if identity in self._sound:
                continue
            check = check_for(key)(options, path, self._locate, block=block)
            self._quoting_mattered = False
            writing = Writing(match, self._ask_if_unquoted)
            defects = [_problem(check, flaw, case) for flaw in (*check.defects(writing), *self._mistyped_tools(check))]
            slips = [Slip(_problem(check, flaw, case), as_written) for flaw, as_written in check.slips(writing)]
            self.problems += defects
            self.slips += slips
            # Many cases share a value, which needs no second look unless its quoting mattered.
            if not (defects or slips or self._quoting_mattered):
                self._sound.add(identity)

    def check_overall(self, block: Block, path: KeyPath, match: Match, case: str = "") -> None:
        """For a block of conditions on a whole conversation."""
        self.check(block, path, match, case)
        for check in checks_in(block, path, self._locate):
            if check.overall is None:
                allowed = tuple(each.key for each in every_check() if each.overall)
                what = message("check_blocks.not_overall", key=check.key, allowed=allowed)
                self.problems.append(_problem(check, ((), what), case))

    def _mistyped_tools(self, check: Check[Any]) -> Iterator[Flaw]:
        """A ban on a tool that does not exist would always hold."""
        for item, name in enumerate(check.tools()):
            guess = name not in self._tools and nearest(name, self._tools, cutoff=_NEAR)
            if guess:
                yield (item,), message("case.mistyped_tool", name=shorten(name), guess=guess)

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


def _problem(check: Check[Any], flaw: Flaw, case: str) -> Problem:
    inner, what = flaw
    return Problem(what, check.at(*inner), shorten(case, 100))
