"""Runs against a bot on loopback."""

import subprocess
import sys
import time
from contextlib import contextmanager

from measuring import ROOT, SERIFU, best, memory, show
from workloads import live_cases, suite

CONCURRENCY = 64
DELAY = 0.1


@contextmanager
def bot(delay, size):
    """The target of a bot that answers after so many seconds, with so many bytes."""
    command = [sys.executable, ROOT / "benchmarks" / "bot_server.py", str(delay), str(size)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield {"type": "openai", "base_url": f"http://127.0.0.1:{int(server.stdout.readline())}/v1", "model": "m"}
        finally:
            server.terminate()


def _run(path):
    return [*SERIFU, "run", path, "--concurrency", CONCURRENCY, "--record", path.with_name(f"{time.time_ns()}.jsonl")]


def _show_against_ideal(what, cost, calls):
    ideal = calls * DELAY / CONCURRENCY
    show(what, cost.seconds / ideal, f"x the ideal {ideal:.1f} s", most=1.3)


def live(folder):
    with bot(DELAY, 2048) as target:
        path = suite(folder / "live.yaml", live_cases, 3200, version=2, target=target)
        (cost,) = best(2, lambda: _run(path))
    _show_against_ideal("3,200 cases at 100 ms with 2 KB replies", cost, 3200)
    show("CPU for each live case", cost.cpu / 3200 * 1000, " ms", most=1.5)
    with bot(0, 2048) as target:
        path = suite(folder / "large.yaml", live_cases, 20_000, version=2, target=target)
        show("memory on 20,000 live cases with 2 KB replies", memory(_run(path)), " MB", most=200)


def pairs(folder):
    characters = [
        {"name": f"案内係{number}", "description": f"{number}階の案内係です。", "never_says": ["知らない"]}
        for number in range(30)
    ]
    with bot(DELAY, 100) as target:
        targets = {name: target | {"model": name} for name in ("small", "medium", "large")}
        path = suite(folder / "pairs.yaml", live_cases, 100, version=2, targets=targets, characters=characters)
        (cost,) = best(1, lambda: _run(path))
        megabytes = memory(_run(path))
    _show_against_ideal("3 targets, 30 characters and 100 cases at 100 ms", cost, 9000)
    show("memory on those", megabytes, " MB", most=300)
