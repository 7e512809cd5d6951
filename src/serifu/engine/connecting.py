"""Sets up the bots and judges that a plan needs, before any of them is called."""

import os
from collections.abc import Callable
from typing import Literal

from serifu.dialogue.calling import Caller, Stop
from serifu.engine.plan import Plan
from serifu.model.suite import Suite
from serifu.model.targets import Python, Target
from serifu.problems import Location, Problem, SuiteError, in_file_order
from serifu.records.hashes import digest
from serifu.targets.base import Bot, Fault
from serifu.targets.registry import make_bot

MakeBot = Callable[[Target, str], Bot]
Role = Literal["target", "judge"]


def connect(plan: Plan, stop: Stop, make: MakeBot, *, live: bool) -> dict[tuple[str, Role], Caller]:
    """By suite name and role. Suites with the same target share a caller, and so its limits."""
    callers: dict[tuple[str, Role], Caller] = {}
    shared: dict[str, Caller] = {}
    problems = []
    for (name, role), suite in _needed(plan, live=live).items():
        target: Target = getattr(suite.settings, role)
        file = plan.options.target if role == "target" else None
        folder = _folder(target, file, suite)
        try:
            if (key := digest(role, target, folder)) not in shared:
                bot = make(target, folder) if role == "target" else make_bot(target, folder)
                shared[key] = Caller(target, bot, stop, "the bot" if role == "target" else "the judge")
            callers[name, role] = shared[key]
        except Fault as fault:
            where = "function" if isinstance(target, Python) else "api_key_env"
            problems.append(Problem(fault.message, Location(file) if file else suite.places.suite((role, where))))
    if problems:
        raise SuiteError(*in_file_order(problems))
    return callers


def _needed(plan: Plan, *, live: bool) -> dict[tuple[str, Role], Suite]:
    needed: dict[tuple[str, Role], Suite] = {}
    for entry in plan.entries:
        if entry.case.skip:
            continue
        if live:
            needed[entry.suite.name, "target"] = entry.suite
        if not plan.options.no_judge and any(block.judge for block in entry.blocks):
            needed[entry.suite.name, "judge"] = entry.suite
    return needed


def _folder(target: Target, file: str | None, suite: Suite) -> str:
    """Where a function is imported from: beside the --target file if its module is there, else beside the suite."""
    if not isinstance(target, Python):
        return ""
    module = os.path.join(os.path.dirname(file or ""), target.function.partition(":")[0].partition(".")[0])
    beside_file = file and (os.path.isfile(f"{module}.py") or os.path.isdir(module))
    return os.path.dirname(module if beside_file else suite.path)
