"""Under a gate that allows failure: whether the cases together went worse, by more than luck."""

from collections import defaultdict
from collections.abc import Collection

from serifu.analysis.drops import Counts, may_have_been_as_bad
from serifu.analysis.statistics import chance_of_sum, steps
from serifu.model.comparison import Drop
from serifu.model.gate import Gate
from serifu.model.results import CaseResult
from serifu.text.folding import nfc

# Under the promised 5%, which leaves room for the approximation in the test.
ALARM_RATE = 0.04


def may_fail(tags: Collection[str], gate: Gate) -> bool:
    """Whether a case with these tags may regress by itself. A gate that names only tags needs the others to pass."""
    own = set(map(nfc, tags))
    limits_of_tags = [limits for tag, limits in gate.tags.items() if nfc(tag) in own]
    if any(limits.demands_no_failure for limits in limits_of_tags):
        return False
    return gate.names_a_limit or bool(limits_of_tags)


class PairedTest:
    def __init__(self) -> None:
        self._losses: defaultdict[str, list[int]] = defaultdict(list)

    def add(self, old: CaseResult, now: CaseResult) -> None:
        before, after = Counts.of(old), Counts.of(now)
        loss = steps(before.held / before.total - after.held / after.total)
        better, worse = (old, now) if loss > 0 else (now, old)
        # Counting these would measure which run was read more closely.
        if loss and may_have_been_as_bad(better, worse):
            return
        self._losses[now.suite_key].append(loss)

    def drops(self) -> tuple[Drop, ...]:
        """Several suites or pairs are tested together first, and then one by one. The tests share the allowed rate."""
        if len(self._losses) < 2:
            return tuple(_drop(suite, losses, ALARM_RATE) for suite, losses in self._losses.items())
        together = [loss for losses in self._losses.values() for loss in losses]
        rate_of_each = ALARM_RATE / 2 / len(self._losses)
        apart = (_drop(suite, losses, rate_of_each) for suite, losses in self._losses.items())
        return _drop("", together, ALARM_RATE / 2), *apart


def _drop(suite: str, losses: list[int], alarm_rate: float) -> Drop:
    chance = chance_of_sum(losses, sum(losses))
    return Drop(
        suite=suite,
        cases=len(losses),
        worse=sum(loss > 0 for loss in losses),
        better=sum(loss < 0 for loss in losses),
        p_value=round(chance, 4),
        beyond_noise=chance <= alarm_rate,
    )
