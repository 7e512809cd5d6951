"""Finds the question that a person means, and writes down their answer."""

import getpass
import subprocess
from collections.abc import Iterator
from typing import NamedTuple

from serifu.checks.meaning import in_full
from serifu.model.results import Attempt, CaseResult, Verdict
from serifu.problems import Problem, SuiteError, refusal, shorten
from serifu.text.folding import fold


class Question(NamedTuple):
    attempt: Attempt
    turn: int
    verdict: Verdict

    def __str__(self) -> str:
        reply = self.attempt.turns[self.turn - 1].reply
        about = shorten(reply.text if reply else "", 30)
        return f'--attempt {self.attempt.repeat} --turn {self.turn} --question "{self.verdict.question}" (on "{about}")'


def default_reviewer() -> str:
    try:
        name = subprocess.run(["git", "config", "user.name"], capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        name = b""
    try:
        return name.decode(errors="replace").strip() or getpass.getuser()
    except (OSError, KeyError):
        return "unknown"


def _questions(result: CaseResult) -> Iterator[Question]:
    for attempt in result.attempts:
        yield from (Question(attempt, turn, verdict) for turn, verdict in attempt.verdicts() if verdict.question)


def choose(result: CaseResult, turn: int | None, question: str | None, attempt: int | None) -> Question:
    """`question` is its text, a part of it, or its number. An answer never goes to a question by guess."""
    everything = list(_questions(result))
    if not everything:
        why = next((each.error for tried in result.attempts for each in tried.turns if each.error), "")
        why = why or 'it has no "review" or "judge" question; a person cannot overrule a mechanical check'
        raise refusal(f"case {result.id}: {why}")
    chosen = [each for each in everything if turn in (None, each.turn) and attempt in (None, each.attempt.repeat)]
    if question is not None:
        texts = list(dict.fromkeys(each.verdict.question for each in chosen))
        wanted = [text for text in texts if fold(text) == fold(question)]
        wanted = wanted or [text for number, text in enumerate(texts, 1) if str(number) == question]
        wanted = wanted or [text for text in texts if fold(question) in fold(in_full(text))]
        chosen = [each for each in chosen if each.verdict.question in wanted]
    distinct: dict[tuple[str, str], Question] = {}
    for each in chosen:
        distinct.setdefault((each.verdict.conversation, each.verdict.question), each)
    if len(distinct) != 1:
        what = "several questions fit; choose one" if distinct else "no question fits; choose one"
        choices = [*distinct.values()] or everything
        raise SuiteError(*(Problem(str(line), case=result.id) for line in (what, *choices[:20])))
    return distinct.popitem()[1]
