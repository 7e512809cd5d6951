"""lint, import and schema: the commands about suites themselves."""

from argparse import Namespace
from importlib import import_module

import msgspec

from serifu.cli.console import emit, report_warnings, say, warn
from serifu.files import write_file
from serifu.messages import message
from serifu.problems import SuiteError, in_file_order, refusal
from serifu.suites.discovery import DEFAULT_SUITE
from serifu.suites.read.formats import extension_of

_YAML = (".yaml", ".yml")


def lint(arguments: Namespace) -> int:
    from serifu.reports.github import annotation
    from serifu.suites.collection import load_all
    from serifu.suites.lint import lint as lint_suite

    loaded = load_all(arguments.paths or [DEFAULT_SUITE])
    problems = [problem for each in loaded for problem in each.problems]
    if problems:
        raise SuiteError(*in_file_order(problems))
    findings = [finding for each in loaded if each.suite for finding in lint_suite(each.suite)]
    if arguments.format == "github":
        emit(annotation("warning", each.message, each.case or "lint", each.at) for each in findings)
    else:
        say(*findings)
    say(message("command.lint_summary", count=len(findings)))
    return 1 if findings else 0


def convert(arguments: Namespace) -> int:
    from serifu.suites.write.yaml_writer import to_yaml

    if extension_of(arguments.output) not in _YAML:
        raise refusal(message("command.import_extension"), arguments.output)
    draft = import_module(f"serifu.suites.importers.{arguments.kind}").convert(arguments.file)
    write_file(arguments.output, to_yaml(draft.suite()).encode())
    left_out = in_file_order(draft.left_out)
    warn(*(message("command.not_imported", what=each.with_place) for each in left_out))
    report_warnings(draft.warnings)
    if left_out:
        say(message("command.imported_some", count=len(draft.cases), path=arguments.output, left_out=len(left_out)))
    else:
        say(message("command.imported", count=len(draft.cases), path=arguments.output))
    return 0


def schema(arguments: Namespace) -> int:
    from serifu.model.results import Review
    from serifu.records.format import Line
    from serifu.reports.comparison import ComparisonReport
    from serifu.reports.json import Report
    from serifu.suites.write.schema import character_schema, schema_of, suite_schema

    written = {"report": Report, "comparison": ComparisonReport, "record": Line, "reviews": Review}
    if arguments.kind in written:
        result = schema_of(written[arguments.kind], f"serifu {arguments.kind}")
    elif arguments.kind == "character":
        result = character_schema()
    else:
        result = suite_schema()
    emit([msgspec.json.format(msgspec.json.encode(result).decode()) + "\n"], utf8=True)
    return 0
