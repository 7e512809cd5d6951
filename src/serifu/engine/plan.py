"""The cases of a run, and what the run decided for each."""

import os
from collections.abc import Iterator, Sequence
from itertools import count, repeat

from msgspec import Struct
from msgspec.structs import replace

from serifu.checks import registry
from serifu.grading.rubric import Rubric
from serifu.messages import Words
from serifu.model.base import Match
from serifu.model.calls import Role
from serifu.model.expect import Expect
from serifu.model.suite import Case, Suite
from serifu.problems import Location, Problem
from serifu.records.format import Options


class Entry(Struct, frozen=True, gc=False):
    """One case to run. `index` is its place in the suite; each phrasing is an entry of its own."""

    suite: Suite
    index: int
    case: Case

    def match(self, options: Options) -> Match:
        return self.case.match or options.match or self.suite.settings.match

    def repeat(self, options: Options) -> int:
        return options.repeat or self.case.repeat or self.suite.settings.repeat

    @property
    def min_pass_rate(self) -> float:
        return self.case.min_pass_rate or self.suite.settings.min_pass_rate

    @property
    def blocks(self) -> tuple[Expect, ...]:
        return self.suite.settings.blocks_of(self.case)

    @property
    def runs_user_code(self) -> bool:
        """Such a case is graded in the process that was started, in its turn, since the code may keep state."""
        return any(block.python for block in self.blocks)

    @property
    def at(self) -> Location:
        return self.suite.places.cases(("cases", self.index))

    def rubric(self, options: Options) -> Rubric:
        settings = self.suite.settings
        return Rubric(
            suite=self.suite.key,
            case=self.case,
            settings=settings.for_grading(),
            match=self.match(options),
            system=settings.system_of(self.case),
            strict=options.strict,
            suite_version=self.suite.version,
            folder=self.suite.folder or os.path.dirname(self.suite.path),
            index=self.index,
        )

    def problem(self, what: Words, *path: str | int) -> Problem:
        return Problem(what, self.suite.places.cases(("cases", self.index, *path)), self.case.id)


class Plan(Struct, frozen=True):
    """`suites` has one for each pair. `positions` numbers the entries among those of all shards."""

    suites: Sequence[Suite]
    entries: list[Entry]
    options: Options
    warnings: tuple[Problem, ...] = ()
    positions: Sequence[int] = ()
    shard_sizes: tuple[int, ...] = ()


class Job(Struct, frozen=True, gc=False):
    """One attempt to make. `position` is its entry's place in the plan, and `repeat` counts from 1."""

    entry: Entry
    position: int
    repeat: int

    @property
    def identity(self) -> tuple[str, str, int]:
        return self.entry.suite.key, self.entry.case.id, self.repeat


Parties = dict[tuple[str, Role], Suite]
"""By the suite's key and the role, the suites that have someone to call."""


def parties_of(plan: Plan, *, live: bool) -> Parties:
    parties: Parties = {}
    has_judge = not plan.options.no_judge and any(suite.settings.judge for suite in plan.suites)
    if not (live or has_judge):
        return parties
    for entry in plan.entries:
        suite = entry.suite
        if entry.case.skip:
            continue
        if live:
            parties[suite.key, "target"] = suite
        if live and entry.case.is_simulated:
            parties[suite.key, "simulator"] = suite
        is_idle_judge = has_judge and suite.settings.judge and (suite.key, "judge") not in parties
        if is_idle_judge and registry.may_ask_judge(*entry.blocks):
            parties[suite.key, "judge"] = suite
    return parties


def entries_of(suite: Suite) -> Iterator[Entry]:
    entries = map(Entry, repeat(suite), count(), suite.cases)
    if not any(type(case.input) is tuple for case in suite.cases):
        return entries
    return (phrasing for entry in entries for phrasing in _phrasings(entry))


def _phrasings(entry: Entry) -> list[Entry]:
    case = entry.case
    if not isinstance(case.input, tuple):
        return [entry]
    return [
        replace(entry, case=replace(case, id=f"{case.id}[{n}]", input=text)) for n, text in enumerate(case.input, 1)
    ]
