"""Finds references that the case's own sources no longer bear out."""

from collections.abc import Iterator

from serifu.model.base import KeyPath
from serifu.model.expect import references_of
from serifu.model.suite import Case, Suite
from serifu.problems import Problem


def stale_references_in(suite: Suite) -> Iterator[Problem]:
    suite = suite.for_other_replies()
    for index, case in enumerate(suite.cases):
        if case.sources or any(turn.sources for turn in case.turns):
            yield from dict.fromkeys(_of_case(suite, case, ("cases", index)))


def _of_case(suite: Suite, case: Case, path: KeyPath) -> Iterator[Problem]:
    from serifu.checks.support.staleness import described, stale_references

    sources = suite.settings.source_texts(case.sources)
    users_words = [said.content for said in case.history if said.role == "user"]
    for number, turn in enumerate(case.as_turns()):
        sources += suite.settings.source_texts(turn.sources)
        users_words.append(turn.input)
        blocks = (
            (turn.expect, (*path, "turns", number, "expect", "reference")),
            (case.expect, (*path, "expect", "reference")),
            (suite.settings.expect, path),
        )
        for block, place in blocks:
            stale = stale_references(references_of(block.reference), sources, users_words)
            if stale:
                yield Problem(described(stale), suite.places.cases(place), case.id)
