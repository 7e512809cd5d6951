"""Hides the personal data that a check found, wherever it stands in that case."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from serifu.model.results import CaseResult, TurnResult
from serifu.model.run import Run

T = TypeVar("T")


def shown(run: Run) -> Iterator[CaseResult]:
    """The results as a report may show them."""
    for result in run.results:
        yield masked_result(result).in_language() if result.attempts else result


def masked_result(result: CaseResult) -> CaseResult:
    return masked(result, (turn for attempt in result.attempts for turn in attempt.turns))


def masked(value: T, turns: Iterable[TurnResult]) -> T:
    found = {
        turn.reply.text[start:end]
        for turn in turns
        for verdict in turn.verdicts
        if verdict.check == "no_personal_data" and turn.reply
        for start, end in verdict.spans
    }
    if not found:
        return value
    from serifu.privacy.finding import mask, mask_personal_data
    from serifu.privacy.rewriting import rewritten

    longest_first = sorted(found, key=len, reverse=True)

    def hide(text: str) -> str:
        text = mask_personal_data(text)
        for each in longest_first:
            text = text.replace(each, mask(each))
        return text

    return rewritten(value, hide)
