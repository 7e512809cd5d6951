"""Whether the words of a point hang together in a sentence as they do in the point."""

from serifu.text.meaning.findings import Obstacle
from serifu.text.meaning.japanese import vocabulary
from serifu.text.meaning.japanese.clause import ADJUNCTS, BEFORE_CAN, MEANS, SUBJECT_OR_OBJECT, Clause
from serifu.text.meaning.japanese.terms import CAN, NEEDED, Term

_MODIFIES = ("", "の", "な")


def obstacle_within(clause: Clause) -> Obstacle:
    gap = [
        at for at in range(clause.first, clause.last) if at not in clause.own and not clause.is_listed_with_point(at)
    ]
    is_joined = all(_is_joined(clause, number) for number in range(len(clause.parts) - 1))
    if is_joined and all(_may_intervene(clause, at) for at in gap):
        return ""
    # In 返品の送料は負担できません, the negation is of another word.
    is_of_another_verb = clause.last - 1 in gap and not clause.terms[clause.last - 1].ending.particle
    if (clause.wanted.key == CAN and is_of_another_verb) or any(map(clause.ends_clause, gap)):
        return "unrelated"
    return "unclear"


def _is_joined(clause: Clause, number: int) -> bool:
    """Whether this word of the point has the same part in the sentence."""
    wanted, next_wanted = clause.claim[number].term, clause.claim[number + 1].term
    at, following = clause.parts[number][1], clause.parts[number + 1][0]
    term = clause.terms[at]
    is_adjacent = following == at + 1
    if wanted.is_negative != term.is_negative:
        return False
    if next_wanted.key == CAN and _is_what_can_be_done(wanted):
        return _leads_to_can(clause, at, following)
    if wanted.ending.is_predicate:
        is_in_place = is_adjacent if wanted.ending.link == "none" else at < following
        return is_in_place and wanted.ending.is_like(term.ending)
    if is_adjacent and next_wanted.key == NEEDED:
        return term.ending.link in ("none", "particle") and term.ending.particle in (*SUBJECT_OR_OBJECT, "の")
    if is_adjacent and wanted.figure and wanted.figure.bound and next_wanted.figure:
        return True
    if wanted.is_listed:
        return term.is_listed
    if wanted.ending.particle in _MODIFIES:
        if is_adjacent and term.ending.link in ("none", "particle") and term.ending.particle in _MODIFIES:
            return True
        # Only a compound may be spelled out as a sentence: 送料無料 as 送料は無料.
        if wanted.ending.particle:
            return False
    if not is_adjacent and _starts_longer_name(clause, at):
        return False
    if next_wanted.figure and term.ending.particle == "と 為る て":
        return wanted.ending.particle in SUBJECT_OR_OBJECT
    return _has_same_case(wanted, clause.terms[clause.end_of_list(at)], of_can=clause.wanted.key == CAN)


def _starts_longer_name(clause: Clause, at: int) -> bool:
    """As 当社 does in 当社指定の業者."""
    term, following = clause.terms[at], clause.terms[at + 1]
    if term.ending.link != "none" or term.mark or term.figure or following.figure or not following.is_noun:
        return False
    is_safe = following.key in vocabulary.ADVERBS or following.key in vocabulary.SUFFIXES
    return term.is_noun and not is_safe and not clause.is_known(following)


def _is_what_can_be_done(wanted: Term) -> bool:
    return wanted.ending.particle in BEFORE_CAN and wanted.ending.link != "condition"


def _leads_to_can(clause: Clause, at: int, can: int) -> bool:
    at = clause.end_of_list(at)
    ending = clause.terms[at].ending
    if not ending.particle:
        return ending.link == "none" and (can == at + 1 or _is_transparent(clause, at + 1))
    return _is_transparent(clause, at + 1) if ending.particle == "の" else ending.particle in BEFORE_CAN


def _is_transparent(clause: Clause, at: int) -> bool:
    """As お受け is in 返品はお受けできます."""
    return at + 1 == clause.last and clause.wanted.key == CAN and clause.terms[at].key in vocabulary.HANDLING


def _has_same_case(wanted: Term, term: Term, *, of_can: bool) -> bool:
    mine, theirs = wanted.ending.particle, term.ending.particle
    if term.ending.is_predicate:
        return term.ending.link == "condition" and mine in MEANS
    if mine in SUBJECT_OR_OBJECT:
        swaps_roles = {mine, theirs} == {"が", "を"} and not of_can
        return theirs in SUBJECT_OR_OBJECT and not swaps_roles
    core = theirs.removeprefix("まで ").removesuffix(" は").removesuffix(" も")
    return mine in (core, theirs) or (mine in MEANS and core in MEANS and not term.figure)


def _may_intervene(clause: Clause, at: int) -> bool:
    term = clause.terms[at]
    if clause.holds_point(at) or clause.is_in_harmless_condition(at) or _is_transparent(clause, at):
        return True
    if term.ending.is_predicate:
        return False
    if term.key in vocabulary.ADVERBS or (term.figure and term.ending.link == "none"):
        return True
    closing = clause.end_of_phrase(at)
    head = clause.terms[closing]
    if closing in clause.own:
        return head.figure is not None or clause.is_known(term) or term.ending.particle == "の"
    if head.ending.particle in ADJUNCTS or clause.holds_point(at, closing):
        return True
    # The point may leave its subject or object unsaid, but another can't take the place of its own.
    earlier = (clause.terms[last].ending.particle for _, last in clause.parts if last < at)
    has_its_own = any(particle in SUBJECT_OR_OBJECT[1:] for particle in earlier)
    return head.ending.particle in SUBJECT_OR_OBJECT[1:] and not has_its_own
