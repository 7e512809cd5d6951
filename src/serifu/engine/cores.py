"""Shares long work among the processor's cores, and gives the results in order.

The helpers are forks, so they start at once and already hold the suites. Work that a helper fails to deliver is done in
this process, and so a helper can make a run quicker but never different.
"""

import gc
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain, cycle
from typing import Generic, NoReturn, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
Work = Callable[[Sequence[Item]], list[Result]]
"""Gives a result for each item of a batch. It must change nothing, and its results must be fit for pickling."""

_FEWEST_ITEMS = 200
_FEWEST_BATCHES = 64
_LARGEST_BATCH = 100
# Work starts in this process, which loads what the helpers will need and shows whether they are worth having.
_SECONDS_ALONE = 0.05
_SECONDS_FOR_A_HELPER = 0.1
# A helper copies the memory of each item that it touches, which for quicker items costs all that it saves.
_SECONDS_FOR_AN_ITEM = 20e-6


@contextmanager
def on_all_cores(work: Work[Item, Result], items: Sequence[Item]) -> Iterator[Iterator[Result]]:
    """The result for each item. Any helpers start before the block does, and end with it."""
    if len(items) < _FEWEST_ITEMS:
        yield iter(work(items))
        return
    size = min(len(items) // _FEWEST_BATCHES, _LARGEST_BATCH)
    batches = [items[start : start + size] for start in range(0, len(items), size)]
    done, seconds_each = _start_alone(work, batches)
    batches = batches[len(done) :]
    count = min(_usable_cores(), len(batches), int(len(batches) * seconds_each / _SECONDS_FOR_A_HELPER))
    if count < 2 or seconds_each < size * _SECONDS_FOR_AN_ITEM:
        yield chain.from_iterable(chain(done, map(work, batches)))
        return
    with ExitStack() as stack:
        with _signals_held():
            helpers = [stack.enter_context(closing(_Helper(work, batches[first::count]))) for first in range(count)]
        shared = (helper.results_of(batch) for helper, batch in zip(cycle(helpers), batches))
        yield chain.from_iterable(chain(done, shared))


def _start_alone(work: Work[Item, Result], batches: list[Sequence[Item]]) -> tuple[list[list[Result]], float]:
    """The results of the first batches, and the CPU time of one. On a busy machine, the clock would mislead."""
    done = [work(batches[0])]  # It is not timed, since it pays for imports and the dictionary.
    started = time.process_time()
    for batch in batches[1:]:
        done.append(work(batch))
        if time.process_time() - started >= _SECONDS_ALONE:
            break
    return done, (time.process_time() - started) / (len(done) - 1)


def _usable_cores() -> int:
    threading = sys.modules.get("threading")
    # Another thread may hold a lock, which nothing would ever release in a fork.
    if not hasattr(os, "fork") or (threading and threading.active_count() > 1):
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _signals_held() -> Iterator[None]:
    """A helper is born with signals held and keeps them so. Only this process hears Ctrl-C, and it ends the helpers."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Helper(Generic[Item, Result]):
    """A process that works through its batches and sends their results down a pipe."""

    def __init__(self, work: Work[Item, Result], batches: list[Sequence[Item]]) -> None:
        self._work = work
        self._process = 0
        self._pipe = None
        with suppress(OSError):  # The system has no process, memory or file to spare.
            reading, writing = os.pipe()
            self._pipe = open(reading, "rb")  # noqa: SIM115
            try:
                self._process = os.fork()
                if not self._process:
                    os.close(reading)
                    self._serve(batches, writing)
            finally:
                os.close(writing)

    def _serve(self, batches: list[Sequence[Item]], writing: int) -> NoReturn:
        """If the parent is killed, the next write fails and ends this process too."""
        try:
            import pickle

            gc.freeze()  # What the parent made is not for this process to finalize.
            with open(writing, "wb") as pipe:
                for batch in batches:
                    pipe.write(pickle.dumps(self._work(batch), pickle.HIGHEST_PROTOCOL))
                    pipe.flush()
        finally:
            # Neither the host program's code nor its exit handlers may run twice. The parent meets any error itself.
            os._exit(0)

    def results_of(self, batch: Sequence[Item]) -> list[Result]:
        """For each of its batches in turn."""
        import pickle

        if self._pipe:
            with suppress(EOFError, pickle.UnpicklingError):
                results: list[Result] = pickle.load(self._pipe)
                return results
        return self._work(batch)

    def close(self) -> None:
        if self._pipe:
            self._pipe.close()
        if not self._process:
            return
        with suppress(ChildProcessError, ProcessLookupError):  # The host program may reap its children by itself.
            if os.waitpid(self._process, os.WNOHANG) == (0, 0):
                os.kill(self._process, signal.SIGKILL)
                os.waitpid(self._process, 0)
