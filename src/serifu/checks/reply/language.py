"""Which language a reply is in."""

from collections.abc import Iterator
from typing import Any

from serifu.checks.base import Check, Flaw, Subject
from serifu.messages import message, term
from serifu.model.base import Match
from serifu.model.verdicts import Verdict
from serifu.problems import shorten
from serifu.text.language import slip


class Language(Check[str]):
    key = "language"
    summary = "no sentence slips out of `ja` or `en`"
    not_users_text = (key,)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        hit = slip(subject.passage, self.options)
        if hit is None:
            yield self.verdict(True, "language", self.options, rule="script")
            return
        text = shorten(subject.passage.text[hit.start : hit.end], 200)
        expected, found = term("language_name", self.options), term("language_name", hit.rule)
        detail = message("check_form.slip", expected=expected, found=found, text=text)
        yield self.verdict(False, "language", detail, rule="script", hits=[hit])

    def clashes(self, other: Check[Any], match: Match) -> Iterator[Flaw]:
        # Each pair is looked at from both sides, and reported from one.
        if isinstance(other, Language) and self.options < other.options:
            yield (), message("lint.other_language", language=other.options, line=other.at().line)
