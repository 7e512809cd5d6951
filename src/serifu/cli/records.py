"""compare and redact."""

import os
from argparse import Namespace
from contextlib import chdir

from serifu import api
from serifu.cli.console import emit, report_errors, say, style_of_output
from serifu.cli.report_files import in_language_of_files, vet_reports
from serifu.files import same_file, write_file
from serifu.messages import message
from serifu.problems import counted, refusal
from serifu.records.archive import Archive
from serifu.reports import comparison, registry
from serifu.reports.earlier import is_earlier_report
from serifu.suites.discovery import REVIEWS_SUFFIX, is_record
from serifu.suites.read.formats import SUITE_EXTENSIONS, extension_of
from serifu.suites.read.source import read_text

_CANNOT_DETECT = (
    "not detected: names, birth dates, account and member numbers, addresses outside Japan, "
    "and whatever identifies someone by context; list them with --also, and read the copy before you publish it"
)


def compare(arguments: Namespace) -> int:
    for path in arguments.report:
        if registry.BY_EXTENSION.get(extension_of(path)) not in comparison.FORMATS:
            raise refusal(message("command.comparison_extension"), path)
    vet_reports(arguments.report, [arguments.base, arguments.new])
    with chdir(os.curdir):  # Regrading runs the user's checks, which may change the working folder.
        result = api.compare(arguments.base, arguments.new)
    emit(comparison.render(result, arguments.format, style_of_output()), utf8=arguments.format != "text")
    report_errors(result.faults)
    for path in arguments.report:
        with in_language_of_files():
            content = "".join(comparison.render(result, registry.format_for(path)))
        write_file(path, content.encode(errors="backslashreplace"), replaces=is_earlier_report)
    return result.exit_code


def redact(arguments: Namespace) -> int:
    from serifu.engine.redaction import REDACTED, redact_record, redact_suite

    source, output = arguments.file, arguments.output
    terms = [line for file in arguments.also for line in read_text(file).splitlines()]
    originals = [source, *arguments.also]
    if is_record(source):
        archive = Archive.of([source])
        originals += archive.sources()
        result = redact_record(archive, terms)
    else:
        suite = api.load(source)
        originals += suite.named_files
        if output and extension_of(output) not in SUITE_EXTENSIONS:
            raise refusal(f"the extension chooses the copy's format; use one of {', '.join(SUITE_EXTENSIONS)}", output)
        result = redact_suite(suite, terms, extension_of(output or source))
    if output and any(same_file(output, original) for original in originals):
        raise refusal("the original is never changed; choose another name for the copy", output)
    if output and output.lower().endswith(REVIEWS_SUFFIX):
        raise refusal("this name is for people's verdicts; choose another for the copy", output)
    if output and is_record(output) and not all(REDACTED in each.path for each in api.report(output).suites):
        raise refusal("this is a run record, and those are never overwritten; choose another name", output)
    if output:
        write_file(output, result.content, replaces=lambda _: True)
    say(*(f"{each.placeholder}: {each.masked}, in {counted(each.places, 'place')}" for each in result.replaced))
    say(*(f"verdict: {change}" for change in result.changes))
    fate = f"replaced in {output}" if output else "found"
    say(_CANNOT_DETECT, f"summary: {counted(len(result.replaced), 'value')} {fate}")
    return 1 if result.replaced and not output else 0
