"""Starts `python -m serifu` without paying for its imports each time.

A server imports serifu once and forks for each command. The command is a process of its own, with real pipes, its own
environment and folder, exit handlers and an exit code. The interpreter neither starts nor takes itself apart for it, so
a test of start-up, of signals or of what is imported uses `subprocess`.
"""

import atexit
import gc
import importlib
import json
import os
import pkgutil
import runpy
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

# Python or a library reads these as it starts, which is too early for a fork.
READ_AT_START = ("PYTHON", "LC_", "LANG", "SSL_")
LIBRARIES = (
    "ahocorasick_rs",
    "chardet",
    "jsonschema_rs",
    "phonenumbers",
    "portalocker",
    "regex",
    "sudachipy",
    "xlsxwriter",
    "yaml",
)
FIRST_ENVIRONMENT = dict(os.environ)


def can_fork(environment):
    """macOS forbids much after a fork, and Windows has none."""
    changed = {name for name, _ in environment.items() ^ FIRST_ENVIRONMENT.items()} - {"PYTHONDONTWRITEBYTECODE"}
    return sys.platform == "linux" and not any(name.startswith(READ_AT_START) for name in changed)


class Forked:
    """A running command, with as much of `subprocess.Popen` as the helpers use."""

    def __init__(self, arguments, environment):
        out, their_out = os.pipe()
        err, their_err = os.pipe()
        ours, theirs = socket.socketpair()
        with ours, theirs:
            socket.send_fds(_server(), [b"."], [theirs.fileno(), their_out, their_err])
            ours.sendall(json.dumps([arguments, environment, os.getcwd()]).encode() + b"\n")
            self._news = ours.makefile()
        os.close(their_out)
        os.close(their_err)
        self.stdout, self.stderr = os.fdopen(out, "rb"), os.fdopen(err, "rb")
        self.pid = int(self._news.readline())
        self.returncode = None

    def communicate(self, timeout):
        with ThreadPoolExecutor() as threads:
            readers = [threads.submit(each.read) for each in (self.stdout, self.stderr, self._news)]
            try:
                out, err, code = (reader.result(timeout) for reader in readers)
            except BaseException:
                self.kill()
                raise
        self.returncode = int(code)
        return out, err

    def kill(self):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._news.read()  # Waits for the command to end.
        for stream in (self.stdout, self.stderr, self._news):
            stream.close()


@cache
def _server():
    """The socket that takes requests. The server ends when it is closed."""
    ours, theirs = socket.socketpair()
    with theirs:
        # With pipes, `sys.stdout` and `sys.stderr` are made as they would be for a command.
        streams = {"stdin": theirs, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen([sys.executable, "-P", __file__], env=FIRST_ENVIRONMENT, cwd="/", **streams)
    assert process.stdout.readline() == b"ready\n", process.communicate()[1].decode()
    atexit.register(process.communicate)
    atexit.register(ours.close)
    return ours


def _import_everything():
    import serifu

    gc.disable()
    own = [module.name for module in pkgutil.walk_packages(serifu.__path__, "serifu.")]
    for name in (*LIBRARIES, *own):
        if name not in ("serifu.__main__", "serifu.pytest_plugin"):
            importlib.import_module(name)
    # Opens the dictionary, and compiles the patterns that most runs need.
    serifu.expect("**今晩は**、3,000円です。", match="words", must_include="こんばんは", no_personal_data=True)
    gc.freeze()


def _await_request():
    """Returns in a new process for each request, with the descriptors that came with it."""
    requests = socket.socket(fileno=0)
    children = set()
    while descriptors := socket.recv_fds(requests, 1, 3)[1]:
        child = os.fork()
        if child == 0:
            requests.detach()
            return descriptors
        for descriptor in descriptors:
            os.close(descriptor)
        # Waiting for those that have ended also counts their time as the tests' own.
        children = {each for each in (*children, child) if os.waitpid(each, os.WNOHANG)[0] == 0}
    os._exit(0)


def _become_command(channel, out, err):
    """Returns in the command's process. Its parent stays to tell the test its id and how it ended."""
    with socket.socket(fileno=channel) as test, test.makefile() as request:
        arguments, environment, folder = json.loads(request.readline())
        for number, descriptor in enumerate((os.open(os.devnull, os.O_RDONLY), out, err)):
            os.dup2(descriptor, number)
            os.close(descriptor)
        if command := os.fork():
            test.sendall(b"%d\n" % command)
            test.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(command, 0)[1]))
            os._exit(0)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    sys.dont_write_bytecode = bool(environment.get("PYTHONDONTWRITEBYTECODE"))
    sys.path.insert(0, folder)
    sys.argv[1:] = arguments


def _run_command():
    """Taking the interpreter apart would copy all of the server's memory, which costs as much as a short command."""
    try:
        runpy.run_module("serifu", run_name="__main__", alter_sys=True)
    except SystemExit as ending:
        atexit._run_exitfuncs()
        for stream in {sys.stdout, sys.__stdout__, sys.stderr}:
            if not stream.closed:
                stream.flush()
        os._exit(ending.code or 0)


if __name__ == "__main__":
    _import_everything()
    print("ready", flush=True)
    _become_command(*_await_request())
    _run_command()
