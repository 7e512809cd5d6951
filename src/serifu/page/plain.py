"""The report as it stands where scripts are blocked, as in a mail preview: the summary, and every failure.

It is plain HTML that reads well with no style either. The script replaces it.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime
from html import escape

from serifu.messages import Words, current_language, message, term
from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.model.verdicts import Status
from serifu.page.boards import BoardView
from serifu.page.languages import Said
from serifu.page.outcomes import headline, outcome_of
from serifu.reports.gate import gate_lines
from serifu.reports.reasons import details_of
from serifu.reports.totals import bill_lines, sample_lines, totals_and_bill
from serifu.reports.wording import reliability, said, shown


def title(run: Run) -> str:
    return f"serifu: {headline(run)} · {_names(run)}"


def _names(run: Run) -> str:
    return ", ".join(dict.fromkeys(suite.name for suite in run.suites))


def _element(tag: str, words: Words, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{escape(str(words), quote=False)}</{tag}>\n"


def _table(head: Iterable[Words], rows: Iterable[Iterable[Words]]) -> Iterator[str]:
    yield '<div class="scrolls"><table class="figures">\n<tr>'
    yield from (_element("th", cell) for cell in head)
    for row in rows:
        yield "</tr>\n<tr>"
        yield from (_element("td", cell) for cell in row)
    yield "</tr>\n</table></div>\n"


def render(run: Run, board: BoardView) -> Iterator[str]:
    summary = run.summary
    counts: dict[Status, int] = {
        "PASS": summary.passed,
        "FAIL": summary.failed,
        "ERROR": summary.errors,
        "REVIEW": summary.to_review,
        "SKIP": summary.skipped,
    }
    yield '<main class="plain">\n<section class="card">\n'
    yield _element("h1", headline(run), f' class="headline {outcome_of(run)}"')
    yield _element("p", _names(run))
    if run.started:
        yield _element("p", f"{datetime.fromisoformat(run.started):%Y-%m-%d %H:%M %Z}")
    yield from (_element("p", fault, ' class="alert"') for fault in run.faults)
    if run.selection:
        yield _element("p", message("page.selected", flags=" ".join(run.selection)), ' class="notice"')
    yield from _table((term("page", status) for status in counts), [(f"{count:,}" for count in counts.values())])
    yield from (_element("p", line, ' class="gate"') for line in gate_lines(run))
    totals, used = totals_and_bill(run)
    yield from (_element("p", line) for line in sample_lines(totals.sample))
    if run.started:
        yield from (_element("p", line) for line in bill_lines(used))
    flaky = sum(result.flaky for result in run.results)
    if flaky:
        yield _element("p", message("page_reading.flaky_cases", count=flaky))
    yield from _board(board)
    yield _element("p", message("page.no_script"), ' class="aside"')
    yield "</section>\n"
    for result in shown(run):
        if result.status not in ("PASS", "SKIP"):
            yield from _problem(result, with_suite=len(run.suites) > 1)
    yield "</main>\n"


def _board(board: BoardView) -> Iterator[str]:
    yield from (_element("p", _spoken(line)) for line in board.verdicts)
    for table in board.tables:
        yield _element("h2", _spoken(table.title))
        head, *rows = (map(_spoken, row) for row in table.rows)
        yield from _table(head, rows)
        if table.left_out:
            yield _element("p", message("page.more_bars", count=table.left_out))


def _spoken(words: Said) -> str:
    if isinstance(words, str):
        return words
    return words.ja if current_language() == "ja" else words.en


def _problem(result: CaseResult, *, with_suite: bool) -> Iterator[str]:
    yield f'<section class="card {result.status}">\n'
    passes = f" ({result.passes}/{len(result.attempts)})" if len(result.attempts) > 1 else ""
    yield _element("h2", f"{term('page', result.status)}{passes}: {result.id}")
    if with_suite:
        yield _element("p", result.suite_key, ' class="aside"')
    yield from (_element("p", text) for text in (result.description, reliability(result)) if text)
    yield "<ul>\n"
    yield from (_element("li", line) for line in details_of(result))
    yield "</ul>\n"
    attempt = result.telling_attempt
    if attempt:
        yield "<dl>\n"
        for earlier in result.history:
            speaker = message("page_reading.in_history", speaker=term("page", earlier.role))
            yield _element("dt", speaker) + _element("dd", earlier.content)
        for turn in attempt.turns:
            yield _element("dt", message("page.user")) + _element("dd", turn.input)
            if turn.reply:
                yield _element("dt", message("page.assistant")) + _element("dd", said(turn))
        yield "</dl>\n"
    yield "</section>\n"
