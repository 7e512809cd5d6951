"""compare: what changed between two runs."""

import os
from argparse import Namespace
from contextlib import chdir

from serifu import api
from serifu.cli.console import emit, report_errors, style_of_output
from serifu.cli.report_files import in_language_of_files, vet_reports
from serifu.files import write_file
from serifu.messages import message
from serifu.problems import refusal
from serifu.reports import comparison, registry
from serifu.reports.earlier import is_earlier_report
from serifu.reports.masking import masked_comparison
from serifu.suites.read.formats import extension_of


def compare(arguments: Namespace) -> int:
    for path in arguments.report:
        if registry.BY_EXTENSION.get(extension_of(path)) not in comparison.FORMATS:
            raise refusal(message("command.comparison_extension"), path)
    vet_reports(arguments.report, [arguments.base, arguments.new])
    with chdir(os.curdir):  # Regrading runs the user's checks, which may change the working folder.
        result = api.compare(arguments.base, arguments.new, target=arguments.target, character=arguments.character)
    result = masked_comparison(result, (api.report(arguments.base), api.report(arguments.new)))
    emit(comparison.render(result, arguments.format, style_of_output()), utf8=arguments.format != "text")
    report_errors(result.causes)
    for path in arguments.report:
        with in_language_of_files():
            content = "".join(comparison.render(result, registry.format_for(path)))
        write_file(path, content.encode(errors="backslashreplace"), replaces=is_earlier_report)
    return result.exit_code
