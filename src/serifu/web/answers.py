"""Stores an answer, but only for the case, question and reply that its author saw."""

import os
from typing import Literal

import msgspec
from msgspec import Struct

from serifu.messages import Message, message
from serifu.page.cases import CaseView, question_id
from serifu.page.runs import Overview
from serifu.page.view import View
from serifu.problems import refusal
from serifu.records.review_lines import ReviewLine
from serifu.web.edition import Edition, Question, Watch, questions_of
from serifu.web.sources import stamp_of

Choice = Literal["pass", "fail", "withdrawn"]


class StaleError(Exception):
    """What the page showed is no longer so."""

    def __init__(self, what: Message) -> None:
        super().__init__(what)
        self.what = what


class Submission(Struct, forbid_unknown_fields=True, kw_only=True):
    """`replacing` is the time of the answer that this one is meant to overrule or withdraw."""

    source: str
    suite: str
    case: str
    question: str
    conversation: str
    answer: Choice
    by: str
    note: str = ""
    replacing: str = ""


class Receipt(View, frozen=True):
    """`case` and `overview` bring a page from revision `before` to `after`. Any other page loads the run again."""

    at: str
    before: str
    after: str
    case: CaseView
    overview: Overview


def submit(edition: Edition, given: Submission) -> Receipt:
    """Raises StaleError, OverrulingError or SuiteError, and then stores nothing."""
    by = given.by.strip()
    if not by:
        raise refusal(message("web.no_name"))
    index = edition.index_of.get((given.suite, given.case))
    if index is None:
        raise StaleError(message("web.case_gone"))
    question = find_question(edition, index, given.question, given.conversation)
    before = edition.watch.revision
    line = store(edition, index, question, given.answer, by=by, note=given.note, replacing=given.replacing)
    return Receipt(
        at=line.at, before=before, after=edition.watch.revision, case=edition.views[index], overview=edition.overview()
    )


def find_question(edition: Edition, index: int, wanted: str, conversation: str) -> Question:
    asked = [each for each in questions_of(edition.results[index]) if question_id(each.verdict) == wanted]
    if not asked:
        raise StaleError(message("web.question_gone"))
    for question in asked:
        if question.verdict.conversation == conversation:
            return question
    raise StaleError(message("web.conversation_changed"))


def store(
    edition: Edition, index: int, question: Question, choice: Choice, *, by: str, note: str, replacing: str | None
) -> ReviewLine:
    attempt, turn, verdict = question
    suite = edition.suites[edition.results[index].suite_key]
    if not os.path.isfile(suite.path):
        raise refusal(message("web.suite_absent"), suite.path)
    reviews = edition.reviews(suite.key)
    # Which other cases an answer reaches is the engine's to say, so the source is then read again.
    is_alone = edition.conversations[verdict.conversation] == {index}
    is_alone = is_alone and reviews.answered_cases(verdict) <= {attempt.case}
    if choice == "withdrawn":
        line = reviews.withdraw(attempt.case, verdict, by=by, replacing=replacing)
    else:
        line = reviews.add(attempt, turn, verdict, choice, by=by, note=note, replacing=replacing)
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
