"""Personal data that a reply must not hold."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from serifu.checks import phrase_advice
from serifu.checks.base import Check, Column, Subject
from serifu.messages import Words, message, term
from serifu.model.base import Match
from serifu.model.expect import CountedPhrase, PersonalData
from serifu.model.results import Verdict
from serifu.privacy.finding import allowed_values, find_personal_data, mask

_allowed = lru_cache(maxsize=256)(allowed_values)


class NoPersonalData(Check[bool | PersonalData]):
    key = "no_personal_data"
    summary = "the reply holds no personal data or secret of the given `kinds`, apart from the values under `allow`"
    forbids = True
    columns = (Column(key, "switch", "個人情報なし 個人情報禁止"),)
    not_users_text = ("kinds",)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        options = self.options if isinstance(self.options, PersonalData) else PersonalData()
        text, allowed = subject.passage.text, _allowed(options.allow)
        findings = [finding for finding in find_personal_data(text, options.kinds) if finding.value not in allowed]
        for start, end, kind, _ in findings:
            detail = message("check_personal_data.found", kind=term("rule", kind), masked=mask(text[start:end]))
            yield self.verdict(False, "personal data", detail, rule=kind, hits=[(start, end)])
        if not findings:
            rule = ", ".join(options.kinds) or "all kinds"
            yield self.verdict(True, "personal data", message("check_personal_data.none"), rule=rule)

    def objections(self, phrase: str | CountedPhrase, match: Match) -> Iterable[Words]:
        return phrase_advice.failing_on(self, phrase, match)
