"""All that grading needs to know about a case, as plain data that can be sent to another process."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from serifu.model.base import Match
from serifu.model.character import Character
from serifu.model.conversation import Reply
from serifu.model.documents import Documents
from serifu.model.expect import NOTHING, Expect, references_of
from serifu.model.results import TurnResult
from serifu.model.suite import Case, Settings, Turn


class Rubric(Struct, frozen=True, kw_only=True):
    """`suite` is the suite's key, `index` the case's place in it, and `system` the prompt that the bot had."""

    suite: str
    case: Case
    settings: Settings
    match: Match
    system: str = ""
    strict: bool = False
    suite_version: int = 2
    folder: str = ""
    index: int = 0

    @property
    def blocks(self) -> tuple[Expect, ...]:
        return self.settings.blocks_of(self.case)

    @property
    def character_for_judge(self) -> Character | None:
        """A judge is shown only the lore that was sent, and must not know which version it has before it."""
        character = self.settings.character
        return replace(character, lorebook=None, label=None) if character else None


class Background(Struct, frozen=True, omit_defaults=True):
    """What a reply is held against, besides the conversation."""

    system: str = ""
    reference: str = ""
    sources: tuple[str, ...] = ()
    lore: tuple[str, ...] = ()


def step_number(turn: TurnResult, position: int) -> int:
    """Which of the case's steps sent the turn. Both count from 0."""
    return turn.step - 1 if turn.step else position


def step_of(case: Case, turn: TurnResult, position: int) -> Turn | None:
    return case.turns[step_number(turn, position)] if case.turns else None


def backgrounds(rubric: Rubric, turns: Sequence[TurnResult]) -> Iterator[Background]:
    """One for each turn. Sources add up, since a bot may repeat what it looked up a turn earlier."""
    settings = rubric.settings
    sources = settings.source_texts(rubric.case.sources)
    known = set(sources)
    lore: tuple[str, ...] = ()
    for position, turn in enumerate(turns):
        step = step_of(rubric.case, turn, position)
        found = (*settings.source_texts(step.sources if step else ()), *_looked_up(turn.reply, settings.documents))
        sources += tuple(text for text in dict.fromkeys(found) if text not in known)
        known.update(found)
        nearest_first = (step.expect if step else NOTHING, rubric.case.expect, settings.expect)
        lore += turn.lore
        yield Background(rubric.system, _reference_in(nearest_first), sources, lore)


def _reference_in(blocks: Sequence[Expect]) -> str:
    """The first answer that one of the blocks gives as right."""
    for block in blocks:
        if block.reference:
            return "\n".join(references_of(block.reference))
    return ""


def _looked_up(reply: Reply | None, documents: Documents | None) -> list[str]:
    if reply is None:
        return []
    results = [call.result for call in reply.tool_calls if call.result is not None]
    texts = [result if isinstance(result, str) else msgspec.json.encode(result).decode() for result in results]
    sources = documents.read_by(reply) if documents else reply.sources
    return [text for text in (*sources, *texts) if text.strip()]
