"""Sends open questions out as a sheet, and stores the answers that come back in it."""

from collections import defaultdict
from typing import NamedTuple

from serifu.api.reviewing import default_reviewer, questioned
from serifu.engine.answers import reviews_of
from serifu.files import refuse_taken, write_file
from serifu.messages import Message, message
from serifu.model.suite import Suite
from serifu.model.verdicts import Review
from serifu.problems import Problem, SuiteError, refusal, shorten
from serifu.records.answering import answer_line
from serifu.records.review_lines import ReviewLine
from serifu.records.reviews import Reviews, reviews_path
from serifu.reports.verdict_sheet import writing
from serifu.reports.verdict_sheet.questions import Asked, open_rows, questions_by_key, seal_of
from serifu.reports.verdict_sheet.reading import Row, is_untouched, read_rows
from serifu.suites.read.formats import TABLES, extension_of
from serifu.text.folding import nfc


class Choice(NamedTuple):
    """Whose replies the sheet is about."""

    suite: Suite
    replies: str | None
    target: str | None
    character: str | None


class Taken(NamedTuple):
    """What became of a sheet's rows. `known` were stored already."""

    stored: int
    known: int
    unanswered: int
    refused: list[Problem]
    warnings: list[Problem]
    path: str


def write_sheet(choice: Choice, path: str) -> int:
    """Gives the number of questions."""
    if extension_of(path) not in (".xlsx", ".csv"):
        raise refusal(message("verdict_sheet.extension"), path)
    try:
        refuse_taken(path, replaces=is_untouched)
    except SuiteError:
        raise refusal(message("verdict_sheet.taken"), path) from None
    _, run = questioned(*choice)
    rows = list(open_rows(run))
    content = writing.as_csv(rows) if extension_of(path) == ".csv" else writing.as_workbook(rows)
    write_file(path, content, replaces=is_untouched)
    return len(rows)


def take_sheet(choice: Choice, path: str, *, by: str | None, encoding: str | None) -> Taken:
    """`by` is the name for the rows that give none."""
    if extension_of(path) not in TABLES:
        raise refusal(message("verdict_sheet.extension"), path)
    rows, warnings = read_rows(path, encoding)
    answered = [row for row in rows if row.is_answered]
    pairs, run = questioned(*choice)
    taker = _Taker(questions_by_key(run), {pair.key: reviews_of(pair) for pair in pairs}, by or default_reviewer())
    taker.take(answered)
    stored = sum(map(len, taker.lines.values()))
    return Taken(
        stored=stored,
        known=len(answered) - stored - len(taker.refused),
        unanswered=sum(bool(row.get("key")) and not row.is_answered for row in rows),
        refused=taker.refused,
        warnings=warnings,
        path=reviews_path(choice.suite.path),
    )


class _Taker:
    def __init__(self, questions: dict[str, Asked], reviews: dict[str, Reviews], default_name: str) -> None:
        self.lines: defaultdict[str, list[ReviewLine]] = defaultdict(list)
        self.refused: list[Problem] = []
        self._questions = questions
        self._reviews = reviews
        self._default_name = default_name
        self._taken: set[tuple[str, str]] = set()

    def take(self, rows: list[Row]) -> None:
        passed = {row.get("key") for row in rows if row.decision == "pass"}
        disputed = {row.get("key") for row in rows if row.decision == "fail"} & passed
        for row in rows:
            try:
                self._take_row(row, is_disputed=row.get("key") in disputed)
            except SuiteError as error:
                self.refused.append(Problem(error.problems[0].what, row.at, shorten(row.get("id"), 100)))
        for pair, lines in self.lines.items():
            with self._reviews[pair].appending() as new_lines:
                new_lines.extend(lines)

    def _take_row(self, row: Row, *, is_disputed: bool) -> None:
        key, _, seal = row.get("key").partition("-")
        if row.decision is None:
            raise refusal(message("verdict_sheet.unknown_answer", answer=shorten(row.get("answer"))))
        fault = self._fault_of(row, key, seal)
        if fault or is_disputed:
            raise refusal(fault or message("verdict_sheet.disputed"))
        pair, question = self._questions[key]
        reviews, name = self._reviews[pair], row.get("name") or self._default_name
        points = list(filter(str.strip, row.get("points").splitlines()))
        line = answer_line(reviews, *question, row.decision, by=name, note=row.get("note"), points=points)
        earlier = reviews.answers(question.attempt.case, question.verdict)
        if (key, name) in self._taken or any(_says_the_same(each, line, row) for each in earlier):
            return
        standing = question.verdict.review
        if standing and standing.verdict == "fail" and row.decision == "pass":
            raise refusal(message("verdict_sheet.failed_since", name=standing.by))
        self._taken.add((key, name))
        self.lines[pair].append(line)

    def _fault_of(self, row: Row, key: str, seal: str) -> Message | None:
        if not key:
            return message("verdict_sheet.no_key")
        if key not in self._questions:
            return message("verdict_sheet.changed")
        if "conversation" in row.cells and seal_of(row.get("conversation")) != seal:
            return message("verdict_sheet.edited")
        return None


def _says_the_same(stored: Review, line: ReviewLine, row: Row) -> bool:
    """A row with no name may have been read in by someone else."""
    if row.get("name") and nfc(stored.by) != nfc(line.by):
        return False
    return (stored.verdict, stored.note, stored.points) == (line.verdict, line.note, line.points)
