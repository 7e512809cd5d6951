"""A bot that is a Python function, called in this process."""

import asyncio
import contextlib
import inspect
import threading
import time
from collections.abc import Callable
from functools import partial

import msgspec

from serifu.messages import message
from serifu.model.conversation import Reply
from serifu.model.targets import Python
from serifu.privacy.secrets import Scrubber
from serifu.targets.base import Bot, Conversation, Fault
from serifu.usercode import UserCodeError, describe, import_function


class Client(Bot):
    def __init__(self, target: Python, folder: str) -> None:
        self._target = target
        try:
            self._function = import_function(target.function, folder)
        except UserCodeError as error:
            raise Fault(error.args[0], "fatal").fit_to_show(Scrubber(target).message) from None
        # Made after the import, which may have loaded keys into the environment.
        self._scrubber = Scrubber(target)

    async def reply(self, conversation: Conversation) -> Reply:
        try:
            return self._scrubber.reply(self._as_reply(await self._call(conversation)))
        except Fault as fault:
            raise fault.fit_to_show(self._scrubber.message) from None

    async def _call(self, conversation: Conversation) -> object:
        target = self._target
        call = partial(self._function, conversation.with_system(), **target.params)
        started = time.monotonic()
        deadline = asyncio.timeout(target.timeout)
        try:
            async with deadline:
                result = call() if inspect.iscoroutinefunction(self._function) else await _in_thread(call)
                if inspect.isawaitable(result):
                    result = await result
        except BaseException as error:  # pytest.fail and sys.exit raise no Exception.
            task = asyncio.current_task()
            if isinstance(error, KeyboardInterrupt) or (task and task.cancelling()):
                raise
            if deadline.expired():
                raise timed_out(target) from None
            raise Fault(message("function.raised", function=target.function, error=describe(error))) from None
        # An async function that blocks the loop keeps the deadline from firing.
        if time.monotonic() - started > target.timeout and inspect.iscoroutinefunction(self._function):
            raise timed_out(target)
        return result

    def _as_reply(self, result: object) -> Reply:
        name = self._target.function
        if not isinstance(result, str | Reply):
            raise Fault(message("function.returned_no_reply", function=name, type=type(result).__name__))
        try:
            # Through JSON and back, so that what a record can't hold is this turn's fault and no crash.
            data = msgspec.json.encode(Reply(str.__str__(result)) if isinstance(result, str) else result)
            return msgspec.json.decode(data, type=Reply)
        except (ValueError, TypeError, RecursionError) as error:
            raise Fault(message("function.unstorable_reply", function=name, error=str(error))) from None


def timed_out(target: Python) -> Fault:
    return Fault(message("function.timed_out", function=target.function, seconds=target.timeout))


async def _in_thread(call: Callable[[], object]) -> object:
    """A daemon thread of its own, since a pool would wait at exit for a function that hangs."""
    loop = asyncio.get_running_loop()
    outcome: asyncio.Future[tuple[object, BaseException | None]] = loop.create_future()

    def deliver(value: object, error: BaseException | None) -> None:
        if not outcome.done():
            outcome.set_result((value, error))

    def work() -> None:
        value, error = None, None
        try:
            value = call()
        except BaseException as raised:
            error = raised
        with contextlib.suppress(RuntimeError):  # The run is over.
            loop.call_soon_threadsafe(deliver, value, error)

    threading.Thread(target=work, daemon=True).start()
    value, error = await outcome
    if isinstance(error, StopIteration):  # A coroutine can't raise it.
        raise RuntimeError(describe(error))
    if error:
        raise error
    return value
