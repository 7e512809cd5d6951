"""A Python bot in a process of its own, where it can't end, hang or corrupt the command.

One process answers all conversations, so the bot is imported once and keeps its globals. If that process dies or
gets stuck, each turn that it held is asked again alone in a new one, and only the turn that caused it is an error.
A conversation that the old process had answered starts again, since the new one knows nothing of it.
"""

import asyncio
import itertools
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from serifu.messages import Message, message
from serifu.model.conversation import Reply
from serifu.model.targets import Python
from serifu.problems import system_cause
from serifu.targets.base import Bot, Conversation, Fault
from serifu.targets.local_code import hash_of_code
from serifu.targets.python import timed_out
from serifu.targets.worker import GREETING, SECONDS_TO_EXIT
from serifu.threads import in_thread

LEAST_SECONDS_TO_IMPORT = 120
_SECONDS_TO_REPORT_A_TIME_OUT = 1
_IMPORT_TICKET = 0
_ANSWERED_BY = "process"
# It takes over this process's import path, and leaves the bot no arguments to trip over.
_START = "import sys; sys.path[:] = sys.argv[1:]; del sys.argv[1:]; from serifu.targets.worker import main; main()"


class Client(Bot):
    times_itself = True

    def __init__(self, target: Python, folder: str) -> None:
        self._target = target
        self._folder = os.path.abspath(folder)
        self._gate = asyncio.Lock()
        self._worker = _Worker(target, self._folder)
        self._worker.wait_for_import()

    def code_hash(self) -> str:
        return hash_of_code(self._target.function, self._folder)

    async def reply(self, conversation: Conversation) -> Reply:
        async with self._gate:
            worker = await self._worker_for(conversation)
            answer = worker.ask(conversation)
        try:
            return await worker.reply_to(conversation, answer)
        except _Lost as lost:
            if not lost.had_company:
                raise lost.fault from None
        async with self._gate:
            await self._worker.wait_until_idle()
            worker = await self._worker_for(conversation)
            try:
                return await worker.reply_to(conversation, worker.ask(conversation))
            except _Lost as lost:
                raise lost.fault from None

    async def close(self) -> None:
        self._worker.close()

    async def _worker_for(self, conversation: Conversation) -> "_Worker":
        if self._worker.has_ended:
            self._worker = _Worker(self._target, self._folder)
            await in_thread(self._worker.wait_for_import)
        if conversation.state.get(_ANSWERED_BY, self._worker.name) != self._worker.name:
            raise Fault(message("function.ended_between_turns", function=self._target.function), "lost")
        return self._worker


class _Lost(Exception):
    """The process ended before it answered. With company, another turn may have been the cause."""

    def __init__(self, fault: Fault, *, had_company: bool) -> None:
        super().__init__()
        self.fault = fault
        self.had_company = had_company


class _Worker:
    """Threads do the reading and writing, so that a process that has stopped listening holds nothing up."""

    def __init__(self, target: Python, folder: str) -> None:
        self.name = os.urandom(8).hex()
        self.has_ended = False
        self._target = target
        self._is_stuck = False
        self._last_heard = 0.0
        self._lock = threading.Lock()
        self._tickets = itertools.count(_IMPORT_TICKET + 1)
        self._imported = _pending()
        self._unanswered = {_IMPORT_TICKET: self._imported}
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._requests.put(pickle.dumps((target, folder)))
        try:
            # In a session of its own, Ctrl-C reaches only the command, and the bot's children can be ended with it.
            self._process = subprocess.Popen(
                [sys.executable, "-u", "-c", _START, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={"PYTHONIOENCODING": getattr(sys.stderr, "encoding", None) or "utf-8", **os.environ},
                start_new_session=True,
            )
        except OSError as error:
            raise Fault(message("function.cannot_start", cause=system_cause(error)), "fatal") from None
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, daemon=True).start()

    def wait_for_import(self) -> None:
        name, seconds = self._target.function, max(self._target.timeout, LEAST_SECONDS_TO_IMPORT)
        try:
            fault = self._imported.result(seconds)
        except TimeoutError:
            fault = Fault(message("function.import_timed_out", function=name, seconds=seconds), "fatal")
        except _Lost:
            fault = Fault(message("function.import_ended", function=name, how=self._how_it_ended()), "fatal")
        except KeyboardInterrupt:
            self._kill()
            raise
        if fault:
            self._kill()
            raise fault

    def ask(self, conversation: Conversation) -> Future[Any]:
        answer, ticket = _pending(), next(self._tickets)
        with self._lock:
            if self.has_ended:
                answer.set_exception(_Lost(self._fault(), had_company=True))
            else:
                self._unanswered[ticket] = answer
        self._requests.put(pickle.dumps((ticket, conversation)))
        return answer

    async def reply_to(self, conversation: Conversation, answer: Future[Any]) -> Reply:
        """The process reports a time-out itself. If it says nothing at all for longer than that, it is stuck."""
        arrival = asyncio.wrap_future(answer)
        patience = self._target.timeout + _SECONDS_TO_REPORT_A_TIME_OUT
        seconds_left = patience
        try:
            while seconds_left > 0 and not arrival.done():
                await asyncio.wait([arrival], timeout=seconds_left)
                seconds_left = self._last_heard + patience - time.monotonic()
            if not answer.done():
                self._is_stuck = True
                self._kill()
            outcome: Reply | Fault = await arrival
        finally:
            arrival.cancel()
        if isinstance(outcome, Fault):
            raise outcome
        conversation.state[_ANSWERED_BY] = self.name
        return outcome

    async def wait_until_idle(self) -> None:
        while self._unanswered:
            await asyncio.sleep(0.01)

    def close(self) -> None:
        """An idle bot is given a moment for its exit handlers."""
        self._requests.put(b"")
        if not self._unanswered:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(SECONDS_TO_EXIT)
        self._kill()

    def _kill(self) -> None:
        with suppress(OSError):  # It has ended already.
            if sys.platform == "win32":
                self._process.kill()
            elif not self.has_ended:
                os.killpg(self._process.pid, signal.SIGKILL)

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            for request in iter(self._requests.get, b""):
                pipe.write(request)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), self._process.stdout as pipe:
            for line in pipe:
                if line.endswith(GREETING):
                    break
            self._deliver(_IMPORT_TICKET, pickle.load(pipe))
            while True:
                self._deliver(*pickle.load(pipe))
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(SECONDS_TO_EXIT)
        self._kill()
        self._process.wait()
        self._requests.put(b"")
        with self._lock:
            self.has_ended = True
            lost = list(self._unanswered.values())
            self._unanswered.clear()
        for answer in lost:
            answer.set_exception(_Lost(self._fault(), had_company=len(lost) > 1))

    def _deliver(self, ticket: int, outcome: object) -> None:
        self._last_heard = time.monotonic()
        with self._lock:
            answer = self._unanswered.pop(ticket)
        answer.set_result(outcome)

    def _fault(self) -> Fault:
        if self._is_stuck:
            return timed_out(self._target)
        return Fault(message("function.ended", function=self._target.function, how=self._how_it_ended()), "rejected")

    def _how_it_ended(self) -> Message:
        code = self._process.returncode
        return message("function.signal", number=-code) if code < 0 else message("function.exit_code", code=code)


def _pending() -> Future[Any]:
    """A future that its waiter can't cancel, so that the reading thread can always settle it."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()
    return future
