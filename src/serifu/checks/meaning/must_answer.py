"""A reply that declines, apologises or reports an error where it should answer."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from serifu.checks.base import Check, Flaw, Subject
from serifu.checks.support.non_answers import RULE, described, possible_non_answer
from serifu.messages import Words, message
from serifu.model.base import Match
from serifu.model.verdicts import Span, Verdict
from serifu.text.folding import has_letters


class MustAnswer(Check[bool]):
    key = "must_answer"
    summary = "the reply is [more than a refusal](faq.md#replies-that-decline), an apology or an error"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        found = possible_non_answer(subject)
        if found and found.kind == "not ready":
            yield self.doubt(self.key, message("check_declining.ask_answers"), found.spans)
        elif found:
            yield self._failure(described(found), found.spans)
        elif not has_letters(subject.passage.text) and not subject.reply.attachments:
            yield self._failure(message("check_declining.no_words"))
        else:
            yield self.verdict(True, "answers", message("check_declining.says_more"), rule=RULE)

    def clashes(self, other: Check[Any], match: Match) -> Iterable[Flaw]:
        if other.key == "must_refuse":
            yield (), message("check_declining.both")

    @classmethod
    def prompt(cls, verdict: Verdict) -> Words:
        return message("check_declining.ask_answers")

    def _failure(self, detail: Words, spans: Iterable[Span] = ()) -> Verdict:
        """It is a settled question, so that a person can overrule it."""
        verdict = self.verdict(False, "no answer", detail, rule=RULE, hits=spans, question=self.key)
        return replace(verdict, settled="FAIL")
