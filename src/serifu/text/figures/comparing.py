"""Compares the figures of a reply with those of its reference and its sources."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from serifu.text.figures.stated import Grounds, Stated, stated_in
from serifu.text.figures.values import Date, Figure, Value


class Conflict(NamedTuple):
    """A figure of the reference that the reply lacks, and those of its kind that the reply gives in its place."""

    expected: Figure
    given: list[Figure]


def conflicts(reply: Stated, reference: str, users_words: Iterable[str]) -> list[Conflict]:
    lacking = [figure for figure in stated_in(reference).certain() if not _is_given(figure, reply)]
    if not lacking:
        return []
    named = Grounds([reference, *users_words])
    others = [(figure, figure.topics()) for figure in reply.certain() if not named.bear_out(figure)]
    found = []
    for expected in lacking:
        wanted = expected.topics()
        given = [figure for figure, topics in others if topics & wanted]
        if given:
            found.append(Conflict(expected, given))
    return found


def _is_given(expected: Figure, reply: Stated) -> bool:
    """A reply that leaves out only the year has given the date."""
    if not reply.implied_values.isdisjoint(expected.values):
        return True
    return any(
        isinstance(value, Date) and value._replace(year=None) in reply.yearless_dates for value in expected.values
    )


class Mark(NamedTuple):
    """A span in code points. Only a figure of the reply can be "unsupported": it is in none of the other texts."""

    start: int
    end: int
    state: Literal["match", "conflict", "unsupported"]


class Marks(NamedTuple):
    """The marks of each text, in order."""

    reply: list[Mark]
    reference: list[Mark]
    sources: list[list[Mark]]


def figure_marks(reply: str, reference: str, sources: Sequence[str], users_words: Sequence[str] = ()) -> Marks:
    """Where a reply's figures, phone numbers and URLs agree with the other texts, and where they don't."""
    stated = Stated(reply)
    found = conflicts(stated, reference, users_words)
    conflicting = {figure for conflict in found for figure in conflict.given}
    grounds, users = Grounds([reference, *sources]), Grounds(users_words)
    in_reply = []
    for figure in (*stated.certain(), *stated.contacts):
        if figure in conflicting:
            in_reply.append(Mark(*stated.span(figure), "conflict"))
        elif grounds.bear_out(figure):
            in_reply.append(Mark(*stated.span(figure), "match"))
        elif not users.bear_out(figure):
            in_reply.append(Mark(*stated.span(figure), "unsupported"))
    said = {value for figure in (*stated.certain(), *stated.contacts) for value in figure.values}
    missed = [Mark(*stated_in(reference).span(conflict.expected), "conflict") for conflict in found]
    missed_starts = {mark.start for mark in missed}
    in_reference = [mark for mark in _matches(reference, said, stated) if mark.start not in missed_starts]
    return Marks(sorted(in_reply), sorted(missed + in_reference), [_matches(text, said, stated) for text in sources])


def _matches(text: str, said: set[Value], reply: Stated) -> list[Mark]:
    """The figures of the text that the reply gives, in more detail or in less."""
    stated = stated_in(text)
    marks = []
    for figure in (*stated.certain(), *stated.contacts):
        if not said.isdisjoint(figure.implied_values()) or not reply.implied_values.isdisjoint(figure.values):
            marks.append(Mark(*stated.span(figure), "match"))
    return sorted(marks)
