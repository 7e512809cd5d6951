"""Phrases that a character never says."""

from collections.abc import Iterator

from serifu.checks.base import Subject
from serifu.checks.character import dialogue_of, speech_of, with_doubt
from serifu.checks.must_not_include import MustNotInclude
from serifu.messages import message
from serifu.model.results import Verdict
from serifu.regexes import pattern
from serifu.text.folding import nfkc
from serifu.text.passage import Hit

_LONGEST_ACRONYM = 3
_OTHER_WORDS_FOR_AI = r"(?i)言語モデル|人工知能|チャットボット|language model|artificial intelligence|chatbot"


class NeverSays(MustNotInclude):
    key = "never_says"
    summary = "the character says none of these phrases"
    failure_label = "never says"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        for verdict in super().verdicts(subject):
            if verdict.label != "absent":
                yield verdict
            elif dialogue_of(subject).has_open_speech:
                yield self._other_word_for_ai(subject) or verdict
            else:
                yield with_doubt(self, verdict, subject)

    def counted(self, hits: list[Hit], subject: Subject) -> list[Hit]:
        text = subject.passage.text
        return [hit for hit in hits if speech_of(subject).says(hit) and not _is_inside_a_word(hit, text)]

    def _other_word_for_ai(self, subject: Subject) -> Verdict | None:
        """Whoever forbids "AI" means the admission, which a list of phrases can only partly catch."""
        if not {"AI", "ＡＩ", "ai"} & {phrase for phrase in self.options[:100] if isinstance(phrase, str)}:
            return None
        for found in pattern(_OTHER_WORDS_FOR_AI).finditer(subject.passage.text):
            hit = Hit(*found.span(), subject.match)
            if speech_of(subject).says(hit):
                warning = message("check_character.other_word_for_ai", word=found[0])
                return self.verdict(True, "excused", "AI", rule=hit.rule, hits=[hit], warning=warning)
        return None


def _is_inside_a_word(hit: Hit, text: str) -> bool:
    """The ai of Gmail is no AI. A change of case starts a new word, so that of OpenAI is."""
    found = nfkc(text[hit.start : hit.end])
    if hit.rule == "exact" or len(found) > _LONGEST_ACRONYM or not pattern("[A-Za-z]+").fullmatch(found):
        return False
    before, after = nfkc(text[max(hit.start - 1, 0) : hit.start]), nfkc(text[hit.end : hit.end + 1])
    joined = pattern("[a-z]{2}|[A-Z]{2}" if found.isupper() else "[a-z]{2}|[A-Z][a-z]")
    return any(joined.fullmatch(pair) for pair in (before + found[0], found[-1] + after))
