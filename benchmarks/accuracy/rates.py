"""What every measure needs: to grade cases through the public API, and to print a rate."""

import json
import tempfile
from pathlib import Path

import serifu
from serifu.analysis.statistics import wilson


def graded(cases, judge_file=None, **suite_keys):
    """The result of each case, in order. The cases need no ids."""
    if not cases:
        return []
    numbered = [{**case, "id": f"row-{number}"} for number, case in enumerate(cases, 1)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scenarios.json")
        path.write_text(json.dumps({"version": 2, **suite_keys, "cases": numbered}, ensure_ascii=False), "utf-8")
        return list(serifu.check(path, judge=judge_file).results)


def statuses(cases, **suite_keys):
    """PASS, FAIL, REVIEW or ERROR for each case."""
    return [result.status for result in graded(cases, **suite_keys)]


def turns_of(messages):
    """A conversation in which the user speaks first, as the turns of a case."""
    pairs = zip(messages[::2], messages[1::2], strict=False)
    return [{"input": asked["content"], "reply": answered["content"]} for asked, answered in pairs]


def show_rate(what, outcomes, *, interval=False):
    """`outcomes` has one truth value for each row."""
    outcomes = list(outcomes)
    count = sum(outcomes)
    rate = f"{count / len(outcomes):.1%}" if outcomes else "no rows"
    line = f"  {what}: {rate} ({count:,} of {len(outcomes):,})"
    if interval and outcomes:
        low, high = wilson(count, len(outcomes))
        line += f", 95% interval {low:.0%} to {high:.0%}"
    print(line, flush=True)


def halves(rows):
    """Every other row is held out while the rules are developed."""
    return (("developed on", rows[::2]), ("held out", rows[1::2]))
