"""Ends a run early, or one target's part of it."""

import asyncio
from contextlib import suppress

from serifu.messages import Message


class Stop:
    """Says why no further call is made. Stopping the whole run stops each of its parts too."""

    def __init__(self) -> None:
        self.cause: Message | None = None
        self.closing: Message | None = None
        """Why only those calls are still made without which paid ones would be wasted."""
        self._event = asyncio.Event()
        self._parts: list[Stop] = []

    def part(self) -> "Stop":
        self._parts.append(Stop())
        return self._parts[-1]

    def now(self, cause: Message) -> None:
        self.cause = self.cause or cause
        self._event.set()
        for part in self._parts:
            part.now(cause)

    def soon(self, cause: Message) -> None:
        self.closing = self.closing or cause
        for part in self._parts:
            part.soon(cause)

    def causes(self) -> list[Message]:
        """Those of the parts and of the whole, each once."""
        found = (cause for stop in (*self._parts, self) for cause in (stop.closing, stop.cause))
        return list(dict.fromkeys(cause for cause in found if cause))

    async def sleep(self, seconds: float) -> None:
        """Sleeps, unless the stop comes first."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._event.wait(), seconds)
