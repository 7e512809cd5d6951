"""A run as the page shows it."""

import math
from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import replace

from serifu.analysis.statistics import Totals, totals_of
from serifu.model.results import CaseResult
from serifu.model.run import Run, SuiteInfo
from serifu.model.verdicts import Status
from serifu.page.boards import BoardView
from serifu.page.cases import CaseView, CaseViewer, FindPrecedents
from serifu.page.languages import Said, said
from serifu.page.outcomes import critical_tags, headline, outcome_of, passes_needed
from serifu.page.view import View
from serifu.reports.gate import gate_lines
from serifu.reports.masking import Masks
from serifu.reports.totals import correction_line


class SuiteView(View, frozen=True):
    """A suite, or one of its pairs. `speaker` and `persona` are its character's name and description."""

    key: str
    name: str
    target: str | None = None
    character: str | None = None
    speaker: str = ""
    persona: str = ""


class Overview(View, frozen=True):
    """All that is said of the run as a whole. An answer can change it."""

    outcome: Status
    headline: Said
    gate: list[Said]
    critical_tags: list[str]
    """Those under which the gate lets no case fail."""
    started: str
    running: bool
    selection: tuple[str, ...]
    faults: list[Said]
    warnings: list[Said]
    totals: Totals
    correction: Said
    known: int
    fixed: list[Said]


class RunView(View, frozen=True):
    """A report's run has its `board` with it, and no `id` or `revision`."""

    cases: list[CaseView]
    overview: Overview
    suites: list[SuiteView]
    prompts: list[str]
    board: BoardView | None = None
    id: str = ""
    revision: str = ""


class RunViewer:
    """Makes the views of one run. `most_marked` is how many turns come with their figures marked."""

    def __init__(self, run: Run, masks: Masks, *, running: bool = False, most_marked: float = math.inf) -> None:
        self.masked = masks.run(run)
        self.masks = masks
        self._running = running
        self._cases = CaseViewer(self.masked.suites, running=running, most_marked=most_marked)

    def case(self, result: CaseResult, precedents: FindPrecedents | None = None) -> CaseView:
        return self._cases.view(result, self.masks.result(result), precedents)

    def overview(self, now: Run) -> Overview:
        """`now` is the same run, with any answers that were given since."""
        run = replace(self.masked, summary=now.summary, gate=self.masks.hidden(now.gate))
        totals = self.masks.hidden(totals_of(now.results))
        return Overview(
            outcome=outcome_of(run),
            headline=said(headline(run)),
            gate=[said(line) for line in (*gate_lines(run), *passes_needed(run))],
            critical_tags=critical_tags(run),
            started=run.started,
            running=self._running,
            selection=run.selection,
            faults=[] if self._running else [said(cause) for cause in run.causes],
            warnings=[said(warning.with_place) for warning in run.warnings],
            totals=totals,
            correction=said(correction_line(totals.sample)) if totals.sample else "",
            known=run.known,
            fixed=[said(what) for what in run.fixed],
        )

    def as_json(
        self,
        overview: Overview,
        cases: Iterable[CaseView],
        *,
        board: BoardView | None = None,
        id: str = "",
        revision: str = "",
    ) -> Iterator[bytes]:
        """A `RunView` in pieces, so that a report needs no more than one case in memory."""
        opening = b'{"cases":['
        yield opening
        for number, case in enumerate(cases):
            if number:
                yield b",\n"
            yield msgspec.json.encode(case)
        rest = RunView(
            cases=[],
            overview=overview,
            suites=[suite_view(suite) for suite in self.masked.suites],
            prompts=list(self._cases.prompts),
            board=board,
            id=id,
            revision=revision,
        )
        yield msgspec.json.encode(rest).removeprefix(opening)


def suite_view(suite: SuiteInfo) -> SuiteView:
    character = suite.settings.character
    return SuiteView(
        key=suite.key,
        name=suite.name,
        target=suite.target,
        character=suite.character,
        speaker=character.name if character else "",
        persona=(character.description or "") if character else "",
    )


def pair_name(target: str | None, character: str | None) -> str:
    return " · ".join(filter(None, (target, character)))
