"""What the server does for each request. These read files and grade, so they run off the event loop."""

import msgspec

from serifu import api
from serifu.model.run import Run
from serifu.page.comparisons import comparison_view
from serifu.reports.comparison import as_report
from serifu.reports.masking import masked_comparison
from serifu.web import answers
from serifu.web.library import Library
from serifu.web.positional import PlacedSubmission, Positions


class Routes:
    """Each method gives what is sent as JSON."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._reviewer = api.default_reviewer()
        self._positions = Positions(self._reviewer)

    def sources(self) -> object:
        revision = self._library.files_revision()
        return {"sources": self._library.listings(), "reviewer": self._reviewer, "revision": revision}

    def revisions(self, source: str = "") -> object:
        """An open page asks this again and again, to learn what it should load afresh."""
        return {"run": self._library.revision(source) if source else "", "sources": self._library.files_revision()}

    def run(self, source: str) -> object:
        with self._library.opened(source) as edition:
            return msgspec.Raw(edition.as_json())

    def board(self, source: str) -> object:
        """Apart from the run, so that an answer does not wait for it."""
        with self._library.opened(source) as edition:
            return edition.board()

    def changes(self, base: str, new: str) -> object:
        return comparison_view(api.compare(*self._paths(base, new)), self._run(base), self._run(new))

    def review(self, given: answers.Submission) -> object:
        with self._library.opened(given.source) as edition:
            return answers.submit(edition, given)

    def run_report(self, source: str) -> object:
        with self._library.opened(source) as edition:
            return msgspec.Raw(self._positions.report(edition))

    def comparison_report(self, base: str, new: str) -> object:
        comparison = api.compare(*self._paths(base, new))
        return as_report(masked_comparison(comparison, (self._run(base), self._run(new))))

    def answer_by_position(self, given: PlacedSubmission) -> object:
        with self._library.opened(given.source) as edition:
            return self._positions.submit(edition, given)

    def _paths(self, base: str, new: str) -> tuple[str, str]:
        return self._library.source(base).path, self._library.source(new).path

    def _run(self, source: str) -> Run:
        with self._library.opened(source) as edition:
            return edition.run
