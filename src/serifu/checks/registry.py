"""Finds the check behind a key, and answers questions about a block by asking its checks."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from msgspec.structs import replace

from serifu.checks.base import Check, Need, Subject
from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.model.character import RULES, Character
from serifu.model.conversation import Reply
from serifu.model.expect import Expect, Function
from serifu.model.suite import Case, Locate, Settings
from serifu.model.verdicts import Verdict
from serifu.text.passage import Passage

Block = Expect | Character
"""Whatever holds conditions."""

_ROOMS = ("reply", "meaning", "conversation", "character")
FOR_JUDGE: frozenset[Need] = frozenset(("judge", "judge or person"))
_QUESTIONS: frozenset[Need] = FOR_JUDGE | {"person"}


@cache
def check_for(key: str) -> type[Check[Any]]:
    """A check's file is imported when a suite first uses its key."""
    homes = (f"serifu.checks.{room}.{key}" for room in _ROOMS)
    members = vars(import_module(next(filter(find_spec, homes)))).values()
    return next(member for member in members if isinstance(member, type) and vars(member).get("key") == key)


def every_check() -> list[type[Check[Any]]]:
    """The checks of an `expect` block, in the order in which they are applied."""
    return [check_for(key) for key in Expect.__struct_fields__]


def every_character_rule() -> list[type[Check[Any]]]:
    return [check_for(key) for key in RULES]


def checks_in(
    block: Block, path: KeyPath = (), locate: Locate | None = None, *, evidence: bool = False
) -> list[Check[Any]]:
    return [check_for(key)(getattr(block, key), path, locate, evidence, block) for key in block.keys()]  # noqa: SIM118


def apply(block: Block, subject: Subject, path: KeyPath, locate: Locate | None, *, evidence: bool) -> Iterator[Verdict]:
    """The verdicts of one block, which stands at `path`. A character's rules read `subject.character`."""
    for check in checks_in(block, path, locate, evidence=evidence):
        yield from verdicts_of(check, subject)


def apply_forbidding(
    block: Block, subject: Subject, path: KeyPath, locate: Locate | None, *, evidence: bool
) -> Iterator[Verdict]:
    """The verdicts of only those checks that look for something that the user must not be shown."""
    for check in checks_in(block, path, locate, evidence=evidence):
        if check.forbids:
            yield from verdicts_of(check, subject)


def verdicts_of(check: Check[Any], subject: Subject) -> Iterator[Verdict]:
    if check.forbids and subject.reply.attachments:
        return _with_attachments(check, subject)
    return check.verdicts(subject)


def _with_attachments(check: Check[Any], subject: Subject) -> Iterator[Verdict]:
    """The user sees a card's text too."""
    findings = []
    for number, text in enumerate(subject.reply.attachments, 1):
        attached = replace(subject, reply=Reply(text), passage=Passage(text))
        for verdict in filter(is_notable, check.verdicts(attached)):
            # A card is no speech, so a doubt about one counts only if it points at some words.
            if verdict.spans or not verdict.is_doubt:
                findings.append(_in_attachment(verdict, number))
    all_pass = all(verdict.status == "PASS" for verdict in findings)
    yield from (verdict for verdict in check.verdicts(subject) if all_pass or is_notable(verdict))
    yield from findings


def _in_attachment(verdict: Verdict, number: int) -> Verdict:
    """It loses its spans, since spans index the reply's text."""
    where = message("check_blocks.in_attachment", number=number)
    if not verdict.is_doubt:
        return replace(verdict, spans=()).saying(hint=where)
    wording = message("check_blocks.doubt_in_attachment", doubt=verdict.detail_message or verdict.detail, where=where)
    return replace(verdict, spans=(), question=f"{verdict.question} (attachment {number})").saying(detail=wording)


def is_notable(verdict: Verdict) -> bool:
    """Whether it says more than that nothing was found."""
    return verdict.status != "PASS" or verdict.label == "excused"


def needs_of(*blocks: Block) -> set[Need]:
    needs: set[Need] = set()
    for block in blocks:
        for key in block.keys():  # noqa: SIM118
            needs.update(check_for(key).needs)
    return needs


def keys_needing(block: Block, need: Need) -> list[str]:
    return [key for key in block.keys() if need in check_for(key).needs]  # noqa: SIM118


def asks_questions(*blocks: Block) -> bool:
    """Whether a judge or a person may have to answer."""
    return not _QUESTIONS.isdisjoint(needs_of(*blocks))


def may_ask_judge(*blocks: Block) -> bool:
    """Whether a judge, if there is one, may be asked about a reply."""
    return not FOR_JUDGE.isdisjoint(needs_of(*blocks))


def requires_something(*blocks: Block) -> bool:
    return any(check.requires_something() for block in blocks for check in checks_in(block))


def functions_in(block: Block) -> list[tuple[KeyPath, Function]]:
    """The user's functions that the block names, each with the way to it from the block."""
    return [((check.key, *inner), function) for check in checks_in(block) for inner, function in check.functions()]


def tools_in(*blocks: Block) -> set[str]:
    """The names of the tools that the blocks ask about."""
    return {name for block in blocks for check in checks_in(block) for name in check.tools()}


def checks_nothing(settings: Settings, case: Case, *, live: bool) -> bool:
    """Whether no condition of the case can ever fail, since there is none or each lacks what it needs."""
    if settings.character and settings.character.has_rules:
        return False
    lacking: set[Need] = set()
    if not live:
        lacking.add("live reply")
    has_several_turns = len(case.turns) > 1 or any(turn.user for turn in case.turns)
    if not (has_several_turns or settings.history_of(case)):
        lacking.add("earlier reply")
    checks = (check for block in settings.blocks_of(case) for check in checks_in(block))
    return not any(lacking.isdisjoint(check.needs) for check in checks)
