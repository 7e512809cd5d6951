"""Phrases that a reply must hold."""

from collections.abc import Iterable, Iterator
from typing import Any

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.support import phrase_advice, phrase_validation
from serifu.checks.support.phrases import find, find_required, mentions_of, name_of, surroundings
from serifu.messages import Words, message, term
from serifu.model.base import KeyPath, Match
from serifu.model.expect import CountedPhrase, Phrase, bounds_of, mode_of, texts_of
from serifu.model.verdicts import Verdict
from serifu.text.passage import Hit, Passage, fold_phrase

_NEAR_MISS_REACH = 5000


class MustInclude(Check[tuple[str | CountedPhrase, ...]]):
    key = "must_include"
    summary = "every phrase occurs"
    overall = "some reply"
    not_users_text = ("match",)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        for item, phrase in enumerate(self.options):
            mode, name = mode_of(phrase, subject.match), name_of(phrase)
            least, most = bounds_of(phrase)
            hits = self._enough_hits(phrase, subject.passage, mode)
            warning: Words = ""
            if not hits and subject.suite_version == 1:
                hits, warning = _inside_number(phrase, subject.passage, mode)
            if not hits and least == 1:
                near, hint = _near_miss(phrase, subject.passage, mode) if self.evidence else ([], "")
                yield self.verdict(False, "missing", name, item=item, about=name, rule=mode, hits=near, hint=hint)
            elif len(hits) < least:
                detail = message("check_phrases.too_few", phrase=name, count=len(hits), least=least)
                yield self.verdict(False, "count", detail, item=item, about=name, rule=mode, hits=hits)
            elif most is not None and len(hits) > most:
                detail = message("check_phrases.too_many", phrase=name, count=len(hits), most=most)
                yield self.verdict(False, "count", detail, item=item, about=name, rule=mode, hits=hits)
            else:
                rule = hits[0].rule if hits else mode
                yield self.verdict(True, "found", name, item=item, about=name, rule=rule, hits=hits, warning=warning)

    def _enough_hits(self, phrase: str | CountedPhrase, passage: Passage, mode: Match) -> list[Hit]:
        """One place settles a plain phrase, so the others are looked for only as evidence."""
        if mode == "words" and isinstance(phrase, str) and not self.evidence:
            return passage.find_some_required(phrase) or find_required(phrase, passage, mode)
        return find_required(phrase, passage, mode)

    def requires_something(self) -> bool:
        return any(least for least, _ in map(bounds_of, self.options))

    def defects(self, writing: Writing) -> Iterable[Flaw]:
        return phrase_validation.defects(self.options, writing.match)

    def slips(self, writing: Writing) -> Iterable[tuple[Flaw, Words]]:
        return phrase_validation.slips_in(self, writing)

    def required_phrases(self, match: Match) -> Iterator[tuple[KeyPath, str | CountedPhrase]]:
        for item, phrase in enumerate(self.options):
            least, _ = bounds_of(phrase)
            if least:
                yield (item,), phrase

    def objections(self, phrase: str | CountedPhrase, match: Match) -> Iterable[Words]:
        return phrase_advice.caps_on(self, phrase, match)

    def redundancies(self, other: Check[Any], match: Match) -> Iterable[Flaw]:
        return phrase_advice.redundant_requirements(self, other, match)


def _inside_number(phrase: str | CountedPhrase, passage: Passage, mode: Match) -> tuple[list[Hit], Words]:
    """In version 1, whose phrases are plain texts, bare digits count inside a longer number, with a warning."""
    if mode != "normalized" or not isinstance(phrase, str) or not phrase.strip().isdecimal():
        return [], ""
    hits = passage.find(phrase, mode)
    if not hits:
        return [], ""
    return hits, message("check_phrases.inside_number", phrase=phrase, around=surroundings(passage.text, hits[0]))


def _near_miss(phrase: str | Phrase, passage: Passage, mode: Match) -> tuple[list[Hit], Words]:
    """What in the reply comes closest, and what would have found it."""
    mentions = mentions_of(phrase, passage) if mode == "said" else []
    if mentions:
        return mentions[:1], message("check_phrases.only_mentioned", reason=term("mention", mentions[0].rule))
    partial = find(phrase, passage, mode)
    if partial:
        return partial[:1], message("check_phrases.not_whole")
    other: Match
    for other in ("normalized", "words"):
        hits = find_required(phrase, passage, other) if other != mode else []
        if hits:
            return hits[:1], message("check_phrases.other_mode", mode=other)
    from difflib import SequenceMatcher

    view, wanted = passage.literal("normalized"), fold_phrase(texts_of(phrase)[0])[:200]
    common = SequenceMatcher(None, view.text[:_NEAR_MISS_REACH], wanted, autojunk=False).find_longest_match()
    if common.size < max(2, len(wanted) * 0.4):
        return [], ""
    return [Hit(*view.original_span(common.a, common.a + common.size), "nearest")], message("check_phrases.nearest")
