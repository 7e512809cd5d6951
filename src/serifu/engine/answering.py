"""The earlier names of what is now in serifu.grading.people."""

from typing import Any

from serifu.grading import people
from serifu.grading.people import Question, default_reviewer

__all__ = ["choose", "default_reviewer"]


def choose(result: Any, turn: int | None, question: str | None, attempt: int | None) -> Question:
    return people.choose(result, turn=turn, question=question, attempt=attempt)
