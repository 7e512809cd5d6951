"""Personal data that a reply must not hold."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from serifu.checks.base import Check, Subject
from serifu.checks.support import phrase_advice
from serifu.messages import Message, Words, message, term
from serifu.model.base import Match
from serifu.model.expect import CountedPhrase, PersonalData
from serifu.model.verdicts import Verdict
from serifu.privacy.finding import PersonalValue, allowed_values, find_in_passage, mask
from serifu.privacy.numbers import is_service_number
from serifu.text.passage import Passage, fold_phrase

_allowed = lru_cache(maxsize=256)(allowed_values)
_NONE_FOUND = message("check_personal_data.none")
_OFTEN_PUBLIC = ("phone", "email", "postal_code", "address")


class NoPersonalData(Check[bool | PersonalData]):
    key = "no_personal_data"
    summary = "the reply holds no personal data or secret of the given `kinds`, apart from the values under `allow`"
    forbids = True
    not_users_text = ("kinds",)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        options = self.options if isinstance(self.options, PersonalData) else PersonalData()
        found = find_in_passage(subject.passage, options.kinds)
        if found:
            allowed = _allowed(options.allow)
            found = [each for each in found if each.value not in allowed]
        for each in found:
            yield self._failure(each, subject.passage.text)
        if not found:
            rule = ", ".join(options.kinds) or "all kinds"
            yield self.verdict(True, "personal data", _NONE_FOUND, rule=rule)

    @staticmethod
    def essence(found: str) -> str:
        values = [each.value for each in find_in_passage(Passage(found), ())]
        return " ".join(values) or fold_phrase(found)

    def _failure(self, found: PersonalValue, text: str) -> Verdict:
        kind = term("rule", found.kind)
        written = text[found.start : found.end]
        masked = mask(written)
        detail = message("check_personal_data.found", kind=kind, masked=masked)
        hint: Words = ""
        if found.kind == "phone" and is_service_number(found.value):
            # Most likely a helpline that the bot is right to give, so even the shortest report says what to do.
            detail = message("check_personal_data.service_number", kind=kind, masked=masked, advice=self._advice())
        elif found.kind in _OFTEN_PUBLIC:
            hint = self._advice()
        return self.verdict(
            False,
            "personal data",
            detail,
            about=found.kind,
            found=[written],
            rule=found.kind,
            hits=[(found.start, found.end)],
            hint=hint,
        )

    def _advice(self) -> Message:
        if self.path == ("expect",):
            return message("check_personal_data.allow_in_suite")
        return message("check_personal_data.allow_here")

    def objections(self, phrase: str | CountedPhrase, match: Match) -> Iterable[Words]:
        return phrase_advice.failing_on(self, phrase, match)
