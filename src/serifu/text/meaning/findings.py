"""What the rules find out about one point."""

from typing import Literal, NamedTuple

Span = tuple[int, int]
Stance = Literal["affirmed", "contradicted", "open"]


class Finding(NamedTuple):
    """`rule` is a name from the catalog of rules, and `spans` are the words of the reply that it relied on."""

    stance: Stance
    rule: str
    spans: tuple[Span, ...] = ()
