"""A run as a table: one row for each turn of each attempt."""

from collections.abc import Iterator

from serifu.model.results import attempt_status
from serifu.model.run import Run
from serifu.reports.masking import shown
from serifu.reports.wording import detail_lines, headline, said, turn_findings

HEADINGS = (
    "suite", "id", "status", "attempt", "turn", "turn status", "input", "reply", "details", "seconds", "tags", "place",
)  # fmt: skip

Row = list[str | int | float]


def rows(run: Run) -> Iterator[Row]:
    for result in shown(run):
        start: Row = [result.suite, result.id, headline(result)]
        end: Row = ["\n".join(result.tags), str(result.at or "")]
        if not result.attempts:
            yield [*start, "", "", "", "", "", result.skip or "", "", *end]
        for attempt in result.attempts:
            for number, turn in enumerate(attempt.turns, 1):
                status = attempt_status([turn])
                details = "\n".join(detail_lines(list(turn_findings([turn], status))))
                seconds = "" if turn.reply is None or turn.reply.seconds is None else turn.reply.seconds
                yield [*start, attempt.repeat, number, status, turn.input, said(turn), details, seconds, *end]
    for fault in run.faults:
        yield ["", "", "ERROR", "", "", "", "", "", fault, "", "", ""]
