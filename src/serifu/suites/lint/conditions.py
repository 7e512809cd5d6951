"""Finds conditions on one reply that can never hold together, and those that add nothing."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from serifu.checks.base import Check, Flaw, Subject
from serifu.checks.support.phrases import name_of
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.character import Character
from serifu.problems import Problem

Checks = Sequence[Check[Any]]
Pairs = Iterable[tuple[Check[Any], Check[Any]]]


class Conflicts(Struct, frozen=True):
    match: Match
    character: Character | None
    case: str = ""

    def among(self, own: Checks, outer: Checks) -> Iterator[Problem]:
        """What is wrong among the `own` checks, or between them and the `outer` ones."""
        yield from self._clashing(product(own, own))
        yield from self._redundant(product(own, own))
        yield from self.between(own, outer)

    def between(self, own: Checks, outer: Checks) -> Iterator[Problem]:
        yield from self._clashing(chain(product(own, outer), product(outer, own)))
        # An outer phrase serves other cases too, so only an inner one can be redundant.
        yield from self._redundant(product(own, outer))

    def _redundant(self, pairs: Pairs) -> Iterator[Problem]:
        for one, other in pairs:
            for inner, what in one.redundancies(other, self.match):
                yield Problem(what, one.at(*inner), self.case)

    def _clashing(self, pairs: Pairs) -> Iterator[Problem]:
        for one, other in pairs:
            for inner, why in self._clashes(one, other):
                yield Problem(message("lint.never_together", why=why), one.at(*inner), self.case)

    def _clashes(self, one: Check[Any], other: Check[Any]) -> Iterator[Flaw]:
        for inner, phrase in one.required_phrases(self.match):
            for why in other.objections(phrase, self.match):
                yield inner, message("lint.required_and", phrase=name_of(phrase), why=why)
        only_reply = one.only_reply()
        if only_reply and not other.needs:
            subject = replace(Subject.of_text(only_reply, self.match), character=self.character)
            for verdict in other.verdicts(subject):
                if verdict.status == "FAIL":
                    detail = verdict.detail_message or verdict.detail
                    yield (), message("lint.only_reply_fails", key=one.key, check=other.key, detail=detail)
        yield from one.clashes(other, self.match)
