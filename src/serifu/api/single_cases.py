"""A suite's cases one at a time, as a test runner takes them."""

import time
from collections.abc import Iterator

from serifu.engine.offline import check_recorded
from serifu.engine.pairs import Pairing
from serifu.engine.plan import Entry, Plan, entries_of
from serifu.engine.preflight import vet
from serifu.model.pairs import pair_label
from serifu.model.run import Run
from serifu.model.suite import Suite
from serifu.records.format import Options


class SingleCase:
    def __init__(self, entry: Entry, next_calls: dict[str | None, float], *, live: bool) -> None:
        self._entry = entry
        self._next_calls = next_calls
        self._live = live
        self.case = entry.case
        self.suite = entry.suite
        self.at = entry.at
        self.name = entry.case.id + pair_label(entry.suite.target_name, entry.suite.character_name)

    @property
    def needs_bot(self) -> bool:
        """Whether it was written for a live run, and has nothing to grade without one."""
        has_bot = self.suite.settings.target or self.suite.targets
        return bool(has_bot) and all(turn.reply is None and not turn.tool_calls for turn in self.case.as_turns())

    def run(self, *, strict: bool) -> Run:
        plan = Plan([self.suite], [self._entry], Options(strict=strict, no_judge=not self._live), positions=[0])
        if not self._live:
            return check_recorded(vet(plan, "recorded"), evidence=True)
        from serifu.engine.session import Session, Setup

        target = self.suite.settings.target
        session = Session(vet(plan, "live" if target else "recorded"), Setup(live=target is not None))
        # Each case has a session of its own, so the pace between cases is kept here.
        time.sleep(max(0, self._next_calls.get(self.suite.target_name, 0) - time.monotonic()))
        run = session.run()
        if target and target.requests_per_minute:
            self._next_calls[self.suite.target_name] = time.monotonic() + 60 / target.requests_per_minute
        return run


def single_cases(suite: Suite, *, live: bool) -> Iterator[SingleCase]:
    """With `live`, each calls the suite's bot and its judge."""
    pairing = Pairing([suite], Options())
    next_calls: dict[str | None, float] = {}
    pairs = pairing.live() if live else pairing.recorded()
    for pair in pairs:
        for entry in entries_of(pair):
            yield SingleCase(entry, next_calls, live=live)
