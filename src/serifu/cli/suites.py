"""lint, import and schema: the commands about suites themselves."""

from argparse import Namespace

import msgspec

from serifu import api
from serifu.cli.console import emit, report_warnings, say, warn
from serifu.messages import message
from serifu.problems import in_file_order


def lint(arguments: Namespace) -> int:
    findings = api.lint(arguments.paths, encoding=arguments.encoding, columns=dict(arguments.column))
    if arguments.format == "github":
        emit(api.annotations("warning", findings, "lint"))
    else:
        say(*findings)
    say(message("command.lint_summary", count=len(findings)))
    return 1 if findings else 0


def convert(arguments: Namespace) -> int:
    choice = {"suite": arguments.suite, "target": arguments.target, "character": arguments.character}
    draft = api.convert(arguments.kind, arguments.file, arguments.output, encoding=arguments.encoding, **choice)
    left_out = in_file_order(draft.left_out)
    warn(*(message("command.not_imported", what=each.with_place) for each in left_out))
    report_warnings(draft.warnings)
    if left_out:
        say(message("command.imported_some", count=len(draft.cases), path=arguments.output, left_out=len(left_out)))
    else:
        say(message("command.imported", count=len(draft.cases), path=arguments.output))
    say(*draft.remarks)
    return 0


def schema(arguments: Namespace) -> int:
    emit([msgspec.json.format(msgspec.json.encode(api.schema(arguments.kind)).decode()) + "\n"], utf8=True)
    return 0
