"""compare: what changed between two runs."""

from argparse import Namespace

from serifu import api
from serifu.cli.console import emit, in_language_of_files, report_errors, style_of_output


def compare(arguments: Namespace) -> int:
    api.vet_comparison_reports(arguments.report, [arguments.base, arguments.new])
    result = api.compare(arguments.base, arguments.new, target=arguments.target, character=arguments.character)
    reports = api.ComparisonReports(result)
    emit(reports.render(arguments.format, style_of_output()), utf8=arguments.format != "text")
    report_errors(reports.masked.causes)
    for path in arguments.report:
        with in_language_of_files():
            reports.write(path)
    return result.exit_code
