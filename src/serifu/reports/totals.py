"""What is said about a whole run, after its cases."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from serifu.messages import Message, Words, message, term
from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.problems import shorten

if TYPE_CHECKING:
    from serifu.analysis.audit import SampleFindings
    from serifu.analysis.cost import Bill, Cost
    from serifu.analysis.statistics import Totals

_MOST_SKIP_REASONS = 50
_MOST_SKIPPED_IDS = 5


def totals_and_bill(run: Run) -> tuple["Totals", "Bill"]:
    """In one pass, since each pass reads a record anew."""
    from serifu.analysis.cost import NO_BILL, bill_of_attempt
    from serifu.analysis.statistics import totals_of

    settings = {suite.key: suite.settings for suite in run.suites}
    used = NO_BILL

    def billed() -> Iterator[CaseResult]:
        nonlocal used
        for result in run.results:
            for attempt in result.attempts:
                used += bill_of_attempt(attempt, settings[result.suite_key])
            yield result

    figures = totals_of(billed())
    return figures, used


def skip_lines(run: Run) -> Iterator[Message]:
    """Each reason for a skip, with its cases. A mistyped `skip` is a reason too, and would otherwise go unseen."""
    if not run.summary.skipped:
        return
    ids_by_reason: dict[str, dict[str, None]] = {}
    for result in run.results:
        if result.skip:
            ids_by_reason.setdefault(result.skip, {})[result.id] = None
    for reason, ids in islice(ids_by_reason.items(), _MOST_SKIP_REASONS):
        cases: list[Words] = list(islice(ids, _MOST_SKIPPED_IDS))
        if len(ids) > _MOST_SKIPPED_IDS:
            cases.append(message("report.and_more", count=len(ids) - _MOST_SKIPPED_IDS))
        yield message("report.skip_reason", reason=shorten(reason, 200), cases=tuple(cases))
    if len(ids_by_reason) > _MOST_SKIP_REASONS:
        yield message("report.more_skip_reasons", count=len(ids_by_reason) - _MOST_SKIP_REASONS)


def bill(run: Run) -> "Bill":
    from serifu.analysis.cost import bill_of

    return bill_of(run.results, run.suites)


def money(cost: "Cost | None") -> Words:
    if cost is None:
        return message("report.unknown_cost")
    return " + ".join(f"{_amount(amount)} {currency}" for currency, amount in cost.items()) or "-"


def _amount(amount: float) -> str:
    """With three digits that count, so that a small cost never reads as 0."""
    if amount >= 1 or amount == 0:
        return f"{amount:,.2f}"
    return f"{amount:.{2 - math.floor(math.log10(amount))}f}"


def closing_lines(run: Run) -> Iterator[Message]:
    figures, used = totals_and_bill(run)
    if figures.flaky:
        yield message("report.flaky", cases=figures.flaky)
    if figures.input_tokens or figures.output_tokens:
        yield message("report.tokens", sent=figures.input_tokens, received=figures.output_tokens)
    yield from bill_lines(used)
    if figures.latency:
        parts = (message("report.percentile", name=name, seconds=value) for name, value in figures.latency.items())
        yield message("report.latency", percentiles=tuple(parts))
    yield from sample_lines(figures.sample)
    yield from _agreement_lines(figures, message("report.chosen"))


def bill_lines(used: "Bill") -> Iterator[Message]:
    judge, simulator = used.judge.usage, used.simulator.usage
    parts = []
    if used.bot.usage.calls:
        parts.append(message("report.bot_cost", cost=money(used.bot.cost)))
    if judge.calls:
        parts.append(message("report.judge_cost", cost=money(used.judge.cost)))
    if simulator.calls:
        parts.append(message("report.simulator_cost", cost=money(used.simulator.cost)))
    if judge.calls > judge.uncounted:
        yield message("report.judge_tokens", sent=judge.input_tokens, received=judge.output_tokens, calls=judge.calls)
    if simulator.calls > simulator.uncounted:
        sent, received = simulator.input_tokens, simulator.output_tokens
        yield message("report.simulator_tokens", sent=sent, received=received, calls=simulator.calls)
    if used.bot.cost or used.judge.cost or used.simulator.cost:
        yield message("report.cost", total=money(used.total), parts=tuple(parts))


def has_sample(run: Run) -> bool:
    return any(verdict.blind_answer for result in run.results for verdict in result.verdicts())


def sample_lines(sample: "SampleFindings | None") -> Iterator[Message]:
    if sample:
        yield correction_line(sample)
        yield from _agreement_lines(sample, message("report.sampled"))


def correction_line(sample: "SampleFindings") -> Message:
    corrected = sample.corrected
    if corrected is None:
        return message("sample.not_corrected")
    low, high = corrected.interval_95
    return message(
        "sample.corrected",
        rate=corrected.rate,
        low=low,
        high=high,
        uncorrected=corrected.uncorrected,
        checked=corrected.checked,
        cases=corrected.cases,
    )


def _agreement_lines(found: "Totals | SampleFindings", which: Message) -> Iterator[Message]:
    settlers = (
        (found.judge_agreement, message("report.the_judge")),
        (found.rule_agreement, message("report.the_rule")),
    )
    for agreement, who in settlers:
        if agreement is None:
            continue
        kappa = message("report.no_kappa") if agreement.kappa is None else f"{agreement.kappa:.2f}"
        yield message(
            "report.agreement", which=which, who=who, share=agreement.agreement, count=agreement.count, kappa=kappa
        )
        for each in agreement.disagreements:
            yield message(
                "report.disagreement",
                case=each.case,
                turn=each.turn,
                question=each.question,
                who=who,
                judge=term("report_answer", each.judge),
                person=term("report_answer", each.person),
            )
