"""The questions that any case may leave to a person, whatever its conditions are.

Answers are stored under the `question` of each, so those words never change.
"""

from collections.abc import Iterator

from serifu.messages import Message, message
from serifu.model.verdicts import DOUBT, Verdict
from serifu.problems import Location

THOUGHT = "thought"


def nothing_checked(*, overall: bool) -> Verdict:
    return _doubt("expect", "nothing was checked", message("grading.ask_nothing_checked"), overall=overall)


def unknown_finish(reason: str) -> Verdict:
    wording = message("grading.ask_unknown_finish", reason=reason)
    return _doubt("finish_reason", f"finish reason: {reason}", wording)


def forbidden_in_thought(findings: list[Verdict]) -> Iterator[Verdict]:
    """One for each check that found something."""
    for check in dict.fromkeys(finding.check for finding in findings):
        what = tuple(finding.detail_message or finding.detail for finding in findings if finding.check == check)
        wording = message("grading.ask_forbidden_in_thought", check=check, what=what)
        yield _doubt(THOUGHT, f"text before a lone closing tag: {check}", wording)


def silent_step(step: int, at: Location | None) -> Verdict:
    wording = message("grading.ask_silent_step", step=step)
    return _doubt("user", f"step {step} sent nothing", wording, overall=True, at=at)


def unfinished_step(step: int, goal: str, turns: int, at: Location | None) -> Verdict:
    wording = message("grading.ask_max_turns", step=step, count=turns, goal=goal)
    return _doubt("user", f"step {step} reached max_turns: {goal}", wording, overall=True, at=at)


def _doubt(
    check: str, question: str, wording: Message, *, overall: bool = False, at: Location | None = None
) -> Verdict:
    return Verdict(check, "REVIEW", DOUBT, question=question, overall=overall, at=at).saying(detail=wording)
