"""What is said about a whole run, after its cases."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from serifu.messages import Message, Words, message, term
from serifu.model.run import Run
from serifu.problems import shorten
from serifu.reports.masking import shown

if TYPE_CHECKING:
    from serifu.analysis.statistics import Agreement, Totals

_MOST_SKIP_REASONS = 50
_MOST_SKIPPED_IDS = 5


def totals(run: Run) -> "Totals":
    from serifu.analysis.statistics import totals_of

    return totals_of(result for result in shown(run) if result.attempts)


def skip_lines(run: Run) -> Iterator[Message]:
    """Each reason for a skip, with its cases. A mistyped `skip` is a reason too, and would otherwise go unseen."""
    if not run.summary.skipped:
        return
    ids_by_reason: dict[str, dict[str, None]] = {}
    for result in shown(run):
        if result.skip:
            ids_by_reason.setdefault(result.skip, {})[result.id] = None
    for reason, ids in islice(ids_by_reason.items(), _MOST_SKIP_REASONS):
        cases: list[Words] = list(islice(ids, _MOST_SKIPPED_IDS))
        if len(ids) > _MOST_SKIPPED_IDS:
            cases.append(message("report.and_more", count=len(ids) - _MOST_SKIPPED_IDS))
        yield message("report.skip_reason", reason=shorten(reason, 200), cases=tuple(cases))
    if len(ids_by_reason) > _MOST_SKIP_REASONS:
        yield message("report.more_skip_reasons", count=len(ids_by_reason) - _MOST_SKIP_REASONS)


def closing_lines(figures: "Totals") -> Iterator[Message]:
    if figures.flaky:
        yield message("report.flaky", cases=figures.flaky)
    if figures.input_tokens or figures.output_tokens:
        yield message("report.tokens", sent=figures.input_tokens, received=figures.output_tokens)
    if figures.latency:
        parts = (message("report.percentile", name=name, seconds=value) for name, value in figures.latency.items())
        yield message("report.latency", percentiles=tuple(parts))
    if figures.judge_agreement:
        yield from _agreement_lines(figures.judge_agreement)


def _agreement_lines(agreement: "Agreement") -> Iterator[Message]:
    kappa = message("report.no_kappa") if agreement.kappa is None else f"{agreement.kappa:.2f}"
    yield message("report.agreement", share=agreement.agreement, count=agreement.count, kappa=kappa)
    for each in agreement.disagreements:
        yield message(
            "report.disagreement",
            case=each.case,
            turn=each.turn,
            question=each.question,
            judge=term("report_answer", each.judge),
            person=term("report_answer", each.person),
        )
