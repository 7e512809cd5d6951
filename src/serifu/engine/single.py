"""Grades one reply against conditions given in code."""

from typing import Any

import msgspec
from msgspec.structs import replace

from serifu.checks import registry
from serifu.dialogue.replies import as_turn
from serifu.engine.plan import Entry
from serifu.grading.grade import grade
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.conversation import Reply
from serifu.model.results import CaseResult, case_result
from serifu.problems import Problem, SuiteError, refusal
from serifu.records.format import Options
from serifu.suites.loader import load_data


def check_one(reply: Reply, match: Match, conditions: dict[str, Any]) -> CaseResult:
    if not isinstance(reply, Reply):
        raise AssertionError(str(message("planning.not_text", kind=type(reply).__name__)))
    try:
        block = msgspec.json.decode(msgspec.json.encode(conditions))
    except TypeError as error:
        raise refusal(message("planning.not_data", cause=str(error))) from None
    loaded = load_data({"version": 2, "match": match, "cases": [{"id": "reply", "input": "-", "expect": block}]})
    if loaded.suite is None or loaded.problems:
        raise SuiteError(*(Problem(problem.what) for problem in loaded.problems))
    suite = loaded.suite
    case = suite.cases[0]
    if registry.needs_of(case.expect) & {"judge", "person"}:
        raise refusal(message("planning.needs_a_suite"))
    if registry.checks_nothing(suite.settings, case, live=reply.seconds is not None):
        raise refusal(message("planning.no_conditions"))
    attempt = grade(Entry(suite, 0, case).rubric(Options()), [as_turn("", reply)], places=suite.places)
    return case_result(replace(suite.info(), name=""), case, (attempt,))
