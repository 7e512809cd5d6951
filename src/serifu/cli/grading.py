"""check, run and report: the commands that end in a Run."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from typing import Any

from serifu import api
from serifu.cli.console import (
    emit,
    in_language_of_errors,
    output_is_terminal,
    report_errors,
    report_warnings,
    style_of_output,
    typed,
    warn,
)
from serifu.cli.progress import Tracker
from serifu.cli.report_files import vet_reports, write_reports
from serifu.messages import Message, message
from serifu.model.run import Run
from serifu.problems import Problem
from serifu.reports import registry, text
from serifu.reports.masking import masked_run, shown
from serifu.reports.reasons import warnings_of
from serifu.reports.terminal import Style
from serifu.reports.totals import closing_lines, skip_lines
from serifu.reports.wording import has_pairs


def check(arguments: Namespace) -> int:
    vet_reports(arguments.report, [*arguments.paths, arguments.record, arguments.failed, arguments.replies])
    evidence = _in_detail(arguments) or arguments.format != "text" or bool(arguments.report)
    with Tracker(quiet=arguments.quiet, resumable=False) as tracker, _running_user_code():
        result = api.check(**_shared(arguments), replies=arguments.replies, evidence=evidence, progress=tracker.update)
    return _present(result, arguments, _record_lines(result))


def run(arguments: Namespace) -> int:
    vet_reports(arguments.report, [*arguments.paths, *arguments.target, arguments.record, arguments.failed])
    with Tracker(quiet=arguments.quiet, resumable=True) as tracker, _running_user_code():
        result = api.run(
            **_shared(arguments),
            repeat=arguments.repeat,
            concurrency=arguments.concurrency,
            resume=arguments.resume,
            cluster=arguments.cluster,
            progress=tracker.update,
        )
    closing = _record_lines(result)
    if result.record and (result.summary.errors or result.causes):
        closing.insert(0, message("command.how_to_go_on", record=typed(result.record)))
    return _present(result, arguments, closing)


def report(arguments: Namespace) -> int:
    vet_reports(arguments.report, arguments.records)
    result = api.report(
        *arguments.records,
        strict=arguments.strict,
        baseline=arguments.baseline,
        target=arguments.target,
        character=arguments.character,
    )
    return _present(result, arguments, [])


@contextmanager
def _running_user_code() -> Iterator[None]:
    """It may change the working folder, which the paths of reports are relative to, so that is put back afterwards."""
    with api.from_command_line(), chdir(os.curdir):
        yield


def _shared(arguments: Namespace) -> dict[str, Any]:
    return {
        "suites": arguments.paths or None,
        "only": arguments.only,
        "tags": arguments.tag,
        "failed": arguments.failed,
        "shard": arguments.shard,
        "match": arguments.match,
        "strict": arguments.strict,
        "no_judge": arguments.no_judge,
        "record": arguments.record,
        "target": arguments.target,
        "character": arguments.character,
        "baseline": arguments.baseline,
        "max_cost": arguments.max_cost,
        "encoding": arguments.encoding,
    }


def _in_detail(arguments: Namespace) -> bool:
    return arguments.verbose or output_is_terminal()


def _present(original: Run, arguments: Namespace, closing: list[Message]) -> int:
    """Prints the run, writes its reports and gives the exit code."""
    result = masked_run(original)
    _print(result, arguments)
    warn(*closing)
    vet_reports(arguments.report, [file for suite in original.suites for file in suite.files])
    return result.exit_code if write_reports(result, arguments.report) else 3


def _print(result: Run, arguments: Namespace) -> None:
    with in_language_of_errors():
        report_warnings(_warnings(result))
    detailed_text = arguments.format == "text" and _in_detail(arguments)
    if arguments.format == "text":
        emit(text.render(result, quiet=arguments.quiet, style=style_of_output() if detailed_text else None))
    else:
        emit(registry.render(result, arguments.format), utf8=True)
    warn(*skip_lines(result))
    if result.started and not arguments.quiet:
        if has_pairs(result) and not detailed_text:
            with in_language_of_errors():
                warn(*text.board_lines(result, Style()))
        warn(*closing_lines(result))
    report_errors(result.causes)


def _warnings(result: Run) -> Iterator[Problem]:
    yield from result.warnings
    for case in shown(result, only=lambda case: case.attempts and warnings_of(case)):
        yield from warnings_of(case)


def _record_lines(result: Run) -> list[Message]:
    return [message("command.record", path=result.record)] if result.record else []
