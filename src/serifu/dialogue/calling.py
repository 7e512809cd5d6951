"""Calls one bot within its limits: pacing, retries, and giving up on a server that is down."""

import asyncio
import random
import time
import uuid
from collections.abc import Sequence

from msgspec.structs import replace

from serifu.model.conversation import ChatMessage, HistoryMessage, Reply
from serifu.model.results import TurnResult
from serifu.model.targets import Python, Target
from serifu.targets.base import Bot, Conversation, Fault
from serifu.targets.registry import keeps_state
from serifu.targets.thoughts import split_thought

FAILURES_BEFORE_STOPPING = 5
NOT_SENT = "not sent, since an earlier turn got no reply"
_WORKER_LOSSES = 3


class Stop:
    """Why the whole run must end early. It is shared by all callers."""

    def __init__(self) -> None:
        self.cause = ""
        self._event = asyncio.Event()

    def now(self, cause: str) -> None:
        self.cause = self.cause or cause
        self._event.set()

    async def sleep(self, seconds: float) -> None:
        """Sleeps, unless the run stops first."""
        try:
            await asyncio.wait_for(self._event.wait(), seconds)
        except TimeoutError:
            return


class Caller:
    def __init__(self, target: Target, bot: Bot, stop: Stop, role: str) -> None:
        self.target = target
        self.bot = bot
        self._stop = stop
        self._role = role
        self._retries = 0 if isinstance(target, Python) else target.retries
        self._keeps_state = keeps_state(target)
        self._interval = 60 / target.requests_per_minute if target.requests_per_minute else 0
        self._next_slot = 0.0
        self._queue = asyncio.Lock()
        self._has_answered = False
        self._failures = 0

    async def converse(self, system: str, history: Sequence[HistoryMessage], inputs: Sequence[str]) -> list[TurnResult]:
        """One result for each input. A bot that keeps state gets no turn twice: its conversation starts again."""
        turns: list[TurnResult] = []
        tries = losses = 0
        conversation = _begin(system, history)
        while len(turns) < len(inputs) and not (turns and turns[-1].error):
            text = inputs[len(turns)]
            try:
                reply, error = split_thought(await self._send(conversation, text))
            except Fault as fault:
                tries, losses = tries + (fault.kind == "transport"), losses + (fault.kind == "lost")
                again = fault.kind in ("transport", "lost") and tries <= self._retries and losses <= _WORKER_LOSSES
                if not again or self._stop.cause:
                    self._note_failure(fault)
                    turns.append(TurnResult(text).failed(fault.message))
                    continue
                await self._back_off(fault, tries)
                if self._keeps_state and fault.delivered:
                    conversation, turns = _begin(system, history), []
            else:
                turns.append(TurnResult(text, reply, error=error))
                conversation.messages.append(ChatMessage("assistant", reply.text, reply.tool_calls))
                tries = tries if self._keeps_state else 0
        return turns + [TurnResult(text, error=NOT_SENT) for text in inputs[len(turns) :]]

    async def _send(self, conversation: Conversation, text: str) -> Reply:
        await self._take_slot()
        if self._stop.cause:
            raise Fault("not run, since the run stopped early")
        conversation.messages.append(ChatMessage("user", text))
        started = time.perf_counter()
        try:
            reply = await self.bot.reply(conversation)
        except Fault:
            conversation.messages.pop()
            raise
        self._has_answered = True
        return reply if self.bot.times_itself else replace(reply, seconds=round(time.perf_counter() - started, 4))

    async def _take_slot(self) -> None:
        if not self._interval and self._next_slot <= time.monotonic():
            return
        async with self._queue:
            while (wait := self._next_slot - time.monotonic()) > 0 and not self._stop.cause:
                await self._stop.sleep(wait)
            self._next_slot = time.monotonic() + self._interval

    async def _back_off(self, fault: Fault, tries: int) -> None:
        if fault.wait is not None:
            # Retry-After is about the key, not the one request, so every conversation waits.
            self._next_slot = max(self._next_slot, time.monotonic() + fault.wait)
        elif fault.kind == "transport":
            await self._stop.sleep(min(8, 0.25 * 2**tries) * random.uniform(0.75, 1))

    def _note_failure(self, fault: Fault) -> None:
        if fault.kind == "fatal":
            self._stop.now(f"{self._role}: {fault.message}")
        elif fault.kind != "reply":
            self._failures += 1
            if self._failures >= FAILURES_BEFORE_STOPPING and not self._has_answered:
                self._stop.now(f"{self._role}: {self._failures} attempts failed and none succeeded: {fault.message}")


def _begin(system: str, history: Sequence[HistoryMessage]) -> Conversation:
    return Conversation(str(uuid.uuid4()), system, [ChatMessage(each.role, each.content) for each in history])
