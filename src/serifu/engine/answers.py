"""The answers that are stored already: the judge's in an earlier record, and people's beside the suite."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from serifu.engine.plan import entries_of
from serifu.grading.rubric import Rubric
from serifu.model.results import Attempt
from serifu.model.suite import Case, Suite
from serifu.model.targets import Target

if TYPE_CHECKING:
    from serifu.grading.judgements import Judgements
    from serifu.records.archive import Archive
    from serifu.records.reviews import Reviews


def reviews_of(suite: Suite) -> "Reviews":
    from serifu.records.reviews import Reviews

    def cases() -> Iterator[Case]:  # Walked only if a question needs the reviews.
        yield from (entry.case for entry in entries_of(suite))

    return Reviews(
        suite.path,
        cases(),
        named_files=suite.named_files,
        character=suite.character_name,
        target=suite.target_name,
        played=suite.settings.character,
    )


class Answers:
    """Nothing is read until a question needs it.

    With `recalls_judge`, the judge's stored answers are shown even though no judge is called.
    """

    def __init__(self, earlier: "Archive | None", *, recalls_judge: bool) -> None:
        self._earlier = earlier
        self._recalls_judge = recalls_judge
        self._reviews: dict[str, Reviews] = {}

    @cached_property
    def judgements(self) -> "Judgements":
        from serifu.grading.judgements import Judgements

        records = self._earlier.records if self._earlier else ()
        return Judgements(attempt for record in records for attempt in record.attempts())

    def reviews(self, suite: Suite) -> "Reviews":
        if suite.key not in self._reviews:
            self._reviews[suite.key] = reviews_of(suite)
        return self._reviews[suite.key]

    def teach(self, attempt: Attempt, suite: Suite) -> Attempt:
        return self.reviews(suite).teach(attempt) if _may_have_answers(attempt, suite) else attempt

    def settle(self, attempt: Attempt, rubric: Rubric, suite: Suite) -> Attempt:
        if not _may_have_answers(attempt, suite):
            return attempt
        from serifu.grading.older_answers import with_answers_of_people

        if self._recalls_judge and self._earlier:
            from serifu.records.hashes import identity_of

            attempt = self.judgements.recall(attempt, rubric, identity_of(_judge_of(suite, self._earlier)))
        return with_answers_of_people(attempt, rubric, self.reviews(suite))


def _judge_of(suite: Suite, run: "Archive") -> Target | None:
    """The suite's own, unless --judge named another for the run."""
    if suite.key in run.suites and any(header.options.judge for header in run.headers):
        return run.suites[suite.key].settings.judge
    return suite.settings.judge


def _may_have_answers(attempt: Attempt, suite: Suite) -> bool:
    # A suite that was built in code has no file, and so no reviews.
    return bool(suite.path) and attempt.has_questions
