"""A run as a table: one row for each turn of each attempt."""

from collections.abc import Iterator

from serifu.checks.questions import right_answer
from serifu.messages import term
from serifu.model.results import CaseResult, TurnResult, attempt_status
from serifu.model.run import Run
from serifu.reports.gate import gate_lines
from serifu.reports.reasons import approvals_in, detail_lines, reasons_in
from serifu.reports.wording import headline, said, shown

COLUMNS = (
    "suite", "target", "character", "id", "status", "attempt", "turn", "turn status", "new session", "written by",
    "input", "reply", "reference", "sources", "details", "seconds", "tags", "place",
)  # fmt: skip
OPTIONAL_COLUMNS = frozenset({"target", "character", "new session", "written by", "reference", "sources"})
"""These are left out of a table that has nothing in them."""

Cell = str | int | float
Row = dict[str, Cell]
"""By column. An absent cell is empty."""


def columns_of(run: Run) -> tuple[str, ...]:
    filled: set[str] = set()
    for result in run.results:
        for attempt in result.attempts:
            for turn in attempt.turns:
                filled.update(column for column, cell in _optional_cells(turn, result).items() if cell)
    if any(suite.target for suite in run.suites):
        filled.add("target")
    if any(suite.character for suite in run.suites):
        filled.add("character")
    return tuple(column for column in COLUMNS if column in filled or column not in OPTIONAL_COLUMNS)


def headings(columns: tuple[str, ...]) -> list[str]:
    return [str(term("report_column", column)) for column in columns]


def rows(run: Run) -> Iterator[Row]:
    for result in shown(run):
        case: Row = {
            "suite": result.suite,
            "target": result.target or "",
            "character": result.character or "",
            "id": result.id,
            "status": headline(result),
            "tags": "\n".join(result.tags),
            "place": str(result.at or ""),
        }
        if not result.attempts:
            yield {**case, "details": result.skip or ""}
        for attempt in result.attempts:
            for number, turn in enumerate(attempt.turns, 1):
                yield {**case, "attempt": attempt.repeat, "turn": number, **_turn_cells(turn, result)}
    for fault in run.faults:
        yield {"status": "ERROR", "details": fault}
    if not run.gate.is_default:
        for line in gate_lines(run):
            yield {"details": str(line)}


def _turn_cells(turn: TurnResult, result: CaseResult) -> Row:
    status = attempt_status([turn])
    details = [*detail_lines(list(reasons_in([turn], status))), *approvals_in([turn])]
    cells: Row = {"turn status": status, "input": turn.input, "reply": said(turn), "details": "\n".join(details)}
    if turn.reply and turn.reply.seconds is not None:
        cells["seconds"] = turn.reply.seconds
    return cells | _optional_cells(turn, result)


def _optional_cells(turn: TurnResult, result: CaseResult) -> Row:
    sources = (*result.sources, *turn.sources, *(turn.reply.sources if turn.reply else ()))
    return {
        "new session": "○" if turn.new_session else "",
        "written by": str(term("report_column", turn.written_by)) if turn.written_by else "",
        "reference": right_answer(turn.verdicts),
        "sources": "\n\n".join(dict.fromkeys(sources)),
    }
