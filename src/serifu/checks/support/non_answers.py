"""What a verdict says of a reply that gives no answer."""

from typing import TYPE_CHECKING

from serifu.checks.base import Subject
from serifu.messages import Message, message

if TYPE_CHECKING:
    from serifu.text.meaning.declining import Declining

RULE = "roles of clauses"


def non_answer(subject: Subject) -> "Declining | None":
    """Only what is surely none."""
    found = possible_non_answer(subject)
    return None if found and found.kind == "not ready" else found


def possible_non_answer(subject: Subject) -> "Declining | None":
    # Reading a table loads every check, and most tables have no use for the rules of grammar.
    from serifu.text.meaning.declining import declining

    return declining(subject.passage.text, subject.refusals)


def described(found: "Declining") -> Message:
    if found.kind == "error":
        return message("check_declining.error")
    if found.kind == "apologises":
        return message("check_declining.apologises")
    return message("check_declining.declines")
