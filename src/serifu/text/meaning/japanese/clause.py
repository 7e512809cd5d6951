"""A place of a point in its Japanese sentence, and how the terms of that sentence hang together."""

from serifu.regexes import pattern
from serifu.text.meaning.findings import Place, Setting
from serifu.text.meaning.japanese import vocabulary
from serifu.text.meaning.japanese.places import Claim
from serifu.text.meaning.japanese.terms import CAN, Term

_TOPIC = ("に つく て は", "に つく ます て は", "に 関する て は", "に 関する 為る ます て は")
SUBJECT_OR_OBJECT = ("", "は", "が", "も", "を", *_TOPIC)
MEANS = ("で", "から", "より", "に て", "にて")
ADJUNCTS = (
    *MEANS,
    "に",
    "へ",
    "まで",
    "まで に",
    "で も",
    "に も",
    "から も",
    "から で も",
    "と 為る て",
    "ほど",
    "ほど で",
)
BEFORE_CAN = (*SUBJECT_OR_OBJECT, "に", "て", "事 が", "事 は", "事 も")


class Clause:
    """The terms are numbered from the start of the sentence.

    `first` and `last` are the point's outer words, and `own` is all of them. `governing` is the predicate that says
    something of the last, which may be that word itself. The clause runs from `opening` to `final`.
    """

    def __init__(self, text: str, terms: list[Term], claim: Claim, place: Place, setting: Setting) -> None:
        self.text = text
        self.terms = terms
        self.claim = claim
        self.parts = place.parts
        self.setting = setting
        self.own = {at for first, last in place.parts for at in range(first, last + 1)}
        self.first = min(self.own)
        self.last = place.parts[-1][1]
        onwards = range(self.last, len(terms) - 1)
        self.governing = next(filter(self.states, onwards), len(terms) - 1)
        self.final = next(filter(self.ends_clause, onwards), len(terms) - 1)
        self.opening = next(filter(self.ends_clause, reversed(range(self.first))), -1) + 1
        self.wanted = claim[-1].term
        self.term = terms[self.last]
        self.predicate = terms[self.governing]

    def states(self, at: int) -> bool:
        """Whether the term is a predicate that is neither a condition nor a part of a noun phrase."""
        term = self.terms[at]
        if not term.ending.is_predicate:
            return term.has_comma and term.ending.particle == "で"
        if self.terms[at + 1].key == CAN and not self.ends_clause(at):
            return False
        if term.ending.link == "none":
            return term.has_comma
        return term.ending.link != "condition"

    def ends_clause(self, at: int) -> bool:
        return self.terms[at].ending.link in ("end", "independent")

    def is_followed_by_can(self, at: int) -> bool:
        is_next = at + 1 < len(self.terms) and self.terms[at + 1].key == CAN
        return is_next and self.terms[at].ending.particle in BEFORE_CAN

    def end_of_list(self, at: int) -> int:
        """For a word of the point before its last. In 返品や交換は, the particle is of both."""
        while self.terms[at].is_listed and at + 1 not in self.own and self.terms[at + 1].is_noun:
            at += 1
        return at

    def is_listed_with_point(self, at: int) -> bool:
        return any(last < at <= self.end_of_list(last) for _, last in self.parts[:-1])

    def end_of_phrase(self, at: int) -> int:
        """The word that this one modifies, or the first of the point's own on the way to it."""
        while at + 1 < len(self.terms) and at not in self.own and self._modifies_next(at):
            at += 1
        return at

    def start_of_phrase(self, at: int) -> int:
        while at > 0 and self._modifies_next(at - 1):
            at -= 1
        return at

    def _modifies_next(self, at: int) -> bool:
        term = self.terms[at]
        is_modifier = term.ending.link == "none" or term.ending.particle.endswith(("の", "な"))
        return is_modifier and not term.has_comma and term.kind != "adverb"

    def holds_point(self, first: int, last: int | None = None) -> bool:
        """Whether a word of some point is among these terms."""
        return self.setting.holds(self.terms[first].start, self.terms[first if last is None else last].end)

    def is_known(self, term: Term) -> bool:
        return self._is_in(term, self.setting.known)

    def is_asked(self, term: Term) -> bool:
        return self._is_in(term, self.setting.question)

    def _is_in(self, term: Term, text: str) -> bool:
        word = self.text[term.start : term.end]
        stem = word.replace("曜日", "曜") if term.is_noun else pattern("[ぁ-ん]+$").sub("", word)
        return bool(stem) and stem in text

    def is_in_harmless_condition(self, at: int) -> bool:
        """Whether the term is in a condition that holds a point, sets no limit or only repeats the question."""
        closing = at
        while self.terms[closing].ending.link != "condition":
            if closing + 1 == len(self.terms) or self.ends_clause(closing):
                return False
            closing += 1
        opening = next(filter(self._precedes_condition, reversed(range(closing))), -1) + 1
        if opening > at:
            return False
        if self.terms[closing].ending.is_concession or self.holds_point(opening, closing):
            return True
        # The user may have said that the condition is not met.
        if pattern(f"{vocabulary.NEGATION}|[未非不]").search(self.setting.question):
            return False
        condition = self.terms[opening : closing + 1]
        return all(not term.is_negative and (term.key == "希望" or self.is_asked(term)) for term in condition)

    def _precedes_condition(self, at: int) -> bool:
        ending = self.terms[at].ending
        return ending.link == "condition" or self.ends_clause(at) or ending.particle.endswith("は")
