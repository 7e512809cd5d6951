"""How the process starts and ends."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# Python's default of 700 would walk a large suite many times while it is graded.
_COLLECT_AFTER = 20_000


def run_process() -> int:
    gc.disable()  # Importing makes many objects and no garbage.
    with _interrupts_noted() as interrupts:
        from serifu.cli.dispatch import dispatch

    gc.freeze()
    gc.set_threshold(_COLLECT_AFTER)
    gc.enable()
    code = dispatch(sys.argv[1:], interrupted=bool(interrupts))
    _leave_threads_behind(code)
    gc.freeze()  # Spares the interpreter its last walks over everything.
    return code


@contextmanager
def _interrupts_noted() -> Iterator[list[int]]:
    """Raised in the middle of an import, KeyboardInterrupt can turn into another error or be lost."""
    noted: list[int] = []
    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda number, _: noted.append(number))
    try:
        yield noted
    finally:
        signal.signal(signal.SIGINT, before)


def _leave_threads_behind(code: int) -> None:
    """Python would wait for ever for a thread that a user's bot left running."""
    signal.signal(signal.SIGINT, lambda *_: os._exit(code))  # The work is done, and its outcome stands.
    threading = sys.modules.get("threading")
    if threading is None:
        return
    if all(thread.daemon or thread is threading.main_thread() for thread in threading.enumerate()):
        return
    import atexit

    # The user's own exit handlers still run, such as the one that saves coverage data.
    atexit._run_exitfuncs()
    for stream in (sys.__stdout__, sys.stderr):
        with suppress(OSError, ValueError):
            if stream:
                stream.flush()
    os._exit(code)
