"""The reference and the sources that stand beside a reply, with the figures on both sides marked."""

from collections.abc import Sequence
from typing import Literal

from serifu.checks.questions import right_answer
from serifu.model.results import CaseResult, TurnResult
from serifu.page.view import View

FigureMark = tuple[int, int, Literal["match", "conflict", "unsupported"]]


class Texts(View, frozen=True):
    """All that the marks of one turn depend on."""

    reply: str
    reference: str
    sources: list[str]
    users_words: list[str]


class FigureMarks(View, frozen=True):
    reply: Sequence[FigureMark]
    reference: Sequence[FigureMark]
    sources: Sequence[Sequence[FigureMark]]


class Grounds(View, frozen=True):
    """Where `figures` are left out, the page asks for them when it shows the turn."""

    reference: str
    sources: list[str]
    figures: FigureMarks | None = None


def marks_of(texts: Texts) -> FigureMarks:
    from serifu.text.figures.comparing import figure_marks

    marks = figure_marks(texts.reply, texts.reference, texts.sources, texts.users_words)
    return FigureMarks(reply=marks.reply, reference=marks.reference, sources=marks.sources)


class GroundsFinder:
    """Marks the figures of so many turns, and leaves the rest unmarked."""

    def __init__(self, most_marked: float) -> None:
        self._left = most_marked

    def of(self, case: CaseResult, turns: Sequence[TurnResult], number: int) -> Grounds | None:
        """For the turn of this number, counted from 1."""
        turn = turns[number - 1]
        if turn.reply is None:
            return None
        reference = right_answer(turn.verdicts)
        sources = case.sources_beside(turn)
        if not reference and not sources:
            return None
        if self._left <= 0:
            return Grounds(reference=reference, sources=sources)
        self._left -= 1
        users_words = [said.content for said in case.history if said.role == "user"]
        users_words += [earlier.input for earlier in turns[:number]]
        texts = Texts(reply=turn.reply.text, reference=reference, sources=sources, users_words=users_words)
        return Grounds(reference=reference, sources=sources, figures=marks_of(texts))
