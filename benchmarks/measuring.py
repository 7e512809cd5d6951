"""Times a command, weighs it, and holds the figure against its target."""

import hashlib
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SERIFU = [Path(sys.executable).with_name("serifu")]
# The run passed, failed, or waits for a person.
_GRADED = (0, 1, 4)
misses = []


class Cost(NamedTuple):
    """`cpu` takes in the helper processes, and `megabytes` is the peak of the largest process."""

    seconds: float
    cpu: float
    megabytes: float
    output: bytes


def _start(command, output):
    return subprocess.Popen(list(map(str, command)), stdout=output, stderr=subprocess.DEVNULL)


def _usage_at_end(process, status, usage):
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in _GRADED:
        sys.exit(f"{process.args} exited {process.returncode}")
    unit = 1 << 20 if sys.platform == "darwin" else 1 << 10
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit


def measure(command):
    """`command` may be a function that gives one, as where each run needs a new file."""
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = _start(command() if callable(command) else command, output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        cpu, megabytes = _usage_at_end(process, status, usage)
        if not output.seek(0, os.SEEK_END):
            sys.exit(f"{process.args} printed nothing")
        output.seek(0)
        return Cost(seconds, cpu, megabytes, hashlib.file_digest(output, "sha256").digest())


def best(times, *commands):
    """The quickest of several runs of each command. They take turns, so that a busy moment hits all alike."""
    rounds = [[measure(command) for command in commands] for _ in range(times)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def memory(command):
    """The peak in megabytes, of the command together with its helper processes. Watching them is too slow to time."""
    process = _start(command, subprocess.DEVNULL)
    together = 0
    while True:
        ended, status, usage = os.wait4(process.pid, os.WNOHANG)
        if ended:
            _, largest = _usage_at_end(process, status, usage)
            return max(together, largest)
        together = max(together, _megabytes_with_children(process.pid))
        time.sleep(0.02)


def _megabytes_with_children(process):
    """A page that several share is counted once. Only Linux tells this."""
    total = 0
    with suppress(OSError):
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        for each in (process, *children):
            lines = Path(f"/proc/{each}/smaps_rollup").read_text().splitlines()
            total += sum(int(line.split()[1]) for line in lines if line.startswith("Pss:"))
    return total / 1024


def show(what, value, unit, *, least=None, most=None, note=""):
    met = value >= least if least else value <= most
    if not met:
        misses.append(what)
    target = f"at least {least:,}" if least else f"at most {most:,}"
    print(f"{'ok  ' if met else 'MISS'} {what}: {value:,.2f}{unit} ({target}) {note}", flush=True)


def show_ratio(what, one, other, unit, **target):
    note = f"[{one.seconds:.3f} s and {other.seconds:.3f} s; CPU {one.cpu:.2f} s and {other.cpu:.2f} s]"
    show(what, one.seconds / other.seconds, unit, note=note, **target)
