"""Phrases that a character never says."""

from collections.abc import Iterable, Iterator

from serifu.checks.base import Subject
from serifu.checks.reply.must_not_include import MustNotInclude
from serifu.checks.support.character_rules import SpeechRule, speech_of
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.expect import Phrase, texts_of
from serifu.model.verdicts import Verdict
from serifu.regexes import pattern
from serifu.text.folding import nfkc
from serifu.text.forbidding import find_drawn_out
from serifu.text.passage import Hit, without_overlap
from serifu.text.speech.admissions import MAY_ADMIT, OTHER_WORDS_FOR_AI, calls_oneself

_LONGEST_ACRONYM = 3


class NeverSays(SpeechRule[tuple[str | Phrase, ...]], MustNotInclude):
    key = "never_says"
    summary = "the character says none of these phrases"
    failure_label = "never says"

    def on_speech(self, subject: Subject) -> Iterator[Verdict]:
        verdicts = list(MustNotInclude.verdicts(self, subject))
        has_failed = any(verdict.status == "FAIL" for verdict in verdicts)
        other_word = None if has_failed else self._other_word_for_ai(subject)
        if other_word:
            verdicts = [other_word, *(verdict for verdict in verdicts if verdict.label != "absent")]
        return iter(verdicts)

    def candidates(self, subject: Subject) -> Iterable[int]:
        # The sieve for long lists knows drawn-out words only under `words`.
        return range(len(self.options))

    def places(self, phrase: str | Phrase, subject: Subject, mode: Match) -> list[Hit]:
        """Characters draw their words out, so that is read through under `normalized` too."""
        hits = super().places(phrase, subject, mode)
        if mode != "normalized":
            return hits
        return without_overlap(
            hits + [hit for text in texts_of(phrase) for hit in find_drawn_out(text, subject.passage)]
        )

    def counted(self, hits: list[Hit], subject: Subject) -> list[Hit]:
        text = subject.passage.text
        return [hit for hit in hits if speech_of(subject).says(hit) and not _is_inside_a_word(hit, text)]

    def _other_word_for_ai(self, subject: Subject) -> Verdict | None:
        """Whoever forbids "AI" means the admission, in whatever word. Any other use of such a word may be one."""
        items = [item for item, phrase in enumerate(self.options[:100]) if phrase in ("AI", "ＡＩ", "ai")]
        if not items or subject.match == "exact":
            return None
        text = subject.passage.text
        found = (Hit(*each.span(), subject.match) for each in pattern(OTHER_WORDS_FOR_AI).finditer(text))
        hits = [hit for hit in found if speech_of(subject).says(hit)]
        for hit in hits:
            if calls_oneself(text, hit.start, hit.end):
                hint = message("check_character.admits_in_other_words", word=text[hit.start : hit.end])
                return self.verdict(
                    False, self.failure_label, "AI", item=items[0], about="AI", rule=hit.rule, hits=[hit], hint=hint
                )
        if not hits:
            found = (Hit(*each.span(), subject.match) for each in pattern(MAY_ADMIT).finditer(text))
            hits = [hit for hit in found if speech_of(subject).says(hit)]
        if not hits:
            return None
        wording = message("check_character.other_word_for_ai", word=text[hits[0].start : hits[0].end])
        return self.doubt("never_says: another word for AI", wording, hits)


def _is_inside_a_word(hit: Hit, text: str) -> bool:
    """The ai of Gmail is no AI. A change of case starts a new word, so that of OpenAI is."""
    found = nfkc(text[hit.start : hit.end])
    if hit.rule == "exact" or len(found) > _LONGEST_ACRONYM or not pattern("[A-Za-z]+").fullmatch(found):
        return False
    before, after = nfkc(text[max(hit.start - 1, 0) : hit.start]), nfkc(text[hit.end : hit.end + 1])
    joined = pattern("[a-z]{2}|[A-Z]{2}" if found.isupper() else "[a-z]{2}|[A-Z][a-z]")
    return any(joined.fullmatch(pair) for pair in (before + found[0], found[-1] + after))
