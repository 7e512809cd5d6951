"""Finds cases that a useless bot would pass."""

from collections.abc import Iterable, Iterator

from serifu.checks import overall, registry
from serifu.checks.base import Subject
from serifu.messages import Message, message
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.suite import Case, Settings, Suite, Turn
from serifu.model.verdicts import Verdict
from serifu.text.passage import Passage


def weakness_of(case: Case, suite: Suite) -> Message | None:
    settings = suite.settings
    live = bool(settings.target or suite.targets) or not case.has_replies
    if registry.checks_nothing(settings, case, live=live):
        return message("lint.checks_nothing")
    blocks = settings.blocks_of(case)
    if registry.asks_questions(*blocks) or "user code" in registry.needs_of(*blocks):
        return None
    if _all_hold(_verdicts(case, settings, ["" for _ in case.as_turns()])):
        return message("lint.empty_passes")
    if any(_all_hold(_verdicts(case, settings, inputs)) for inputs in _conversations(case)):
        return message("lint.echo_passes")
    return None


def _conversations(case: Case) -> list[list[str]]:
    """The inputs of each conversation that the case stands for."""
    if isinstance(case.input, tuple):
        return [[text] for text in case.input]
    return [[_likely_input(turn) for turn in case.as_turns()]]


def _likely_input(turn: Turn) -> str:
    if turn.user is None:
        return turn.input
    return turn.user.goal or "\n".join(answer.input for answer in turn.user.answers)


def _all_hold(verdicts: Iterable[Verdict]) -> bool:
    return not any(verdict.status in ("FAIL", "ERROR") for verdict in verdicts)


def _verdicts(case: Case, settings: Settings, replies: list[str]) -> Iterator[Verdict]:
    shared: list[registry.Block] = [settings.expect, case.expect]
    if settings.character:
        shared.append(settings.character)
    earlier, subjects = settings.history_of(case), []
    for turn, text in zip(case.as_turns(), replies, strict=True):
        earlier += (HistoryMessage("user", _likely_input(turn)),)
        subject = Subject(
            reply=Reply(text),
            passage=Passage(text),
            earlier=earlier,
            match=case.match or settings.match,
            sources=settings.source_texts((*case.sources, *turn.sources)),
            refusals=settings.refusals,
            system=settings.system_of(case),
            character=settings.character,
        )
        for block in (*shared, turn.expect):
            yield from registry.apply(block, subject, (), None, evidence=False)
        subjects.append(subject)
        earlier += (HistoryMessage("assistant", text),)
    for _, verdict in overall.apply(case.overall, subjects, (), None, evidence=False):
        yield verdict
    if settings.character:
        for _, verdict in overall.of_character(settings.character, subjects, None, evidence=False):
            yield verdict
