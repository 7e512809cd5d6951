"""How sure a count of passes is, and the totals of a run."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from serifu.analysis.audit import Agreement, Audit, SampleFindings
from serifu.model.conversation import Usage
from serifu.model.pairs import suite_key
from serifu.model.results import CaseResult
from serifu.model.spending import Spending

_Z_95 = 1.959964
_EXACT_UP_TO = 60


def wilson(passes: float, total: int) -> tuple[float, float]:
    """The 95% interval of the pass rate."""
    square = _Z_95**2
    centre = (passes + square / 2) / (total + square)
    margin = _Z_95 * math.sqrt(passes * (total - passes) / total + square / 4) / (total + square)
    return round(max(0.0, centre - margin), 4), round(min(1.0, centre + margin), 4)


def pass_to_the(k: int, passes: int, total: int) -> float:
    """pass^k: the chance that k attempts all pass, estimated without bias."""
    return round(math.comb(passes, k) / math.comb(total, k), 4)


def chance_of_drop(before: tuple[int, int], after: tuple[int, int]) -> float:
    """Fisher's exact test, one-sided, on two (passes, total): how often luck alone gives so few passes afterwards."""
    passes, total = before[0] + after[0], before[1] + after[1]
    ways = sum(math.comb(passes, n) * math.comb(total - passes, after[1] - n) for n in range(after[0] + 1))
    return ways / math.comb(total, after[1])


def chance_of_broad_drop(pairs: Iterable[tuple[tuple[int, int], tuple[int, int]]]) -> float:
    """The Cochran-Mantel-Haenszel test, one-sided: the same question, asked of many cases together."""
    shortfall = variance = 0.0
    for (passed, tried), (passes, tries) in pairs:
        good, total = passed + passes, tried + tries
        shortfall += good * tries / total - passes
        variance += tried * tries * good * (total - good) / (total**2 * (total - 1))
    return math.erfc((shortfall - 0.5) / math.sqrt(2 * variance)) / 2 if variance else 1.0


def steps(share: float) -> int:
    """In 120ths, which is exact for most usual numbers of turns and attempts."""
    return round(share * 120)


def chance_of_sum(differences: Sequence[int], least: int) -> float:
    """The paired permutation test: how often the sum is at least so large, if each sign could as well be the other.

    A whole case changes sign at once, so one slip that fails ten turns is still one piece of evidence.
    """
    sizes = [abs(each) for each in differences if each]
    if len(sizes) > _EXACT_UP_TO:
        spread = math.sqrt(sum(size**2 for size in sizes))
        return math.erfc((least - max(sizes)) / spread / math.sqrt(2)) / 2
    ways = {0: 1}
    for size in sizes:
        following: defaultdict[int, int] = defaultdict(int)
        for total, count in ways.items():
            following[total + size] += count
            following[total - size] += count
        ways = following
    return sum(count for total, count in ways.items() if total >= least) / (1 << len(sizes))


def chance_of_gap(differences: Sequence[int]) -> float:
    """Two-sided: how often luck alone puts either side so far ahead."""
    return min(1.0, 2 * chance_of_sum(differences, abs(sum(differences))))


def percentile(ordered: Sequence[float], percent: int) -> float:
    return ordered[max(0, math.ceil(len(ordered) * percent / 100) - 1)]


class Totals(Struct, frozen=True):
    """The tokens are the bot's. `latency` maps p50, p90, p95 and p99 to seconds.

    The two agreements are over the questions that people chose to answer. `sample` has those that were drawn.
    """

    input_tokens: int
    output_tokens: int
    latency: dict[str, float]
    models: tuple[str, ...]
    flaky: tuple[str, ...]
    judge_agreement: Agreement | None
    rule_agreement: Agreement | None
    sample: SampleFindings | None


def totals_of(results: Iterable[CaseResult]) -> Totals:
    usages: list[Usage | Spending] = []
    seconds: list[float] = []
    models: set[str] = set()
    flaky = []
    audit = Audit()
    for result in results:
        if len(result.attempts) > 1 and result.flaky:
            flaky.append(suite_key(result.id, result.target, result.character))
        replies = [turn.reply for attempt in result.attempts for turn in attempt.turns if turn.reply]
        seconds += [reply.seconds for reply in replies if reply.seconds is not None]
        usages += [reply.usage for reply in replies if reply.usage]
        usages += [attempt.discarded_spending for attempt in result.attempts if attempt.discarded_spending.calls]
        models.update(reply.model for reply in replies if reply.model)
        audit.add(result)
    seconds.sort()
    return Totals(
        input_tokens=sum(usage.input_tokens for usage in usages),
        output_tokens=sum(usage.output_tokens for usage in usages),
        latency={f"p{percent}": percentile(seconds, percent) for percent in (50, 90, 95, 99) if seconds},
        models=tuple(sorted(models)),
        flaky=tuple(flaky),
        judge_agreement=audit.chosen_agreement("judge"),
        rule_agreement=audit.chosen_agreement("rule"),
        sample=audit.sample(),
    )
