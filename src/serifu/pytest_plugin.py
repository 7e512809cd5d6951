"""Collects suites as pytest tests. pytest loads this in every project, so it imports nothing until it finds a suite."""

import time
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from serifu.engine.plan import Entry
    from serifu.model.run import Run
    from serifu.problems import SuiteError


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("serifu")
    group.addoption("--serifu-live", action="store_true", help="call the suites' bots and judges")
    group.addoption("--serifu-strict", action="store_true", help="grade suites as `serifu check --strict` does")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if "scenarios." not in file_path.name.lower():
        return None
    from serifu.suites.discovery import looks_like_suite

    return _SuiteFile.from_parent(parent, path=file_path) if looks_like_suite(str(file_path)) else None


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """A table that a suite names in `cases` is part of that suite, and no suite of its own."""
    files = {item.entry.suite.cases_file for item in items if isinstance(item, _Case)} - {""}
    if parts := {Path(file).resolve() for file in files}:
        items[:] = [item for item in items if not (isinstance(item, _Case) and item.path.resolve() in parts)]


def _defects(error: "SuiteError") -> str:
    return "\n".join(f"CONFIG ERROR: {problem}" for problem in error.problems)


class _SuiteFile(pytest.File):
    next_call = 0.0

    def collect(self) -> Iterator[pytest.Item]:
        from serifu.api import load
        from serifu.engine.plan import entries_of
        from serifu.problems import SuiteError

        try:
            suite = load(self.path)
        except SuiteError as error:
            raise self.CollectError(_defects(error)) from None
        for warning in suite.warnings:
            self.warn(UserWarning(str(warning)))
        for entry in entries_of(suite):
            yield _Case.from_parent(self, name=entry.case.id, entry=entry)


class _Case(pytest.Item):
    def __init__(self, *, entry: "Entry", **rest: Any) -> None:
        super().__init__(**rest)
        self.entry = entry
        self.extra_keyword_matches.update(entry.case.tags)
        self.keywords.update(dict.fromkeys(entry.case.tags, True))
        if entry.case.skip:
            self.add_marker(pytest.mark.skip(reason=entry.case.skip))

    def runtest(self) -> None:
        from serifu.problems import SuiteError, printable
        from serifu.reports.masking import shown
        from serifu.reports.text import failure_text
        from serifu.reports.wording import detail_lines, findings, warnings_of

        try:
            run = self._run()
        except SuiteError as error:
            raise pytest.fail.Exception(_defects(error), pytrace=False) from None
        (result,) = shown(run)
        for warning in (*run.warnings, *warnings_of(result)):
            warnings.warn(str(warning), stacklevel=1)
        if run.exit_code:
            pytest.fail(failure_text(result), pytrace=False)
        if result.status == "REVIEW":
            unasked = self.entry.suite.settings.judge and not self.config.getoption("serifu_live")
            judge = " (--serifu-live asks the judge)" if unasked else ""
            pytest.skip(
                printable(f"{result.id} waits for a person: {'; '.join(detail_lines(findings(result)))}{judge}")
            )

    def _run(self) -> "Run":
        from serifu.engine.offline import check_recorded
        from serifu.engine.plan import Plan
        from serifu.engine.preflight import vet
        from serifu.records.format import Options

        live, suite = self.config.getoption("serifu_live"), self.entry.suite
        options = Options(strict=self.config.getoption("serifu_strict"), no_judge=not live)
        plan, target = Plan([suite], [self.entry], options, positions=[0]), suite.settings.target
        if not live:
            if target and all(turn.reply is None and not turn.tool_calls for turn in self.entry.case.as_turns()):
                pytest.skip("no recorded reply; use --serifu-live to ask the bot")
            return check_recorded(vet(plan, "recorded"), evidence=True)
        from serifu.engine.session import Session

        # Each test has a session of its own, so the pace between tests is kept here.
        file = self.getparent(_SuiteFile)
        assert file
        time.sleep(max(0, file.next_call - time.monotonic()))
        session = Session(vet(plan, "live" if target else "recorded"), "run" if target else "check", None, None)
        run = session.run(1, None)
        if target and target.requests_per_minute:
            file.next_call = time.monotonic() + 60 / target.requests_per_minute
        return run

    def reportinfo(self) -> tuple[Path, int, str]:
        at = self.entry.at
        return Path(at.file), at.line - 1, self.name
