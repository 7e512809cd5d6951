"""check, run and report: the commands that end in a Run."""

from argparse import Namespace
from functools import partial
from typing import Any

from serifu import api
from serifu.cli.console import (
    emit,
    in_language_of_errors,
    in_language_of_files,
    output_is_terminal,
    report_errors,
    report_warnings,
    style_of_output,
    warn,
)
from serifu.cli.progress import Tracker
from serifu.messages import Message, message
from serifu.model.run import Run
from serifu.model.suite import DRAFT
from serifu.problems import system_cause, typed


def check(arguments: Namespace) -> int:
    api.vet_reports(arguments.report, [*_files_named(arguments), arguments.replies])
    evidence = _in_detail(arguments) or arguments.format != "text" or bool(arguments.report)
    with Tracker(quiet=arguments.quiet) as tracker, api.from_command_line():
        result = api.check(**_shared(arguments), replies=arguments.replies, evidence=evidence, progress=tracker.update)
    return _present(result, arguments, _record_lines(result), replies=arguments.replies)


def run(arguments: Namespace) -> int:
    api.vet_reports(arguments.report, [*_files_named(arguments), *arguments.target])
    resume = partial(_resume_command, max_cost=arguments.max_cost)
    with Tracker(quiet=arguments.quiet, resume=resume) as tracker, api.from_command_line():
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
        advice = "" if arguments.max_cost is None else message("command.cost_limit_is_for_all")
        closing.insert(0, message("command.how_to_go_on", command=resume(result.record), advice=advice))
    return _present(result, arguments, closing, replies=result.record)


def _resume_command(record: str, *, max_cost: float | None) -> str:
    limit = "" if max_cost is None else f" --max-cost {max_cost:.15g}"
    return f"serifu run --resume {typed(record)}{limit}"


def report(arguments: Namespace) -> int:
    api.vet_reports(arguments.report, arguments.records)
    result = api.report(
        *arguments.records,
        strict=arguments.strict,
        baseline=arguments.baseline,
        target=arguments.target,
        character=arguments.character,
        min_passed=arguments.min_passed,
        max_failed=arguments.max_failed,
    )
    return _present(result, arguments, [], replies=arguments.records[0])


def _files_named(arguments: Namespace) -> list[str | None]:
    return [*arguments.paths, arguments.judge, arguments.record, arguments.failed]


def _shared(arguments: Namespace) -> dict[str, Any]:
    return {
        "suites": arguments.paths or None,
        "only": arguments.only,
        "tags": arguments.tag,
        "failed": arguments.failed,
        "shard": arguments.shard,
        "match": arguments.match,
        "strict": arguments.strict,
        "judge": arguments.judge,
        "no_judge": arguments.no_judge,
        "record": arguments.record,
        "target": arguments.target,
        "character": arguments.character,
        "baseline": arguments.baseline,
        "max_cost": arguments.max_cost,
        "encoding": arguments.encoding,
        "columns": dict(arguments.column),
        "min_passed": arguments.min_passed,
        "max_failed": arguments.max_failed,
    }


def _in_detail(arguments: Namespace) -> bool:
    return arguments.verbose or output_is_terminal()


def _present(result: Run, arguments: Namespace, closing: list[Message], *, replies: str | None) -> int:
    """Prints the run, writes its reports and gives the exit code. `replies` is the record that holds its replies."""
    reports = api.RunReports(result)
    _print(reports, arguments)
    gate = reports.gate_lines()
    if result.exit_code == 4:
        gate.append(_how_to_answer(gate.pop(), result, replies, arguments))
    warn(*gate, *closing)
    api.vet_reports(arguments.report, [file for suite in result.suites for file in suite.files])
    return result.exit_code if _write(reports, arguments.report) else 3


def _print(reports: api.RunReports, arguments: Namespace) -> None:
    with in_language_of_errors():
        report_warnings(reports.warnings())
    detailed_text = arguments.format == "text" and _in_detail(arguments)
    if arguments.format == "text":
        emit(reports.text(quiet=arguments.quiet, style=style_of_output() if detailed_text else None))
    else:
        emit(reports.render(arguments.format), utf8=True)
    with in_language_of_errors():
        warn(*reports.notes(quiet=arguments.quiet, with_board=not detailed_text))
    report_errors(reports.faults())


def _how_to_answer(waits: Message, result: Run, replies: str | None, arguments: Namespace) -> Message:
    paths = [typed(path) for path in dict.fromkeys(suite.path for suite in result.suites)]
    waiting = (case for case in result.results if case.status == "REVIEW")
    if {verdict.check for case in waiting for verdict in case.verdicts() if verdict.status == "REVIEW"} == {DRAFT}:
        return message("gate.how_to_accept", view=f"serifu view {' '.join(paths)}")
    of_run = f" --replies {typed(replies)}" if replies else ""
    of_run += "".join(f" --column {typed('='.join(pair))}" for pair in getattr(arguments, "column", ()))
    encoding = getattr(arguments, "encoding", None)
    if encoding:
        of_run += f" --encoding {typed(encoding)}"
    view = f"serifu view {typed(result.record)}" if result.record else f"serifu view {' '.join(paths)}{of_run}"
    verdict = f"serifu verdict {paths[0] if len(paths) == 1 else 'SUITE'} CASE pass|fail{of_run}"
    return message("gate.how_to_answer", waits=waits, view=view, verdict=verdict)


def _write(reports: api.RunReports, paths: list[str]) -> bool:
    """Whether all were written. One that fails doesn't stop the others."""
    failures = []
    for path in paths:
        try:
            with in_language_of_files():
                reports.write(path)
        except OSError as error:
            failures.append(message("command.cannot_write_report", path=path, cause=system_cause(error)))
    report_errors(failures)
    return not failures


def _record_lines(result: Run) -> list[Message]:
    return [message("command.record", path=result.record)] if result.record else []
