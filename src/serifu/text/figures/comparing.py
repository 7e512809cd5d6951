"""Compares the figures of a reply with those of its reference and its sources."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Literal, NamedTuple

from serifu.text.figures.bounds import agreement
from serifu.text.figures.index import Index
from serifu.text.figures.ledger import Ledger
from serifu.text.figures.stated import Grounds, Stated, stated_in
from serifu.text.figures.values import Date, Figure, Value


class Conflict(NamedTuple):
    """A figure of the reference that the reply lacks, and those of its kind that the reply gives in its place.

    Where several conflicts have the same figures in their place, only the first lists them all.
    """

    expected: Figure
    given: list[Figure]


def conflicts(reply: Stated, reference: str, users_words: Iterable[str]) -> list[Conflict]:
    expected = stated_in(reference).claims()
    found = _opposed_bounds(reply, expected)
    lacking = [figure for figure in expected if not _is_given(figure, reply)]
    if not lacking:
        return found
    named = Grounds([reference, *users_words])
    others: dict[str, list[Figure]] = {}
    for figure in reply.claims():
        if named.support(figure) == "none":
            for topic in figure.topics():
                others.setdefault(topic, []).append(figure)
    listed: set[str] = set()
    for figure in lacking:
        topics = sorted(figure.topics() & others.keys())
        given = [other for topic in topics for other in others[topic][: 1 if topic in listed else None]]
        listed.update(topics)
        if given:
            found.append(Conflict(figure, list(dict.fromkeys(given))))
    return found


def _opposed_bounds(reply: Stated, expected: list[Figure]) -> list[Conflict]:
    """18歳未満 where the reference has only 18歳以上."""
    wanted = {value: figure for figure in expected if figure.bound for value in figure.values}
    if not wanted:
        return []
    reference = Index()
    reference.add(expected)
    found = []
    for figure in reply.certain():
        value = next((value for value in figure.values if value in wanted), None)
        if value is None:
            continue
        # The reply may give both sides: 18歳以上は可、18歳未満は不可.
        pairs = product(reply.index.bounds[value], reference.bounds[value])
        if all(agreement(said, known) == "opposed" for said, known in pairs):
            found.append(Conflict(wanted[value], [figure]))
    return found


def _is_given(expected: Figure, reply: Stated) -> bool:
    """A reply that leaves out only the year has given the date, and one that leaves out the unit may have."""
    if not reply.implied_values.isdisjoint(expected.values) or expected.number in reply.index.unitless:
        return True
    return any(
        isinstance(value, Date) and value._replace(year=None) in reply.yearless_dates for value in expected.values
    )


class Mark(NamedTuple):
    """A span in code points. Only a figure of the reply can be "unsupported": no other text bears it out."""

    start: int
    end: int
    state: Literal["match", "conflict", "unsupported"]


class Marks(NamedTuple):
    """The marks of each text, in order."""

    reply: list[Mark]
    reference: list[Mark]
    sources: list[list[Mark]]


def figure_marks(reply: str, reference: str, sources: Sequence[str], users_words: Sequence[str] = ()) -> Marks:
    """Where a reply's figures, phone numbers and addresses agree with the other texts, and where they don't."""
    stated = Stated(reply)
    found = conflicts(stated, reference, users_words)
    conflicting = {figure for conflict in found for figure in conflict.given}
    grounds, ledger = Grounds([reference, *sources]), Ledger()
    ledger.sources.add(sources)
    ledger.hear(users_words)
    unsupported = {figure for figure, _ in ledger.unsupported(stated, reference, has_sources=True)}
    in_reply = []
    for figure in stated.claims():
        if figure in conflicting:
            in_reply.append(Mark(*stated.span(figure), "conflict"))
        elif grounds.bear_out(figure):
            in_reply.append(Mark(*stated.span(figure), "match"))
        elif figure in unsupported:
            in_reply.append(Mark(*stated.span(figure), "unsupported"))
    said = {value for figure in stated.claims() for value in figure.values}
    missed = list({Mark(*stated_in(reference).span(conflict.expected), "conflict") for conflict in found})
    missed_starts = {mark.start for mark in missed}
    in_reference = [mark for mark in _matches(reference, said, stated) if mark.start not in missed_starts]
    return Marks(sorted(in_reply), sorted(missed + in_reference), [_matches(text, said, stated) for text in sources])


def _matches(text: str, said: set[Value], reply: Stated) -> list[Mark]:
    """The figures of the text that the reply gives, in more detail or in less."""
    stated = stated_in(text)
    marks = []
    for figure in stated.claims():
        if not said.isdisjoint(figure.implied_values()) or not reply.implied_values.isdisjoint(figure.values):
            marks.append(Mark(*stated.span(figure), "match"))
    return sorted(marks)
