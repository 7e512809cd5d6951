"""Puts the differing conversations of two runs to a person, one case after another."""

import secrets
import threading
from functools import cache
from itertools import chain
from typing import NamedTuple, TypeVar

from serifu.analysis.choices import Contest, contest_of, people_tally
from serifu.analysis.rivals import Rivals, rivals_in
from serifu.api.viewing.refusals import ConflictError, refuse_absent_suite, reviewer_name
from serifu.api.viewing.sources import Source, stamp_of
from serifu.messages import message
from serifu.page.blind import BlindChoice, BlindPairView, ChoosingView, LastChoice, blind_turns
from serifu.page.languages import said
from serifu.records.archive import Archive
from serifu.records.choices import TIE, WITHDRAWN, Choices
from serifu.records.hashes import digest
from serifu.records.review_lines import time_of
from serifu.reports.masking import Masks
from serifu.reports.preference import people_lines
from serifu.text.folding import nfc

T = TypeVar("T")


class _Drawn(NamedTuple):
    """`order` holds the hashes of the two conversations, as they are shown."""

    rivals: Rivals
    contest: Contest
    order: tuple[str, str]


class _Draw:
    """The cases and their sides in an order that only this server can work out."""

    def __init__(self, base: Source, new: Source, secret: str) -> None:
        self._base, after = Archive.of(base.files), Archive.of(new.files)
        self._masks = Masks(chain(self._base.run().results, after.run().results))
        drawn = {}
        for rivals in rivals_in(self._base, after):
            contest = contest_of(rivals)
            key = digest(secret, rivals.stored.suite.name, contest.matchup)
            first, second = sorted((contest.base, contest.new), key=lambda hashed: digest(secret, key, hashed))
            drawn[key] = _Drawn(rivals, contest, (first, second))
        self._drawn = dict(sorted(drawn.items()))

    def store(self, given: BlindChoice) -> None:
        by = reviewer_name(given.by)
        if given.key not in self._drawn:
            raise ConflictError("stale", message("web.conversation_changed"))
        _, contest, (first, second) = self._drawn[given.key]
        refuse_absent_suite(contest.suite_path)
        stored = {"first": first, "second": second, "tie": TIE, "withdrawn": WITHDRAWN}
        assert given.choice
        Choices(contest.suite_path).add(contest.matchup, stored[given.choice], by=by)

    def view(self, by: str) -> ChoosingView:
        choices_for = cache(Choices)
        times = {}
        for key, (_, contest, _) in self._drawn.items():
            line = choices_for(contest.suite_path).standing(contest.matchup).get(nfc(by.strip()))
            if line:
                times[key] = time_of(line)
        waiting = next((key for key in self._drawn if key not in times), None)
        last = max(times, key=times.__getitem__, default=None)
        tally = None if waiting else people_tally(each.contest for each in self._drawn.values())
        return ChoosingView(
            chosen=len(times),
            total=len(self._drawn),
            pair=self._pair(waiting) if waiting else None,
            last=LastChoice(last, self._masks.name(self._drawn[last].contest.matchup.case)) if last else None,
            tally=[said(line) for line in people_lines(self._masks.hidden(tally))],
        )

    def _pair(self, key: str) -> BlindPairView:
        (stored, base, new), contest, order = self._drawn[key]
        attempts = {contest.base: base, contest.new: new}
        # As the attempts of one case, both are masked alike.
        now = self._masks.result(stored.result(tuple(attempts[hashed] for hashed in order)))
        earlier = self._base.cases[stored.suite.key, stored.planned.case.id]
        before = self._masks.result(earlier.result((base, new)))
        characters = (each.suite.settings.character for each in (earlier, stored))
        character = self._masks.hidden(_shared(*characters))
        first, second = map(blind_turns, now.attempts)
        return BlindPairView(
            key=key,
            suite=now.suite_key,
            id=now.id,
            speaker=character.name if character else "",
            persona=(character.description or "") if character else "",
            system=_shared(before.system, now.system) or "",
            history=_shared(before.history, now.history) or (),
            first=first,
            second=second,
        )


def _shared(one: T, other: T) -> T | None:
    """What only one bot was told would show which of them follows it."""
    return one if one == other else None


class Choosing:
    """Keeps the draw for the two runs last asked about, so that a choice does not read them again."""

    def __init__(self) -> None:
        self._secret = secrets.token_hex(16)
        self._lock = threading.Lock()
        self._kept: dict[object, _Draw] = {}

    def step(self, base: Source, new: Source, given: BlindChoice) -> ChoosingView:
        """Raises ConflictError or SuiteError, and then stores nothing."""
        state = (base, new, *map(stamp_of, (*base.files, *new.files)))
        with self._lock:
            if state not in self._kept:
                self._kept = {state: _Draw(base, new, self._secret)}
            draw = self._kept[state]
            if given.choice:
                draw.store(given)
            return draw.view(given.by)
