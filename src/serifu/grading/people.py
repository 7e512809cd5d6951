"""Finds the question that a person means to answer."""

from collections.abc import Iterator
from typing import NamedTuple

from serifu.checks.questions import prompt_of
from serifu.messages import Message, message
from serifu.model.results import Attempt, CaseResult
from serifu.model.verdicts import Verdict
from serifu.problems import Problem, SuiteError, in_shell_quotes, shorten
from serifu.records.lessons import is_teachable
from serifu.text.folding import fold

_MOST_LISTED = 20


class Question(NamedTuple):
    attempt: Attempt
    turn: int
    verdict: Verdict

    def as_choice(self) -> Message:
        flags = f"--attempt {self.attempt.repeat} --turn {self.turn} --question {in_shell_quotes(self.name)}"
        reply = self.attempt.turns[self.turn - 1].reply
        return message("grading.choice", flags=flags, reply=shorten(reply.text if reply else "", 30))

    @property
    def name(self) -> str:
        """The same words may be asked about the last reply and about the whole conversation."""
        return f"overall: {self.verdict.question}" if self.verdict.overall else self.verdict.question


def default_reviewer() -> str:
    import getpass
    import subprocess

    try:
        name = subprocess.run(["git", "config", "user.name"], capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        name = b""
    try:
        return name.decode(errors="replace").strip() or getpass.getuser()
    except (OSError, KeyError):
        return "unknown"


def choose(
    result: CaseResult, *, turn: int | None, question: str | None, attempt: int | None, teaches: bool = False
) -> Question:
    """`question` is its text, a part of it, or its number. An answer never goes to a question by guess."""
    everything = list(questions_in(result))
    if not everything:
        errors = (each.cause for tried in result.attempts for each in tried.turns if each.error)
        raise SuiteError(Problem(next(errors, message("grading.no_question")), case=result.id))
    chosen = [each for each in everything if turn in (None, each.turn) and attempt in (None, each.attempt.repeat)]
    if question is not None:
        chosen = _named(question, chosen)
    if teaches:
        chosen = [each for each in chosen if is_teachable(each.verdict)] or chosen
    distinct: dict[tuple[str, str], Question] = {}
    for each in chosen:
        distinct.setdefault((each.verdict.conversation, each.verdict.question), each)
    if len(distinct) == 1:
        return distinct.popitem()[1]
    heading = message("grading.several_questions") if distinct else message("grading.no_such_question")
    choices = [each.as_choice() for each in list(distinct.values() or everything)[:_MOST_LISTED]]
    raise SuiteError(*(Problem(line, case=result.id) for line in (heading, *choices)))


def questions_in(result: CaseResult) -> Iterator[Question]:
    for attempt in result.attempts:
        for turn, verdict in attempt.verdicts():
            if verdict.question:
                yield Question(attempt, turn, verdict)


def _named(wanted: str, questions: list[Question]) -> list[Question]:
    names = list(dict.fromkeys(each.name for each in questions))
    by_text = [each for each in questions if fold(each.name) == fold(wanted)]
    by_number = [each for each in questions if str(names.index(each.name) + 1) == wanted]
    by_part = [each for each in questions if fold(wanted) in fold(f"{each.name} {prompt_of(each.verdict)}")]
    return by_text or by_number or by_part
