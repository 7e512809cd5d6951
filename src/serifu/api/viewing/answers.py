"""Stores an answer, but only for the case, question and reply that its author saw."""

from collections.abc import Callable

import msgspec

from serifu.api.viewing.edition import Edition, Watch
from serifu.api.viewing.refusals import ConflictError, refuse_absent_suite, reviewer_name
from serifu.api.viewing.sources import stamp_of
from serifu.grading.people import Question, questions_in
from serifu.messages import message
from serifu.page.cases import question_id
from serifu.page.samples import BlindAnswer
from serifu.page.serving import Receipt, Submission
from serifu.problems import refusal
from serifu.records.answering import OverrulingError, add_answer, withdraw_answer
from serifu.records.review_lines import ReviewLine
from serifu.records.reviews import Reviews


def submit(edition: Edition, given: Submission) -> Receipt:
    """Raises ConflictError or SuiteError, and then stores nothing."""
    by = reviewer_name(given.by)
    if given.points and given.answer != "pass":
        raise refusal(message("teaching.needs_pass"))
    index = edition.index_of.get((given.suite, given.case))
    if index is None:
        raise ConflictError("stale", message("web.case_gone"))
    question = _find_question(edition, index, given.question, given.conversation)
    before = edition.watch.revision

    def write(reviews: Reviews) -> ReviewLine:
        if given.answer == "withdrawn":
            return withdraw_answer(reviews, question.attempt.case, question.verdict, by=by, replacing=given.replacing)
        return add_answer(
            reviews, *question, given.answer, by=by, note=given.note, points=given.points, replacing=given.replacing
        )

    try:
        line = _store(edition, index, question, write, teaches=bool(given.points))
    except OverrulingError:
        raise ConflictError("overruling", message("web.overruling")) from None
    return Receipt(
        at=line.at, before=before, after=edition.watch.revision, case=edition.views[index], overview=edition.overview()
    )


def submit_blind(edition: Edition, index: int, question: Question, given: BlindAnswer) -> None:
    """Nobody is asked about overruling, which would show the answer that stands."""
    by = reviewer_name(given.by)

    def write(reviews: Reviews) -> ReviewLine:
        if given.answer == "withdrawn":
            return withdraw_answer(reviews, question.attempt.case, question.verdict, by=by, only_sampled=True)
        return add_answer(reviews, *question, given.answer, by=by, note=given.note, sampled=True)

    _store(edition, index, question, write, teaches=False)


def _find_question(edition: Edition, index: int, wanted: str, conversation: str) -> Question:
    asked = [each for each in questions_in(edition.results[index]) if question_id(each.verdict) == wanted]
    if not asked:
        raise ConflictError("stale", message("web.question_gone"))
    for question in asked:
        if question.verdict.conversation == conversation:
            return question
    raise ConflictError("stale", message("web.conversation_changed"))


def _store(
    edition: Edition, index: int, question: Question, write: Callable[[Reviews], ReviewLine], *, teaches: bool
) -> ReviewLine:
    attempt, _, verdict = question
    suite = edition.suites[edition.results[index].suite_key]
    refuse_absent_suite(suite.path)
    reviews = edition.reviews(suite.key)
    # Which other cases an answer reaches is the engine's to say, so the source is then read again.
    is_alone = edition.conversations[verdict.conversation] == {index}
    is_alone = is_alone and reviews.answered_cases(verdict) <= {attempt.case}
    # Taught points reach other targets, and so does a fail that stands against them.
    if len(edition.suites) > 1 and (teaches or reviews.lessons):
        is_alone = False
    line = write(reviews)
    edition.settle(index)
    if is_alone:
        _keep_current(edition, reviews.path, line)
    return line


def _keep_current(edition: Edition, path: str, written: ReviewLine) -> None:
    """Spares reading a large run again after each answer, unless somebody else wrote to the file too."""
    before, now = edition.watch.stamps[path], stamp_of(path)
    size_before = before[1] if before else 0
    if now and now[1] == size_before + len(msgspec.json.encode(written)) + 1:
        edition.watch = Watch(edition.watch.stamps | {path: now}, running=edition.watch.running)
