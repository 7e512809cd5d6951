"""check, run and report: the commands that end in a Run."""

import gc
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from typing import Any

from serifu import api
from serifu.cli.console import emit, is_terminal, refuse_overwriting, sources_at_risk, style_of_output, warn
from serifu.cli.progress import Tracker
from serifu.model.run import Run
from serifu.reports import registry, text
from serifu.reports.masking import masked_result
from serifu.reports.wording import closing_lines, totals, warnings_of


def _shared(arguments: Namespace) -> dict[str, Any]:
    _vet_reports(arguments, *arguments.paths, arguments.record, arguments.failed)
    names = ("only", "failed", "shard", "match", "strict", "no_judge", "record")
    renamed = {"suites": arguments.paths or None, "tags": arguments.tag}
    return {name: getattr(arguments, name) for name in names} | renamed


def _in_detail(arguments: Namespace) -> bool:
    return arguments.verbose or is_terminal(sys.stdout)


def check(arguments: Namespace) -> int:
    evidence = _in_detail(arguments) or arguments.format != "text" or bool(arguments.report)
    if arguments.record or arguments.replies:
        gc.set_threshold(20_000)
    with Tracker(quiet=arguments.quiet, resumable=False) as tracker, redirect_stdout(sys.stderr):
        result = api.check(**_shared(arguments), replies=arguments.replies, evidence=evidence, progress=tracker.update)
    return _present(result, arguments, is_new=True)


def run(arguments: Namespace) -> int:
    own = {name: getattr(arguments, name) for name in ("target", "repeat", "concurrency", "resume", "cluster")}
    _vet_reports(arguments, arguments.target)
    # Whatever a Python bot prints must not end up in the report.
    with Tracker(quiet=arguments.quiet, resumable=True) as tracker, redirect_stdout(sys.stderr):
        result = api.run(**_shared(arguments), **own, progress=tracker.update)
    return _present(result, arguments, is_new=True)


def report(arguments: Namespace) -> int:
    _vet_reports(arguments, *arguments.records, *sources_at_risk(arguments.records, arguments.report))
    return _present(api.report(*arguments.records, strict=arguments.strict), arguments, is_new=False)


def _vet_reports(arguments: Namespace, *inputs: str | None) -> None:
    """Before the run, so that a typo here costs no calls."""
    for path in arguments.report:
        registry.format_for(path)
        refuse_overwriting(path, inputs)


def _present(result: Run, arguments: Namespace, *, is_new: bool) -> int:
    found = (
        each
        for case in result.results
        if case.attempts and warnings_of(case)
        for each in warnings_of(masked_result(case))
    )
    warn(*(f"WARNING: {warning}" for warning in (*result.warnings, *found)))
    if arguments.format == "text":
        emit(text.render(result, quiet=arguments.quiet, style=style_of_output() if _in_detail(arguments) else None))
    else:
        emit(registry.render(result, arguments.format), utf8=True)
    if result.started and not arguments.quiet:
        warn(*closing_lines(totals(result)))
    warn(*(f"ERROR: {fault}" for fault in result.faults))
    if is_new and result.record:
        warn(f"record: {result.record}")
    _vet_reports(arguments, *(file for suite in result.suites for file in suite.files))
    code = result.exit_code
    for path in arguments.report:
        try:
            registry.write(result, path)
        except OSError as error:
            warn(f"ERROR: cannot write the report {path}: {error.strerror}")
            code = 3
    return code
