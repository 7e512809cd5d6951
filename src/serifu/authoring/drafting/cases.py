"""Drafts questions and their answers from documents."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from serifu.authoring.drafting.parts import parts_of
from serifu.authoring.drafting.work import WHAT_POINTS_ARE, Request, Work
from serifu.authoring.importers.draft import Draft, without_empty
from serifu.files import path_from
from serifu.messages import Message, message
from serifu.model.documents import Documents
from serifu.model.suite import DRAFT
from serifu.problems import Location, Problem, SuiteError, shorten
from serifu.suites.documents.finding import Shelf
from serifu.text.figures.stated import Grounds, Stated
from serifu.text.folding import fold, is_blank
from serifu.text.reading import shown

_SHORTEST_PASSAGE = 5
_TASK = f"""You write test cases for a chatbot that answers people's questions from some documents.
"text" is a part of one of them. Write in its language.

Under "cases", give up to five questions that a person might really ask and that the text answers, the best first.
Each must make sense to someone who has not seen the text. Give none if the text states nothing worth asking.
- "reference" is the right answer, in a sentence or two, with nothing that the text does not say.
- "points": {WHAT_POINTS_ARE}
- "passage" is the unbroken stretch of the text that gives the answer, copied letter for letter.

Under "unanswerable", give one question on the same subject that neither this text nor, going by their names, the
"other_documents" would answer, so that the chatbot should say that it does not know."""
_MOST_NAMES_SHOWN = 50


class Question(Struct, forbid_unknown_fields=True):
    question: str
    reference: str
    points: list[str]
    passage: str


class Questions(Struct, forbid_unknown_fields=True):
    cases: list[Question]
    unanswerable: list[str]


class DraftedCases(Work[Questions]):
    answer_type = Questions
    task = _TASK

    def __init__(self, entries: Sequence[str], output: str, encoding: str | None) -> None:
        """Raises `SuiteError` if a document can't be read."""
        shelf = _read(entries, encoding)
        documents = Documents({path_from(output, path): text for path, text in shelf.texts.items()})
        names = [documents.shortest_name(path) for path in documents.texts]
        requests = []
        for name, (path, text) in zip(names, shelf.texts.items(), strict=True):
            others = [other for other in names[:_MOST_NAMES_SHOWN] if other != name]
            for part in parts_of(text):
                requests.append(Request({"document": name, "other_documents": others, "text": part}, Location(path)))
        super().__init__(requests)
        self.warnings = shelf.warnings
        self._settings = {"documents": [path_from(output, entry) for entry in entries], "encoding": encoding}
        self._draft = Draft(output)
        self._draft.left_out = self.left_out
        # Given now, so that ids don't depend on which answer comes first.
        self._stems = [self._draft.new_id(str(each.material["document"]).rpartition(".")[0]) for each in requests]
        self._cases: list[list[dict[str, Any]]] = [[] for _ in requests]
        self._numbers = [0] * len(requests)
        self._asked: set[str] = set()

    def take(self, index: int, answer: Questions) -> None:
        request = self.requests[index]
        known = len(self._draft.cases)
        for drafted in answer.cases:
            flaw = _flaw_of(drafted, str(request.material["text"]))
            if flaw:
                self._draft.leave_out(flaw, request.at)
            elif self._is_new(drafted.question):
                self._add_answered(index, drafted)
        for question in filter(self._is_new, answer.unanswerable):
            case = {"id": self._new_id(index), "tags": [DRAFT, "unanswerable"]}
            self._draft.add(case, [{"input": question.strip(), "expect": {"must_refuse": True}}], request.at)
        self._cases[index] = self._draft.cases[known:]

    def _is_new(self, question: str) -> bool:
        letters = _letters_of(question)
        is_new = bool(letters) and letters not in self._asked
        self._asked.add(letters)
        return is_new

    def _add_answered(self, index: int, drafted: Question) -> None:
        request = self.requests[index]._replace(case=self._new_id(index))
        reference = drafted.reference.strip()
        expect = without_empty({"reference": reference, "points": self.affirmed(drafted.points, [reference], request)})
        case = {"id": request.case, "tags": [DRAFT], "metadata": {"passage": drafted.passage.strip()}}
        turn = {"input": drafted.question.strip(), "expect": expect, "sources": [request.material["document"]]}
        self._draft.add(case, [turn], request.at)

    def _new_id(self, index: int) -> str:
        self._numbers[index] += 1
        return self._draft.new_id(f"{self._stems[index]}-{self._numbers[index]}")

    def count(self) -> int:
        return len(self._draft.cases)

    def suite(self) -> dict[str, Any]:
        cases = [case for of_one_part in self._cases for case in of_one_part]
        return {"version": 2, **without_empty(self._settings), "cases": cases}


def _read(entries: Sequence[str], encoding: str | None) -> Shelf:
    shelf = Shelf(".", encoding, {})
    problems: list[Problem] = []
    for entry in entries:
        try:
            shelf.add(entry)
        except SuiteError as error:
            problems += error.problems
    if problems:
        raise SuiteError(*problems)
    return shelf


def _flaw_of(drafted: Question, text: str) -> Message | None:
    question = shorten(drafted.question)
    if is_blank(drafted.question) or is_blank(drafted.reference):
        return message("drafting.blank_case", question=question)
    if not _is_passage_of(drafted.passage, text):
        return message("drafting.no_such_passage", question=question)
    reference, grounds = Stated(drafted.reference), Grounds([text, drafted.question])
    for figure in reference.claims():
        if grounds.support(figure) == "none":
            return message("drafting.invented_figure", question=question, figure=reference.quote(figure))
    return None


def _is_passage_of(passage: str, text: str) -> bool:
    """A model may copy Markdown with its marks or without them."""
    letters = _letters_of(passage)
    if len(letters) < _SHORTEST_PASSAGE:
        return False
    return letters in _letters_of(text) or letters in _letters_of(shown(text).text)


def _letters_of(text: str) -> str:
    """A PDF breaks its lines anywhere."""
    return "".join(fold(text).split())
