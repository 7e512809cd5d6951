"""Which target does best, and whether its lead is more than noise."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from statistics import fmean

from msgspec import Struct

# Under the promised 5%, which leaves room for the approximation below.
ALARM_RATE = 0.04
_EXACT_UP_TO = 60
# Differences are counted in 120ths, which is exact for conversations of most usual lengths.
_STEPS = 120

Scores = Mapping[Hashable, float]
"""A target's share of failed turns in each case that it got through without an error."""


class Gap(Struct, frozen=True):
    """The leader against one rival, over the `cases` that both got through. `left_out` had an error on either side.

    `better` and `worse` count the cases in which the leader failed fewer or more turns. `p_value` is two-sided.
    """

    rival: str
    cases: int
    left_out: int
    better: int
    worse: int
    p_value: float
    beyond_noise: bool


class Lead(Struct, frozen=True):
    """`beyond_noise` holds only if it does against every rival."""

    leader: str
    beyond_noise: bool
    gaps: tuple[Gap, ...]


def lead_of(scores: Mapping[str, Scores], planned: Mapping[str, set[Hashable]]) -> Lead | None:
    """None unless two targets got through some case in common. `planned` holds every case that a target was given."""
    answered = Counter(case for own in scores.values() for case in own)
    contenders = [name for name, own in scores.items() if any(answered[case] > 1 for case in own)]
    if not contenders:
        return None

    def standing(name: str) -> tuple[int, float]:
        wins = sum(sum(_differences(scores[name], scores[rival])) > 0 for rival in contenders)
        return wins, -fmean(scores[name].values())

    leader = max(contenders, key=standing)
    gaps = []
    for rival in scores:
        shared = planned[leader] & planned[rival]
        if rival != leader and shared:
            gaps.append(_gap(rival, _differences(scores[leader], scores[rival]), len(shared)))
    return Lead(leader=leader, beyond_noise=all(gap.beyond_noise for gap in gaps), gaps=tuple(gaps))


def _differences(own: Scores, rival: Scores) -> list[int]:
    """Positive where the rival failed more."""
    return [round((rival[case] - share) * _STEPS) for case, share in own.items() if case in rival]


def _gap(rival: str, differences: list[int], planned: int) -> Gap:
    chance = chance_of_gap(differences)
    return Gap(
        rival=rival,
        cases=len(differences),
        left_out=planned - len(differences),
        better=sum(each > 0 for each in differences),
        worse=sum(each < 0 for each in differences),
        p_value=round(chance, 4),
        beyond_noise=sum(differences) > 0 and chance <= ALARM_RATE,
    )


def chance_of_gap(differences: Sequence[int]) -> float:
    """The paired permutation test: between equal targets, each case's difference could as well have had the other sign.

    A whole case changes sign at once, so one slip that fails ten turns is still one piece of evidence.
    """
    sizes = [abs(each) for each in differences if each]
    observed = abs(sum(differences))
    if not observed:
        return 1.0
    if len(sizes) > _EXACT_UP_TO:
        spread = math.sqrt(sum(size**2 for size in sizes))
        return min(1.0, math.erfc((observed - max(sizes)) / spread / math.sqrt(2)))
    ways = {0: 1}
    for size in sizes:
        following: defaultdict[int, int] = defaultdict(int)
        for total, count in ways.items():
            following[total + size] += count
            following[total - size] += count
        ways = following
    as_large = sum(count for total, count in ways.items() if abs(total) >= observed)
    return as_large / (1 << len(sizes))
