"""The routes that give a run as its JSON report, and take an answer by its position in that report."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from serifu.checks.support.criteria import READY_CRITERIA
from serifu.messages import message
from serifu.page.cases import question_id
from serifu.reports import json
from serifu.web.answers import Choice, StaleError, find_question, store
from serifu.web.edition import Edition


class PlacedSubmission(Struct, forbid_unknown_fields=True):
    """The positions count from 0, and `conversation` proves which reply was read."""

    source: str
    case: int
    attempt: int
    turn: int
    verdict: int
    conversation: str
    answer: Choice
    by: str
    note: str = ""


class _Place(NamedTuple):
    case: int
    attempt: int
    turn: int
    verdict: int
    conversation: str


class _Meant(NamedTuple):
    case: tuple[str, str]
    question: str


class Positions:
    """Remembers what each place stood for when it was given out, since an edit of the suite can move a question."""

    def __init__(self, reviewer: str) -> None:
        self._reviewer = reviewer
        self._given_out: dict[str, dict[_Place, set[_Meant]]] = {}

    def report(self, edition: Edition) -> bytes:
        self._remember(edition)
        masks = edition.viewer.masks
        approved = {key: [line.as_review() for line in edition.reviews(key).approved()] for key in edition.suites}
        whole = {
            "characters": {suite.key: suite.settings.character for suite in edition.viewer.masked.suites},
            "criteria": READY_CRITERIA,
            "approved": masks.hidden(approved),
            "report": msgspec.Raw("".join(json.render(edition.run)).encode()),
        }
        return msgspec.json.encode(whole)

    def submit(self, edition: Edition, given: PlacedSubmission) -> json.CaseReport:
        if given.source not in self._given_out:
            self._remember(edition)
        place = _Place(given.case, given.attempt, given.turn, given.verdict, given.conversation)
        meanings = self._given_out[given.source].get(place, set())
        if len(meanings) > 1:
            raise StaleError(message("web.place_moved"))
        if not meanings:
            raise StaleError(message("web.gone"))
        (meant,) = meanings
        index = edition.index_of.get(meant.case)
        if index is None:
            raise StaleError(message("web.case_gone"))
        question = find_question(edition, index, meant.question, given.conversation)
        by = given.by.strip() or self._reviewer
        store(edition, index, question, given.answer, by=by, note=given.note, replacing=None)
        return json.case_report(edition.viewer.masks.result(edition.results[index]).in_language())

    def _remember(self, edition: Edition) -> None:
        places = self._given_out.setdefault(edition.source.id, {})
        for case, (result, view) in enumerate(zip(edition.results, edition.views, strict=True)):
            for attempt, tried in enumerate(result.attempts):
                for turn, said in enumerate(tried.turns):
                    for position, verdict in enumerate(said.verdicts):
                        if verdict.question:
                            place = _Place(case, attempt, turn, position, verdict.conversation)
                            places.setdefault(place, set()).add(_Meant(view.identity, question_id(verdict)))
