"""The warnings that version 1 suites keep, where version 2 fails the reply or asks a person."""

from serifu.grading.doubts import THOUGHT
from serifu.messages import message
from serifu.model.finish_reasons import finish_kind
from serifu.model.verdicts import Verdict


def not_whole(reason: str, *, strict: bool) -> Verdict:
    if finish_kind(reason) == "cut short":
        warning = message("grading.cut_short")
    else:
        warning = message("grading.unknown_finish", reason=reason)
    if strict:
        return Verdict("finish_reason", "ERROR", "error").saying(detail=warning)
    return Verdict("finish_reason", "SKIP", "cut short", reason).saying(warning=warning)


def forbidden_in_thought(finding: Verdict, *, strict: bool) -> Verdict:
    what = finding.detail_message or finding.detail
    warning = message("grading.forbidden_in_thought", check=finding.check, what=what)
    if strict:
        return Verdict(THOUGHT, "FAIL", "thought").saying(detail=warning)
    return Verdict(THOUGHT, "SKIP", "thought").saying(warning=warning)
