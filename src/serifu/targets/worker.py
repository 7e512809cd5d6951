"""The process in which a Python bot runs. `isolated.py` starts it, and speaks to it over its standard streams.

Each side writes pickles. The first request is the target and its folder, and the first answer is None or the fault
of the import. Later requests are (ticket, conversation), and their answers are (ticket, reply or fault).
"""

import asyncio
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any

from msgspec.structs import replace

from serifu.messages import message
from serifu.model.conversation import Reply
from serifu.targets.base import Conversation, Fault
from serifu.targets.python import Client

GREETING = b"serifu worker\n"
"""Ends whatever the interpreter's own start-up has printed."""
SECONDS_TO_EXIT = 2


def main() -> None:
    if sys.platform == "win32":
        import ctypes

        from serifu.targets.windows_job import end_children_with_this_process

        end_children_with_this_process(ctypes.WinDLL("kernel32"))
    requests, answers = _take_streams()
    answers.write(GREETING)
    target, folder = pickle.load(requests)
    waiting: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    try:
        bot = Client(target, folder)
    except Fault as fault:
        _send(answers, fault)
        return
    _send(answers, None)
    asyncio.run(_serve(bot, target.function, waiting, answers))


def _take_streams() -> tuple[IO[bytes], IO[bytes]]:
    """From now on, the bot and the programs that it starts read nothing and print to standard error."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(2, 1)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]

    def let_go() -> None:
        os.dup2(nothing, requests.fileno())
        os.dup2(nothing, answers.fileno())

    if sys.platform != "win32":
        # A forked child that held the pipes would hide the end of this process.
        os.register_at_fork(after_in_child=let_go)
    return requests, answers


def _listen(requests: IO[bytes], waiting: SimpleQueue[Any]) -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            waiting.put(pickle.load(requests))
    waiting.put(None)
    # The command has ended or been killed. A thread that the bot leaked must not keep this process alive.
    time.sleep(SECONDS_TO_EXIT)
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


async def _serve(bot: Client, function: str, waiting: SimpleQueue[Any], answers: IO[bytes]) -> None:
    loop = asyncio.get_running_loop()
    closed = asyncio.Event()
    tasks: set[asyncio.Task[None]] = set()

    async def answer(ticket: int, conversation: Conversation) -> None:
        started = time.perf_counter()
        outcome: Reply | Fault
        try:
            outcome = replace(await bot.reply(conversation), seconds=round(time.perf_counter() - started, 4))
        except Fault as fault:
            outcome = fault
        except KeyboardInterrupt:  # The bot's own, since Ctrl-C does not reach this process.
            outcome = Fault(message("function.raised", function=function, error="KeyboardInterrupt"))
        _send(answers, (ticket, outcome))

    def begin(ticket: int, conversation: Conversation) -> None:
        task = loop.create_task(answer(ticket, conversation))
        tasks.add(task)
        task.add_done_callback(tasks.discard)

    def pass_on() -> None:
        with suppress(RuntimeError):  # The bot has ended the loop.
            for request in iter(waiting.get, None):
                loop.call_soon_threadsafe(begin, *request)
            loop.call_soon_threadsafe(closed.set)

    threading.Thread(target=pass_on, daemon=True).start()
    await closed.wait()


def _send(answers: IO[bytes], answer: object) -> None:
    with suppress(OSError):  # The command has gone.
        answers.write(pickle.dumps(answer))
        answers.flush()
