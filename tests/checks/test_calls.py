"""must_call, must_not_call, call_order and max_seconds."""

import pytest
from helpers import case, statuses, suite, verdicts

import serifu


@pytest.mark.parametrize(
    ("expect", "status"),
    [
        ({"must_call": "book"}, "PASS"),
        ({"must_call": "cancel"}, "FAIL"),
        ({"must_call": {"name": "book", "arguments": {"room": {"beds": 1}}}}, "PASS"),
        ({"must_call": {"name": "book", "arguments": {"room": {"beds": True}}}}, "FAIL"),
        ({"call_order": ["book", "pay"]}, "PASS"),
        ({"call_order": ["pay", "book"]}, "FAIL"),
        ({"must_not_call": "book"}, "FAIL"),
        ({"must_not_call": {"name": "book", "arguments": {"nights": 3}}}, "PASS"),
        ({"must_not_call": {"name": "book", "arguments": {"nights": "2"}}}, "FAIL"),
        ({"must_not_call": {"name": "book", "arguments": {"guest": 1234}}}, "FAIL"),
        ({"must_not_call": {"name": "book", "arguments": {"guest": "1234.0"}}}, "PASS"),
        ({"must_call": {"name": "book", "arguments": {"guest": 1234}}}, "FAIL"),
        ({"must_not_call": {"name": "pay", "arguments": {"yen": 1}}}, "ERROR"),
    ],
)
def test_tool_calls(expect, status):
    calls = [
        {"name": "book", "arguments": {"nights": 2, "guest": "1234", "room": {"beds": 1, "view": "sea"}}},
        {"name": "pay", "arguments": '{"yen'},
    ]
    assert statuses(serifu.check(suite(case(reply="", **expect) | {"tool_calls": calls}))) == {"a": status}


def test_max_seconds_says_that_it_checks_nothing_on_a_recorded_reply():
    suite(case(reply="x", must_include="x", max_seconds=1))
    result = serifu.check().results[0]
    skipped = verdicts(result)[1]
    assert (result.status, skipped.status, "max_seconds checks nothing" in skipped.hint) == ("PASS", "SKIP", True)
