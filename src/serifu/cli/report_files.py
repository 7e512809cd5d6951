"""The files that --report names."""

import os
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager

from serifu.cli.console import report_errors
from serifu.cli.language import language_for
from serifu.files import refuse_taken, same_file
from serifu.messages import in_language, message
from serifu.model.run import Run
from serifu.problems import SuiteError, refusal, system_cause
from serifu.reports import registry


def in_language_of_files() -> AbstractContextManager[None]:
    return in_language(language_for(terminal=False))


def vet_reports(paths: Iterable[str], inputs: Sequence[str | None]) -> None:
    """Called before the work, so that a typo here costs no calls."""
    for path in paths:
        from serifu.reports.earlier import is_earlier_report

        registry.format_for(path)
        if os.path.isdir(path) or any(other and same_file(path, other) for other in inputs):
            raise refusal(message("command.report_over_input"), path)
        try:
            refuse_taken(path, replaces=is_earlier_report)
        except SuiteError:
            raise refusal(message("command.report_over_other"), path) from None


def write_reports(run: Run, paths: Sequence[str]) -> bool:
    """Whether all were written. One that fails doesn't stop the others."""
    failures = []
    for path in paths:
        try:
            with in_language_of_files():
                registry.write(run, path)
        except OSError as error:
            failures.append(message("command.cannot_write_report", path=path, cause=system_cause(error)))
    report_errors(failures)
    return not failures
