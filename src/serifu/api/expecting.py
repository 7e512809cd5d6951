"""expect: one reply against conditions that are given in code."""

from typing import Any

import msgspec

from serifu.api.reporting import RunReports
from serifu.checks import registry
from serifu.engine.pipeline import carry_out
from serifu.engine.plan import Plan, entries_of
from serifu.engine.replies import GivenTurns
from serifu.engine.setup import Setup
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.conversation import Reply
from serifu.model.suite import Suite
from serifu.problems import Problem, SuiteError, refusal
from serifu.records.format import Options
from serifu.suites.loader import load_data


def expect(reply: str | Reply, *, match: Match = "normalized", **conditions: Any) -> None:
    """Raises AssertionError unless the reply meets the conditions, which are the keys of an `expect` block."""
    __tracebackhide__ = True
    from serifu.dialogue.replies import as_turn

    given = Reply(reply) if isinstance(reply, str) else reply
    if not isinstance(given, Reply):
        raise AssertionError(str(message("planning.not_text", kind=type(given).__name__)))
    suite = _suite_of(match, conditions)
    case = suite.cases[0]
    if registry.needs_of(case.expect) & {"judge", "person"}:
        raise refusal(message("planning.needs_a_suite"))
    if not case.expect.keys():
        raise refusal(message("planning.no_conditions"))
    run = carry_out(Plan([suite], list(entries_of(suite)), Options()), GivenTurns([as_turn("", given)]), Setup())
    if run.exit_code:
        raise AssertionError(RunReports(run).failure_text())


def _suite_of(match: Match, conditions: dict[str, Any]) -> Suite:
    try:
        block = msgspec.json.decode(msgspec.json.encode(conditions))
    except TypeError as error:
        raise refusal(message("planning.not_data", cause=str(error))) from None
    loaded = load_data({"version": 2, "match": match, "cases": [{"id": "reply", "input": "-", "expect": block}]})
    if loaded.suite is None or loaded.problems:
        raise SuiteError(*(Problem(problem.what) for problem in loaded.problems))
    return loaded.suite
