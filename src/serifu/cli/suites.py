"""lint, import, init and schema: the commands about suites themselves."""

import os
from argparse import Namespace
from importlib import import_module, resources

import msgspec

from serifu.cli.console import emit, say, warn, write_file
from serifu.problems import SuiteError, counted, in_file_order, refusal
from serifu.suites.discovery import DEFAULT_SUITE
from serifu.suites.readers import SUITE_EXTENSIONS, extension_of

_YAML = (".yaml", ".yml")


def lint(arguments: Namespace) -> int:
    from serifu.reports.github import annotation
    from serifu.suites.collection import load_all
    from serifu.suites.lint import lint as lint_suite

    loaded = load_all(arguments.paths or [DEFAULT_SUITE])
    if problems := [problem for each in loaded for problem in each.problems]:
        raise SuiteError(*in_file_order(problems))
    findings = [finding for each in loaded if each.suite for finding in lint_suite(each.suite)]
    if arguments.format == "github":
        emit(annotation("warning", each.message, each.case or "lint", each.at) for each in findings)
    else:
        say(*findings)
    say(f"summary: {counted(len(findings), 'finding')}")
    return 1 if findings else 0


def convert(arguments: Namespace) -> int:
    from serifu.suites.yaml_writer import to_yaml

    if extension_of(arguments.output) not in _YAML:
        raise refusal("the suite is written as YAML; give it a .yaml name", arguments.output)
    draft = import_module(f"serifu.suites.importers.{arguments.kind}").convert(arguments.file)
    write_file(arguments.output, to_yaml(draft.suite()).encode())
    left_out = in_file_order(draft.left_out)
    warn(*(f"NOT IMPORTED: {each}" for each in left_out), *(f"WARNING: {each}" for each in draft.warnings))
    rest = f"; {len(left_out)} not imported" if left_out else ""
    say(f"wrote {counted(len(draft.cases), 'case')} to {arguments.output}{rest}")
    return 0


def init(arguments: Namespace) -> int:
    path = arguments.path
    if extension_of(path) in SUITE_EXTENSIONS and extension_of(path) not in _YAML:
        raise refusal(
            "the starter suite is YAML; for a table, head its columns id, input, reply and must_include", path
        )
    if extension_of(path) not in _YAML:
        path = os.path.normpath(os.path.join(path, DEFAULT_SUITE))
    write_file(path, resources.files("serifu.suites").joinpath("starter.yaml").read_bytes())
    say(f"wrote {path}; try `serifu check{'' if path == DEFAULT_SUITE else f' {path}'}`")
    return 0


def schema(arguments: Namespace) -> int:
    from serifu.model.results import Review
    from serifu.records.format import Line
    from serifu.reports.comparison import ComparisonReport
    from serifu.reports.json import Report
    from serifu.suites.schema import character_schema, schema_of, suite_schema

    written = {"report": Report, "comparison": ComparisonReport, "record": Line, "reviews": Review}
    if arguments.kind in written:
        result = schema_of(written[arguments.kind], f"serifu {arguments.kind}")
    else:
        result = suite_schema() if arguments.kind == "suite" else character_schema()
    emit([msgspec.json.format(msgspec.json.encode(result).decode()) + "\n"], utf8=True)
    return 0
