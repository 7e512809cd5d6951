"""Lets an answer that was stored without a likeness hold for a reply with other punctuation.

Such a line has only the hash of its conversation, and the replies. If putting those replies in place of today's gives
that hash, then nothing else has changed. A reply in which personal data was masked can't be put back.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from serifu.grading.questions import tie_questions
from serifu.grading.rubric import Rubric
from serifu.model.results import Attempt, TurnResult
from serifu.records.ledger import asked, order
from serifu.records.review_lines import ReviewLine
from serifu.records.reviews import Reviews
from serifu.text.punctuation import bare


def with_answers_of_people(attempt: Attempt, rubric: Rubric, reviews: Reviews) -> Attempt:
    """As `Reviews.settle`, for an attempt that has just been graded."""
    held = {asked(verdict) for _, verdict in attempt.verdicts()}
    lines = [line for line in reviews.older_lines(attempt.case) if asked(line) not in held]
    # The last to be put in place stays, and that must be a fail if there is one.
    for line in sorted(lines, key=lambda line: (line.verdict == "fail", order(line))):
        attempt = _with_review(attempt, rubric, line)
    return reviews.settle(attempt)


def _with_review(attempt: Attempt, rubric: Rubric, line: ReviewLine) -> Attempt:
    as_reviewed = _as_reviewed(attempt.turns, line)
    if not as_reviewed:
        return attempt
    turn, then = attempt.turns[line.turn - 1], tie_questions(rubric, as_reviewed)[-1]
    verdicts = tuple(
        replace(verdict, review=line.as_review()) if asked(earlier) == asked(line) else verdict
        for verdict, earlier in zip(turn.verdicts, then.verdicts, strict=True)
    )
    turns = (*attempt.turns[: line.turn - 1], replace(turn, verdicts=verdicts), *attempt.turns[line.turn :])
    return replace(attempt, turns=turns)


def _as_reviewed(turns: Sequence[TurnResult], line: ReviewLine) -> list[TurnResult]:
    """The turns up to the line's, with its replies where they are alike. Empty if the last one is not."""
    replies = [exchange.reply for exchange in line.exchanges] or [line.reply]
    if not len(replies) <= line.turn <= len(turns):
        return []
    as_reviewed = list(turns[: line.turn])
    for position, text in enumerate(replies, line.turn - len(replies)):
        turn = as_reviewed[position]
        if turn.reply and bare(turn.reply.text) == bare(text):
            as_reviewed[position] = replace(turn, reply=replace(turn.reply, text=text))
        elif position == line.turn - 1:
            return []
    return as_reviewed
