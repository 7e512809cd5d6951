"""Grades one reply against conditions given in code."""

from typing import Any

import msgspec

from serifu.engine.grading import grade
from serifu.engine.plan import Entry
from serifu.model.base import Match
from serifu.model.conversation import Reply
from serifu.model.results import CaseResult, TurnResult, case_result
from serifu.problems import Problem, SuiteError, refusal
from serifu.records.format import Options
from serifu.suites.loader import load_data
from serifu.text.folding import is_blank


def check_one(reply: Reply, match: Match, conditions: dict[str, Any]) -> CaseResult:
    if not isinstance(reply, Reply):
        raise AssertionError(f"the reply is {type(reply).__name__}, not text")
    try:
        block = msgspec.json.decode(msgspec.json.encode(conditions))
    except TypeError as error:
        raise refusal(f"conditions are text, numbers, lists and dicts, as in a suite: {error}") from None
    loaded = load_data({"version": 2, "match": match, "cases": [{"id": "reply", "input": "-", "expect": block}]})
    if loaded.suite is None or loaded.problems:
        raise SuiteError(*(Problem(problem.message) for problem in loaded.problems))
    suite, case = loaded.suite, loaded.suite.cases[0]
    if case.expect.judge or case.expect.review:
        raise refusal('"judge" and "review" need a suite, which keeps their answers')
    if suite.settings.checks_nothing(case, live=reply.seconds is not None):
        raise refusal("these conditions check nothing")
    turn = TurnResult("", reply, error="the reply is empty" if is_blank(reply.text) and not reply.tool_calls else "")
    return case_result("", case, suite.settings, (grade(Entry(suite, 0, case), 1, [turn], Options()),), 1.0, None)
