"""The reference and the sources that stand beside a reply, with the figures on both sides marked."""

from collections.abc import Iterator, Sequence

from serifu.model.results import CaseResult, TurnResult
from serifu.reports.page.view import View

FigureMark = tuple[int, int, str]


class Ground(View, frozen=True):
    text: str
    figures: Sequence[FigureMark]


class Grounds(View, frozen=True):
    reference: Ground | None
    sources: list[Ground]
    reply_figures: Sequence[FigureMark]


def grounds_of(case: CaseResult, turns: Sequence[TurnResult], number: int) -> Grounds | None:
    """For the turn of this number, counted from 1."""
    turn = turns[number - 1]
    if turn.reply is None:
        return None
    reference = "\n".join(verdict.detail for verdict in turn.verdicts if verdict.check == "reference")
    sources = list(dict.fromkeys((*case.sources, *turn.sources, *turn.reply.sources)))
    if not reference and not sources:
        return None
    from serifu.text.figures.comparing import figure_marks

    marks = figure_marks(turn.reply.text, reference, sources, list(_users_words(case, turns[:number])))
    return Grounds(
        reference=Ground(reference, marks.reference) if reference else None,
        sources=list(map(Ground, sources, marks.sources)),
        reply_figures=marks.reply,
    )


def _users_words(case: CaseResult, turns: Sequence[TurnResult]) -> Iterator[str]:
    yield from (said.content for said in case.history if said.role == "user")
    yield from (turn.input for turn in turns)
