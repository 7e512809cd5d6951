"""The way out: whatever is printed or written about a run passes here, and is masked here once."""

import os
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from typing import Any

from serifu.files import refuse_taken, same_file, whole_file
from serifu.messages import Message, message
from serifu.model.run import Run
from serifu.problems import Problem, SuiteError, refusal
from serifu.reports import formats, text
from serifu.reports.gate import gate_lines
from serifu.reports.masking import Masks
from serifu.reports.reasons import details_of, warnings_of
from serifu.reports.terminal import Style
from serifu.reports.totals import closing_lines, has_sample, skip_lines
from serifu.reports.wording import needs_board, shown


class RunReports:
    """Text comes in the language that is spoken when it is asked for."""

    def __init__(self, run: Run) -> None:
        self._run = Masks(run.results).run(run)

    def text(self, *, quiet: bool, style: Style | None) -> Iterator[str]:
        """With no `style`, these are the plain lines that programs read, and `notes` has the rest."""
        return text.render(self._run, quiet=quiet, style=style, with_gate=False)

    def render(self, name: str) -> Iterator[Any]:
        """Pieces of text, or of bytes for a workbook."""
        pieces: Iterator[Any] = import_module(f"serifu.{formats.MODULES[name]}").render(self._run)
        return pieces

    def write(self, path: str) -> None:
        """Raises `OSError` if the write fails, and then an earlier report stays as it was."""
        write_report(path, self.render(formats.format_for(path)))

    def warnings(self) -> Iterator[Problem]:
        yield from self._run.warnings
        for result in self._run.results:
            if result.attempts and warnings_of(result):
                yield from warnings_of(result.in_language())

    def notes(self, *, quiet: bool, with_board: bool) -> Iterator[Message | str]:
        """What follows the report, for a person."""
        run = self._run
        yield from skip_lines(run)
        if run.summary.to_review and not quiet:
            for guidance in dict.fromkeys(suite.settings.guidance for suite in run.suites if suite.settings.guidance):
                yield message("judging.guidance", guidance=" ".join(guidance.split()))
        if quiet:
            return
        if with_board and needs_board(run):
            yield from text.board_lines(run, Style())
        if run.started or has_sample(run):
            yield from closing_lines(run)

    def gate_lines(self) -> list[Message]:
        """Where the run waits for answers, the last line says so."""
        return list(gate_lines(self._run))

    def faults(self) -> Iterable[Message | str]:
        return self._run.causes

    def details(self) -> list[str]:
        """Why its cases did not pass, a line for each reason."""
        return [line for result in shown(self._run) for line in details_of(result)]

    def failure_text(self) -> str:
        """The same with the evidence, for a test runner."""
        return "\n".join(map(text.failure_text, self._run.results))


def write_report(path: str, pieces: Iterable[str | bytes]) -> None:
    from serifu.reports.earlier import is_earlier_report

    with whole_file(path, replaces=is_earlier_report) as file:
        for piece in pieces:
            file.write(piece if isinstance(piece, bytes) else piece.encode(errors="backslashreplace"))


def vet_reports(paths: Iterable[str], inputs: Sequence[str | None]) -> None:
    """Called before the work, so that a typo here costs no calls."""
    for path in paths:
        from serifu.reports.earlier import is_earlier_report

        formats.format_for(path)
        if os.path.isdir(path) or any(other and same_file(path, other) for other in inputs):
            raise refusal(message("command.report_over_input"), path)
        try:
            refuse_taken(path, replaces=is_earlier_report)
        except SuiteError:
            raise refusal(message("command.report_over_other"), path) from None


def annotations(level: str, problems: Iterable[Problem], title: str) -> Iterator[str]:
    """For GitHub Actions. `title` stands for a problem that is about no one case."""
    from serifu.reports.github import Annotation, lines_of

    return lines_of(Annotation(level, each.message, each.case or title, each.at) for each in problems)
