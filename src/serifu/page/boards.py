"""The board and the cost of a run, as the page shows them."""

from serifu.analysis.board import Board, Standing
from serifu.messages import in_language
from serifu.model.run import Run
from serifu.page.languages import Both, Said, said
from serifu.page.view import View
from serifu.reports.board import board, tables, verdict_lines
from serifu.reports.totals import bill, bill_lines
from serifu.reports.wording import needs_board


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
    """The first row holds the headings."""

    title: Said
    rows: list[list[Said]]


class BoardView(View, frozen=True):
    """A run of one target and one character has only its `cost`."""

    cost: list[Said]
    cells: list[Cell]
    verdicts: list[Said]
    tables: list[TableView]


def board_view(masked: Run) -> BoardView:
    cost = [said(line) for line in bill_lines(bill(masked))] if masked.started else []
    if not needs_board(masked):
        return BoardView(cost=cost, cells=[], verdicts=[], tables=[])
    figures = board(masked)
    return BoardView(
        cost=cost,
        cells=[_cell(row) for row in figures.pairs or figures.targets],
        verdicts=[said(line) for line in verdict_lines(figures)],
        tables=_standings(figures),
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


def _standings(figures: Board) -> list[TableView]:
    with in_language("en"):
        in_english = tables(figures)
    with in_language("ja"):
        in_japanese = tables(figures)
    views = []
    for english, japanese in zip(in_english, in_japanese, strict=True):
        if not english.is_breakdown:
            rows: list[list[Said]] = [list(map(Both, *row)) for row in zip(english.rows, japanese.rows, strict=True)]
            views.append(TableView(title=Both(english.title, japanese.title), rows=rows))
    return views
