"""Settles a case of plain phrases without making its verdicts, for large suites where nobody will read them.

It says only what a substring search makes certain. Any other case is graded in full.
"""

from collections.abc import Sequence

from serifu.checks.support.phrase_lists import LONG_LIST, worth_checking
from serifu.engine.keeping import BARE_PASS, Outcome
from serifu.model.base import Match
from serifu.model.expect import NOTHING, only_phrases
from serifu.model.results import BareFailure
from serifu.model.suite import Case, Suite, is_draft
from serifu.text.folding import fold, nfc
from serifu.text.forbidding import may_be_hidden
from serifu.text.passage import Passage, fold_phrase, substring_search_decides
from serifu.text.thoughts import may_hold_thought


class Shortcut:
    """Without `settles_failures`, it only passes cases."""

    def __init__(self, suite: Suite, match: Match, *, settles_failures: bool) -> None:
        shared = suite.settings.expect
        self._suite = suite
        self._match: Match = match
        self._settles_failures = settles_failures
        self._required = shared.must_include
        self._long_list = shared.must_not_include if len(shared.must_not_include) >= LONG_LIST else ()
        self._forbidden = () if self._long_list else shared.must_not_include

    @classmethod
    def of(cls, suite: Suite, match: Match, *, settles_failures: bool) -> "Shortcut | None":
        settings = suite.settings
        has_rules = settings.character is not None and settings.character.has_rules
        if match not in ("exact", "normalized") or has_rules or not only_phrases(settings.expect):
            return None
        return cls(suite, match, settles_failures=settles_failures)

    def outcome(self, case: Case) -> Outcome | None:
        reply, expect = case.reply, case.expect
        if reply is None or case.match or case.skip or case.tool_calls or case.overall is not NOTHING:
            return None
        if not only_phrases(expect) or (case.tags and is_draft(case.tags)) or may_hold_thought(reply):
            return None
        required = self._required + expect.must_include
        forbidden = self._forbidden + expect.must_not_include
        if not (required or forbidden or self._long_list):
            return None
        for phrase in required + forbidden:
            if type(phrase) is not str:
                return None
        search = _search_exactly if self._match == "exact" else _search_folded
        broken = search(reply, required, forbidden)  # type: ignore[arg-type]
        if broken is None or (self._long_list and self._may_break_long_list(reply)):
            return None
        missing, found = broken
        if not (missing or found):
            return BARE_PASS
        # A failure with sources may come with a note on what was retrieved.
        if not self._settles_failures or case.sources:
            return None
        failure = BareFailure(self._suite.name, case.id, "FAIL", tags=case.tags, missing=missing, forbidden=found)
        return Outcome("FAIL", is_bare_pass=False, bare_failure=failure)

    def _may_break_long_list(self, reply: str) -> bool:
        return next(iter(worth_checking(self._long_list, Passage(reply), self._match)), None) is not None


_Broken = tuple[tuple[str, ...], tuple[str, ...]]
"""The required phrases that a reply lacks, and the forbidden ones that it has."""


def _search_exactly(reply: str, required: Sequence[str], forbidden: Sequence[str]) -> _Broken:
    text = nfc(reply)
    missing = [phrase for phrase in required if nfc(phrase) not in text]
    found = [phrase for phrase in forbidden if nfc(phrase) in text]
    return tuple(missing), tuple(found)


def _search_folded(reply: str, required: Sequence[str], forbidden: Sequence[str]) -> _Broken | None:
    """None where marks, numbers or another reading of the reply may decide."""
    text = fold(reply)
    found, absent = [], []
    for phrase in forbidden:
        if "*" in phrase or "_" in phrase:
            return None
        if fold_phrase(phrase) not in text:
            if phrase in reply:
                return None
            absent.append(phrase)
        elif len(phrase.strip()) == 1 and not phrase.isalnum():  # A lone hyphen is not folded.
            return None
        else:
            found.append(phrase)
    missing = [phrase for phrase in required if fold_phrase(phrase) not in text]
    if not substring_search_decides(reply, text, required, absent + missing):
        return None
    if absent and may_be_hidden(tuple(absent), reply, text):
        return None
    return tuple(missing), tuple(found)
