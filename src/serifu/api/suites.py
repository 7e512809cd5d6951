"""Works on suites themselves, with no reply graded."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from serifu.problems import Problem, SuiteError, in_file_order
from serifu.suites.collection import load_all

if TYPE_CHECKING:
    from serifu.authoring.importers.draft import Draft


def lint(paths: Iterable[str], *, encoding: str | None = None) -> list[Problem]:
    """Raises `SuiteError` if a suite has defects."""
    from serifu.suites.lint import lint as lint_suite

    loaded = load_all(paths, encoding=encoding)
    problems = [problem for each in loaded for problem in each.problems]
    if problems:
        raise SuiteError(*in_file_order(problems))
    return [finding for each in loaded if each.suite for finding in lint_suite(each.suite)]


def convert(kind: str, file: str, output: str, *, encoding: str | None = None) -> "Draft":
    """Writes the suite, and never over a file."""
    from serifu.files import write_file
    from serifu.suites.write.yaml_writer import to_yaml

    draft: Draft = import_module(f"serifu.authoring.importers.{kind}").convert(file, encoding)
    write_file(output, to_yaml(draft.suite()).encode())
    return draft
