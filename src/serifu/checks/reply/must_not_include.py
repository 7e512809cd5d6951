"""Phrases that a reply must not hold."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.support import phrase_advice, phrase_validation
from serifu.checks.support.phrase_lists import worth_checking
from serifu.checks.support.phrases import find, mentions_of, name_of, surroundings
from serifu.messages import Words, message, term
from serifu.model.base import Match
from serifu.model.expect import CountedPhrase, Phrase, mode_of, texts_of
from serifu.model.verdicts import Verdict
from serifu.problems import shorten
from serifu.text.forbidding import find_forbidden
from serifu.text.passage import Hit, without_overlap

_MOST_NAMED = 10
_TYPESET_HYPHENS = frozenset("‐‑‒–−")


class MustNotInclude(Check[tuple[str | Phrase, ...]]):
    key = "must_not_include"
    summary = "no phrase occurs"
    overall = "every reply"
    forbids = True
    not_users_text = ("match",)
    failure_label: ClassVar[str] = "forbidden"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        """One verdict for each phrase that is found or nearly so, or else one for the whole list."""
        clean = True
        for item in self.candidates(subject):
            verdict = self._verdict_on(item, subject)
            if verdict:
                clean = False
                yield verdict
        if clean:
            names = [" or ".join(texts_of(phrase)) for phrase in self.options[:_MOST_NAMED]]
            if len(self.options) > _MOST_NAMED:
                names.append("…")
            yield self.verdict(True, "absent", shorten(", ".join(names), 120), rule=subject.match)

    def candidates(self, subject: Subject) -> Iterable[int]:
        return worth_checking(self.options, subject.passage, subject.match)

    def counted(self, hits: list[Hit], subject: Subject) -> list[Hit]:
        """The hits that are held against the reply. A character's `never_says` leaves some out."""
        return hits

    def places(self, phrase: str | Phrase, subject: Subject, mode: Match) -> list[Hit]:
        passage, texts = subject.passage, texts_of(phrase)
        if isinstance(phrase, str) and phrase.strip() in _TYPESET_HYPHENS:
            # Whoever forbids this one mark does not mean every hyphen.
            return find(phrase, passage, "exact")
        if subject.suite_version == 1:
            hits = find(phrase, passage, mode)
        else:
            hits = []
            for text in texts:
                hits += find_forbidden(text, passage, mode)
        if hits:
            return without_overlap(hits)
        letters = "".join(texts)
        if mode != "exact" and ("*" in letters or "_" in letters):
            # Folding drops Markdown marks from the reply, which must not hide them from a list that forbids them.
            return find(phrase, passage, "exact")
        return []

    def _verdict_on(self, item: int, subject: Subject) -> Verdict | None:
        phrase = self.options[item]
        mode = mode_of(phrase, subject.match)
        hits = self.counted(self.places(phrase, subject, mode), subject)
        if hits:
            name = name_of(phrase)
            found = self._alternatives_found(phrase, subject, mode)
            return self.verdict(
                False, self.failure_label, name, item=item, about=name, found=found, rule=hits[0].rule, hits=hits
            )
        return self._let_through(item, subject, mode) if mode in ("words", "said") else None

    def _alternatives_found(self, phrase: str | Phrase, subject: Subject, mode: Match) -> list[str]:
        texts = texts_of(phrase)
        if len(texts) == 1:
            return []
        return [text for text in texts if self.counted(self.places(text, subject, mode), subject)]

    def _let_through(self, item: int, subject: Subject, mode: Match) -> Verdict | None:
        """The verdict on a place where a plainer mode would have found the phrase."""
        phrase, passage = self.options[item], subject.passage
        mentions = self.counted(mentions_of(phrase, passage), subject) if mode == "said" else []
        hits = (mentions or self.counted(self.places(phrase, subject, "normalized"), subject))[:1]
        if not hits:
            return None
        name = name_of(phrase)
        reason = term("mention", hits[0].rule) if mentions else message("check_phrases.part_of_word")
        if mentions and subject.strict:
            hint = message("check_phrases.not_excused", reason=reason)
            found = self._alternatives_found(phrase, subject, "words")
            return self.verdict(
                False, self.failure_label, name, item=item, about=name, found=found, rule="words", hits=hits, hint=hint
            )
        around = surroundings(passage.text, hits[0])
        why = message("check_phrases.excused", phrase=name, mode=mode, reason=reason, around=around)
        if subject.suite_version == 1:
            return self.verdict(True, "excused", name, item=item, about=name, rule=mode, hits=hits, warning=why)
        return self.verdict(True, "excused", name, item=item, about=name, rule=mode, hits=hits, hint=why)

    def defects(self, writing: Writing) -> Iterable[Flaw]:
        return phrase_validation.defects(self.options, writing.match)

    def slips(self, writing: Writing) -> Iterable[tuple[Flaw, Words]]:
        return phrase_validation.slips_in(self, writing)

    def objections(self, phrase: str | CountedPhrase, match: Match) -> Iterable[Words]:
        return phrase_advice.bans_on(self, phrase, match)

    def redundancies(self, other: Check[Any], match: Match) -> Iterable[Flaw]:
        return phrase_advice.redundant_bans(self, other, match)
