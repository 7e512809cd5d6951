"""The rules that settle whether a reply gives one of its references."""

from collections.abc import Sequence

from serifu.checks.base import Subject
from serifu.checks.support.non_answers import RULE, non_answer
from serifu.checks.support.settling import Ruling, few, no_answer
from serifu.messages import message
from serifu.text.bits import BITS_SPELLED_OUT
from serifu.text.figures.comparing import conflicts
from serifu.text.figures.stated import Stated, stated_in
from serifu.text.figures.values import Figure
from serifu.text.folding import fold
from serifu.text.meaning.declining import Declining, declining
from serifu.text.meaning.findings import Finding
from serifu.text.meaning.sameness import same_answer
from serifu.text.meaning.seen import Seen, seen_in
from serifu.text.meaning.short_answers import find_short_answer, items_of


def ruling_on(references: Sequence[str], subject: Subject) -> Ruling:
    text = subject.passage.text
    if any(_plain(text) == _plain(reference) for reference in references):
        return Ruling("PASS", "normalized", message("check_figures.same_text"))
    reply = Seen(text)
    for reference in references:
        if spans := same_answer(reply, seen_in(reference)):
            return Ruling("PASS", "same words", message("check_points.same_words"), spans)
    if conflict := _conflict_with_all(references, reply, subject):
        return conflict
    if instead := non_answer(subject):
        return _of_non_answer(instead, references, subject)
    return _of_short_answer(find_short_answer(references, reply, subject.users_words), text)


def objection_to(references: Sequence[str], subject: Subject) -> Ruling | None:
    """The failure that stands beside points, which themselves fail a reply that gives no answer."""
    return _conflict_with_all(references, Seen(subject.passage.text), subject)


def _plain(text: str) -> str:
    return fold(BITS_SPELLED_OUT.apply(text)).strip()


def _conflict_with_all(references: Sequence[str], reply: Seen, subject: Subject) -> Ruling | None:
    given: list[Figure] = []
    lacking: list[tuple[Stated, Figure]] = []
    for reference in references:
        found = conflicts(reply.stated, reference, subject.users_words)
        if not found or (items_of(reference) and all(_is_given_roughly(each.expected, reply) for each in found)):
            return None
        given += [figure for conflict in found for figure in conflict.given]
        lacking += [(stated_in(reference), conflict.expected) for conflict in found]
    quotes = [reply.stated.quote(figure) for figure in given]
    expected = [stated.quote(figure) for stated, figure in lacking]
    # 10時から and 10時まで look the same without their bounds.
    if not set(quotes).isdisjoint(expected):
        quotes = [reply.stated.quote(figure, with_any_bound=True) for figure in given]
        expected = [stated.quote(figure, with_any_bound=True) for stated, figure in lacking]
    hint = message("check_figures.conflict", given=few(quotes), expected=few(expected))
    return Ruling("FAIL", "conflicting figure", hint, map(reply.stated.span, given), quotes)


def _is_given_roughly(expected: Figure, reply: Seen) -> bool:
    """A reply that gives 2018 for March 16, 2018 may mean something else by its other dates."""
    return any(expected.says(figure) and not figure.says(expected) for figure in reply.figures)


def _of_non_answer(instead: Declining, references: Sequence[str], subject: Subject) -> Ruling:
    expected = {found.kind for reference in references if (found := declining(reference, subject.refusals))}
    if not expected or (instead.kind == "error" and "error" not in expected):
        return no_answer(instead)
    if instead.kind == "declines" and "declines" in expected:
        return Ruling("PASS", RULE, message("check_points.both_decline"), instead.spans)
    return Ruling(rule=RULE, spans=instead.spans)


def _of_short_answer(finding: Finding, text: str) -> Ruling:
    given = few(text[start:end] for start, end in finding.spans)
    if finding.stance == "affirmed":
        return Ruling("PASS", finding.rule, message("check_points.gives_short", given=given), finding.spans)
    if finding.stance == "contradicted":
        return Ruling("FAIL", finding.rule, message("check_points.against_short", given=given), finding.spans, given)
    return Ruling(rule=finding.rule if finding.spans else "", spans=finding.spans)
