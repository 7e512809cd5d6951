"""A place of a point in its English clause, and the words that reach over that clause."""

import re
from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.meaning.english import vocabulary
from serifu.text.meaning.english.places import Claim, EnglishText
from serifu.text.meaning.findings import Obstacle, Place, Setting, Span

BREAK = (
    r"[;—]| - |,? (?:but|although|though|whereas|however)\b|, (?:and|so|while|because)\b"
    r"| (?:and|so|because) (?=(?:i|we|you|it|they|there)\b|(?:the |your )?\w+ (?:is|are)\b)"
)
_ANSWER_WORD = r"\W*(?:no|nope|no problem|no worries|don't worry)[,:!—-]"
_ENDS = r"\b(?:stop|end|discontinue|suspend|remove|ban)(?:p?e?d|ned)?\b"
_EXCEPTIONS = ("unless", "except", "excluding", "until")
_LEADS_TO_A_POINT = vocabulary.HARMLESS | vocabulary.VERBS | {"can"}


class Clause:
    """The terms are numbered from the start of the sentence, and `start` and `end` index the folded reply.

    `first` and `last` are the point's outer words. `lead` is the negation that plainly governs them, or else `first`.
    """

    def __init__(self, text: EnglishText, claim: Claim, place: Place, setting: Setting) -> None:
        self.text = text.seen.text
        self.sentence = text.seen.sentences[place.sentence]
        self.terms = text.terms(place.sentence)
        self.claim = claim
        self.setting = setting
        self.own = [at for at, _ in place.parts]
        self.first, self.last = min(self.own), max(self.own)
        self.start, self.end = self._bounds(*place.extent)
        self.lead = self._lead()
        self.span = self.terms[self.lead].start, self.terms[self.last].end
        self.before = [term for term in self.terms[: self.first] if term.start >= self.start]
        self.after = [term for term in self.terms[self.last + 1 :] if term.end <= self.end]

    def _bounds(self, first: int, last: int) -> Span:
        start, end = self.sentence.start, self.sentence.end
        answer = pattern(_ANSWER_WORD).match(self.text, start, first)
        start = answer.end() if answer else start
        for found in pattern(BREAK).finditer(self.text, start, end):
            if found.end() <= first:
                start = found.end()
            elif found.start() >= last:
                return start, found.start()
        return start, end

    def _lead(self) -> int:
        at = self.first - 1
        while at >= 0 and self.terms[at].start >= self.start and self.terms[at].word in _LEADS_TO_A_POINT:
            if self.terms[at].word in vocabulary.NEGATORS:
                return self.first if self.terms[at + 1].word == "just" else at
            at -= 1
        return self.first

    @property
    def negations(self) -> int:
        """How many stand before and among the point's words, apart from those words themselves."""
        others = (at for at in range(self.lead, self.last) if at not in self.own)
        return sum(self.terms[at].word in vocabulary.NEGATORS for at in others)

    def obstacle_in_marks(self) -> Obstacle:
        if self._has(vocabulary.HEDGE):
            return "hedged"
        if self._has(vocabulary.HEARSAY):
            return "quoted"
        if self._has(vocabulary.FORMERLY) or (not self.setting.allows_past and self._has(vocabulary.PAST)):
            return "past"
        # A condition that opens the sentence reaches over all of its clauses.
        opening = pattern(vocabulary.CONDITION).match(self.text, self.sentence.start, self.sentence.end)
        conditions = [opening] if opening else []
        if not all(map(self._is_harmless_condition, (*conditions, *self._matches(vocabulary.CONDITION)))):
            return "conditional"
        if self._has(vocabulary.RESTRICTION) or not all(map(self._negates_a_point, self._matches(vocabulary.NEGATION))):
            return "negative"
        return ""

    def _has(self, expression: str) -> bool:
        """Whether the clause has these words, other than as a part of a point."""
        for found in self._matches(expression):
            is_of_a_point = f" {found[0]} " in f" {self.claim.words} "
            if not is_of_a_point and (" " in found[0] or not self.setting.holds(*found.span())):
                return True
        return False

    def _matches(self, expression: str) -> Iterator[re.Match[str]]:
        for found in pattern(expression).finditer(self.text, self.start, self.end):
            is_aside = any(opening <= found.start() < closing for opening, closing in self.sentence.asides)
            if not is_aside and not self._repeats_question(found):
                yield found

    def _repeats_question(self, found: re.Match[str]) -> bool:
        """A question about the past may hold any word in a title, or ask when something ended."""
        question = self.setting.question
        if not self.setting.allows_past:
            return False
        if pattern(_ENDS).fullmatch(found[0]) and pattern(_ENDS).search(question):
            return True
        before = pattern(r"[\w']+ $").search(self.text, max(0, found.start() - 20), found.start())
        after = pattern(r" [\w']+").match(self.text, found.end())
        pairs = [before[0] + found[0]] if before else []
        pairs += [found[0] + after[0]] if after else []
        return any(f" {pair} " in f" {question} " for pair in pairs)

    def _is_harmless_condition(self, marker: re.Match[str]) -> bool:
        """Whether it holds a point, or is no condition at all."""
        first = self.terms[self.first]
        is_only_so_much = marker[0] == "only" and first.figure is not None and marker.end() + 1 == first.start
        is_a_time = self.setting.allows_past and marker[0] in ("when", "once")
        if is_only_so_much or is_a_time or self.setting.holds(*marker.span()):
            return True
        comma = self.text.find(",", marker.end(), self.sentence.end)
        end = self.sentence.end if comma < 0 else comma
        if not marker.start() < first.start < end:
            return marker[0] not in _EXCEPTIONS and self.setting.holds(marker.end(), end)
        # A statement in a condition is not made, and what is excepted is not affirmed.
        if marker[0] in _EXCEPTIONS or self.claim.has_verb:
            return False
        has_consequence = self.setting.holds(self.start, marker.start()) or self.setting.holds(end, self.end)
        return has_consequence or first.figure is not None

    def _negates_a_point(self, negation: re.Match[str]) -> bool:
        """This point or another, as in "Sale items can't be returned" with "sale items" and "cannot be returned"."""
        return any(start < negation.end() <= end for start, end in (self.span, *self.setting.negations))
