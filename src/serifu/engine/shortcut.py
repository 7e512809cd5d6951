"""Passes a case of plain phrases without making its verdicts, for large suites where nobody will read them.

It can only say that a case passes. A case that it can't vouch for is graded in full.
"""

from serifu.checks.support.phrase_lists import LONG_LIST, worth_checking
from serifu.model.base import Match
from serifu.model.expect import NOTHING, only_phrases
from serifu.model.suite import Case, Settings, is_draft
from serifu.text.folding import fold, nfc
from serifu.text.forbidding import may_be_hidden
from serifu.text.passage import Passage, fold_phrase, substring_search_decides
from serifu.text.thoughts import may_hold_thought


class Shortcut:
    def __init__(self, settings: Settings, match: Match) -> None:
        shared = settings.expect
        self._match: Match = match
        self._required = shared.must_include
        self._long_list = shared.must_not_include if len(shared.must_not_include) >= LONG_LIST else ()
        self._forbidden = () if self._long_list else shared.must_not_include

    @classmethod
    def of(cls, settings: Settings, match: Match) -> "Shortcut | None":
        has_rules = settings.character is not None and settings.character.has_rules
        if match not in ("exact", "normalized") or has_rules or not only_phrases(settings.expect):
            return None
        return cls(settings, match)

    def passes(self, case: Case) -> bool:
        reply, expect = case.reply, case.expect
        if reply is None or case.match or case.skip or case.tool_calls or case.overall is not NOTHING:
            return False
        if not only_phrases(expect) or (case.tags and is_draft(case.tags)):
            return False
        if may_hold_thought(reply):
            return False
        is_exact = self._match == "exact"
        text = nfc(reply) if is_exact else fold(reply)
        prepare = nfc if is_exact else fold_phrase
        required = self._required + expect.must_include
        for wanted in required:
            if type(wanted) is not str or prepare(wanted) not in text:
                return False
        forbidden = self._forbidden + expect.must_not_include
        if not (required or forbidden or self._long_list):
            return False
        for banned in forbidden:
            if type(banned) is not str or prepare(banned) in text or banned in reply or "*" in banned or "_" in banned:
                return False
        if not is_exact and not substring_search_decides(reply, text, required, forbidden):  # type: ignore[arg-type]
            return False
        if forbidden and not is_exact and may_be_hidden(forbidden, reply, text):  # type: ignore[arg-type]
            return False
        if not self._long_list:
            return True
        return next(iter(worth_checking(self._long_list, Passage(reply), self._match)), None) is None
