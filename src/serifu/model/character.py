"""Who a bot plays."""

from typing import Annotated, Literal

from msgspec import Meta

from serifu.model.base import Spec, Text
from serifu.model.expect import Phrase, keys_set
from serifu.model.lorebook import Lorebook


class EndingShare(Spec, frozen=True):
    """Endings that a share of the spoken sentences in a conversation must have."""

    any_of: Annotated[tuple[Text, ...], Meta(min_length=1, description="Endings, of which any one counts.")]
    share: Annotated[float, Meta(gt=0, le=1, description="The least share of the sentences that end so.")]


class Character(Spec, frozen=True):
    """Who the bot plays. Its rules apply to every reply."""

    name: Annotated[Text, Meta(description="What the character is called.")]
    description: Annotated[Text | None, Meta(description="Added to the system prompt.")] = None
    greeting: Annotated[Text | None, Meta(description="What the character says before the first turn.")] = None
    user_name: Annotated[Text | None, Meta(description="The user's name. It fills a card's {{user}}.")] = None
    first_person: Annotated[tuple[Text, ...], Meta(description="The only words for 'I' that it uses.")] = ()
    second_person: Annotated[tuple[Text, ...], Meta(description="The only words for 'you' that it uses.")] = ()
    register: Literal["polite", "plain"] | None = None
    endings: Annotated[
        tuple[Text, ...] | EndingShare,
        Meta(description="A spoken sentence of each reply ends in one of these, or a share of the conversation's do."),
    ] = ()
    never_says: tuple[Text | Phrase, ...] = ()
    calls_user: Annotated[tuple[Text, ...], Meta(description="The only forms that it gives to user_name.")] = ()
    emotion_tags: Annotated[tuple[Text, ...], Meta(description="The only tags, such as [happy], that it writes.")] = ()
    lorebook: Annotated[Lorebook | None, Meta(description="Facts that are sent when their keys come up.")] = None
    label: Annotated[Text | None, Meta(description="Its name in reports and flags, beside other versions.")] = None

    @property
    def known_as(self) -> str:
        """What tells its results from another character's."""
        return self.label or self.name

    @property
    def ending_texts(self) -> tuple[str, ...]:
        return self.endings.any_of if isinstance(self.endings, EndingShare) else self.endings

    def keys(self) -> list[str]:
        """The rules that are set."""
        return keys_set(self, RULES)

    @property
    def has_rules(self) -> bool:
        return bool(self.keys())


_WHO_IT_IS = ("name", "description", "greeting", "user_name", "lorebook", "label")
RULES = tuple(key for key in Character.__struct_fields__ if key not in _WHO_IT_IS)
"""The keys that are checks. The others say who the character is."""
