"""What the rules find out about one point."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from serifu.text.figures.values import Figure

Span = tuple[int, int]
Stance = Literal["affirmed", "contradicted", "open"]
Obstacle = Literal[
    "", "asked", "hedged", "quoted", "past", "conditional", "negative", "reservation", "two figures", "two answers",
    "unclear", "unrelated",
]  # fmt: skip
"""What keeps a place from being a plain statement. At an "unrelated" one, the point's words only happen to meet."""


class Finding(NamedTuple):
    """`rule` is a name from the catalog of rules, and `spans` are the words of the reply that it relied on."""

    stance: Stance
    rule: str
    spans: tuple[Span, ...] = ()


ABSENT = Finding("open", "absent")


class Place(NamedTuple):
    """Where one sentence has all the words of a point.

    `parts` has the first and last of the sentence's terms for each term of the point. `spans` index the folded reply.
    """

    sentence: int
    parts: tuple[tuple[int, int], ...]
    spans: tuple[Span, ...]
    figures: tuple[Figure, ...]

    @property
    def extent(self) -> Span:
        return min(start for start, _ in self.spans), max(end for _, end in self.spans)


class Reading(NamedTuple):
    """What a place says. It `is_opposed` if it has the other polarity than the point."""

    obstacle: Obstacle
    is_opposed: bool
    span: Span


class Setting(NamedTuple):
    """What the words around a point may be, besides those that are always safe."""

    held: Sequence[Span] = ()
    """The words of every point, in the folded reply."""
    known: str = ""
    """The points, references and inputs, folded."""
    question: str = ""
    """The last input, folded."""
    allows_past: bool = False
    """Whether the reply answers a question about the past."""
    negations: Sequence[Span] = ()
    """The negative points with their negations, where those are words of their own."""

    def holds(self, start: int, end: int) -> bool:
        """Whether a word of some point stands in this span."""
        return any(begins < end and start < ends for begins, ends in self.held)
