"""The pass rate that people would have found, estimated from the cases that they checked."""

import math
from bisect import bisect_left
from typing import NamedTuple

from msgspec import Struct

_EACH_TAIL = 0.025


class Stratum(NamedTuple):
    """Cases with the same result. People `checked` some at random, and `reversed` the result of some of those."""

    size: int
    checked: int
    reversed: int

    @property
    def estimate(self) -> float:
        """How many of all its cases people would reverse."""
        return self.size * self.reversed / self.checked if self.checked else 0.0

    def limits(self) -> tuple[int, int]:
        """The exact 95% interval of that number, for a draw without replacement."""
        possible = range(self.reversed, self.reversed + self.size - self.checked + 1)
        as_many, as_few = range(self.reversed, self.checked + 1), range(self.reversed + 1)
        first = bisect_left(possible, True, key=lambda wrong: self._chance(as_many, wrong) > _EACH_TAIL)
        beyond = bisect_left(possible, True, key=lambda wrong: self._chance(as_few, wrong) <= _EACH_TAIL)
        return possible[first], possible[beyond - 1]

    def _chance(self, counts: range, wrong: int) -> float:
        """That the draw finds one of these counts, if so many cases are wrong."""
        right = self.size - wrong
        draws = _log_comb(self.size, self.checked)
        ways = (_log_comb(wrong, count) + _log_comb(right, self.checked - count) for count in counts)
        return sum(math.exp(each - draws) for each in ways)


def _log_comb(total: int, chosen: int) -> float:
    if chosen > total:
        return -math.inf
    return math.lgamma(total + 1) - math.lgamma(chosen + 1) - math.lgamma(total - chosen + 1)


class CorrectedRate(Struct, frozen=True):
    """Shares of the `cases` that were not skipped. `checked` is how many of them the correction rests on."""

    rate: float
    interval_95: tuple[float, float]
    uncorrected: float
    cases: int
    checked: int


def corrected_rate(cases: int, passes: int, passed: Stratum, others: Stratum) -> CorrectedRate:
    """The strata hold the cases that a person could reverse. Their intervals are joined by the MOVER method."""
    estimate = passes - passed.estimate + others.estimate
    fewest_lost, most_lost = passed.limits()
    fewest_gained, most_gained = others.limits()
    below = math.hypot(most_lost - passed.estimate, others.estimate - fewest_gained)
    above = math.hypot(passed.estimate - fewest_lost, most_gained - others.estimate)
    return CorrectedRate(
        rate=round(estimate / cases, 4),
        interval_95=(round((estimate - below) / cases, 4), round((estimate + above) / cases, 4)),
        uncorrected=round(passes / cases, 4),
        cases=cases,
        checked=passed.checked + others.checked,
    )
