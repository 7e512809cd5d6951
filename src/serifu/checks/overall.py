"""Applies a case's `overall` block, and what a character asks of all its replies, to the whole conversation."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from serifu.checks.base import Check, Placed, Subject
from serifu.checks.registry import checks_in, is_notable, verdicts_of
from serifu.model.base import KeyPath
from serifu.model.character import Character
from serifu.model.expect import Expect
from serifu.model.suite import Locate


def apply(
    block: Expect, subjects: Sequence[Subject], path: KeyPath, locate: Locate | None, *, evidence: bool
) -> Iterator[Placed]:
    """`subjects` holds the replies in order, and at least one."""
    for check in checks_in(block, path, locate, evidence=evidence):
        for position, verdict in _verdicts(check, subjects):
            yield position, replace(verdict, overall=True)


def of_character(
    character: Character, subjects: Sequence[Subject], locate: Locate | None, *, evidence: bool
) -> Iterator[Placed]:
    for check in checks_in(character, (), locate, evidence=evidence):
        for position, verdict in check.on_conversation(subjects):
            yield position, replace(verdict, overall=True)


def _verdicts(check: Check[Any], subjects: Sequence[Subject]) -> Iterator[Placed]:
    if check.overall == "all replies":
        return iter(check.on_conversation(subjects))
    if check.overall == "some reply":
        return _in_some_reply(check, subjects)
    if check.overall == "every reply":
        return _in_every_reply(check, subjects)
    sources = dict.fromkeys(source for subject in subjects for source in subject.sources)
    last = replace(subjects[-1], sources=tuple(sources))
    if check.overall == "all calls":
        calls = tuple(call for subject in subjects for call in subject.reply.tool_calls)
        last = replace(last, reply=replace(last.reply, tool_calls=calls))
    return ((len(subjects) - 1, verdict) for verdict in verdicts_of(check, last))


def _in_some_reply(check: Check[Any], subjects: Sequence[Subject]) -> Iterator[Placed]:
    """Such a check gives one verdict for each of its items, and each item may hold in another reply."""
    for of_one_item in zip(*(verdicts_of(check, subject) for subject in subjects), strict=True):
        placed = list(enumerate(of_one_item))
        passes = [each for each in placed if each[1].status == "PASS"]
        errors = [each for each in placed if each[1].status == "ERROR"]
        near_misses = [each for each in placed if each[1].spans]
        yield passes[0] if passes else (errors or near_misses or placed)[-1]


def _in_every_reply(check: Check[Any], subjects: Sequence[Subject]) -> Iterator[Placed]:
    """What any reply has against it, or else the last reply's passes."""
    placed = [(at, verdict) for at, subject in enumerate(subjects) for verdict in verdicts_of(check, subject)]
    all_pass = all(verdict.status == "PASS" for _, verdict in placed)
    for at, verdict in placed:
        if is_notable(verdict) or (all_pass and at == len(subjects) - 1):
            yield at, verdict
