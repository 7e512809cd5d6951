"""Keeps a user's check or tool from ending the command as a success."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from serifu.cli.console import report_errors
from serifu.messages import message


@contextmanager
def early_exit_as_error() -> Iterator[None]:
    """`os._exit` raises nothing that could be caught, so it is replaced while the command works."""
    real_exit, command = os._exit, os.getpid()

    def exit_unfinished(status: int) -> NoReturn:
        if os.getpid() != command:  # A forked child, as of multiprocessing, always ends this way.
            real_exit(status)
        report_errors([message("function.ended_the_command", code=status)])
        real_exit(3)

    os._exit = exit_unfinished
    try:
        yield
    finally:
        os._exit = real_exit
