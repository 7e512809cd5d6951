"""Chooses the cases of a run."""

from collections.abc import Collection, Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import count, repeat

from msgspec import Struct
from msgspec.structs import replace

from serifu.model.base import Match
from serifu.model.expect import Expect
from serifu.model.suite import Case, Suite
from serifu.problems import Location, Problem, did_you_mean
from serifu.records.format import Options
from serifu.text.folding import nfc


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
    def at(self) -> Location:
        return self.suite.places.cases(("cases", self.index))

    def problem(self, message: str, *path: str | int) -> Problem:
        return Problem(message, self.suite.places.cases(("cases", self.index, *path)), self.case.id)


class Plan(Struct, frozen=True):
    """`positions` numbers the entries among those of all shards, whose sizes are `shard_sizes`."""

    suites: Sequence[Suite]
    entries: list[Entry]
    options: Options
    warnings: tuple[Problem, ...] = ()
    positions: Sequence[int] = ()
    shard_sizes: tuple[int, ...] = ()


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


def select(
    suites: Sequence[Suite], options: Options, among: Collection[tuple[str, str]] | None
) -> tuple[Plan, list[Problem]]:
    """The plan, and why the selection is unusable if it is. A filter that selects nothing is taken for a typo."""
    everything = [entry for suite in suites for entry in entries_of(suite)]
    entries, problems = everything, []
    if options.only:
        chosen: set[int] = set()
        for wanted in options.only:
            if not (found := _named(nfc(wanted), everything)):
                ids = (entry.case.id for entry in everything[:5000])
                problems.append(Problem(f'--only "{wanted}" selects no case{did_you_mean(wanted, ids)}'))
            chosen |= found
        entries = [everything[position] for position in sorted(chosen)]
    if options.tags:
        known, wanted_tags = {nfc(tag) for entry in everything for tag in entry.case.tags}, set(map(nfc, options.tags))
        for tag in sorted(wanted_tags - known):
            problems.append(Problem(f'--tag "{tag}" selects no case{did_you_mean(tag, known)}'))
        entries = [entry for entry in entries if not wanted_tags.isdisjoint(map(nfc, entry.case.tags))]
    if among is not None:
        entries = [entry for entry in entries if (entry.suite.name, entry.case.id) in among]
    plan = Plan(suites, entries, options, positions=range(len(entries)))
    if options.shard and entries:
        plan = _shard(plan, *options.shard)
    if not problems and not plan.entries:
        why = "; none failed in that run" if among is not None and not among else ""
        why = "; this shard has none, so use fewer shards" if entries else why
        problems.append(Problem(f"no case is selected{why}"))
    elif not problems and all(entry.case.skip for entry in plan.entries):
        problems.append(Problem("every selected case is skipped"))
    return plan, problems


def _named(wanted: str, entries: list[Entry]) -> set[int]:
    """A literal id comes before a glob, since id[2] is both."""
    names = [(nfc(entry.case.id), nfc(entry.suite.cases[entry.index].id)) for entry in entries]
    literal = {position for position, pair in enumerate(names) if wanted in pair}
    return literal or {
        position for position, pair in enumerate(names) if any(fnmatchcase(name, wanted) for name in pair)
    }


def _shard(plan: Plan, number: int, total: int) -> Plan:
    from serifu.records.hashes import digest

    members: list[list[int]] = [[] for _ in range(total)]
    for position, entry in enumerate(plan.entries):
        members[int(digest(entry.suite.name, entry.case.id), 16) % total].append(position)
    # A shard of nothing but skipped cases can't be run, so it is not missed either.
    sizes = tuple(sum(not plan.entries[position].case.skip for position in shard) for shard in members)
    mine = members[number - 1]
    return replace(plan, entries=[plan.entries[position] for position in mine], positions=mine, shard_sizes=sizes)
