"""A bot that is a Python function."""

import asyncio
import contextlib
import inspect
import threading
from collections.abc import Callable
from functools import partial

import msgspec

from serifu.model.conversation import Reply
from serifu.model.targets import Python
from serifu.privacy.secrets import Scrubber
from serifu.problems import shorten
from serifu.targets.base import Bot, Conversation, Fault
from serifu.usercode import UserCodeError, describe, import_function


class Client(Bot):
    def __init__(self, target: Python, folder: str) -> None:
        self._target = target
        self._scrubber = Scrubber(target)
        try:
            self._function = import_function(target.function, folder)
        except UserCodeError as error:
            raise Fault(str(error), "fatal") from None

    async def reply(self, conversation: Conversation) -> Reply:
        call = partial(self._function, conversation.with_system(), **self._target.params)
        deadline = asyncio.timeout(self._target.timeout)
        try:
            async with deadline:
                result = call() if inspect.iscoroutinefunction(self._function) else await _in_thread(call)
                if inspect.isawaitable(result):
                    result = await result
        except BaseException as error:  # pytest.fail and sys.exit raise no Exception.
            task = asyncio.current_task()
            if isinstance(error, KeyboardInterrupt) or (task and task.cancelling()):
                raise
            cause = f"timed out after {self._target.timeout:g} s" if deadline.expired() else f"raised {describe(error)}"
            raise Fault(shorten(self._scrubber.message(f"{self._target.function} {cause}"), 400)) from None
        if not isinstance(result, str | Reply):
            raise Fault(f"{self._target.function} returned {type(result).__name__}; return text or a serifu.Reply")
        try:
            # Through JSON and back, so that what a record can't hold is this turn's fault and no crash.
            data = msgspec.json.encode(Reply(str.__str__(result)) if isinstance(result, str) else result)
            return self._scrubber.reply(msgspec.json.decode(data, type=Reply))
        except (ValueError, TypeError, RecursionError) as error:
            raise Fault(f"{self._target.function} returned a reply that can't be stored: {error}") from None


async def _in_thread(call: Callable[[], object]) -> object:
    """A daemon thread of its own, since a pool would wait at exit for a function that hangs."""
    loop = asyncio.get_running_loop()
    outcome: asyncio.Future[tuple[object, BaseException | None]] = loop.create_future()

    def work() -> None:
        try:
            result: tuple[object, BaseException | None] = call(), None
        except BaseException as error:
            result = None, error
        with contextlib.suppress(RuntimeError):  # The run is over.
            loop.call_soon_threadsafe(lambda: None if outcome.done() else outcome.set_result(result))

    threading.Thread(target=work, daemon=True).start()
    value, error = await outcome
    if error:
        raise RuntimeError(describe(error)) if isinstance(error, StopIteration) else error
    return value
