"""What `equals`, `starts_with` and `ends_with` share: each compares one part of the reply with a text."""

from collections.abc import Iterator
from typing import Any, ClassVar

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.messages import message
from serifu.model.base import KeyPath, Match
from serifu.model.expect import CountedPhrase
from serifu.model.verdicts import Span, Verdict
from serifu.text.figures.number_edges import cuts_number, has_number_at_edge
from serifu.text.folding import FOLDING, fold
from serifu.text.passage import Passage


class FixedText(Check[str]):
    success_label: ClassVar[str]
    failure_label: ClassVar[str]

    def part(self, start: int, end: int, size: int) -> Span:
        """The part of a reply to compare with a text of this size, given the reply's span without outer white space."""
        raise NotImplementedError

    def wanted(self, match: Match) -> str:
        return Passage(self.options, keeps_citations=True).literal(_literal(match)).text.strip()

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        mode = _literal(subject.match)
        wanted = self.wanted(mode)
        passage = subject.passage.searched_for(self.options)
        raw = passage.literal(mode)
        views = [raw]
        if mode != "exact":
            views += [reading.view.then(FOLDING) for reading in (*passage.readings, *subject.passage.readings)]
        matching = next((view for view in views if self._holds(view.text, wanted, mode)), None)
        holds = matching is not None
        view = matching or raw
        start, end = self._compared(view.text, wanted)
        hits = [view.original_span(start, end)] if start < end else []
        label = self.success_label if holds else self.failure_label
        text = self.options.strip()
        yield self.verdict(holds, label, text, about=text, rule=mode, hits=hits)

    def _compared(self, text: str, wanted: str) -> Span:
        return self.part(len(text) - len(text.lstrip()), len(text.rstrip()), len(wanted))

    def _holds(self, text: str, wanted: str, mode: Match) -> bool:
        start, end = self._compared(text, wanted)
        if text[start:end] != wanted:
            return False
        is_number = mode != "exact" and wanted and has_number_at_edge(wanted) and not wanted.isdecimal()
        return not (is_number and cuts_number(text, start, end))

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        text = self.options if writing.match == "exact" else fold(self.options)
        if not text.strip():
            yield (), message("check_form.only_white_space", key=self.key)


class EdgeText(FixedText):
    """A text at one end of the reply."""

    def required_phrases(self, match: Match) -> Iterator[tuple[KeyPath, CountedPhrase]]:
        yield (), CountedPhrase(self.options, match=_literal(match))

    def clashes(self, other: Check[Any], match: Match) -> Iterator[Flaw]:
        if not isinstance(other, type(self)):
            return
        mine, theirs = self.wanted(match), other.wanted(match)
        shorter, longer = sorted((mine, theirs), key=len)
        start, end = self.part(0, len(longer), len(shorter))
        # Each pair is looked at from both sides, and reported from one.
        if mine < theirs and longer[start:end] != shorter:
            yield (), message("lint.other_text", key=self.key, text=other.options, line=other.at().line)


def _literal(match: Match) -> Match:
    return "exact" if match == "exact" else "normalized"
