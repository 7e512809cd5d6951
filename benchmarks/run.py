"""Measures whole processes against the targets. Usage: run.py [baseline|scaling|words|live ...]"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import workloads

HERE = Path(__file__).parent
SERIFU = [str(Path(sys.executable).with_name("serifu"))]
NODE = ["node", str(HERE / "baseline" / "check.mjs")]
misses = []


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    output: int


def measure(command):
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):
            sys.exit(f"{command} exited {process.returncode}")
        output.seek(0)
        unit = 1 << 20 if sys.platform == "darwin" else 1 << 10
        return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit, hash(output.read()))


def best(times, *commands):
    """The quickest of several runs of each command. They take turns, so that a busy moment hits all alike."""
    rounds = [[measure(command) for command in commands] for _ in range(times)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def _make(path, kind, count, settings):
    return workloads.write(path, getattr(workloads, kind)(count), **settings)


def suite(path, kind, count, **settings):
    """Made in another process, since a child's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_make, path, kind, count, settings).result()


def show(what, value, unit, *, least=None, most=None, note=""):
    met = value >= least if least else value <= most
    if not met:
        misses.append(what)
    target = f"at least {least:,}" if least else f"at most {most:,}"
    print(f"{'ok  ' if met else 'MISS'} {what}: {value:,.2f}{unit} ({target}) {note}", flush=True)


def baseline(folder):
    for count, times, target in ((3, 20, 2), (10_000, 8, 3.5), (100_000, 2, 3.5)):
        path = suite(folder / f"{count}.yaml", "cases", count)
        node, ours = best(times, [*NODE, path], [*SERIFU, "check", path])
        assert node.output == ours.output, "serifu's lines differ from the baseline's"
        note = f"[{ours.seconds:.3f} s against {node.seconds:.3f} s]"
        show(f"speed on {count:,} cases of YAML", node.seconds / ours.seconds, "x Node", least=target, note=note)
    note = f"[{ours.megabytes:.0f} MB against {node.megabytes:.0f} MB]"
    show("memory on 100,000 cases of YAML", ours.megabytes / node.megabytes, "x Node", most=0.33, note=note)
    (lines,) = best(5, [*SERIFU, "check", suite(folder / "big.jsonl", "cases", 100_000)])
    assert lines.output == node.output
    note = f"[{lines.seconds:.3f} s]"
    show("speed on 100,000 cases of JSON Lines", node.seconds / lines.seconds, "x Node", least=10, note=note)
    show("memory on 100,000 cases of JSON Lines", lines.megabytes, " MB", most=300)


def scaling(folder):
    for extension in ("yaml", "json", "jsonl", "csv", "tsv", "xlsx"):
        paths = [suite(folder / f"{count}.{extension}", "cases", count) for count in (10_000, 100_000)]
        small, large = best(2, *([*SERIFU, "check", path] for path in paths))
        note = f"[{small.seconds:.2f} s, {large.seconds:.2f} s]"
        show(f"ten times the cases of {extension}", large.seconds / small.seconds, "x the time", most=12, note=note)


def words(folder):
    count = 20_000
    (cost,) = best(2, [*SERIFU, "check", suite(folder / "words.yaml", "long_cases", count, version=2, match="words")])
    show("match: words on 100-character replies", count / cost.seconds, " a second", least=2000)
    lists = ({"must_not_include": workloads.forbidden_words(size)} for size in (5, 5000))
    paths = [suite(folder / f"list{n}.yaml", "cases", 10_000, version=2, expect=each) for n, each in enumerate(lists)]
    short, long = best(5, *([*SERIFU, "check", path] for path in paths))
    show("5,000 forbidden words on 10,000 cases", long.seconds / short.seconds, "x five words", most=2)


@contextmanager
def bot(delay, size):
    with subprocess.Popen(
        [sys.executable, HERE / "bot_server.py", str(delay), str(size)], stdout=subprocess.PIPE
    ) as server:
        try:
            yield {"type": "openai", "base_url": f"http://127.0.0.1:{int(server.stdout.readline())}/v1", "model": "m"}
        finally:
            server.terminate()


def live(folder):
    def run(count, target):
        path = suite(folder / f"live{count}.yaml", "live_cases", count, version=2, target=target)
        return measure([*SERIFU, "run", path, "--concurrency", 64, "--record", folder / f"{time.time_ns()}.jsonl"])

    with bot(0.1, 100) as target:
        cost = min(run(3200, target) for _ in range(3))
    show("3,200 cases at 100 ms, 64 at once", cost.seconds / 5, "x the ideal 5 s", most=1.3)
    show("CPU for each live case", cost.cpu / 3200 * 1000, " ms", most=1.5)
    with bot(0, 2048) as target:
        show("memory on 20,000 live cases with 2 KB replies", run(20_000, target).megabytes, " MB", most=200)


if __name__ == "__main__":
    # As an install would have done. Without bytecode, start-up is mostly compiling.
    compileall.compile_dir(HERE.parent / "src", quiet=1)
    groups = {group.__name__: group for group in (baseline, scaling, words, live)}
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or groups:
            groups[name](Path(scratch))
    sys.exit(f"missed: {'; '.join(misses)}" if misses else 0)
