"""baseline: writes the failures of a run down as known ones."""

from argparse import Namespace

from serifu import api
from serifu.cli.console import report_warnings, say
from serifu.messages import message
from serifu.problems import Problem


def baseline(arguments: Namespace) -> int:
    run, count = api.write_baseline(arguments.records, arguments.output)
    report_warnings(map(Problem, run.causes))
    if run.summary.errors:
        report_warnings([Problem(message("baseline.errors_left_out", count=run.summary.errors))])
    say(message("baseline.written", count=count, cases=run.summary.failed, path=arguments.output))
    return 0
