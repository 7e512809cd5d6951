"""`serifu view --sample`: puts the drawn questions to a person, one after another."""

from serifu.analysis.sampling import Drawn, draw
from serifu.analysis.statistics import totals_of
from serifu.api.viewing import answers
from serifu.api.viewing.edition import Edition
from serifu.api.viewing.library import Library
from serifu.api.viewing.refusals import ConflictError, refuse_absent_suite
from serifu.grading.people import Question
from serifu.messages import message
from serifu.page.languages import said
from serifu.page.samples import BlindAnswer, SampleView, blind_question
from serifu.problems import printable, refusal
from serifu.records.hashes import digest
from serifu.reports.totals import sample_lines


class Sample:
    """Of one run or suite, which is chosen at the start. Raises SuiteError if there is nothing to draw."""

    def __init__(self, library: Library, size: int) -> None:
        if size < 1:
            raise refusal(message("sample.too_small"))
        self._library = library
        self._size = size
        self._source = library.source_to_sample()
        with library.opened(self._source.id) as edition:
            self._draw(edition)

    def view(self) -> SampleView:
        with self._library.opened(self._source.id) as edition:
            drawn = self._draw(edition)
            answered = _answered(edition, drawn)
            path, masks = printable(self._source.path), edition.viewer.masks
            if answered == len(drawn):
                found = masks.hidden(totals_of(edition.results).sample)
                findings = tuple(map(said, sample_lines(found)))
                return SampleView(path=path, answered=answered, total=len(drawn), findings=findings)
            now = drawn[answered]
            result = edition.results[now.case]
            suite = masks.hidden(edition.suites[result.suite_key])
            return SampleView(
                path=path,
                answered=answered,
                total=len(drawn),
                question=blind_question(masks.result(result), suite, now, _key(edition, now)),
                previous=_key(edition, drawn[answered - 1]) if answered else "",
            )

    def submit(self, given: BlindAnswer) -> None:
        """Only the next question can be answered, and only the one before it taken back, so none can be skipped."""
        with self._library.opened(self._source.id) as edition:
            drawn = self._draw(edition)
            answered = _answered(edition, drawn)
            place = answered - 1 if given.answer == "withdrawn" else answered
            if answered == len(drawn) or place < 0 or given.key != _key(edition, drawn[place]):
                raise ConflictError("stale", message("sample.moved_on"))
            answers.submit_blind(edition, drawn[place].case, _question(edition, drawn[place]), given)

    def _draw(self, edition: Edition) -> list[Drawn]:
        if edition.watch.running:
            raise refusal(message("sample.running"), self._source.path)
        drawn = draw(edition.results, self._size)
        if not drawn:
            raise refusal(message("sample.nothing_settled"), self._source.path)
        for suite in edition.suites.values():
            refuse_absent_suite(suite.path)
        return drawn


def _question(edition: Edition, drawn: Drawn) -> Question:
    attempt = edition.results[drawn.case].attempts[drawn.attempt]
    return Question(attempt, drawn.turn + 1, attempt.turns[drawn.turn].verdicts[drawn.position])


def _key(edition: Edition, drawn: Drawn) -> str:
    attempt, _, verdict = _question(edition, drawn)
    return digest(attempt.suite, attempt.case, verdict.question, verdict.conversation)


def _answered(edition: Edition, drawn: list[Drawn]) -> int:
    """How many have their answer, up to the first that has none."""
    for count, each in enumerate(drawn):
        if not _question(edition, each).verdict.blind_answer:
            return count
    return len(drawn)
