"""References that the case's own sources no longer bear out. Only a person can say which of the two is right."""

from collections.abc import Iterable, Sequence

from serifu.checks.base import Subject
from serifu.checks.support.non_answers import RULE
from serifu.checks.support.settling import Ruling, few
from serifu.messages import Message, message
from serifu.text.figures.comparing import conflicts
from serifu.text.figures.stale import Stale, stale_figures
from serifu.text.figures.stated import Grounds, Stated


def stale_references(
    references: Iterable[str], sources: Sequence[str], users_words: Sequence[str]
) -> dict[str, list[Stale]]:
    found = {reference: stale_figures(reference, sources, users_words) for reference in references}
    return {reference: figures for reference, figures in found.items() if figures}


def described(stale: dict[str, list[Stale]]) -> Message:
    figures = [figure for figures in stale.values() for figure in figures]
    current = few(quote for figure in figures for quote in figure.current)
    return message("documents.stale_reference", stale=few(figure.quote for figure in figures), current=current)


def fails_either_way(ruling: Ruling | None, stale: dict[str, list[Stale]], subject: Subject) -> bool:
    """Whether the reply is wrong whichever of the reference and the sources is right."""
    if ruling is None or ruling.settled != "FAIL":
        return False
    if ruling.rule == RULE:
        return True
    reply, sources = Stated(subject.passage.text), Grounds(subject.own_sources)
    for reference, figures in stale.items():
        replaced = {each.figure for each in figures}
        found = conflicts(reply, reference, subject.users_words)
        if found and all(each.expected in replaced and any(map(sources.bear_out, each.given)) for each in found):
            return False
    return True
