"""What people chose, blind, between the conversations of two runs."""

import os
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from msgspec.structs import asdict

from serifu.analysis.comparison import conversation_digest
from serifu.analysis.preference import tally
from serifu.analysis.rivals import Rivals, rivals_in
from serifu.model.preference import PeoplePreference, Winner
from serifu.records.archive import Archive
from serifu.records.choices import Choices, Matchup, choices_path


class Contest(NamedTuple):
    """A case's two conversations, by their hashes. Its choices are kept beside the suite at `suite_path`."""

    suite_path: str
    matchup: Matchup
    base: str
    new: str


def contest_of(rivals: Rivals) -> Contest:
    record, suite, planned = rivals.stored
    base, new = conversation_digest(rivals.base), conversation_digest(rivals.new)
    matchup = Matchup(planned.case.id, suite.target or "", suite.character or "", tuple(sorted((base, new))))
    return Contest(record.suite_path(suite), matchup, base, new)


def people_preference(base: Archive, new: Archive) -> PeoplePreference | None:
    """None where nobody has chosen. The runs are read again only if there is a file of choices."""
    headed = [(record, record.header) for record in new.records if record.header]
    paths = {choices_path(record.suite_path(suite)) for record, header in headed for suite in header.suites}
    if not any(map(os.path.exists, paths)):
        return None
    return people_tally(map(contest_of, rivals_in(base, new)))


def people_tally(contests: Iterable[Contest]) -> PeoplePreference | None:
    """A case counts once, for the side that more people chose, so that more readers give it no more weight."""
    choices_for = cache(Choices)
    winners: list[Winner] = []
    names: set[str] = set()
    waiting = 0
    for contest in contests:
        standing = choices_for(contest.suite_path).standing(contest.matchup)
        names.update(standing)
        if standing:
            winners.append(_winner(contest, [line.choice for line in standing.values()]))
        else:
            waiting += 1
    if not winners:
        return None
    return PeoplePreference(**asdict(tally(winners)), unanswered=waiting, by=tuple(sorted(names)))


def _winner(contest: Contest, chosen: list[str]) -> Winner:
    lead = chosen.count(contest.new) - chosen.count(contest.base)
    if lead == 0:
        return "tie"
    return "new" if lead > 0 else "base"
