"""Two conversations to choose between, with nothing that tells which run held which."""

from typing import Literal

from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.results import Attempt
from serifu.page.cases import TurnView
from serifu.page.languages import Said
from serifu.page.view import View


class BlindChoice(View, frozen=True, forbid_unknown_fields=True):
    """Of the runs `base` and `new`. Without a `choice` it only asks what comes next for the person `by`."""

    base: str
    new: str
    by: str
    key: str = ""
    choice: Literal["first", "second", "tie", "withdrawn"] | None = None


class BlindPairView(View, frozen=True):
    """`system` and `persona` are left out where they differ between the runs, and so is a `history` that does."""

    key: str
    suite: str
    id: str
    speaker: str
    persona: str
    system: str
    history: tuple[HistoryMessage, ...]
    first: list[TurnView]
    second: list[TurnView]


class LastChoice(View, frozen=True):
    key: str
    id: str


class ChoosingView(View, frozen=True):
    """The `tally` comes only after the last pair. One that moved with each choice would teach each side's manner."""

    chosen: int
    total: int
    pair: BlindPairView | None
    last: LastChoice | None
    tally: list[Said]


def blind_turns(masked: Attempt) -> list[TurnView]:
    """Only what the user saw and the bot did. A verdict, a model's name, a time or a thought could give it away."""
    turns = []
    for turn in masked.turns:
        reply = turn.reply or Reply()
        seen = Reply(text=reply.text, tool_calls=reply.tool_calls, attachments=reply.attachments)
        turns.append(TurnView(turn.input, [], reply=seen, written_by=turn.written_by, new_session=turn.new_session))
    return turns
