"""A forbidden phrase is never found in misread text, so it may not rest on a weak guess at a table's encoding."""

from collections.abc import Iterator, Sequence

import msgspec

from serifu.checks.registry import Block, checks_in
from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.model.suite import Locate, Suite
from serifu.problems import Problem
from serifu.suites.read.document import Document

_PlacedBlock = tuple[Block, KeyPath, Locate]


def weak_guess_defects(suite: Suite, documents: Sequence[Document]) -> Iterator[Problem]:
    """One for each such table, at the first condition that a misreading would let pass."""
    for document in documents:
        if not document.weak_guess:
            continue
        for block, path, locate in _blocks_over(document.file, suite):
            check = next((each for each in checks_in(block, path, locate) if _is_at_risk(each.key, each.options)), None)
            if check:
                what = message("source.weak_guess", key=check.key, file=document.file, encoding=document.weak_guess)
                yield Problem(what, check.at())
                break


def _is_at_risk(key: str, options: object) -> bool:
    return key.startswith(("must_not_", "never_")) and not msgspec.json.encode(options).isascii()


def _blocks_over(file: str, suite: Suite) -> Iterator[_PlacedBlock]:
    """Those of the table's own cases, and those that apply to every case."""
    places = suite.places
    for index, case in enumerate(suite.cases):
        if places.cases(("cases", index)).file != file:
            continue
        yield case.expect, ("cases", index, "expect"), places.cases
        for number, turn in enumerate(case.turns):
            yield turn.expect, ("cases", index, "turns", number, "expect"), places.cases
    yield suite.settings.expect, ("expect",), places.suite
    if suite.settings.character:
        yield suite.settings.character, (), places.character
    for member in suite.cast:
        yield member.character, (), member.locate
