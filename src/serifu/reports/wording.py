"""How every report words a case's status, its conversation and the run's summary."""

from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec

from serifu.messages import Message, message
from serifu.model.conversation import ToolCall
from serifu.model.results import CaseResult, TurnResult
from serifu.model.run import Run
from serifu.problems import shorten
from serifu.reports.reasons import marked

_MOST_SOURCES = 5


def shown(run: Run) -> Iterator[CaseResult]:
    """The results, in the language spoken."""
    return (result.in_language() if result.attempts else result for result in run.results)


def headline(result: CaseResult) -> str:
    """The status, with the count of passes if there were repeats."""
    status: str = result.status
    if len(result.attempts) > 1:
        status += f" ({result.passes}/{len(result.attempts)})"
    return marked(status, known=result.known)


def has_pairs(run: Run) -> bool:
    """Whether some suite ran for each of several targets or characters."""
    return any(suite.target or suite.character for suite in run.suites)


def has_board(run: Run) -> bool:
    """A plain check of the replies written in a suite has no target to speak of."""
    return bool(run.started) or needs_board(run)


def needs_board(run: Run) -> bool:
    """Whether the board has figures that the summary lacks."""
    return has_pairs(run) or run.checks_retrieval


def counts(run: Run) -> Message:
    summary = run.summary
    parts = [message("report.passed", count=summary.passed)]
    if run.known:
        parts.append(message("report.failed_and_known", count=summary.failed, known=run.known))
    else:
        parts.append(message("report.failed", count=summary.failed))
    if summary.errors:
        parts.append(message("report.errors", count=summary.errors))
    if summary.to_review:
        parts.append(message("report.to_review", count=summary.to_review))
    if summary.skipped:
        parts.append(message("report.skipped", count=summary.skipped))
    return message("report.list", items=tuple(parts))


def summary_line(run: Run) -> str:
    return str(message("report.summary", counts=counts(run)))


def fixed_lines(run: Run) -> list[str]:
    return [str(message("report.fixed", what=what)) for what in run.fixed]


def transcript(result: CaseResult) -> Iterator[tuple[Message, str]]:
    """Who said what in the attempt that explains the case, and what the replies were held against."""
    from serifu.checks.questions import states_answer

    attempt = result.telling_attempt
    if attempt is None:
        return
    for turn in attempt.turns:
        if turn.input:
            yield _writer_of(turn), turn.input
        if turn.reply:
            yield message("report.reply"), said(turn)
            for verdict in filter(states_answer, turn.verdicts):
                yield message("report.reference"), verdict.detail
    yield from _sources_of(result, attempt.turns)


def _sources_of(result: CaseResult, turns: Sequence[TurnResult]) -> Iterator[tuple[Message, str]]:
    """The start of the first few. JSON, HTML and the tables hold them whole."""
    sources = dict.fromkeys(result.sources)
    for turn in turns:
        sources |= dict.fromkeys(turn.sources)
        if turn.reply:
            sources |= dict.fromkeys(turn.reply.sources)
    for number, source in enumerate(islice(sources, _MOST_SOURCES), 1):
        yield message("report.source", number=number, count=len(sources)), shorten(source, 500)


def _writer_of(turn: TurnResult) -> Message:
    if turn.new_session:
        return message("sessions.input")
    if turn.written_by == "simulator":
        return message("report.simulated_input")
    if turn.written_by == "script":
        return message("report.scripted_input")
    return message("report.input")


def _call(call: ToolCall) -> Message:
    if call.status == "awaiting_approval":
        return message("report.asks_to_call", tool=call.name)
    if call.status == "failed":
        return message("report.fails_to_call", tool=call.name)
    if call.result is None:
        return message("report.calls", tool=call.name)
    result = call.result if isinstance(call.result, str) else msgspec.json.encode(call.result).decode()
    return message("report.calls_with_result", tool=call.name, result=shorten(result, 200))


def said(turn: TurnResult) -> str:
    if turn.reply is None:
        return ""
    attachments = [str(message("report.attachment", text=text)) for text in turn.reply.attachments]
    calls = [str(_call(call)) for call in turn.reply.tool_calls]
    return " ".join(filter(None, [turn.reply.text, *attachments, *calls]))


def reliability(result: CaseResult) -> str:
    """How sure a PASS or FAIL over several attempts is. For any other result it is empty."""
    passes, total = result.passes, len(result.attempts)
    if total < 2 or result.status not in ("PASS", "FAIL"):
        return ""
    from serifu.analysis.statistics import pass_to_the, wilson

    low, high = wilson(passes, total)
    k = min(3, total)
    figures = message("report.reliability", low=low, high=high, k=k, chance=pass_to_the(k, passes, total))
    return str(message("report.flaky_case", reliability=figures) if result.flaky else figures)
