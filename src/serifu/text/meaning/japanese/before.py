"""What may limit a point from earlier in a Japanese sentence: a hedge, a condition or a narrower subject."""

from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.meaning.findings import Obstacle, Span
from serifu.text.meaning.japanese import vocabulary
from serifu.text.meaning.japanese.clause import ADJUNCTS, Clause
from serifu.text.meaning.japanese.terms import CAN, FREE

_MARKS: tuple[tuple[Obstacle, str], ...] = (
    ("hedged", vocabulary.HEDGE),
    ("past", vocabulary.FORMERLY),
    ("quoted", vocabulary.HEARSAY),
)
_REGIONS = ("都", "道", "府", "県")


def obstacle_in_marks(clause: Clause) -> Obstacle:
    """Words that reach over the whole clause."""
    for obstacle, expression in _MARKS:
        if not all(clause.setting.holds(*span) for span in _spans(clause, expression, clause.final)):
            return obstacle
    soft = (clause.text[start:end] for start, end in _spans(clause, vocabulary.SOFT_HEDGE, clause.governing))
    return "" if all(word in clause.setting.known for word in soft) else "hedged"


def obstacle_before(clause: Clause, *, is_statement: bool, is_denial: bool) -> Obstacle:
    """A point that `is_statement` holds of everything, so it is not given by a sentence about only some things."""
    for at in range(clause.opening, clause.governing + 1):
        ending = clause.terms[at].ending
        # ご来院の際はお持ちください only says when.
        is_an_occasion = "際" in ending.rest and clause.predicate.ending.is_request and not clause.wanted.figure
        if ending.link == "condition" and not is_an_occasion and not clause.is_in_harmless_condition(at):
            return "conditional"
    if not all(_restricts_to_point(clause, span) for span in _spans(clause, vocabulary.RESTRICTION, clause.governing)):
        return "conditional"
    if _is_end_of_longer_word(clause):
        return "unclear"
    if is_statement and any(_narrows(clause, at, is_denial=is_denial) for at in _other_terms(clause)):
        return "conditional"
    return ""


def _spans(clause: Clause, expression: str, last: int) -> Iterator[Span]:
    start, end = clause.terms[clause.opening].start, clause.terms[last].stop
    return (found.span() for found in pattern(expression).finditer(clause.text, start, end))


def _restricts_to_point(clause: Clause, span: Span) -> bool:
    """14日以内に限り is such a condition. What 以外 or 除く follows is no condition, but is left out."""
    start, end = span
    if not pattern("以外|除|代わり").match(clause.text, start):
        earlier = [at for at in range(clause.opening, clause.governing + 1) if clause.terms[at].start < start]
        start = clause.terms[clause.start_of_phrase(earlier[-1])].start if earlier else start
    return clause.setting.holds(start, end)


def _is_end_of_longer_word(clause: Clause) -> bool:
    """As 発行 is of 再発行, and 送料 of 返品送料."""
    if clause.first == 0:
        return False
    before = clause.terms[clause.first - 1]
    if before.ending.link != "none" or before.ending.is_predicate or before.mark or not before.is_noun:
        return False
    if before.key in vocabulary.ADVERBS or before.key in _REGIONS or clause.holds_point(clause.first - 1):
        return False
    if clause.terms[clause.first].figure:
        return False
    return before.kind == "prefix" or not clause.is_known(before)


def _other_terms(clause: Clause) -> list[int]:
    """Those up to the point's end, since the last predicate before it."""
    start = next(filter(clause.states, reversed(range(clause.opening, clause.first))), clause.opening - 1) + 1
    return [at for at in range(start, clause.last) if at not in clause.own and not clause.is_listed_with_point(at)]


def _narrows(clause: Clause, at: int, *, is_denial: bool) -> bool:
    """Whether the term names what nobody asked about, as 会員 does in 会員は送料無料です."""
    term = clause.terms[at]
    if term.figure and term.figure.bound_name not in ("", "from"):
        return not clause.holds_point(at) and not clause.is_asked(term)
    # How a thing is done does not narrow it, but how it comes to be free does.
    is_free = clause.wanted.key == FREE
    if is_free and term.figure:
        return not clause.holds_point(at) and not clause.is_known(term)
    if not term.is_noun or term.key in vocabulary.TOPICS or term.key in vocabulary.ADVERBS:
        return False
    if _starts_period_of_a_point(clause, at):
        return False
    # A reference may name an exception, which a reply does right to deny.
    if clause.is_asked(term) if is_denial else clause.is_known(term):
        return False
    closing = clause.end_of_phrase(at)
    if clause.holds_point(at, closing - 1 if closing in clause.own else closing):
        return False
    particles = [each.ending.particle for each in clause.terms[at : closing + 1]]
    # 店舗で返品できます shows that there is a way, but 店舗で返品できません does not deny it.
    if "で の" in particles or "から の" in particles:
        return is_denial
    if closing == clause.first or particles[-1].endswith("は"):
        return True
    if clause.wanted.key == CAN and particles[-1] == "が" and not clause.is_known(clause.terms[closing]):
        return True
    return (is_denial or is_free) and particles[-1] in ADJUNCTS


def _starts_period_of_a_point(clause: Clause, at: int) -> bool:
    """As 到着から does in 到着から8日以内, where the reference has those very words."""
    term, following = clause.terms[at], clause.terms[at + 1]
    if term.ending.particle != "から" or not following.figure or not clause.holds_point(at + 1):
        return False
    return clause.text[term.start : following.end] in clause.setting.known
