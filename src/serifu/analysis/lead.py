"""Which target does best, and whether its lead is more than noise."""

from collections import Counter
from collections.abc import Hashable, Mapping
from statistics import fmean
from typing import Literal, NamedTuple

from msgspec import Struct

from serifu.analysis.statistics import chance_of_gap, steps

# Under the promised 5%, which leaves room for the approximation below.
ALARM_RATE = 0.04


class Score(NamedTuple):
    """The shares of a case's turns that failed and that are open. `questions` says what the open ones are about."""

    failed: float
    open: float = 0
    questions: tuple[tuple[str, str], ...] = ()


Scores = Mapping[Hashable, Score]
"""A target's score in each case that it got through without an error."""


class Gap(Struct, frozen=True):
    """The leader against one rival, over the `cases` that both got through. `left_out` had an error on either side.

    `better` and `worse` count the cases in which the leader failed fewer or more turns. `p_value` is two-sided.
    `to_review` counts the cases with open questions, which are taken to be answered against the leader.
    """

    rival: str
    cases: int
    left_out: int
    better: int
    worse: int
    p_value: float
    beyond_noise: bool
    to_review: int


class Lead(Struct, frozen=True):
    """`beyond_noise` holds only if it does against every rival."""

    leader: str
    beyond_noise: bool
    gaps: tuple[Gap, ...]


def lead_of(scores: Mapping[str, Scores], planned: Mapping[str, set[Hashable]]) -> Lead | Literal["open"] | None:
    """None unless two targets got through some case in common. `planned` holds every case that a target was given.

    It is open if some answers to the open questions would let a rival draw level.
    """
    answered = Counter(case for own in scores.values() for case in own)
    contenders = [name for name, own in scores.items() if any(answered[case] > 1 for case in own)]
    if not contenders:
        return None

    def standing(name: str) -> tuple[int, float]:
        wins = sum(sum(_differences(scores[name], scores[rival])) > 0 for rival in contenders)
        return wins, -fmean(score.failed + score.open for score in scores[name].values())

    leader = max(contenders, key=standing)
    gaps = []
    for rival in scores:
        shared = planned[leader] & planned[rival]
        if rival == leader or not shared:
            continue
        differences = _differences(scores[leader], scores[rival])
        to_review = _open_cases(scores[leader], scores[rival])
        if to_review and sum(differences) <= 0:
            return "open"
        gaps.append(_gap(rival, differences, planned=len(shared), to_review=to_review))
    return Lead(leader=leader, beyond_noise=all(gap.beyond_noise for gap in gaps), gaps=tuple(gaps))


def _differences(own: Scores, rival: Scores) -> list[int]:
    """Positive where the rival failed more, if every open question is answered in its favour.

    The same questions about the same replies get the same answers, and so favour neither.
    """
    pairs = ((score, rival[case]) for case, score in own.items() if case in rival)
    return [0 if mine == theirs else steps(theirs.failed - mine.failed - mine.open) for mine, theirs in pairs]


def _open_cases(own: Scores, rival: Scores) -> int:
    pairs = ((score, rival[case]) for case, score in own.items() if case in rival)
    return sum(mine != theirs and bool(mine.open or theirs.open) for mine, theirs in pairs)


def _gap(rival: str, differences: list[int], *, planned: int, to_review: int) -> Gap:
    chance = chance_of_gap(differences)
    return Gap(
        rival=rival,
        cases=len(differences),
        left_out=planned - len(differences),
        better=sum(each > 0 for each in differences),
        worse=sum(each < 0 for each in differences),
        p_value=round(chance, 4),
        beyond_noise=sum(differences) > 0 and chance <= ALARM_RATE,
        to_review=to_review,
    )
