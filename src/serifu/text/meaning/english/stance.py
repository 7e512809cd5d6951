"""What an English sentence says of a point whose words it holds."""

from itertools import pairwise
from types import ModuleType

from serifu.regexes import pattern
from serifu.text.meaning.english import vocabulary
from serifu.text.meaning.english.clause import BREAK, Clause
from serifu.text.meaning.english.places import Claim, EnglishText
from serifu.text.meaning.english.terms import Term, stems_in
from serifu.text.meaning.findings import Obstacle, Place, Reading, Setting

_INTRODUCES = r"\b(?:note|confirm|know|means?|mind|is|aware|say) that\b"
_BEFORE_A_FIGURE = vocabulary.VERBS | vocabulary.STATES | {":", "of", "for"}
_LONGEST_OBJECT = 2
_OPENS_A_STATEMENT = vocabulary.SUBJECTS | {",", ":", "that", "and"}
_PARTIES = {"i": "we", "we": "we", "you": "you"}


class EnglishReader(EnglishText):
    vocabulary: ModuleType = vocabulary

    def read(self, claim: Claim, place: Place, setting: Setting) -> Reading:
        clause = Clause(self, claim, place, setting)
        obstacle = _obstacle_within(clause) or clause.obstacle_in_marks() or _obstacle_beside(clause)
        differs = clause.negations != claim.negations
        if not obstacle and differs and max(clause.negations, claim.negations) > 1:
            obstacle = "unclear"
        if not obstacle and differs and _is_about_something_else(clause):
            obstacle = "conditional"
        return Reading(obstacle, differs or obstacle == "negative", clause.span)


def _obstacle_within(clause: Clause) -> Obstacle:
    terms = clause.terms
    if pattern(BREAK).search(clause.text, terms[clause.first].end, terms[clause.last].start):
        return "unrelated"
    for before, after in pairwise(sorted(clause.own)):
        following = terms[after]
        gap = [term.word for term in terms[before + 1 : after] if not _is_harmless(clause, term)]
        if following.figure:
            gap = [word for word in gap if word not in _BEFORE_A_FIGURE]
        # An object may stand before a preposition, as in "return items within 30 days".
        is_adjunct = following.word in vocabulary.PREPOSITIONS or (following.figure and following.figure.bound)
        is_object = len(gap) <= _LONGEST_OBJECT and vocabulary.FUNCTION_WORDS.isdisjoint(gap)
        if gap and not (is_adjunct and is_object):
            return "unclear"
    return ""


def _is_harmless(clause: Clause, term: Term) -> bool:
    return term.word in vocabulary.HARMLESS or clause.setting.holds(term.start, term.end)


def _is_safe(clause: Clause, term: Term) -> bool:
    """Whether the word leaves its neighbour the same thing, which "trial" does not in "free trial"."""
    if term.figure or term.word in vocabulary.FUNCTION_WORDS or _is_harmless(clause, term):
        return True
    return (
        term.word in vocabulary.VERBS or term.word in vocabulary.STATES or term.stem in stems_in(clause.setting.known)
    )


def _obstacle_beside(clause: Clause) -> Obstacle:
    if _is_embedded(clause):
        return "quoted"
    if _is_past_form(clause) and not clause.setting.allows_past:
        return "past"
    if _is_limited_by_figure(clause) or _holds_only_for_some(clause) or _is_free_only_for_some(clause):
        return "conditional"
    if _swaps_roles(clause):
        return "unclear"
    if _may_follow(clause) and _may_precede(clause) and _is_safely_described(clause):
        return ""
    return "unclear"


def _is_embedded(clause: Clause) -> bool:
    """Whether another statement holds this one, as "Our rivals boast that…" does."""
    if clause.setting.holds(clause.start, clause.terms[clause.first].start):
        return False
    since_comma = " ".join(term.word or "0" for term in clause.before).rpartition(",")[2]
    words = pattern(_INTRODUCES).split(since_comma)[-1].split()
    subjects = {"i", "we", "they", "there", "he", "she"} | ({"you"} if clause.claim.has_verb else set())
    return "that" in words[1:] or not subjects.isdisjoint(words[2:]) or _has_inner_subject(words)


def _has_inner_subject(words: list[str]) -> bool:
    """As "the fee" is in "People pretend the fee is…": a noun phrase that follows a verb and has its own."""
    verb = max((at for at, word in enumerate(words) if word in vocabulary.AUXILIARIES), default=0)
    plain = vocabulary.FUNCTION_WORDS | vocabulary.ADVERBS
    return any(word in vocabulary.DETERMINERS and before not in plain for before, word in pairwise(words[:verb]))


def _is_past_form(clause: Clause) -> bool:
    for at, wanted in zip(clause.own, clause.claim.terms, strict=True):
        is_changed = clause.terms[at].word.endswith("ed") and not wanted.word.endswith("ed")
        if is_changed and vocabulary.BE.isdisjoint(term.word for term in clause.terms[max(0, at - 3) : at]):
            return True
    return False


def _is_limited_by_figure(clause: Clause) -> bool:
    """As a statement is by "on orders over $50"."""
    if not clause.claim.has_verb and all(term.word != "free" for term in clause.claim.terms):
        return False
    figures = (term for term in (*clause.before, *clause.after) if not clause.setting.holds(term.start, term.end))
    return any(term.figure and term.figure.bound_name not in ("", "from") for term in figures)


def _holds_only_for_some(clause: Clause) -> bool:
    """As a statement does after "Premium members" or "With other plans,", if the case names neither."""
    if not clause.claim.has_verb:
        return False
    words = [term.word for term in clause.before]
    start = max((at + 1 for at, word in enumerate(words) if word in _OPENS_A_STATEMENT), default=0)
    narrowing = clause.before if words and words[0] in ("with", "for") else clause.before[start:]
    return not all(_is_general(clause, term) for term in narrowing)


def _is_free_only_for_some(clause: Clause) -> bool:
    """As in "free on Sundays". What follows a verb may only say how, but what follows "free" says when."""
    if all(term.word != "free" for term in clause.claim.terms):
        return False
    for before, term in pairwise(clause.after):
        if term.figure and not clause.setting.holds(term.start, term.end):
            return True
        if before.word not in ("our", "your") and not _is_general(clause, term):
            return True
    return False


def _is_general(clause: Clause, term: Term) -> bool:
    return term.word in vocabulary.TOPICS or term.word in vocabulary.ANYONE or _is_safe(clause, term)


def _swaps_roles(clause: Clause) -> bool:
    """As "you pay" does for the point "we pay", and "the driver is called by" for "the driver calls"."""
    party = _PARTIES.get(clause.claim.words.partition(" ")[0])
    parties = [_PARTIES[term.word] for term in clause.before if term.word in _PARTIES]
    if party and parties and parties[-1] != party:
        return True
    if not clause.after or " by " in f"{clause.claim.words} " or clause.claim.terms[0].word in vocabulary.AUXILIARIES:
        return False
    is_passive = clause.terms[clause.last].word.endswith("ed") and not clause.claim.terms[-1].word.endswith("ed")
    return is_passive and clause.first < clause.last and clause.after[0].word == "by"


def _may_follow(clause: Clause) -> bool:
    """Whether the point may follow the word before it. The subject of a predicate is weighed elsewhere."""
    first = clause.terms[clause.first]
    is_predicate = clause.claim.has_verb and clause.claim.words.split()[0] in vocabulary.FUNCTION_WORDS
    if first.figure or first.word in vocabulary.FUNCTION_WORDS or is_predicate:
        return True
    words = [term for term in clause.before if term.word not in vocabulary.DETERMINERS]
    return not words or _is_safe(clause, words[-1])


def _may_precede(clause: Clause) -> bool:
    """Whether the point may precede the word after it, as a verb may any object and "30-day" any noun."""
    last = clause.terms[clause.last]
    takes_object = clause.claim.has_verb and vocabulary.BE.isdisjoint(clause.claim.words.split())
    is_modifier = last.figure is not None and "-" in clause.text[last.start : last.end]
    return not clause.after or takes_object or is_modifier or _is_safe(clause, clause.after[0])


def _is_safely_described(clause: Clause) -> bool:
    """Where the point is a subject, what it is said to be must be known to affirm it."""
    words = [term.word for term in clause.after]
    verb = next((at for at, word in enumerate(words) if word in vocabulary.AUXILIARIES), None)
    if clause.claim.has_verb or verb is None or not vocabulary.SUBJECTS.isdisjoint(words[:verb]):
        return True
    unsaid = vocabulary.HARMLESS | vocabulary.AUXILIARIES
    said = [term for term in clause.after[verb:] if term.word not in unsaid]
    return not said or _is_safe(clause, said[0])


def _is_about_something_else(clause: Clause) -> bool:
    """Whether a denial names what nobody did. "Sale items can't be returned" denies it only of some."""
    others = [*clause.before, *clause.after] if clause.claim.has_verb else clause.after
    asked = stems_in(clause.setting.question)
    plain = vocabulary.FUNCTION_WORDS | vocabulary.VERBS | vocabulary.STATES | vocabulary.TOPICS
    return not all(term.word in plain or term.stem in asked or _is_harmless(clause, term) for term in others)
