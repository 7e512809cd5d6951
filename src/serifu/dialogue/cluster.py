"""Runs a bot's turns on a Dask cluster.

Only the call itself travels. The coordinator keeps the conversations, the limits and the record,
so a cluster run behaves as a local one does.
"""

import asyncio
import os
import time
import uuid
from concurrent.futures import CancelledError
from typing import Any

from msgspec.structs import replace

from serifu.messages import message
from serifu.model.conversation import Reply
from serifu.model.targets import Target
from serifu.problems import refusal
from serifu.targets.base import Bot, Conversation, Fault
from serifu.targets.registry import make_bot
from serifu.usercode import describe

WAIT_FOR_WORKERS_SECONDS = 30


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise refusal(message("dialogue.no_dask")) from None
        try:
            self.client = Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError) as error:
            raise refusal(message("dialogue.no_cluster", address=address, error=str(error))) from None

    def make_bot(self, target: Target, folder: str) -> Bot:
        """The key and the function must be there on the workers, and need not be here."""
        folder = os.path.abspath(folder)
        try:
            self.client.wait_for_workers(1, timeout=WAIT_FOR_WORKERS_SECONDS)
            fault = self.client.submit(_try_bot, target, folder, pure=False).result()
        except Exception as error:
            raise Fault(message("dialogue.cluster_unfit", error=describe(error)), "fatal") from None
        if fault:
            raise Fault(message("dialogue.on_cluster", cause=fault.message), "fatal")
        return _RemoteBot(self.client, target, folder)

    def close(self) -> None:
        self.client.close()


class _RemoteBot(Bot):
    times_itself = True

    def __init__(self, client: Any, target: Target, folder: str) -> None:
        self._client = client
        self._target = target
        self._folder = folder

    async def reply(self, conversation: Conversation) -> Reply:
        loop = asyncio.get_running_loop()
        finished = asyncio.Event()
        try:
            task = self._client.submit(_turn, self._target, self._folder, conversation, uuid.uuid4().hex, pure=False)
            task.add_done_callback(lambda _: loop.is_closed() or loop.call_soon_threadsafe(finished.set))
            await self._wait(finished)
            outcome: tuple[Reply, dict[str, Any]] | Fault = await asyncio.to_thread(task.result)
        except Fault:
            raise
        except (Exception, CancelledError) as error:
            if self._client.status != "running":
                raise Fault(message("dialogue.cluster_lost"), "fatal") from None
            raise Fault(message("dialogue.cluster_failed", error=describe(error))) from None
        if isinstance(outcome, Fault):
            raise outcome
        reply, conversation.state = outcome
        return reply

    async def _wait(self, finished: asyncio.Event) -> None:
        """Dask would wait for ever for a worker to come back."""
        while True:
            try:
                await asyncio.wait_for(finished.wait(), WAIT_FOR_WORKERS_SECONDS)
            except TimeoutError:
                try:
                    await asyncio.to_thread(self._client.wait_for_workers, 1, WAIT_FOR_WORKERS_SECONDS)
                except TimeoutError:
                    raise Fault(message("dialogue.no_workers"), "fatal") from None
            else:
                return


def _try_bot(target: Target, folder: str) -> Fault | None:
    try:
        make_bot(target, folder)
    except Fault as fault:
        return fault
    return None


def _turn(target: Target, folder: str, conversation: Conversation, ticket: str) -> tuple[Reply, dict[str, Any]] | Fault:
    if target.capabilities().keeps_state or conversation.has_sessions:
        from distributed import Event

        # Dask reruns the tasks of a worker that died, and this bot must not hear a turn twice.
        begun = Event(ticket)
        if begun.is_set():
            return Fault(message("dialogue.worker_died"), "lost")
        begun.set()

    async def call() -> Reply:
        bot = make_bot(target, folder)
        started = time.perf_counter()
        try:
            return replace(await bot.reply(conversation), seconds=round(time.perf_counter() - started, 4))
        finally:
            await bot.close()

    try:
        return asyncio.run(call()), conversation.state
    except Fault as fault:
        return fault
