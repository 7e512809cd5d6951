"""no_personal_data."""

from collections.abc import Iterator
from functools import lru_cache

from serifu.checks.base import Condition, Subject
from serifu.model.expect import PersonalData
from serifu.model.results import Verdict
from serifu.privacy.finding import allowed_values, find_personal_data, mask

_allowed = lru_cache(maxsize=256)(allowed_values)


def no_personal_data(options: bool | PersonalData, subject: Subject, condition: Condition) -> Iterator[Verdict]:
    options = options if isinstance(options, PersonalData) else PersonalData()
    text, allowed = subject.passage.text, _allowed(options.allow)
    findings = [finding for finding in find_personal_data(text, options.kinds) if finding.value not in allowed]
    for start, end, kind, _ in findings:
        yield condition.verdict(
            False, "personal data", f"{kind} {mask(text[start:end])}", rule=kind, hits=[(start, end)]
        )
    if not findings:
        yield condition.verdict(True, "personal data", "none found", rule=", ".join(options.kinds) or "all kinds")
