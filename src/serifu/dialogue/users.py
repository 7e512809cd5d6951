"""Who writes the next input. A user sees the conversation so far, and never the conditions."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from msgspec import Struct

from serifu.messages import Words
from serifu.model.base import Match
from serifu.model.conversation import HistoryMessage
from serifu.model.results import TurnResult
from serifu.model.spending import NO_SPENDING, Spending
from serifu.model.users import ScriptedAnswer
from serifu.text.passage import Passage

NEW_SESSION = HistoryMessage("system", "A new session starts here: the same user opens a new conversation.")
"""Marks the break for a model that reads the transcript."""


class Transcript(Struct):
    """A conversation as far as it has come."""

    history: tuple[HistoryMessage, ...]
    turns: list[TurnResult] = []
    simulator_spending: Spending = NO_SPENDING
    discarded_spending: Spending = NO_SPENDING
    reopening: tuple[HistoryMessage, ...] | None = None
    """What a new session began with, for as long as the user has said nothing in it."""

    def as_the_user_saw_it(self) -> list[HistoryMessage]:
        """Without the system prompt, thoughts and tool calls."""
        seen = [each for each in self.history if each.role != "system"]
        for turn in self.turns:
            if turn.new_session:
                seen.append(NEW_SESSION)
            seen += [HistoryMessage("user", turn.input), HistoryMessage("assistant", _shown(turn))]
        return seen if self.reopening is None else [*seen, NEW_SESSION]

    def last_reply(self) -> str:
        """Before a session's first turn, that is the greeting or the end of the history."""
        if self.reopening is not None:
            return next((each.content for each in self.reopening if each.role == "assistant"), "")
        if self.turns:
            return _shown(self.turns[-1])
        if self.history and self.history[-1].role == "assistant":
            return self.history[-1].content
        return ""


def _shown(turn: TurnResult) -> str:
    return "\n".join(filter(None, (turn.reply.text, *turn.reply.attachments))) if turn.reply else ""


class UserFault(Exception):
    """The user could not write its next message."""

    def __init__(self, cause: Words) -> None:
        super().__init__(cause)
        self.cause = cause


class User:
    """Plays one step of one attempt."""

    written_by: ClassVar[Literal["script", "simulator"] | None] = None
    is_done = False
    """It has said that the input that it gave last is its last."""

    async def next_input(self, transcript: Transcript) -> str | None:
        """None ends the step."""
        raise NotImplementedError


class FixedUser(User):
    def __init__(self, text: str) -> None:
        self._unsent = [text]

    async def next_input(self, transcript: Transcript) -> str | None:
        return self._unsent.pop() if self._unsent else None


class ScriptedUser(User):
    written_by = "script"

    def __init__(self, answers: Sequence[ScriptedAnswer], match: Match) -> None:
        self._unused = list(answers)
        self._match: Match = match

    async def next_input(self, transcript: Transcript) -> str | None:
        asked = Passage(transcript.last_reply())
        for answer in self._unused:
            if any(asked.find(phrase, self._match) for phrase in answer.when):
                self._unused.remove(answer)
                return answer.input
        return None
