"""Collects suites as pytest tests. pytest loads this in every project, so it imports nothing until it finds a suite."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from serifu.api.single_cases import SingleCase
    from serifu.problems import SuiteError


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("serifu")
    group.addoption("--serifu-live", action="store_true", help="call the suites' bots and judges")
    group.addoption("--serifu-strict", action="store_true", help="grade suites as `serifu check --strict` does")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if "scenarios." not in file_path.name.lower():
        return None
    from serifu.api.single_cases import looks_like_suite

    return _SuiteFile.from_parent(parent, path=file_path) if looks_like_suite(str(file_path)) else None


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """A table that a suite names in `cases` is part of that suite, and no suite of its own."""
    suites = {id(item.single.suite): item.single.suite for item in items if isinstance(item, _Case)}
    parts = {Path(file).resolve() for suite in suites.values() for file in suite.case_files}
    if parts:
        items[:] = [item for item in items if not (isinstance(item, _Case) and item.path.resolve() in parts)]


def _defects(error: "SuiteError") -> str:
    return "\n".join(f"CONFIG ERROR: {problem}" for problem in error.problems)


class _SuiteFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from serifu.api import load
        from serifu.api.single_cases import single_cases
        from serifu.problems import SuiteError

        try:
            suite = load(self.path)
        except SuiteError as error:
            raise self.CollectError(_defects(error)) from None
        is_live = self.config.getoption("serifu_live")
        if is_live and (suite.settings.target or suite.targets):
            suite = suite.for_other_replies()
        for warning in suite.warnings:
            self.warn(UserWarning(str(warning)))
        for single in single_cases(suite, live=is_live):
            yield _Case.from_parent(self, name=single.name, single=single)


class _Case(pytest.Item):
    def __init__(self, *, single: "SingleCase", **rest: Any) -> None:
        super().__init__(**rest)
        self.single = single
        self.extra_keyword_matches.update(single.case.tags)
        self.keywords.update(dict.fromkeys(single.case.tags, True))
        if single.case.skip:
            self.add_marker(pytest.mark.skip(reason=single.case.skip))

    def runtest(self) -> None:
        from serifu.problems import SuiteError

        try:
            ending = self.single.test(strict=self.config.getoption("serifu_strict"))
        except SuiteError as error:
            raise pytest.fail.Exception(_defects(error), pytrace=False) from None
        for warning in ending.warnings:
            warnings.warn(warning, stacklevel=1)
        if ending.kind == "fail":
            pytest.fail(ending.why, pytrace=False)
        if ending.kind == "skip":
            pytest.skip(ending.why)

    def reportinfo(self) -> tuple[Path, int, str]:
        return Path(self.single.at.file), self.single.at.line - 1, self.name
