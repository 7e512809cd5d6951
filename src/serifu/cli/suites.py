"""lint, import and schema: the commands about suites themselves."""

from argparse import Namespace

import msgspec

from serifu import api
from serifu.cli.console import emit, report_warnings, say, warn
from serifu.messages import message
from serifu.problems import in_file_order, refusal
from serifu.suites.discovery import DEFAULT_SUITE
from serifu.suites.read.formats import extension_of

_YAML = (".yaml", ".yml")


def lint(arguments: Namespace) -> int:
    from serifu.reports.github import annotation

    findings = api.lint(arguments.paths or [DEFAULT_SUITE], encoding=arguments.encoding)
    if arguments.format == "github":
        emit(annotation("warning", each.message, each.case or "lint", each.at) for each in findings)
    else:
        say(*findings)
    say(message("command.lint_summary", count=len(findings)))
    return 1 if findings else 0


def convert(arguments: Namespace) -> int:
    if extension_of(arguments.output) not in _YAML:
        raise refusal(message("command.import_extension"), arguments.output)
    choice = {"suite": arguments.suite, "target": arguments.target, "character": arguments.character}
    if arguments.kind == "record":
        from serifu.authoring.importers.record import convert_record

        draft = convert_record(arguments.file, arguments.output, **choice)
    elif any(choice.values()):
        raise refusal(message("import_record.only_for_records"))
    else:
        draft = api.convert(arguments.kind, arguments.file, arguments.output, encoding=arguments.encoding)
    left_out = in_file_order(draft.left_out)
    warn(*(message("command.not_imported", what=each.with_place) for each in left_out))
    report_warnings(draft.warnings)
    if left_out:
        say(message("command.imported_some", count=len(draft.cases), path=arguments.output, left_out=len(left_out)))
    else:
        say(message("command.imported", count=len(draft.cases), path=arguments.output))
    return 0


def schema(arguments: Namespace) -> int:
    from serifu.records.format import Line
    from serifu.records.review_lines import ReviewLine
    from serifu.reports.comparison import ComparisonReport
    from serifu.reports.json import Report
    from serifu.suites.write.schema import character_schema, schema_of, suite_schema

    written = {"report": Report, "comparison": ComparisonReport, "record": Line, "reviews": ReviewLine}
    if arguments.kind in written:
        result = schema_of(written[arguments.kind], f"serifu {arguments.kind}")
    elif arguments.kind == "character":
        result = character_schema()
    else:
        result = suite_schema()
    emit([msgspec.json.format(msgspec.json.encode(result).decode()) + "\n"], utf8=True)
    return 0
