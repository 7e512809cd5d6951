"""compare: what changed between two runs."""

from argparse import Namespace

from serifu import api
from serifu.cli.console import emit, in_language_of_files, report_errors, style_of_output, warn
from serifu.messages import message
from serifu.problems import typed


def compare(arguments: Namespace) -> int:
    api.vet_comparison_reports(arguments.report, [arguments.base, arguments.new, arguments.judge])
    with api.from_command_line():
        result = api.compare(
            arguments.base, arguments.new, target=arguments.target, character=arguments.character, judge=arguments.judge
        )
    reports = api.ComparisonReports(result)
    emit(reports.render(arguments.format, style_of_output()), utf8=arguments.format != "text")
    report_errors(reports.masked.causes)
    for path in arguments.report:
        with in_language_of_files():
            reports.write(path)
    if result.exit_code == 4:
        warn(message("comparison_report.undecided", count=result.to_review, record=typed(result.new)))
    return result.exit_code
