"""Calls one target within its limits: pacing, retries, cost, and giving up on a server that is down."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from serifu.dialogue.budget import Budget
from serifu.dialogue.floor import Floor
from serifu.dialogue.health import Health
from serifu.dialogue.journal import Journal
from serifu.dialogue.stopping import Stop
from serifu.messages import Message, message
from serifu.model.calls import Role
from serifu.model.conversation import Reply
from serifu.model.spending import Spending
from serifu.model.targets import Python, Target
from serifu.targets.base import Bot, Conversation, Fault

_WORKER_LOSSES = 3
_NOTICEABLE_SECONDS = 0.2


@dataclass
class Tries:
    """The faults that one attempt at a case has met so far."""

    case: str
    journal: Journal
    retries: int = 0
    lost_workers: int = 0


class StartOver(Exception):
    """A bot that keeps state may have heard the turn, and must not hear it twice in one conversation."""


class Caller:
    """`party` is what messages call the target. `on_wait` is told why calls are held up, and None when they go on."""

    def __init__(
        self,
        target: Target,
        bot: Bot,
        *,
        role: Role,
        party: Message,
        stop: Stop,
        budget: Budget | None,
        on_wait: Callable[[Message | None], None],
    ) -> None:
        self.target = target
        self.bot = bot
        self.stop = stop
        self.floor = Floor()
        self._role = role
        self._party = party
        self._budget = budget
        self._on_wait = on_wait
        self._most_retries: int = getattr(target, "retries", 0)
        # A function is sent the whole conversation, but may keep anything in its globals.
        self._keeps_state = target.capabilities().keeps_state or isinstance(target, Python)
        self._interval = 60 / target.requests_per_minute if target.requests_per_minute else 0
        self._next_slot = 0.0
        self._queue = asyncio.Lock()
        self._health = Health()
        self._under_way = 0
        self._retrying = 0

    def keeps_state(self, *, has_sessions: bool) -> bool:
        """A bot that is tested with sessions is meant to remember, whatever its protocol is."""
        return self._keeps_state or has_sessions

    async def send(self, conversation: Conversation, tries: Tries) -> Reply:
        """The answer to the conversation's last message. Raises `Fault` once no retry is left, or `StartOver`."""
        recalled = tries.journal.recall(self._role, conversation)
        if recalled:
            return recalled
        keeps_state = self.keeps_state(has_sessions=conversation.has_sessions)
        while True:
            try:
                reply = await self._call(conversation, tries.journal)
            except Fault as fault:
                if not self._may_retry(fault, tries):
                    self._give_up(fault, tries)
                    raise
                await self._back_off(fault, tries)
                if keeps_state and fault.delivered:
                    raise StartOver from None
            else:
                tries.journal.bot_holds_state |= keeps_state and self._role == "target"
                if not keeps_state:
                    tries.retries = 0
                return reply

    def charge(self, spending: Spending) -> None:
        if self._budget and self.target.price:
            self._budget.charge(self._party, spending, self.target.price)

    async def _call(self, conversation: Conversation, journal: Journal) -> Reply:
        self._refuse_if_stopped(conversation, journal)
        await self._take_slot()
        # Refusals come back sooner than replies, so the calls under way may yet show that the server is well.
        while self._health.diagnosis and self._under_way and not self.stop.cause:
            await self.stop.sleep(0.02)
        self._stop_if_down()
        self._refuse_if_stopped(conversation, journal)
        started = time.perf_counter()
        self._under_way += 1
        try:
            reply = await self.bot.reply(conversation)
        finally:
            self._under_way -= 1
        if not self.bot.times_itself:
            reply = replace(reply, seconds=round(time.perf_counter() - started, 4))
        journal.note(self._role, conversation, reply)
        self._health.answered()
        self.charge(Spending.of_call(reply.usage))
        if not self._retrying and not self._interval:
            self._on_wait(None)
        return reply

    def _refuse_if_stopped(self, conversation: Conversation, journal: Journal) -> None:
        """The cost limit holds back no call whose conversation could not be resumed from here."""
        is_within_turn = conversation.messages[-1].role == "assistant"
        may_pause = not (journal.bot_holds_state or is_within_turn)
        if may_pause and self._budget:
            self._budget.before_call()
        if self.stop.cause or (may_pause and self.stop.closing):
            journal.was_cut = True
            raise Fault(message("dialogue.stopped_early"))

    async def _take_slot(self) -> None:
        if not self._interval and self._next_slot <= time.monotonic():
            return
        async with self._queue:
            wait = self._next_slot - time.monotonic()
            if _NOTICEABLE_SECONDS < wait <= self._interval:
                self._on_wait(message("dialogue.paced", party=self._party, rate=60 / self._interval))
            while wait > 0 and not self.stop.cause:
                await self.stop.sleep(wait)
                wait = self._next_slot - time.monotonic()
            self._next_slot = time.monotonic() + self._interval

    def _may_retry(self, fault: Fault, tries: Tries) -> bool:
        if self.stop.cause:
            return False
        if fault.kind == "lost":
            tries.lost_workers += 1
            return tries.lost_workers <= _WORKER_LOSSES
        if fault.kind == "transport":
            tries.retries += 1
            return tries.retries <= self._most_retries
        return False

    async def _back_off(self, fault: Fault, tries: Tries) -> None:
        if fault.kind == "lost":
            return
        seconds = fault.wait
        if seconds is None:
            seconds = min(8, 0.25 * 2**tries.retries) * random.uniform(0.75, 1)
        else:
            # Retry-After is about the key, not the one request, so every conversation waits.
            self._next_slot = max(self._next_slot, time.monotonic() + seconds)
        if fault.rate_limited:
            self._on_wait(message("dialogue.rate_limited", party=self._party, seconds=seconds))
        else:
            self._on_wait(message("dialogue.retrying", party=self._party, retry=tries.retries, cause=fault.message))
        self._retrying += 1
        try:
            await self.stop.sleep(seconds)
        finally:
            self._retrying -= 1

    def _give_up(self, fault: Fault, tries: Tries) -> None:
        if fault.kind == "fatal":
            self._halt(fault.message)
        self._health.failed(tries.case, fault)
        self._stop_if_down()

    def _stop_if_down(self) -> None:
        if self._health.diagnosis and not self._under_way:
            self._halt(self._health.diagnosis)

    def _halt(self, cause: Message | str) -> None:
        self.stop.now(message("dialogue.of_party", party=self._party, cause=cause))
