"""The board and the cost of a run, as the page shows them."""

from serifu.analysis.board import Board, Standing
from serifu.messages import in_language, message, term
from serifu.model.run import Run
from serifu.page.languages import Both, Said, both, said
from serifu.page.view import View
from serifu.reports.board import Table, board, tables, verdict_lines
from serifu.reports.totals import bill, bill_lines
from serifu.reports.wording import has_board, has_pairs

# A suite may have a tag for each case. The worst come first.
_MOST_BREAKDOWN_ROWS = 200


class Cell(View, frozen=True):
    """One target with one character. It has no rate if none of its cases could be graded."""

    target: str
    character: str
    passed: int
    failed: int
    errors: int
    graded: int
    rate: float | None
    interval: tuple[float, float] | None


class TableView(View, frozen=True):
    """The first row holds the headings, and the first `name_columns` columns say what a row is about."""

    title: Said
    rows: list[list[Said]]
    name_columns: int
    left_out: int


class BoardView(View, frozen=True):
    """A run of one target and one character has no `cells`."""

    cost: list[Said]
    cells: list[Cell]
    verdicts: list[Said]
    tables: list[TableView]


def board_view(masked: Run) -> BoardView:
    cost = [said(line) for line in bill_lines(bill(masked))] if masked.started else []
    if not has_board(masked):
        return BoardView(cost=cost, cells=[], verdicts=[], tables=[])
    figures = board(masked)
    return BoardView(
        cost=cost,
        cells=[_cell(row) for row in figures.pairs or figures.targets] if has_pairs(masked) else [],
        verdicts=[said(line) for line in verdict_lines(figures)],
        tables=_tables(figures, with_breakdowns=has_pairs(masked)),
    )


def _cell(row: Standing) -> Cell:
    share = row.cases
    return Cell(
        target=row.target or "",
        character=row.character or "",
        passed=share.passed,
        failed=share.failed,
        errors=share.errors,
        graded=share.graded,
        rate=share.rate,
        interval=share.interval_95,
    )


def _tables(figures: Board, *, with_breakdowns: bool) -> list[TableView]:
    """For one bot alone, the page's bars say what the breakdowns would."""
    with in_language("en"):
        in_english = tables(figures)
    with in_language("ja"):
        in_japanese = [_with_checks_named(table) for table in tables(figures)]
    views = []
    for english, japanese in zip(in_english, in_japanese, strict=True):
        if with_breakdowns or not english.is_breakdown:
            rows = [list(map(both, *row)) for row in zip(english.rows, japanese.rows, strict=True)]
            kept = rows[: _MOST_BREAKDOWN_ROWS + 1] if english.is_breakdown else rows
            title = Both(english.title, japanese.title)
            views.append(TableView(title, kept, name_columns=english.name_columns, left_out=len(rows) - len(kept)))
    return views


def _with_checks_named(table: Table) -> Table:
    """As the page's filters name them."""
    if table.title != str(message("board.by_check")):
        return table
    headings, *rows = table.rows
    return table._replace(rows=[headings, *([str(term("check_name", key)), *counts] for key, *counts in rows)])
