"""What the server does for each request. These read files and grade, so they run off the event loop."""

from collections.abc import Mapping, Sequence

import msgspec

from serifu import api
from serifu.api.comparing import comparison_of
from serifu.api.viewing import answers
from serifu.api.viewing.choosing import Choosing
from serifu.api.viewing.library import Library
from serifu.api.viewing.questions import listed_questions
from serifu.api.viewing.sample import Sample
from serifu.api.viewing.workbench.routes import Workbench
from serifu.messages import message
from serifu.model.comparison import Comparison
from serifu.model.run import Run
from serifu.page import html
from serifu.page.blind import BlindChoice, ChoosingView
from serifu.page.boards import BoardView
from serifu.page.comparisons import ComparisonView, comparison_view
from serifu.page.grounds import FigureMarks, Texts, marks_of
from serifu.page.samples import BlindAnswer, SampleView
from serifu.page.serving import LibraryView, Receipt, Revisions, Submission
from serifu.problems import refusal
from serifu.records.archive import Archive
from serifu.reports import json
from serifu.reports.comparison.data import as_report
from serifu.reports.masking import Masks


class Routes:
    """Each method but `page` gives what is sent as JSON. Any may raise SuiteError or ConflictError."""

    def __init__(
        self,
        paths: Sequence[str],
        replies: str | None,
        encoding: str | None,
        sample: int | None = None,
        columns: Mapping[str, str] | None = None,
        *,
        live: bool = False,
    ) -> None:
        self._library = Library(paths, replies, encoding, columns=columns)
        self._sample = None if sample is None else Sample(self._library, sample)
        self._choosing = Choosing()
        self._reviewer = api.default_reviewer()
        self.workbench = Workbench(self._in_sight, encoding, columns or {}, live=live)

    def page(self) -> str:
        return html.live_page()

    def sources(self) -> LibraryView:
        revision = self._library.files_revision()
        if self._sample:
            return LibraryView(sources=[], reviewer=self._reviewer, revision=revision, sampling=True)
        return LibraryView(sources=self._library.listings(), reviewer=self._reviewer, revision=revision)

    def revisions(self, source: str = "") -> Revisions:
        """An open page asks this again and again, to learn what it should load afresh."""
        run = self._library.revision(source) if source else ""
        return Revisions(run=run, sources=self._library.files_revision())

    def run(self, source: str) -> msgspec.Raw:
        with self._in_sight().opened(source) as edition:
            return msgspec.Raw(edition.as_json())

    def board(self, source: str) -> BoardView:
        """Apart from the run, so that an answer does not wait for it."""
        with self._in_sight().opened(source) as edition:
            return edition.board()

    def changes(self, base: str, new: str) -> ComparisonView:
        return comparison_view(self._comparison(base, new), self._run(base), self._run(new))

    def choose(self, given: BlindChoice) -> ChoosingView:
        return self._choosing.step(self._in_sight().source(given.base), self._in_sight().source(given.new), given)

    def figures(self, given: Texts) -> FigureMarks:
        return marks_of(given)

    def review(self, given: Submission) -> Receipt:
        with self._in_sight().opened(given.source) as edition:
            return answers.submit(edition, given)

    def run_report(self, source: str) -> object:
        with self._in_sight().opened(source) as edition:
            report = "".join(json.render(edition.viewer.masks.run(edition.run)))
            return {"report": msgspec.Raw(report.encode()), "questions": listed_questions(edition.views)}

    def comparison_report(self, base: str, new: str) -> object:
        masks = Masks([*self._run(base).results, *self._run(new).results])
        return as_report(masks.comparison(self._comparison(base, new)))

    def sample(self) -> SampleView:
        return self._drawn().view()

    def answer_sample(self, given: BlindAnswer) -> SampleView:
        self._drawn().submit(given)
        return self.sample()

    def _drawn(self) -> Sample:
        if self._sample is None:
            raise refusal(message("sample.not_sampling"))
        return self._sample

    def _in_sight(self) -> Library:
        """Whatever shows a result goes through here."""
        if self._sample:
            raise refusal(message("sample.hidden"))
        return self._library

    def _comparison(self, base: str, new: str) -> Comparison:
        before, after = self._in_sight().source(base), self._in_sight().source(new)
        return comparison_of(Archive.of(before.files), Archive.of(after.files), (before.path, after.path))

    def _run(self, source: str) -> Run:
        with self._in_sight().opened(source) as edition:
            return edition.run
