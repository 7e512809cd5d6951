"""The board as sentences and tables, which each format lays out in its own way."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from serifu.analysis.board import Board, Failures, Share, Standing, board_of
from serifu.analysis.lead import Gap
from serifu.analysis.retrieval import Retrieval
from serifu.messages import Message, Words, message
from serifu.model.run import Run
from serifu.problems import printable, shorten
from serifu.reports.style import style_columns
from serifu.reports.terminal import Style, cells
from serifu.reports.totals import money

_MOST_ON_A_TERMINAL = 10


class Table(NamedTuple):
    """The first row holds the headings, and the first `name_columns` columns say what a row is about."""

    title: str
    rows: list[list[str]]
    name_columns: int = 1
    is_breakdown: bool = False


def board(run: Run) -> Board:
    return board_of(run.results, run.suites)


def verdict_lines(figures: Board) -> Iterator[Message]:
    """Which target leads, and how far that can be trusted."""
    lead = figures.lead
    if figures.lead_is_open:
        yield message("board.open_lead")
        return
    if lead is None:
        if sum(row.target is not None for row in figures.targets) > 1:
            yield message("board.no_lead")
        return
    if lead.beyond_noise:
        yield message("board.real_lead", leader=lead.leader)
    else:
        yield message("board.no_real_lead")
    for gap in lead.gaps:
        yield _gap_line(lead.leader, gap)


def _gap_line(leader: str, gap: Gap) -> Message:
    if not gap.cases:
        return message("board.nothing_to_compare", leader=leader, rival=gap.rival)
    return message(
        "board.gap",
        leader=leader,
        rival=gap.rival,
        better=gap.better,
        worse=gap.worse,
        cases=gap.cases,
        noise=message("board.beyond_noise") if gap.beyond_noise else message("board.within_noise"),
        chance=chance(gap.p_value),
        left_out=message("board.left_out", count=gap.left_out) if gap.left_out else "",
        at_worst=message("board.at_worst", count=gap.to_review, leader=leader) if gap.to_review else "",
    )


def chance(p_value: float) -> str:
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"


def tables(figures: Board, *, compact: bool = False) -> list[Table]:
    targets = [row.target for row in figures.targets]
    if compact and len(figures.pairs) > _MOST_ON_A_TERMINAL:
        by_character = _turns_by_character(figures.pairs, targets)
    else:
        by_character = _standings(message("board.by_character"), figures.pairs)
    every_table = [
        _standings(message("board.by_target"), figures.targets),
        by_character,
        _mean_scores(figures.targets if len(targets) > 1 else figures.pairs or figures.targets),
        _style(_rows_of_style(figures, compact=compact)),
        _breakdown(message("board.by_check"), message("board.check"), figures.by_check, targets),
        _breakdown(message("board.by_tag"), message("board.tag"), figures.by_tag, targets),
    ]
    # Where every case is one turn, this would only repeat the first table.
    if any(row.turns.graded > _first_turns(figures, row.target) for row in figures.targets):
        every_table.append(_breakdown(message("board.by_turn"), message("board.turn"), figures.by_turn, targets))
    return [table for table in every_table if len(table.rows) > 1]


def _first_turns(figures: Board, target: str | None) -> int:
    return sum(row.graded for row in figures.by_turn if row.name == "1" and row.target == target)


def _standings(title: Message, rows: Sequence[Standing]) -> Table:
    any_priced = any(row.bill.bot.cost for row in rows)
    columns: dict[Message, Sequence[Words]] = {
        message("board.target"): [row.target or "" for row in rows],
        message("board.character"): [row.character or "" for row in rows],
        message("board.cases"): [_share(row.cases) for row in rows],
        message("board.turns"): [_share(row.turns) for row in rows],
        message("board.errors"): [str(row.cases.errors or "") for row in rows],
        message("board.to_review"): [str(row.cases.to_review or "") for row in rows],
        message("board.hit_rate"): [_hit_rate(row.retrieval) for row in rows],
        message("board.reciprocal_rank"): [_reciprocal_rank(row.retrieval) for row in rows],
        message("board.latency"): [_seconds(row.latency) for row in rows],
        message("board.first_text"): [_seconds(row.first_text) for row in rows],
        message("board.tokens"): [_tokens(row) for row in rows],
        message("board.cost"): [money(row.bill.bot.cost) for row in rows if any_priced],
    }
    name_columns = any(row.target for row in rows) + any(row.character for row in rows)
    return Table(str(title), _filled_rows(columns), name_columns=name_columns)


def _mean_scores(standings: Sequence[Standing]) -> Table:
    """The rows of one criterion stand together."""
    criteria = dict.fromkeys(criterion for row in standings for criterion in row.scores)
    scored = [(criterion, row) for criterion in criteria for row in standings if criterion in row.scores]
    names = {
        message("judging.criterion"): [shorten(criterion, 30) for criterion, _ in scored],
        message("board.target"): [row.target or "" for _, row in scored],
        message("board.character"): [row.character or "" for _, row in scored],
    }
    figures = {
        message("judging.mean"): [f"{row.scores[criterion].mean:.2f}" for criterion, row in scored],
        message("judging.count"): [f"{row.scores[criterion].count:,}" for criterion, row in scored],
    }
    name_columns = sum(map(any, names.values()))
    return Table(str(message("judging.mean_scores")), _filled_rows(names | figures), name_columns=name_columns)


def _rows_of_style(figures: Board, *, compact: bool) -> list[Standing]:
    """A terminal leaves out a long list of pairs, and a lone row with no conversation behind it."""
    pairs = [] if compact and len(figures.pairs) > _MOST_ON_A_TERMINAL else figures.pairs
    targets = [row for row in figures.targets if row.target or not pairs]
    rows = [row for row in (*targets, *pairs) if row.style.length is not None]
    if compact and len(rows) == 1 and rows[0].style.same_opening is None:
        return []
    return rows


def _style(rows: Sequence[Standing]) -> Table:
    names = {
        message("board.target"): [row.target or "" for row in rows],
        message("board.character"): [row.character or "" for row in rows],
    }
    columns = names | style_columns([row.style for row in rows])
    return Table(str(message("style.title")), _filled_rows(columns), name_columns=sum(map(any, names.values())))


def _filled_rows(columns: Mapping[Message, Sequence[Words]]) -> list[list[str]]:
    """A column in which no row has anything is left out."""
    kept = [[str(heading), *map(str, column)] for heading, column in columns.items() if any(column)]
    return [list(row) for row in zip(*kept, strict=True)]


def _turns_by_character(pairs: Sequence[Standing], targets: list[str | None]) -> Table:
    """One row for each character, with the targets side by side."""
    by_character: dict[str, dict[str | None, str]] = {}
    for pair in pairs:
        by_character.setdefault(pair.character or "", {})[pair.target] = str(_share(pair.turns))
    headings = [str(message("board.character")), *(target or str(message("board.turns")) for target in targets)]
    rows = [[name, *(shares.get(target, "-") for target in targets)] for name, shares in by_character.items()]
    return Table(str(message("board.turns_by_character")), [headings, *rows])


def _share(share: Share) -> Words:
    if share.rate is None or share.interval_95 is None:
        return "-"
    low, high = share.interval_95
    return message(
        "board.share", passed=share.passed, graded=share.graded, rate=_percent(share.rate), low=low * 100, high=high
    )


def _percent(rate: float) -> str:
    """Never 100% for a target that failed something."""
    return f"{rate:.0%}" if rate == 1 else f"{min(rate, 0.99):.0%}"


def _hit_rate(retrieval: Retrieval | None) -> str:
    return f"{retrieval.hits}/{retrieval.replies} {_percent(retrieval.hit_rate)}" if retrieval else ""


def _reciprocal_rank(retrieval: Retrieval | None) -> str:
    return f"{retrieval.mean_reciprocal_rank:.2f}" if retrieval else ""


def _seconds(percentiles: dict[str, float]) -> Words:
    if not percentiles:
        return ""
    return message("board.seconds", usual=percentiles["p50"], slow=percentiles["p95"])


def _tokens(row: Standing) -> str:
    usage = row.bill.bot.usage
    return f"{usage.input_tokens:,} / {usage.output_tokens:,}" if usage.calls > usage.uncounted else ""


def _breakdown(title: Message, heading: Message, failures: Sequence[Failures], targets: list[str | None]) -> Table:
    by_name: dict[str, dict[str | None, str]] = {}
    for each in failures:
        by_name.setdefault(each.name, {})[each.target] = f"{each.failed}/{each.graded}"
    headings = [str(heading), *(target or str(message("board.failed")) for target in targets)]
    rows = [[name, *(counts.get(target, "-") for target in targets)] for name, counts in by_name.items()]
    return Table(str(title), [headings, *rows], is_breakdown=True)


def terminal_lines(figures: Board, style: Style) -> Iterator[str]:
    """The main table and the verdict come last, since that is what a terminal leaves in view."""
    for table in reversed(tables(figures, compact=True)):
        rows = table.rows[: _MOST_ON_A_TERMINAL + 1] if table.is_breakdown else table.rows
        yield style.paint(table.title, "frame")
        yield from _aligned(rows, table.name_columns, style.width)
        if len(rows) < len(table.rows):
            yield f"  {message('report.and_more', count=len(table.rows) - len(rows))}"
        yield ""
    yield from (printable(str(line)) for line in verdict_lines(figures))


def _aligned(rows: list[list[str]], name_columns: int, width: int) -> Iterator[str]:
    """Columns that don't fit go on below, beside the names again."""
    columns = [_padded(column) for column in zip(*rows, strict=True)]
    names = columns[:name_columns]
    parts = [list(names)]
    for column in columns[name_columns:]:
        needed = sum(cells(each[0]) for each in (*parts[-1], column))
        if needed > width and len(parts[-1]) > name_columns:
            parts.append(list(names))
        parts[-1].append(column)
    for part in parts:
        yield from ("".join(row).rstrip() for row in zip(*part, strict=True))


def _padded(column: Sequence[str]) -> list[str]:
    texts = [printable(text) for text in column]
    widest = max(map(cells, texts))
    return [f"  {text}{' ' * (widest - cells(text))}" for text in texts]
