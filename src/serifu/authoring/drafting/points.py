"""Drafts points for the references of a suite."""

import os
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from serifu.authoring.drafting.work import WHAT_POINTS_ARE, Request, Work
from serifu.files import path_from
from serifu.messages import message
from serifu.model.conversation import Source
from serifu.model.documents import Documents
from serifu.model.expect import Expect, references_of
from serifu.model.suite import DRAFT, Case, Suite, is_draft
from serifu.privacy.secrets import with_public_targets
from serifu.problems import Location, Problem, refusal
from serifu.suites.write.copies import suite_as_data
from serifu.text.meaning.declining import declining

_TASK = f"""You prepare a test of a chatbot. "references" holds the right answer to "question", or several that are each
right. Give its "points", in the language of the answer. {WHAT_POINTS_ARE} Every reference must affirm each of them."""


class Points(Struct, forbid_unknown_fields=True):
    points: list[str]


class DraftedPoints(Work[Points]):
    answer_type = Points
    task = _TASK

    def __init__(self, suite: Suite, output: str) -> None:
        """Raises `SuiteError` if no reference lacks points."""
        suite = suite.for_other_replies()
        requests = []
        self._places: list[tuple[int, int | None]] = []
        for index, case in enumerate(suite.cases):
            inputs = [turn.input for turn in case.as_turns()]
            blocks: list[tuple[int | None, Expect, str]] = [(None, case.expect, inputs[-1])]
            blocks += [(number, turn.expect, turn.input) for number, turn in enumerate(case.turns)]
            for number, block, question in blocks:
                if _lacks_points(block, suite):
                    material = {"question": question, "references": references_of(block.reference)}
                    requests.append(Request(material, suite.places.cases(("cases", index)), case.id))
                    self._places.append((index, number))
        if not requests:
            raise refusal(message("drafting.no_references"), suite.path)
        super().__init__(requests)
        public = replace(
            suite, settings=with_public_targets(suite.settings), targets=with_public_targets(suite.targets)
        )
        if (public.settings, public.targets) != (suite.settings, suite.targets):
            self.warnings.append(Problem(message("drafting.secrets_hidden"), Location(output)))
        self._suite = _moved(public, output)
        self._cases = list(self._suite.cases)
        self._changed: set[int] = set()

    def take(self, index: int, answer: Points) -> None:
        request = self.requests[index]
        position, turn = self._places[index]
        case = self._cases[position]
        block = case.expect if turn is None else case.turns[turn].expect
        points = self.affirmed(answer.points, references_of(block.reference), request)
        if not points:
            self.left_out.append(Problem(message("drafting.no_points"), request.at, request.case))
            return
        case = _with_block(case, turn, replace(block, points=tuple(points)))
        self._cases[position] = case if is_draft(case.tags) else replace(case, tags=(*case.tags, DRAFT))
        self._changed.add(position)

    def count(self) -> int:
        return len(self._changed)

    def suite(self) -> dict[str, Any]:
        settings = self._suite.settings
        data = suite_as_data(replace(self._suite, cases=tuple(self._cases), settings=replace(settings, documents=None)))
        return data | {"documents": list(settings.documents.written)} if settings.documents else data


def _lacks_points(block: Expect, suite: Suite) -> bool:
    """Points fail a reply that only declines, so a reference that does gets none."""
    references = references_of(block.reference)
    if block.points or not references:
        return False
    return not any(declining(reference, suite.settings.refusals) for reference in references)


def _with_block(case: Case, turn: int | None, block: Expect) -> Case:
    if turn is None:
        return replace(case, expect=block)
    turns = list(case.turns)
    turns[turn] = replace(turns[turn], expect=block)
    return replace(case, turns=tuple(turns))


def _moved(suite: Suite, output: str) -> Suite:
    """With its documents named as they must be from the folder of `output`."""
    before = suite.settings.documents
    if before is None:
        return suite

    def path_now(path: str) -> str:
        return path_from(output, os.path.join(os.path.dirname(suite.path), path))

    after = Documents(
        {path_now(path): text for path, text in before.texts.items()}, tuple(map(path_now, before.written))
    )

    def renamed(sources: tuple[str | Source, ...]) -> tuple[str | Source, ...]:
        found: list[str | Source] = []
        for source in sources:
            paths = before.paths_in(source) if isinstance(source, str) else []
            found += [after.shortest_name(path_now(path)) for path in paths] or [source]
        return tuple(found)

    cases = []
    for case in suite.cases:
        turns = tuple(replace(turn, sources=renamed(turn.sources)) for turn in case.turns)
        cases.append(replace(case, sources=renamed(case.sources), turns=turns))
    return replace(suite, cases=tuple(cases), settings=replace(suite.settings, documents=after))
