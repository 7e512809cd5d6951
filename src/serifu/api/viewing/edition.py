"""A suite or a run as it was read at one moment."""

from collections.abc import Callable
from functools import cached_property

from msgspec.structs import replace

from serifu.api.viewing.listing import listing_of
from serifu.api.viewing.precedents import OtherAnswers, WasHeld, precedents_of
from serifu.api.viewing.sources import Source, Stamp, stamp_of
from serifu.engine.finish import finish
from serifu.grading.people import questions_in
from serifu.model.results import Attempt, CaseResult
from serifu.model.run import Run
from serifu.model.verdicts import Verdict
from serifu.page.boards import BoardView, board_view
from serifu.page.cases import CaseView, Precedents, is_pending
from serifu.page.runs import Overview, RunViewer
from serifu.page.serving import SourceView
from serifu.records.hashes import digest
from serifu.records.reviews import Reviews, reviews_paths
from serifu.reports.masking import Masks

# The figures of later turns are marked when the page shows them, so that a large run opens at once.
_MARKED_AHEAD = 300


class Watch:
    """The files that something was read from, as they were then."""

    def __init__(self, stamps: dict[str, Stamp], *, running: bool = False) -> None:
        self.stamps = stamps
        self.running = running

    @property
    def revision(self) -> str:
        return digest(list(self.stamps.values()), self.running)[:12]

    def has_changed(self) -> bool:
        return any(stamp_of(path) != stamp for path, stamp in self.stamps.items())


class Edition:
    def __init__(self, source: Source, run: Run, watch: Watch, was_held: WasHeld) -> None:
        self.source = source
        self._run = run
        self.watch = watch
        self.suites = {suite.key: suite for suite in run.suites}
        self._was_held = was_held
        self._reviews: dict[str, Reviews] = {}
        self._other_answers: dict[str, OtherAnswers] = {}

    @staticmethod
    def files_of(source: Source, run: Run) -> list[str]:
        """A record holds its own copy of its suites, so only their reviews can change it."""
        reviews = [path for suite in run.suites for path in reviews_paths(suite.path, suite.named_files)]
        if source.kind == "run":
            return [*source.files, *reviews]
        return [source.path, *reviews, *(file for suite in run.suites for file in suite.files)]

    @cached_property
    def results(self) -> list[CaseResult]:
        """A record's replies stay on disk while it is only listed."""
        return list(self._run.results)

    def listing(self) -> SourceView:
        return listing_of(self.source, self._run, running=self.watch.running, revision=self.watch.revision)

    @property
    def run(self) -> Run:
        """With the answers given since it was read."""
        return replace(self._run, results=tuple(self.results))

    @cached_property
    def conversations(self) -> dict[str, set[int]]:
        """The cases that ask about each conversation, by their places in `results`."""
        asking: dict[str, set[int]] = {}
        for index, result in enumerate(self.results):
            for question in questions_in(result):
                asking.setdefault(question.verdict.conversation, set()).add(index)
        return asking

    @cached_property
    def viewer(self) -> RunViewer:
        return RunViewer(self.run, Masks(self.results), running=self.watch.running, most_marked=_MARKED_AHEAD)

    @cached_property
    def views(self) -> list[CaseView]:
        return [self._view(result) for result in self.results]

    @cached_property
    def index_of(self) -> dict[tuple[str, str], int]:
        return {view.identity: index for index, view in enumerate(self.views)}

    def overview(self) -> Overview:
        return self.viewer.overview(self.run)

    def board(self) -> BoardView:
        run = self.run
        if self.watch.running:
            done = [result for result in self.results if not any(map(is_pending, result.attempts))]
            run = replace(run, results=done)
        return board_view(self.viewer.masks.run(run))

    def as_json(self) -> bytes:
        pieces = self.viewer.as_json(self.overview(), self.views, id=self.source.id, revision=self.watch.revision)
        return b"".join(pieces)

    def reviews(self, suite_key: str) -> Reviews:
        if suite_key not in self._reviews:
            suite = self.suites[suite_key]
            self._reviews[suite_key] = Reviews(
                suite.path,
                named_files=suite.named_files,
                character=suite.character,
                target=suite.target,
                played=suite.settings.character,
            )
        return self._reviews[suite_key]

    def settle(self, index: int) -> None:
        """Brings one case up to date with an answer that was written through `reviews`."""
        result = self.results[index]
        reviews = self.reviews(result.suite_key)
        self.results[index] = result.with_attempts(tuple(map(reviews.settle, result.attempts)))
        self.views[index] = self._view(self.results[index])
        self._run = finish(self.run)

    def _view(self, result: CaseResult) -> CaseView:
        return self.viewer.case(result, self._precedents_for(result))

    def _precedents_for(self, result: CaseResult) -> Callable[[Attempt, int, Verdict], Precedents | None]:
        def find(attempt: Attempt, turn: int, verdict: Verdict) -> Precedents | None:
            reviews = self.reviews(result.suite_key)
            if result.suite_key not in self._other_answers:
                started = self._run.started if self.source.kind == "run" else ""
                self._other_answers[result.suite_key] = OtherAnswers(reviews.counting(), started, self._was_held)
            others = self._other_answers[result.suite_key]
            return precedents_of(attempt, turn, verdict, reviews, others, self.viewer.masks.hidden)

        return find
