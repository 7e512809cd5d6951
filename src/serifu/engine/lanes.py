"""Shares the conversations that may run at once among the targets, so that a slow one holds up no other."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from serifu.dialogue.stopping import Stop
from serifu.engine.plan import Job


class _Lane:
    def __init__(self) -> None:
        self.waiting: deque[Job] = deque()
        self.under_way = 0


class Lanes:
    """Each job comes with the `Stop` of its target, which also tells the targets apart."""

    def __init__(self, jobs: Iterable[tuple[Stop, Job]]) -> None:
        self._lanes: dict[Stop, _Lane] = {}
        for stop, job in jobs:
            if stop not in self._lanes:
                self._lanes[stop] = _Lane()
            self._lanes[stop].waiting.append(job)

    @contextmanager
    def next_job(self) -> Iterator[Job | None]:
        """From the target that has the fewest under way, or None when nothing is left."""
        open_lanes = [lane for stop, lane in self._lanes.items() if lane.waiting and not (stop.cause or stop.closing)]
        if not open_lanes:
            yield None
            return
        lane = min(open_lanes, key=lambda lane: lane.under_way)
        lane.under_way += 1
        try:
            yield lane.waiting.popleft()
        finally:
            lane.under_way -= 1
