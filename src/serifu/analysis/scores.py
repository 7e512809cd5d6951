"""The mean of the judge's scores for each criterion."""

from collections import Counter

from serifu.model.comparison import ScoreChange
from serifu.model.results import CaseResult
from serifu.model.verdicts import MeanScore


class Scores:
    """A person's answer gives no score, so an overruled one counts as the judge gave it."""

    def __init__(self) -> None:
        self._sums: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()

    def add(self, result: CaseResult) -> None:
        for attempt in result.attempts:
            # A criterion that is written twice, as with two values of `min`, has one score.
            scores = {
                (turn, verdict.conversation, verdict.question): verdict.judgement.score
                for turn, verdict in attempt.verdicts()
                if verdict.judgement and verdict.judgement.score
            }
            for (*_, criterion), score in scores.items():
                self._sums[criterion] += score
                self._counts[criterion] += 1

    def means(self) -> dict[str, MeanScore]:
        return {name: MeanScore(round(self._sums[name] / count, 2), count) for name, count in self._counts.items()}


def score_changes(base: Scores, new: Scores) -> tuple[ScoreChange, ...]:
    before, after = base.means(), new.means()
    return tuple(ScoreChange(name, before.get(name), after.get(name)) for name in after | before)
