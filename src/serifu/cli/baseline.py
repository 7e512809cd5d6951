"""baseline: writes the failures of a run down as known ones."""

from argparse import Namespace

from serifu import api
from serifu.analysis.baseline import failures_of
from serifu.analysis.baseline_file import encode_baseline, is_baseline
from serifu.cli.console import report_warnings, say
from serifu.files import write_file
from serifu.messages import message
from serifu.problems import Problem, refusal
from serifu.suites.discovery import looks_like_suite


def baseline(arguments: Namespace) -> int:
    if looks_like_suite(arguments.output):
        raise refusal(message("baseline.named_like_a_suite"), arguments.output)
    run = api.report(*arguments.records)
    failures = failures_of(run.results)
    write_file(arguments.output, encode_baseline(failures), replaces=is_baseline)
    report_warnings(map(Problem, run.causes))
    if run.summary.errors:
        report_warnings([Problem(message("baseline.errors_left_out", count=run.summary.errors))])
    say(message("baseline.written", count=len(failures), cases=run.summary.failed, path=arguments.output))
    return 0
