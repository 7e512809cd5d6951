"""Facts that join the prompt when the conversation touches on them, under the names that Character Cards use."""

from typing import Annotated, Literal

from msgspec import Meta

from serifu.model.base import Count, Spec, Text

MAX_ENTRIES = 5000


class LoreEntry(Spec, frozen=True):
    """One entry of a lorebook."""

    content: Annotated[Text, Meta(description="What is sent. Lines that start with @@ are decorators.")]
    keys: Annotated[tuple[Text, ...], Meta(description="It is sent if one of these was said.")] = ()
    secondary_keys: Annotated[tuple[Text, ...], Meta(description="One of these must have been said too.")] = ()
    constant: Annotated[bool, Meta(description="It is sent whatever was said.")] = False
    case_sensitive: Annotated[bool, Meta(description="Letter case matters in its keys.")] = False
    use_regex: Annotated[bool, Meta(description="Its keys are regular expressions.")] = False
    insertion_order: Annotated[float, Meta(description="Entries with lower numbers stand earlier.")] = 0
    priority: Annotated[float | None, Meta(description="Over the budget, the lowest is dropped first.")] = None
    position: Annotated[
        Literal["before_char", "after_char"], Meta(description="Whether it stands before or after the description.")
    ] = "after_char"


class Lorebook(Spec, frozen=True):
    """Entries that are added to the system prompt of each turn that calls for them."""

    entries: Annotated[tuple[LoreEntry, ...], Meta(max_length=MAX_ENTRIES, description="The entries.")]
    scan_depth: Annotated[Count | None, Meta(description="How many recent messages count; all by default.")] = None
    token_budget: Annotated[Count | None, Meta(description="About how many tokens one turn may be sent.")] = None
    recursive_scanning: Annotated[bool, Meta(description="An entry's content can call up other entries.")] = False
