"""What a Japanese sentence says of a point whose words it holds.

Only what is known to be safe may stand between those words, beside them and after them. All else is an obstacle.
"""

from types import ModuleType

from serifu.regexes import pattern
from serifu.text.meaning.findings import Place, Reading, Setting
from serifu.text.meaning.japanese import vocabulary
from serifu.text.meaning.japanese.after import denies_offer, obstacle_after, obstacle_in_mood
from serifu.text.meaning.japanese.before import obstacle_before, obstacle_in_marks
from serifu.text.meaning.japanese.clause import Clause
from serifu.text.meaning.japanese.places import Claim, JapaneseText
from serifu.text.meaning.japanese.terms import FREE
from serifu.text.meaning.japanese.within import obstacle_within


class JapaneseReader(JapaneseText):
    vocabulary: ModuleType = vocabulary

    def read(self, claim: Claim, place: Place, setting: Setting) -> Reading:
        clause = Clause(self.seen.text, self.terms(place.sentence), claim, place, setting)
        start = clause.terms[clause.first].start
        obstacle = obstacle_within(clause) or obstacle_in_marks(clause) or obstacle_in_mood(clause)
        if denies_offer(clause):
            obstacle = obstacle or obstacle_before(clause, is_statement=True, is_denial=True)
            # Where a negative answer is expected, the point may name the very thing that is not on offer.
            if pattern(vocabulary.NEGATION).search(setting.known):
                obstacle = obstacle or "negative"
            return Reading(obstacle, is_opposed=True, span=(start, clause.predicate.stop))
        is_opposed = _is_negative(clause) != clause.wanted.is_negative
        obstacle = obstacle or obstacle_after(clause)
        obstacle = obstacle or obstacle_before(clause, is_statement=_is_statement(claim), is_denial=is_opposed)
        return Reading(obstacle, is_opposed, (start, clause.term.stop))


def _is_negative(clause: Clause) -> bool:
    term, wanted = clause.term, clause.wanted
    if clause.governing != clause.last and clause.predicate.is_negative:
        return term.is_negative or wanted.is_negative or not clause.holds_point(clause.governing)
    # A noun that is no predicate has no polarity, and so can't oppose a negative point.
    if not term.ending.is_predicate and not clause.is_followed_by_can(clause.last):
        return term.is_negative or wanted.is_negative
    return term.is_negative


def _is_statement(claim: Claim) -> bool:
    """As against a name, a thing or a figure."""
    last = claim[-1].term
    if last.ending.is_predicate or not last.is_noun:
        return True
    return len(claim) > 1 and (last.key == FREE or any(piece.term.ending.particle in ("は", "が") for piece in claim))
