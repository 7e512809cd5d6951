"""Counts choices between two runs, whoever made them."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from serifu.analysis.statistics import chance_of_gap
from serifu.model.preference import Preference, Winner

_ALARM_RATE = 0.05


def tally(winners: Iterable[Winner]) -> Preference:
    """Takes one winner for each case. A tie is no evidence either way, so the test leaves it out."""
    counts = Counter(winners)
    base, new = counts["base"], counts["new"]
    chance = chance_of_gap([1] * new + [-1] * base)
    leader: Literal["base", "new"] = "new" if new > base else "base"
    return Preference(
        base=base,
        new=new,
        tie=counts["tie"],
        p_value=round(chance, 4),
        favours=leader if chance <= _ALARM_RATE else None,
    )
