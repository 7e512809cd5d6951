"""How a bot writes, whatever it says."""

from msgspec import Struct


class StyleFigures(Struct, frozen=True):
    """The figures of `variety`, and the mean `length` of a reply in characters. None is too little to measure.

    `questions` and `length` are over all replies. The others are means over the conversations that have them.
    """

    recycled: float | None = None
    same_opening: float | None = None
    questions: float | None = None
    growth: float | None = None
    length: float | None = None


class StyleChange(Struct, frozen=True):
    """One pair's style in two runs, over the cases that both of them ran."""

    target: str | None
    character: str | None
    base: StyleFigures
    new: StyleFigures
