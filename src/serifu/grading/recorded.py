"""Gives recorded turns what live ones learn as they are sent."""

from collections.abc import Sequence

from msgspec.structs import replace

from serifu.dialogue.lore.briefing import Lore
from serifu.dialogue.lore.keys import SlowKey
from serifu.grading.rubric import Rubric
from serifu.model.results import TurnResult


def as_if_sent(rubric: Rubric, turns: Sequence[TurnResult]) -> Sequence[TurnResult]:
    """With the breaks between sessions, and the lore that each turn calls for. Live turns stay as they are."""
    if any(turn.reply is None or turn.reply.seconds is not None for turn in turns):
        return turns
    case, settings = rubric.case, rubric.settings
    lore = Lore(settings.character, settings.history_of(case))
    sent = []
    for step, recorded in zip(case.as_turns(), turns, strict=True):
        if step.new_session:
            lore.start_session(settings.reopening_of(case))
        turn = replace(recorded, new_session=step.new_session)
        try:
            sent.append(replace(turn, lore=lore.briefing_for(turn.input).new_lore))
        except SlowKey as slow:
            sent.append(turn.failed(slow.cause))
        lore.hear_reply(turn.reply)
    return sent
