"""Users whose messages depend on what the bot says."""

from typing import Annotated

from msgspec import Meta

from serifu.model.base import Spec, Text

DEFAULT_MAX_TURNS = 8
MAX_TURNS = 200


class ScriptedAnswer(Spec, frozen=True):
    """What a scripted user says, once, when the bot's last reply holds one of the phrases."""

    when: Annotated[tuple[Text, ...], Meta(min_length=1, description="Phrases, of which one is enough.")]
    input: Annotated[Text, Meta(description="What the user then says.")]


class User(Spec, frozen=True):
    """A user who reacts: `answers` make a scripted one. The simulator plays one with a `goal` or `keep_talking`."""

    answers: Annotated[tuple[ScriptedAnswer, ...], Meta(min_length=1, description="What a scripted user knows.")] = ()
    goal: Annotated[Text | None, Meta(description="What a simulated user wants.")] = None
    persona: Annotated[Text | None, Meta(description="Who the simulated user is.")] = None
    max_turns: Annotated[
        Annotated[int, Meta(ge=1, le=MAX_TURNS)] | None,
        Meta(description="The most messages that it sends; 8 by default."),
    ] = None
    keep_talking: Annotated[bool, Meta(description="It has no goal to finish, and talks for max_turns.")] = False

    @property
    def is_simulated(self) -> bool:
        return bool(self.goal) or self.keep_talking

    @property
    def most_turns(self) -> int:
        return self.max_turns or DEFAULT_MAX_TURNS
