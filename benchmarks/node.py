"""Version 1 suites, against a minimal Node script that prints the same lines."""

import sys

from measuring import ROOT, SERIFU, best, memory, show, show_ratio
from workloads import FAILING_PERCENTS, cases, failing_cases, suite

NODE = ["node", ROOT / "benchmarks" / "baseline" / "check.mjs"]
_WITHOUT_SHORTCUT = """
from serifu.cli import main
from serifu.engine.shortcut import Shortcut
Shortcut.of = lambda *_, **__: None
raise SystemExit(main())
"""


def _against_node(what, path, *, times, least):
    node, ours = best(times, [*NODE, path], [*SERIFU, "check", path])
    assert node.output == ours.output, "serifu's lines differ from the baseline's"
    show_ratio(f"speed on {what}", node, ours, "x Node", least=least)


def _without_shortcut(path):
    """The second path is worth keeping only while the general one misses the target."""
    commands = [*NODE, path], [sys.executable, "-c", _WITHOUT_SHORTCUT, "check", path]
    node, general = best(2, *commands)
    assert node.output == general.output, "serifu's lines differ from the baseline's"
    show_ratio("speed on the same without the shortcut", node, general, "x Node", most=3.5)


def baseline(folder):
    _against_node("3 cases of YAML", suite(folder / "3.yaml", cases, 3), times=40, least=2)
    path = suite(folder / "flow.yaml", cases, 10_000)
    _against_node("10,000 cases of YAML with lists in brackets", path, times=3, least=3.5)
    for percent in FAILING_PERCENTS:
        path = suite(folder / "block.yaml", failing_cases(percent), 10_000, block_lists=True)
        _against_node(f"10,000 cases of block YAML, {percent}% failing", path, times=7, least=3.5)
    _without_shortcut(path)

    as_yaml, as_lines = (suite(folder / name, cases, 100_000) for name in ("big.yaml", "big.jsonl"))
    node, from_yaml = best(1, [*NODE, as_yaml], [*SERIFU, "check", as_yaml])
    (from_lines,) = best(2, [*SERIFU, "check", as_lines])
    assert node.output == from_yaml.output == from_lines.output, "serifu's lines differ from the baseline's"
    show_ratio("speed on 100,000 cases of YAML", node, from_yaml, "x Node", least=3.5)
    show_ratio("speed on 100,000 cases of JSON Lines", node, from_lines, "x Node", least=10)
    note = f"[{from_yaml.megabytes:.0f} MB and {node.megabytes:.0f} MB]"
    show("memory on 100,000 cases of YAML", from_yaml.megabytes / node.megabytes, "x Node", most=0.33, note=note)


def large(folder):
    for extension in ("yaml", "jsonl"):
        for percent in FAILING_PERCENTS:
            path = suite(folder / f"big.{extension}", failing_cases(percent), 100_000, block_lists=True)
            megabytes = memory([*SERIFU, "check", path])
            show(f"memory on 100,000 cases of {extension}, {percent}% failing", megabytes, " MB", most=300)
