"""Runs blocking work beside the event loop, in threads that never keep the program from ending."""

import asyncio
import inspect
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class CallFailed(Exception):
    """A user's function raised `error`, or ran out of time if that is None."""

    def __init__(self, error: BaseException | None) -> None:
        super().__init__(error)
        self.error = error


async def call_within(seconds: float, function: Callable[..., object], /, *values: object, **named: object) -> object:
    """Calls a user's function, async or not. Whatever it does wrong becomes `CallFailed`."""
    call = partial(function, *values, **named)
    is_async = inspect.iscoroutinefunction(function)
    started = time.monotonic()
    deadline = asyncio.timeout(seconds)
    try:
        async with deadline:
            result = call() if is_async else await in_thread(call)
            if inspect.isawaitable(result):
                result = await result
    except BaseException as error:  # pytest.fail and sys.exit raise no Exception.
        task = asyncio.current_task()
        if isinstance(error, KeyboardInterrupt) or (task and task.cancelling()):
            raise
        raise CallFailed(None if deadline.expired() else error) from None
    # An async function that blocks the loop keeps the deadline from firing.
    if is_async and time.monotonic() - started > seconds:
        raise CallFailed(None)
    return result


async def in_thread(work: Callable[[], T]) -> T:
    """In a thread of its own."""
    return await _run(work, lambda task: threading.Thread(target=task, daemon=True).start())


class Worker:
    """One thread that does its work in the order given."""

    def __init__(self) -> None:
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        threading.Thread(target=self._serve, daemon=True).start()

    async def do(self, work: Callable[[], T]) -> T:
        return await _run(work, self._tasks.put)

    def close(self) -> None:
        self._tasks.put(None)

    def _serve(self) -> None:
        while task := self._tasks.get():
            task()


async def _run(work: Callable[[], T], start: Callable[[Callable[[], None]], None]) -> T:
    loop = asyncio.get_running_loop()
    outcome: asyncio.Future[tuple[Any, BaseException | None]] = loop.create_future()

    def deliver(value: object, error: BaseException | None) -> None:
        if not outcome.done():
            outcome.set_result((value, error))

    def task() -> None:
        if outcome.cancelled():
            return
        try:
            delivery = partial(deliver, work(), None)
        except BaseException as error:
            delivery = partial(deliver, None, error)
        with suppress(RuntimeError):  # The run is over.
            loop.call_soon_threadsafe(delivery)

    start(task)
    value, error = await outcome
    if error:
        raise error
    result: T = value
    return result
