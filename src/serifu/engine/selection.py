"""Chooses the cases of a run. A filter that selects nothing is taken for a typo."""

from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase

from msgspec.structs import replace

from serifu.engine.plan import Entry, Plan, entries_of
from serifu.messages import Message, message
from serifu.model.suite import Suite
from serifu.problems import Problem, did_you_mean
from serifu.records.format import Options
from serifu.text.folding import nfc

CaseKeys = Collection[tuple[str, str]]
"""Suites' keys, each with a case's id."""
_MOST_IDS_TO_GUESS_FROM = 5000


def select(suites: Sequence[Suite], options: Options, among: CaseKeys | None) -> tuple[Plan, list[Problem]]:
    """The plan, and why the selection is unusable if it is."""
    everything = [entry for suite in suites for entry in entries_of(suite)]
    entries = everything
    flaws: list[Message] = []
    if options.only:
        entries = _with_ids(options.only, everything, flaws)
    if options.tags:
        known = {nfc(tag) for entry in everything for tag in entry.case.tags}
        wanted = set(map(nfc, options.tags))
        for tag in sorted(wanted - known):
            flaws.append(message("planning.no_such_tag", tag=tag, advice=did_you_mean(tag, known)))
        entries = [entry for entry in entries if not wanted.isdisjoint(map(nfc, entry.case.tags))]
    if among is not None:
        entries = [entry for entry in entries if (entry.suite.key, entry.case.id) in among]
    plan = Plan(suites, entries, options, positions=range(len(entries)))
    if options.shard and entries:
        plan = _shard(plan, *options.shard)
    if not flaws:
        flaws = _emptiness(plan, before_sharding=entries, among=among)
    return plan, [Problem(flaw) for flaw in flaws]


def _emptiness(plan: Plan, *, before_sharding: list[Entry], among: CaseKeys | None) -> list[Message]:
    if plan.entries:
        return [message("planning.all_skipped")] if all(entry.case.skip for entry in plan.entries) else []
    if before_sharding:
        return [message("planning.empty_shard")]
    if among is not None and not among:
        return [message("planning.none_failed")]
    return [message("planning.none_selected")]


def _with_ids(ids: Sequence[str], entries: list[Entry], flaws: list[Message]) -> list[Entry]:
    # Each phrasing answers to its own id and to its case's.
    names = [(nfc(entry.case.id), nfc(entry.suite.cases[entry.index].id)) for entry in entries]
    chosen: set[int] = set()
    for wanted in ids:
        found = _named(nfc(wanted), names)
        if not found:
            advice = did_you_mean(wanted, (entry.case.id for entry in entries[:_MOST_IDS_TO_GUESS_FROM]))
            flaws.append(message("planning.no_such_id", id=wanted, advice=advice))
        chosen |= found
    return [entries[position] for position in sorted(chosen)]


def _named(wanted: str, names: list[tuple[str, str]]) -> set[int]:
    """A literal id comes before a glob, since id[2] is both."""
    literal = {position for position, pair in enumerate(names) if wanted in pair}
    if literal:
        return literal
    return {position for position, pair in enumerate(names) if any(fnmatchcase(name, wanted) for name in pair)}


def _shard(plan: Plan, number: int, total: int) -> Plan:
    from serifu.records.hashes import digest

    members: list[list[int]] = [[] for _ in range(total)]
    for position, entry in enumerate(plan.entries):
        members[int(digest(entry.suite.key, entry.case.id), 16) % total].append(position)
    # A shard of nothing but skipped cases can't be run, so it is not missed either.
    sizes = tuple(sum(not plan.entries[position].case.skip for position in shard) for shard in members)
    mine = members[number - 1]
    return replace(plan, entries=[plan.entries[position] for position in mine], positions=mine, shard_sizes=sizes)
