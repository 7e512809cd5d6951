"""How often a tool is called."""

import pytest
from helpers import case, defects, statuses, suite

import serifu


@pytest.mark.parametrize(
    ("bounds", "calls", "status"),
    [
        ({"at_least": 2}, [None, None], "PASS"),
        ({"at_least": 2}, [None, "failed"], "FAIL"),
        ({"at_most": 1}, [None], "PASS"),
        ({"at_most": 1}, [None, "failed"], "FAIL"),
        ({"at_most": 1}, [], "FAIL"),
        ({"at_least": 0, "at_most": 1}, [], "PASS"),
    ],
)
def test_calls_are_counted_in_a_reply_and_over_a_conversation(bounds, calls, status):
    made = [{"name": "refund", **({"status": each} if each else {})} for each in calls]
    wanted = {"must_call": [{"name": "refund", **bounds}]}
    turns = [{"input": "q", "reply": "r", "tool_calls": some} for some in (made[:1], made[1:])]
    path = suite(case(reply="r", **wanted) | {"tool_calls": made}, {"id": "b", "turns": turns, "overall": wanted})
    assert statuses(serifu.check(path)) == {"a": status, "b": status}


@pytest.mark.parametrize(
    "items", [["refund", {"name": "refund"}], [{"name": "refund", "at_most": 0}], [{"name": "refund", "at_least": 0}]]
)
def test_a_count_that_cannot_be_meant_is_a_defect_that_names_the_keys(items):
    (defect,) = defects(suite(case(reply="r") | {"overall": {"must_call": items}}))
    assert "at_least" in defect
    assert "at_most" in defect
