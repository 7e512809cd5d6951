"""Stores a person's answer among a suite's reviews, and takes it back."""

from collections.abc import Iterable

from msgspec.structs import replace

from serifu.messages import message
from serifu.model.results import Attempt
from serifu.model.verdicts import Review, Verdict
from serifu.problems import refusal
from serifu.records.ledger import asked
from serifu.records.lessons import is_teachable, teachable_points, topic_of
from serifu.records.review_lines import REVIEWS_FORMAT, Decision, ReviewLine, exchanges_of, time_after
from serifu.records.reviews import Reviews
from serifu.text.folding import nfc


class OverrulingError(Exception):
    """An answer would undo another one, which its author has not agreed to replace."""


def add_answer(
    reviews: Reviews,
    attempt: Attempt,
    turn: int,
    verdict: Verdict,
    decision: Decision,
    *,
    by: str,
    note: str = "",
    points: Iterable[str] = (),
    replacing: str | None = None,
    sampled: bool = False,
) -> ReviewLine:
    """With `replacing`, raises OverrulingError if this reverses any answer but the one given at that time."""
    line = answer_line(reviews, attempt, turn, verdict, decision, by=by, note=note, points=points)
    with reviews.appending() as new_lines:
        standing = reviews.find(attempt.case, verdict)
        if standing and replacing not in (None, standing.at) and standing.verdict not in (decision, "withdrawn"):
            raise OverrulingError
        line = replace(line, sampled=sampled, at=_now(reviews, verdict))  # Someone else may just have answered.
        new_lines.append(line)
    return line


def answer_line(
    reviews: Reviews,
    attempt: Attempt,
    turn: int,
    verdict: Verdict,
    decision: Decision,
    *,
    by: str,
    note: str,
    points: Iterable[str],
) -> ReviewLine:
    """An answer that is not stored yet. Raises SuiteError if its points can't be taught."""
    turns = attempt.turns[:turn]
    taught = teachable_points(points, turns, verdict, decision)
    exchanges = exchanges_of(turns)
    judged = verdict.judgement.verdict if verdict.judgement else ""
    return ReviewLine(
        format=REVIEWS_FORMAT,
        case=attempt.case,
        question=verdict.question,
        conversation=verdict.conversation,
        verdict=decision,
        by=by,
        at=_now(reviews, verdict),
        note=note,
        turn=turn,
        reply=exchanges[-1].reply,
        character=reviews.character,
        target=reviews.target,
        exchanges=exchanges if decision == "pass" else (),
        likeness=verdict.likeness,
        points=taught,
        topic=topic_of(turns) if is_teachable(verdict) else "",
        overrules=judged if judged not in (decision, "unsure") else "",
    )


def withdraw_answer(
    reviews: Reviews, case: str, verdict: Verdict, *, by: str, replacing: str | None = None, only_sampled: bool = False
) -> ReviewLine:
    """Takes back this person's answer, or with `replacing` only the one given at that time.

    Another person's answer, which it had replaced, counts again.
    """
    with reviews.appending() as new_lines:
        own = [review for review in reviews.answers(case, verdict) if nfc(review.by) == nfc(by)]
        if only_sampled:
            own = [review for review in own if review.sampled]
        if not own:
            raise refusal(message("reviews_file.not_yours", name=by))
        last = own[-1]
        if replacing not in (None, last.at):
            raise OverrulingError
        line = ReviewLine(
            format=REVIEWS_FORMAT,
            case=last.case,
            question=last.question,
            conversation=last.conversation,
            verdict="withdrawn",
            by=by,
            at=_now(reviews, last),
            turn=last.turn,
            character=reviews.character,
            target=reviews.target,
            own_only=True,
            sampled=last.sampled,
        )
        new_lines.append(line)
    return line


def _now(reviews: Reviews, about: Verdict | Review) -> str:
    return time_after(reviews.latest.last_time.get(asked(about)))
