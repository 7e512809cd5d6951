"""Markdown, for a pull request or a job summary."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from serifu.messages import message
from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.problems import printable, shorten
from serifu.regexes import pattern
from serifu.reports.board import Table, board, tables, verdict_lines
from serifu.reports.gate import gate_lines
from serifu.reports.reasons import approvals_in, case_name, details_of
from serifu.reports.totals import closing_lines
from serifu.reports.wording import counts, fixed_lines, has_board, headline, reliability, shown, transcript

ROOM = 995_000
"""In bytes. With its headings a report stays under 1 MB; GitHub drops a step summary that is over 1 MiB."""


class Fitted(NamedTuple):
    pieces: list[str]
    size: int
    left_out: int


def fitted(pieces: Iterable[str], room: int) -> Fitted:
    """The pieces that fit in so many bytes, in their order."""
    kept = []
    size = left_out = 0
    for piece in pieces:
        length = len(piece.encode())
        if size + length <= room:
            kept.append(piece)
            size += length
        else:
            left_out += 1
    return Fitted(kept, size, left_out)


def literal(text: str) -> str:
    """One line in which nothing is markup, a link or a mention. An underscore inside a word is no markup."""
    text = printable(text.replace("\r\n", "\n").replace("\n", " ⏎ "))
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = pattern(r"[\\`*\[\]|~#!$]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.").sub(r"\\\g<0>", text)
    return text.replace("@", "@&#8203;")


def table_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(literal, cells))} |\n"


def fault_note(fault: str) -> str:
    return f"**{message('report.not_whole')}:** {literal(fault)}\n\n"


def render(run: Run) -> Iterator[str]:
    notes = fitted(_notes(run), ROOM // 4)
    room = ROOM - notes.size
    sections = fitted(filter(None, (_section(result, run) for result in shown(run))), room)
    rows = fitted((_row(result, run) for result in shown(run)), room - sections.size)
    section_count = len(sections.pieces) + sections.left_out
    if sections.left_out or rows.left_out:
        # Naming every case that did not pass matters more than the details of the last of them.
        rows = fitted((_row(result, run) for result in shown(run) if result.status != "PASS"), room // 2)
        sections = fitted(sections.pieces, room - rows.size)
    details_left_out = section_count - len(sections.pieces)
    rows_left_out = len(run.results) - len(rows.pieces)

    yield f"# serifu: {counts(run)}\n\n"
    if notes.left_out or details_left_out or rows_left_out:
        yield f"{message('report.cut', details=details_left_out, rows=rows_left_out, notes=notes.left_out)}\n\n"
    yield from notes.pieces
    yield from sections.pieces
    yield f"{message('report.all_cases')}\n|---|---|---|\n"
    yield from rows.pieces


def _notes(run: Run) -> Iterator[str]:
    yield from map(fault_note, run.faults)
    closing = [f"- {literal(str(line))}\n" for line in (*gate_lines(run), *closing_lines(run), *fixed_lines(run))]
    if closing:
        yield from [*closing, "\n"]
    if has_board(run):
        figures = board(run)
        yield f"## {message('board.title')}\n\n"
        yield from (f"{literal(str(line))}\n\n" for line in verdict_lines(figures))
        yield from map(_table, tables(figures))


def _table(table: Table) -> str:
    headings, *rows = map(table_row, table.rows)
    rule = "|---" * len(table.rows[0]) + "|\n"
    return "".join([f"**{table.title}**\n\n", headings, rule, *rows, "\n"])


def _name(result: CaseResult, run: Run) -> str:
    several_suites = run.suites[0].name != run.suites[-1].name
    return literal(f"{result.suite}: {case_name(result)}" if several_suites else case_name(result))


def _section(result: CaseResult, run: Run) -> str:
    """Empty for a case with nothing to explain."""
    details = details_of(result)
    if not details:
        return ""
    parts = [f"## {_name(result, run)}: {headline(result)}\n"]
    if result.at:
        parts.append(f"{literal(str(result.at))}\n")
    parts.append("".join(f"- {literal(line)}\n" for line in details))
    parts.append(">\n".join(f"> **{who}:** {literal(shorten(text, 2000))}\n" for who, text in transcript(result)))
    return "\n".join(parts) + "\n"


def _row(result: CaseResult, run: Run) -> str:
    approvals = dict.fromkeys(line for attempt in result.attempts for line in approvals_in(attempt.turns))
    note = "; ".join(filter(None, [result.skip, reliability(result), *approvals]))
    return f"| {_name(result, run)} | {headline(result)} | {literal(note)} |\n"
