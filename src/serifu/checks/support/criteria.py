"""What `judge` and `review` share. They only ask: the judge's and people's answers are brought in later."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec.structs import replace

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.support.ready_criteria import READY_CRITERIA
from serifu.messages import Words, message
from serifu.model.base import Match
from serifu.model.expect import Criterion
from serifu.model.verdicts import Verdict
from serifu.problems import nearest

_DEFAULT_MIN = 3


def needs_sources(question: str) -> bool:
    return question in ("grounded", "根拠")


def _own_scale(verdict: Verdict) -> tuple[str, ...]:
    ready = READY_CRITERIA.get(verdict.question) if verdict.check == "judge" else None
    return ready.scale if ready else ()


def least_score(verdict: Verdict) -> int | None:
    """The score that passes, if the question is scored."""
    return verdict.min_score or (_DEFAULT_MIN if _own_scale(verdict) else None)


def verdict_for(score: int, least: int) -> Literal["pass", "fail"]:
    return "pass" if score >= least else "fail"


def scale_of(verdict: Verdict) -> dict[int, Words]:
    """What each score means, from the best down. It is empty unless the question is scored."""
    if least_score(verdict) is None:
        return {}
    if _own_scale(verdict):
        return dict(zip((5, 4, 3, 2, 1), _own_scale(verdict), strict=True))
    return {
        5: message("judging.scale_5"),
        4: message("judging.scale_4"),
        3: message("judging.scale_3"),
        2: message("judging.scale_2"),
        1: message("judging.scale_1"),
    }


def guidance_for(verdict: Verdict, of_suite: str) -> str:
    return "\n".join(filter(None, (of_suite, verdict.guidance)))


class Questions(Check[tuple[str | Criterion, ...]]):
    overall = "last reply"

    @property
    def _criteria(self) -> list[Criterion]:
        return [Criterion(each) if isinstance(each, str) else each for each in self.options]

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        for item, written in enumerate(self._criteria):
            question = written.criterion
            if needs_sources(question) and not subject.sources:
                lack = message("check_meaning.no_sources", criterion=question)
                yield self.verdict("ERROR", "error", lack, item=item, about=question)
            else:
                asked = self.verdict("REVIEW", self.key, question, item=item, about=question, question=question)
                yield replace(asked, min_score=written.min, guidance=written.guidance or "")

    def requires_something(self) -> bool:
        """The ready criteria are about manner, and a bot that gets nowhere can meet them."""
        return any(each.criterion not in READY_CRITERIA and each.min != 1 for each in self._criteria)

    @staticmethod
    def criterion(verdict: Verdict) -> str:
        ready = READY_CRITERIA.get(verdict.question)
        return ready.text if ready else verdict.question

    def redundancies(self, other: Check[Any], match: Match) -> Iterator[Flaw]:
        for item, written in enumerate(self._criteria):
            if other is self and written.min == 1:
                yield (item, "min"), message("judging.any_score_passes")

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        for item, written in enumerate(self._criteria):
            question = written.criterion
            guess = question not in READY_CRITERIA and nearest(question, READY_CRITERIA, cutoff=0.85)
            if guess:
                yield (item,), message("check_meaning.nearly_ready", question=question, guess=guess)
