"""A suite's cases one at a time, as a test runner takes them. No gate applies to one case."""

import time
from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from serifu.api.reporting import RunReports
from serifu.engine.pairs import Pairing
from serifu.engine.pipeline import carry_out
from serifu.engine.plan import Entry, Plan, entries_of
from serifu.engine.preflight import vet
from serifu.engine.replies import Replies
from serifu.engine.setup import Setup
from serifu.messages import message
from serifu.model.gate import DEFAULT_GATE
from serifu.model.pairs import pair_label
from serifu.model.run import Run
from serifu.model.suite import Suite, is_draft
from serifu.problems import printable
from serifu.records.format import Options
from serifu.suites.discovery import looks_like_suite as looks_like_suite


class Ending(NamedTuple):
    """How a test ends, and why."""

    kind: Literal["pass", "fail", "skip"]
    why: str = ""
    warnings: tuple[str, ...] = ()


class SingleCase:
    def __init__(self, entry: Entry, next_calls: dict[str | None, float], *, live: bool) -> None:
        self._entry = entry
        self._next_calls = next_calls
        self._live = live
        self.case = entry.case
        self.suite = entry.suite
        self.at = entry.at
        self.name = entry.case.id + pair_label(entry.suite.target_name, entry.suite.character_name)

    def test(self, *, strict: bool) -> Ending:
        """Raises `SuiteError` if the case lacks what it needs."""
        if self._needs_bot and not self._live:
            return Ending("skip", str(message("planning.needs_bot")))
        run = self._run(strict=strict)
        reports = RunReports(run)
        warnings = tuple(map(str, reports.warnings()))
        if not run.exit_code:
            return Ending("pass", warnings=warnings)
        if run.exit_code != 4:
            return Ending("fail", reports.failure_text(), warnings)
        if (self.suite.settings.gate or DEFAULT_GATE).lets_questions_wait:
            return Ending("skip", self._waiting("; ".join(reports.details())), warnings)
        # A draft waits for its tag to be removed, as its own line says. No answer would pass it.
        if is_draft(self.case.tags):
            return Ending("fail", reports.failure_text(), warnings)
        return Ending("fail", f"{reports.failure_text()}\n{message('gate.case_waits')}", warnings)

    def _waiting(self, questions: str) -> str:
        if self.suite.settings.judge and not self._live:
            return printable(str(message("planning.waits_for_judge", case=self.case.id, questions=questions)))
        return printable(str(message("planning.waits_for_person", case=self.case.id, questions=questions)))

    @property
    def _needs_bot(self) -> bool:
        """Whether it was written for a live run, and has nothing to grade without one."""
        has_bot = self.suite.settings.target or self.suite.targets
        return bool(has_bot) and all(turn.reply is None and not turn.tool_calls for turn in self.case.as_turns())

    def _run(self, *, strict: bool) -> Run:
        suite = replace(self.suite, settings=replace(self.suite.settings, gate=None))
        target = suite.settings.target if self._live else None
        replies = Replies()
        if target:
            from serifu.engine.live import LiveReplies

            replies = LiveReplies(None)
        options = Options(strict=strict, no_judge=not self._live)
        plan = vet(Plan([suite], [replace(self._entry, suite=suite)], options), replies)
        # Each case is a run of its own, so the pace between cases is kept here.
        time.sleep(max(0, self._next_calls.get(suite.target_name, 0) - time.monotonic()))
        run = carry_out(plan, replies, Setup())
        if target and target.requests_per_minute:
            self._next_calls[suite.target_name] = time.monotonic() + 60 / target.requests_per_minute
        return run


def single_cases(suite: Suite, *, live: bool) -> Iterator[SingleCase]:
    """With `live`, each calls the suite's bot and its judge."""
    pairing = Pairing([suite], Options())
    next_calls: dict[str | None, float] = {}
    pairs = pairing.live() if live else pairing.recorded()
    for pair in pairs:
        for entry in entries_of(pair):
            yield SingleCase(entry, next_calls, live=live)
