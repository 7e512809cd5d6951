"""What the structs of the suite format share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Text = Annotated[str, Meta(min_length=1)]
Count = Annotated[int, Meta(ge=0)]
Match = Literal["exact", "normalized", "words", "said"]
MATCHES: tuple[Match, ...] = ("exact", "normalized", "words", "said")

KeyPath = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a document."""


class Spec(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that people write. These structs are the one source of validation and of the JSON Schema."""
