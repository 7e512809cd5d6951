"""The words that all reports share."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from serifu.model.results import CaseResult, Status, TurnResult, Verdict
from serifu.model.run import Run
from serifu.problems import Location, Problem, counted
from serifu.reports.masking import shown

if TYPE_CHECKING:
    from serifu.analysis.statistics import Totals

_JOINED = ("missing", "forbidden")
_EXPLAINS: dict[Status, tuple[Status, ...]] = {"FAIL": ("FAIL",), "ERROR": ("ERROR", "FAIL"), "REVIEW": ("REVIEW",)}


class Finding(NamedTuple):
    """A reason why a case did not pass. `verdict` is None where the turn got no reply."""

    prefix: str
    turn: TurnResult
    verdict: Verdict | None

    @property
    def line(self) -> str:
        return self.prefix + (describe(self.verdict) if self.verdict else f"error: {self.turn.error}")


def describe(verdict: Verdict) -> str:
    if verdict.review:
        answer = f"{verdict.review.by} answered {verdict.review.verdict}"
        return f"{verdict.label}: {verdict.detail} ({answer}{': ' * bool(verdict.review.note)}{verdict.review.note})"
    if verdict.judgement:
        return f"judge: {verdict.detail} ({verdict.judgement.verdict}: {verdict.judgement.reason})"
    if verdict.question and verdict.hint:
        return f"error: {verdict.hint} (criterion: {verdict.detail})"
    return f"{'review' if verdict.question else verdict.label}: {verdict.detail}"


def headline(result: CaseResult) -> str:
    """The status, with the count of passes if there were repeats."""
    return f"{result.status} ({result.passes}/{len(result.attempts)})" if len(result.attempts) > 1 else result.status


def turn_findings(turns: Sequence[TurnResult], status: Status) -> Iterator[Finding]:
    for number, turn in enumerate(turns, 1):
        prefix = f"turn {number}: " if len(turns) > 1 else ""
        if turn.error:
            yield Finding(prefix, turn, None)
            return
        wanted = [verdict for verdict in turn.verdicts if verdict.status in _EXPLAINS.get(status, ())]
        wanted.sort(key=lambda verdict: (*_JOINED, verdict.label).index(verdict.label))
        yield from (Finding(prefix, turn, verdict) for verdict in wanted)


def findings(result: CaseResult) -> list[Finding]:
    """What several attempts have in common is given once, in the order of the turns."""
    found = [finding for attempt in result.attempts for finding in turn_findings(attempt.turns, result.status)]
    if len(result.attempts) > 1:
        found = [*{finding.line: finding for finding in reversed(found)}.values()][::-1]
        found.sort(key=lambda finding: (len(finding.prefix), finding.prefix))
    return found


def detail_lines(found: Sequence[Finding]) -> list[str]:
    """The `label: detail` lines, with a turn's missing and forbidden phrases on one line each."""
    lines: dict[str, list[str]] = {}
    for finding in found:
        if finding.verdict and finding.verdict.label in _JOINED:
            details = lines.setdefault(f"{finding.prefix}{finding.verdict.label}: ", [])
            details += [] if finding.verdict.detail in details[-50:] else [finding.verdict.detail]
        else:
            lines[finding.line] = []
    return [start + ", ".join(details) for start, details in lines.items()]


def place_of(finding: Finding, result: CaseResult) -> Location | None:
    return (finding.verdict and finding.verdict.at) or result.at


def warnings_of(result: CaseResult) -> list[Problem]:
    found = (
        Problem(f"turn {number}: " * (len(attempt.turns) > 1) + verdict.warning, verdict.at or result.at, result.id)
        for attempt in result.attempts
        for number, verdict in attempt.verdicts()
        if verdict.warning
    )
    return list(dict.fromkeys(found))


def transcript(result: CaseResult) -> Iterator[tuple[str, str]]:
    """Who said what in the attempt that explains the case."""
    for turn in attempt.turns if (attempt := result.telling_attempt) else ():
        yield "input", turn.input
        if turn.reply:
            yield "reply", said(turn)


def said(turn: TurnResult) -> str:
    calls = (f"[calls {call.name}]" for call in (turn.reply.tool_calls if turn.reply else ()))
    return " ".join(filter(None, (turn.reply.text if turn.reply else "", *calls)))


def reliability(result: CaseResult) -> str:
    from serifu.analysis.statistics import pass_to_the, wilson

    passes, total = result.passes, len(result.attempts)
    (low, high), k = wilson(passes, total), min(3, total)
    interval = f"95% interval {low:.0%} to {high:.0%}"
    return f"{'flaky, ' * result.flaky}{interval}, pass^{k} {pass_to_the(k, passes, total):.0%}"


def totals(run: Run) -> "Totals":
    from serifu.analysis.statistics import totals_of

    return totals_of(result for result in shown(run) if result.attempts)


def closing_lines(figures: "Totals") -> Iterator[str]:
    if figures.flaky:
        yield f"flaky: {', '.join(figures.flaky)}"
    if figures.input_tokens or figures.output_tokens:
        yield f"tokens: {figures.input_tokens:,} in, {figures.output_tokens:,} out"
    if figures.latency:
        yield "latency: " + ", ".join(f"{name} {seconds:.2f} s" for name, seconds in figures.latency.items())
    if agreement := figures.judge_agreement:
        kappa = "undefined" if agreement.kappa is None else f"{agreement.kappa:.2f}"
        questions = counted(agreement.count, "question")
        yield f"judge and people: {agreement.agreement:.0%} agreement on {questions}, Cohen's kappa {kappa}"
        for each in agreement.disagreements:
            answers = f"judge {each.judge}, person {each.person}"
            yield f"disagreement: {each.case}, turn {each.turn}: {each.question} ({answers})"
