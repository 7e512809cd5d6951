"""The plain lines of the contract, and the detailed view for a terminal."""

from collections.abc import Iterator

from serifu.messages import current_language, message, term
from serifu.model.pairs import pair_label
from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.model.suite import DRAFT
from serifu.model.verdicts import RETRIEVAL
from serifu.problems import printable, shorten
from serifu.reports.gate import gate_lines
from serifu.reports.reasons import Reason, detail_lines, details_of, place_of, reasons_of
from serifu.reports.terminal import Style, excerpt
from serifu.reports.wording import fixed_lines, has_board, has_pairs, headline, reliability, said, shown, summary_line

_BATCH = 2000
_COLOURED_AS = {0: "PASS", 4: "REVIEW"}
_MOST_EXCERPTS = 20


def render(run: Run, *, quiet: bool = False, style: Style | None = None, with_gate: bool = True) -> Iterator[str]:
    """With a `style`, failures are shown in detail. `quiet` leaves out what passed or was skipped."""
    headings = _headings(run)
    lines: list[str] = []
    current = None
    # English is what results hold already.
    for result in run.results if current_language() == "en" else shown(run):
        if quiet and result.status in ("PASS", "SKIP"):
            continue
        if headings and result.suite_key != current:
            current = result.suite_key
            lines.append(f"# {printable(headings[current])}")
        if style:
            lines += _detailed(result, style)
        elif result.attempts or result.status == "FAIL":
            lines.append(f"{printable(result.id)}: {headline(result)}")
            for line in details_of(result):
                lines.append(f"  {printable(line)}")
        else:
            lines.append(f"{printable(result.id)}: {result.status}")
        if len(lines) >= _BATCH:
            yield "\n".join(lines) + "\n"
            lines = []
    if style:
        lines += board_lines(run, style)
    lines += map(printable, fixed_lines(run))
    if with_gate:
        lines += (printable(str(line)) for line in gate_lines(run))
    summary = summary_line(run)
    if style:
        summary = style.paint(summary, _COLOURED_AS.get(run.exit_code, "FAIL"))
    yield "\n".join([*lines, summary]) + "\n"


def board_lines(run: Run, style: Style) -> list[str]:
    if not has_board(run):
        return []
    from serifu.reports.board import board, terminal_lines

    return ["", *terminal_lines(board(run), style)]


def _headings(run: Run) -> dict[str, str]:
    """By the key of each suite or pair. One plain suite needs none."""
    if len(run.suites) == 1 and not has_pairs(run):
        return {}
    return {each.key: f"{each.path} {pair_label(each.target, each.character)}".rstrip() for each in run.suites}


def failure_text(result: CaseResult) -> str:
    return "\n".join(_detailed(result.in_language(), Style())).rstrip()


def _detailed(result: CaseResult, style: Style) -> Iterator[str]:
    yield f"{printable(result.id)}: {style.paint(headline(result), result.status)}"
    reasons = reasons_of(result)
    yield from (f"  {printable(line)}" for line in detail_lines(reasons))
    if result.skip:
        yield style.paint(f"  {message('report.skip', reason=printable(result.skip))}", "note")
    how_sure = reliability(result)
    if how_sure:
        yield style.paint(f"  {how_sure}", "note")
    for reason in reasons[:_MOST_EXCERPTS]:
        yield from _evidence(reason, result, style)
    if reasons:
        yield ""


def _evidence(reason: Reason, result: CaseResult, style: Style) -> Iterator[str]:
    if reason.verdict and reason.verdict.check == RETRIEVAL:
        return
    place = place_of(reason, result)
    if place and place.file:
        yield f"  {style.paint('-->', 'frame')} {printable(str(place))}"
    verdict = reason.verdict
    if verdict is None or reason.turn.reply is None or verdict.check == DRAFT:
        return
    note = f"{reason.prefix}{term('label', verdict.label)}: {shorten(verdict.detail, 40)}"
    if verdict.rule and not verdict.judgement:
        note = str(message("report.with_rule", note=note, rule=term("rule", verdict.rule)))
    line, marks = excerpt(said(reason.turn), verdict.spans[0] if verdict.spans else None, style.width - 6)
    bar = style.paint("   |", "frame")
    yield f"{bar} {line}"
    for under in _marks_and_note(marks, printable(note), style.width):
        yield f"{bar} {style.paint(under, verdict.status)}"
    if verdict.hint and not verdict.question:
        yield f"{style.paint('   =', 'frame')} {printable(verdict.hint)}"


def _marks_and_note(marks: str, note: str, width: int) -> list[str]:
    """On one line if there is room. Any letter of the note may be a wide one."""
    if not marks:
        return [note]
    if len(marks) + 2 * len(note) < width * 1.4:
        return [f"{marks} {note}".rstrip()]
    return [marks, note]
