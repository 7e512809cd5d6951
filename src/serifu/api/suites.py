"""Works on suites themselves, with no reply graded."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from serifu.messages import message
from serifu.problems import Problem, SuiteError, in_file_order, refusal
from serifu.suites.collection import load_all
from serifu.suites.discovery import DEFAULT_SUITE
from serifu.suites.read.formats import YAML, extension_of

if TYPE_CHECKING:
    from serifu.authoring.importers.draft import Draft
    from serifu.authoring.starters import Starter


def lint(
    paths: Sequence[str], *, encoding: str | None = None, columns: Mapping[str, str] | None = None
) -> list[Problem]:
    """Raises `SuiteError` if a suite has defects."""
    from serifu.suites.lint import lint as lint_suite

    loaded = load_all(paths or [DEFAULT_SUITE], encoding=encoding, columns=columns)
    problems = [problem for each in loaded for problem in each.problems]
    if problems:
        raise SuiteError(*in_file_order(problems))
    return [finding for each in loaded if each.suite for finding in lint_suite(each.suite)]


def convert(kind: str, file: str, output: str, *, encoding: str | None = None, **choice: str | None) -> "Draft":
    """Writes the suite, and never over a file. Where a record has several suites or pairs, `choice` names one."""
    from serifu.files import write_file
    from serifu.suites.write.yaml_writer import to_yaml

    if extension_of(output) not in YAML:
        raise refusal(message("command.import_extension"), output)
    if kind == "record":
        from serifu.authoring.importers.record import convert_record

        return convert_record(file, output, **choice)
    if any(choice.values()):
        raise refusal(message("import_record.only_for_records"))
    draft: Draft = import_module(f"serifu.authoring.importers.{kind}").convert(file, encoding)
    write_file(output, to_yaml(draft.suite()).encode())
    return draft


def write_starter(template: str | None, path: str) -> "Starter":
    from serifu.authoring import starters

    return starters.write_starter(template, path)


def schema(kind: str) -> object:
    """The JSON Schema of something that people write or that serifu does."""
    from serifu.records.format import Line
    from serifu.records.review_lines import ReviewLine
    from serifu.reports.comparison.data import ComparisonReport
    from serifu.reports.json import Report
    from serifu.suites.write.schema import character_schema, schema_of, suite_schema

    written = {"report": Report, "comparison": ComparisonReport, "record": Line, "reviews": ReviewLine}
    if kind in written:
        return schema_of(written[kind], f"serifu {kind}")
    return character_schema() if kind == "character" else suite_schema()
