"""Finds conditions on one reply that can never hold together, and those that add nothing."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import Any

from msgspec.structs import replace

from serifu.checks.base import Check, Flaw, Subject
from serifu.checks.phrases import name_of
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.character import Character
from serifu.problems import Problem

Checks = Sequence[Check[Any]]


def conflicts(
    outer: Checks, own: Checks, match: Match, character: Character | None, case: str = ""
) -> Iterator[Problem]:
    """What is wrong among the `own` checks, or between them and the `outer` ones."""
    everything = [*outer, *own]
    for one, other in chain(product(own, everything), product(outer, own)):
        for inner, why in _clashes(one, other, match, character):
            yield Problem(message("lint.never_together", why=why), one.at(*inner), case)
    # An outer phrase serves other cases too, so only an inner one can be redundant.
    for one, other in product(own, everything):
        for inner, what in one.redundancies(other, match):
            yield Problem(what, one.at(*inner), case)


def _clashes(one: Check[Any], other: Check[Any], match: Match, character: Character | None) -> Iterator[Flaw]:
    for inner, phrase in one.required_phrases(match):
        for why in other.objections(phrase, match):
            yield inner, message("lint.required_and", phrase=name_of(phrase), why=why)
    only_reply = one.only_reply()
    if only_reply and not other.needs:
        for verdict in other.verdicts(replace(Subject.of_text(only_reply, match), character=character)):
            if verdict.status == "FAIL":
                detail = verdict.detail_message or verdict.detail
                yield (), message("lint.only_reply_fails", key=one.key, check=other.key, detail=detail)
    yield from one.clashes(other, match)
