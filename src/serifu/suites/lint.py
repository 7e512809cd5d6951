"""Tests the tests. It runs no code of the suite's and calls nothing."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from serifu.checks import character as character_rules
from serifu.checks import registry
from serifu.checks.base import Subject
from serifu.model.base import KeyPath
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.suite import Case, Suite
from serifu.problems import Problem, in_file_order
from serifu.suites.lint_conditions import Block, conflicts
from serifu.text.passage import Passage


def lint(suite: Suite) -> list[Problem]:
    settings, places = suite.settings, suite.places
    shared = [Block(settings.expect, ("expect",), places.suite)]
    if settings.character and settings.character.never_says:
        shared.append(Block.of_character(settings.character, places.character))
    findings = [*suite.warnings, *conflicts([], shared, settings.match, "")]
    seen: dict[bytes, int] = {}
    for index, case in enumerate(suite.cases):
        path, match = ("cases", index), case.match or settings.match
        own = Block(case.expect, (*path, "expect"), places.cases)
        findings += conflicts(shared, [own], match, case.id)
        for number, turn in enumerate(case.turns):
            block = Block(turn.expect, (*path, "turns", number, "expect"), places.cases)
            findings += conflicts([*shared, own], [block], match, case.id)
        if (first := seen.setdefault(_essence(case), index)) != index:
            twin = f"{suite.cases[first].id} at line {places.cases(('cases', first)).line}"
            findings.append(Problem(f"duplicate of the case {twin}; remove one", places.cases(path), case.id))
        findings += (Problem(message, places.cases(path), case.id) for message in _weaknesses(suite, case))
    return in_file_order(findings)


def _essence(case: Case) -> bytes:
    """A case without its labels, and whatever the order of its phrases."""
    lists = {key: tuple(sorted(getattr(case.expect, key), key=repr)) for key in ("must_include", "must_not_include")}
    bare = replace(case, id="", tags=(), description=None, metadata=None, expect=replace(case.expect, **lists))
    return msgspec.json.encode(bare, order="sorted")


def _weaknesses(suite: Suite, case: Case) -> Iterator[str]:
    settings = suite.settings
    if settings.checks_nothing(case, live=settings.target is not None or not case.has_replies):
        yield 'this case checks nothing; add a condition under "expect"'
    elif any(block.judge or block.review or block.python for block in settings.blocks_of(case)):
        return
    elif _passes(suite, case, ["" for _ in case.as_turns()]):
        yield "an empty reply would pass this case; add something that the reply must hold"
    elif any(_passes(suite, case, inputs) for inputs in _conversations(case)):
        yield "an echo of the input would pass this case; require something that the input does not hold"


def _conversations(case: Case) -> list[list[str]]:
    """The inputs of each conversation that the case stands for."""
    if isinstance(case.input, tuple):
        return [[text] for text in case.input]
    return [[turn.input for turn in case.as_turns()]]


def _passes(suite: Suite, case: Case, replies: list[str]) -> bool:
    settings, path = suite.settings, KeyPath()
    earlier = settings.history_of(case)
    for turn, text in zip(case.as_turns(), replies, strict=True):
        earlier += (HistoryMessage("user", turn.input),)
        subject = Subject(Reply(text), Passage(text), earlier, case.match or settings.match, False, "")
        blocks = (case.expect, turn.expect, settings.expect)
        verdicts = [each for block in blocks for each in registry.apply(block, subject, path, None, evidence=False)]
        if settings.character and settings.character.has_rules:
            verdicts += character_rules.apply(settings.character, subject, None, evidence=False)
        if any(verdict.status in ("FAIL", "ERROR") for verdict in verdicts):
            return False
        earlier += (HistoryMessage("assistant", text),)
    return True
