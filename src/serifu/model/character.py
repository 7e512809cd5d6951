"""Who a bot plays."""

from typing import Annotated, Literal

from msgspec import Meta

from serifu.model.base import Spec, Text
from serifu.model.expect import Phrase


class Character(Spec, frozen=True):
    """Who the bot plays. Its rules apply to every reply."""

    name: Text
    description: Annotated[Text | None, Meta(description="Sent as the system prompt.")] = None
    greeting: Annotated[Text | None, Meta(description="What the character says before the first turn.")] = None
    first_person: Annotated[tuple[Text, ...], Meta(description="The only words for 'I' that it uses.")] = ()
    register: Literal["polite", "plain"] | None = None
    endings: Annotated[tuple[Text, ...], Meta(description="A spoken sentence ends in one of these.")] = ()
    never_says: tuple[Text | Phrase, ...] = ()

    @property
    def has_rules(self) -> bool:
        return bool(self.first_person or self.register or self.endings or self.never_says)
