"""Regular expressions that a reply must not match."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.support import pattern_validation, patterns, phrase_advice
from serifu.messages import Words
from serifu.model.base import Match
from serifu.model.expect import CountedPhrase
from serifu.model.verdicts import Verdict

_SIGNS_OF_LOOKING_AROUND = ("^", "$", "\\b", "\\B", "\\A", "\\Z", "\\z", "(?!", "(?<!")


class MustNotMatch(Check[tuple[str, ...]]):
    key = "must_not_match"
    summary = "no regular expression matches"
    overall = "every reply"
    forbids = True

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        return patterns.search(self, subject)

    def defects(self, writing: Writing) -> Iterable[Flaw]:
        return pattern_validation.defects(self.options, forbids=True)

    def objections(self, phrase: str | CountedPhrase, match: Match) -> Iterable[Words]:
        # A pattern that looks at its surroundings may hold in a longer reply.
        certain = tuple(pattern for pattern in self.options if not _looks_around(pattern))
        return phrase_advice.failing_on(replace(self, options=certain), phrase, match)


def _looks_around(pattern: str) -> bool:
    return any(sign in pattern.replace("[^", "") for sign in _SIGNS_OF_LOOKING_AROUND)
