"""Which condition of a case a verdict is about, and what it found."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from serifu.checks.base import Check
from serifu.checks.registry import check_for
from serifu.model.character import RULES
from serifu.model.expect import Expect
from serifu.model.results import Attempt, TurnResult
from serifu.model.verdicts import Verdict
from serifu.text.folding import nfc


class Condition(NamedTuple):
    """A condition at its place in a case."""

    turn: int | Literal["overall"]
    name: str


def condition_of(verdict: Verdict, turn: TurnResult, number: int) -> Condition:
    # A user who reacts may need more turns or fewer, so their step is what counts.
    return Condition("overall" if verdict.overall else turn.step or number, nfc(verdict.identity))


def graded(attempt: Attempt) -> Iterator[tuple[Condition, Verdict]]:
    for number, verdict in attempt.verdicts():
        yield condition_of(verdict, attempt.turns[number - 1], number), verdict


def essences(verdict: Verdict) -> dict[str, str]:
    """Each thing that it found, by what all spellings of that thing have in common."""
    # A rule that holds in every conversation has no check of its own.
    has_check = verdict.check in Expect.__struct_fields__ or verdict.check in RULES
    check = check_for(verdict.check) if has_check else Check
    return {check.essence(found): found for found in verdict.found}
