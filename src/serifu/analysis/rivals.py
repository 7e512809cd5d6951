"""The pairs of conversations that someone can be asked to choose between."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from serifu.analysis.comparison import conversation_digest
from serifu.model.results import Attempt, CaseResult
from serifu.records.archive import Archive, Stored
from serifu.records.hashes import own_input


class Rivals(NamedTuple):
    """One case's conversation in each run. `stored` is the case as the new run has it."""

    stored: Stored
    base: Attempt
    new: Attempt


def rivals_in(base: Archive, new: Archive) -> Iterator[Rivals]:
    """One pair for each case that was asked the same and answered otherwise, so that repeats give it no more weight."""
    with base.opened() as base_files, new.opened() as new_files:
        for key, after in new.cases.items():
            before = base.cases.get(key)
            if before is None or own_input(before.planned.case) != own_input(after.planned.case):
                continue
            old, now = _conversations(base.result(base_files, before)), _conversations(new.result(new_files, after))
            if old.keys() == now.keys():
                continue
            differing = next(((one, other) for one, other in product(old, now) if one != other), None)
            if differing:
                yield Rivals(after, old[differing[0]], now[differing[1]])


def _conversations(result: CaseResult) -> dict[str, Attempt]:
    """Those that the bot answered to the end, whatever their results."""
    whole = (each for each in result.attempts if each.turns and each.has_every_reply)
    return {conversation_digest(attempt): attempt for attempt in whole}
