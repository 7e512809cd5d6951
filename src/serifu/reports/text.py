"""The plain lines of the contract, and the detailed view for a terminal."""

from collections.abc import Iterator

from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.problems import printable, shorten
from serifu.reports.masking import masked_result, shown
from serifu.reports.terminal import Style, excerpt
from serifu.reports.wording import Finding, detail_lines, findings, headline, place_of, reliability, said

_BATCH = 2000
_MOST_EXCERPTS = 20


def render(run: Run, *, quiet: bool = False, style: Style | None = None) -> Iterator[str]:
    """With a `style`, failures are shown in detail. `quiet` leaves out what passed or was skipped."""
    paths = {suite.name: suite.path for suite in run.suites} if len(run.suites) > 1 else None
    lines: list[str] = []
    suite = None
    for result in shown(run):
        if quiet and result.status in ("PASS", "SKIP"):
            continue
        if paths and result.suite != suite:
            suite = result.suite
            lines.append(f"# {printable(paths[suite])}")
        if style:
            lines += _detailed(result, style)
        elif result.attempts:
            lines.append(f"{printable(result.id)}: {headline(result)}")
            lines += [f"  {printable(line)}" for line in detail_lines(findings(result))]
        else:
            lines.append(f"{result.id}: {result.status}")
        if len(lines) >= _BATCH:
            yield "\n".join(lines) + "\n"
            lines = []
    summary = f"summary: {run.summary}"
    lines.append(style.paint(summary, "PASS" if run.exit_code == 0 else "FAIL") if style else summary)
    yield "\n".join(lines) + "\n"


def failure_text(result: CaseResult) -> str:
    return "\n".join(_detailed(masked_result(result), Style())).rstrip()


def _detailed(result: CaseResult, style: Style) -> Iterator[str]:
    yield f"{printable(result.id)}: {style.paint(headline(result), result.status)}"
    found = findings(result)
    yield from (f"  {printable(line)}" for line in detail_lines(found))
    if result.skip:
        yield style.paint(f"  skip: {printable(result.skip)}", "note")
    if len(result.attempts) > 1 and result.status in ("PASS", "FAIL"):
        yield style.paint(f"  {reliability(result)}", "note")
    for finding in found[:_MOST_EXCERPTS]:
        yield from _evidence(finding, result, style)
    if found:
        yield ""


def _evidence(finding: Finding, result: CaseResult, style: Style) -> Iterator[str]:
    verdict, bar = finding.verdict, style.paint("   |", "frame")
    if (place := place_of(finding, result)) and place.file:
        yield f"  {style.paint('-->', 'frame')} {printable(str(place))}"
    if verdict is None or finding.turn.reply is None:
        return
    note = printable(f"{finding.prefix}{verdict.label}: {shorten(verdict.detail, 40)}")
    if verdict.rule and not verdict.question:
        note += f" ({printable(verdict.rule)})"
    line, marks = excerpt(said(finding.turn), verdict.spans[0] if verdict.spans else None, style.width - 6)
    yield f"{bar} {line}"
    fits = len(marks) + 2 * len(note) < style.width * 1.4
    yield f"{bar} {style.paint(f'{marks} {note}'.rstrip() if marks and fits else marks or note, verdict.status)}"
    if marks and not fits:
        yield f"{bar} {style.paint(note, verdict.status)}"
    if verdict.hint and not verdict.question:
        yield f"{style.paint('   =', 'frame')} {printable(verdict.hint)}"
