"""Finds cases that a useless bot would pass."""

from serifu.checks import registry
from serifu.checks.base import Subject
from serifu.messages import Message, message
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.suite import Case, Settings
from serifu.text.passage import Passage


def weakness_of(case: Case, settings: Settings) -> Message | None:
    live = settings.target is not None or not case.has_replies
    if registry.checks_nothing(settings, case, live=live):
        return message("lint.checks_nothing")
    blocks = settings.blocks_of(case)
    if registry.asks_questions(*blocks) or "user code" in registry.needs_of(*blocks):
        return None
    if _passes(case, settings, ["" for _ in case.as_turns()]):
        return message("lint.empty_passes")
    if any(_passes(case, settings, inputs) for inputs in _conversations(case)):
        return message("lint.echo_passes")
    return None


def _conversations(case: Case) -> list[list[str]]:
    """The inputs of each conversation that the case stands for."""
    if isinstance(case.input, tuple):
        return [[text] for text in case.input]
    return [[turn.input for turn in case.as_turns()]]


def _passes(case: Case, settings: Settings, replies: list[str]) -> bool:
    earlier = settings.history_of(case)
    shared: list[registry.Block] = [settings.expect, case.expect]
    if settings.character:
        shared.append(settings.character)
    for turn, text in zip(case.as_turns(), replies, strict=True):
        earlier += (HistoryMessage("user", turn.input),)
        subject = Subject(
            reply=Reply(text),
            passage=Passage(text),
            earlier=earlier,
            match=case.match or settings.match,
            character=settings.character,
        )
        for block in (*shared, turn.expect):
            verdicts = registry.apply(block, subject, (), None, evidence=False)
            if any(verdict.status in ("FAIL", "ERROR") for verdict in verdicts):
                return False
        earlier += (HistoryMessage("assistant", text),)
    return True
