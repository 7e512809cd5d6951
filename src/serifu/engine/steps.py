"""One attempt on its way: replies, grade, resolve."""

from msgspec import Struct
from msgspec.structs import replace

from serifu.engine.answers import Answers
from serifu.engine.events import AttemptEnded, Listener
from serifu.engine.keeping import Keeper
from serifu.engine.plan import Job
from serifu.engine.replies import Replies
from serifu.grading.grade import grade
from serifu.grading.rubric import Rubric
from serifu.model.results import Attempt
from serifu.model.verdicts import Status
from serifu.records.format import Options


class Steps(Struct, frozen=True, kw_only=True):
    """What every attempt of a run goes through, whether the run waits for calls or not."""

    options: Options
    replies: Replies
    answers: Answers
    keeper: Keeper
    listener: Listener | None

    def graded(self, attempt: Attempt, job: Job, rubric: Rubric) -> Attempt:
        """With all that rules settle, taught points included, so that the judge is asked only for the rest."""
        return self.answers.teach(self._checked(attempt, job, rubric), job.entry.suite)

    def _checked(self, attempt: Attempt, job: Job, rubric: Rubric) -> Attempt:
        graded = grade(rubric, attempt.turns, places=job.entry.suite.places, evidence=self.keeper.wants_evidence)
        return replace(attempt, turns=graded.turns, status=graded.status)

    def without_calls(self, job: Job) -> Attempt:
        """It changes nothing, so any process may do it."""
        rubric = job.entry.rubric(self.options)
        attempt = self._checked(self.replies.at_hand(job), job, rubric)
        return self.answers.settle(attempt, rubric, job.entry.suite)

    def ended(self, job: Job, status: Status) -> None:
        if self.listener:
            self.listener(AttemptEnded(*job.identity, status))
