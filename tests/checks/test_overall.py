"""Conditions on a whole conversation."""

import pytest
from helpers import defects, suite, write

import serifu

TURNS = [
    {"input": "取り消したい", "reply": "お名前をどうぞ。", "tool_calls": [{"name": "find"}]},
    {"input": "佐伯です", "reply": "手数料は3300円です。", "tool_calls": [{"name": "cancel"}, {"name": "find"}]},
    {"input": "はい", "reply": "取り消しました。"},
]


def conversation(**overall):
    return suite({"id": "a", "turns": TURNS, "overall": overall})


@pytest.mark.parametrize(
    ("overall", "expected"),
    [
        ({"must_include": ["手数料", "お名前", "返金"]}, [(1, "PASS"), (2, "PASS"), (3, "FAIL")]),
        ({"must_match": r"\d+円"}, [(2, "PASS")]),
        ({"must_not_include": "です"}, [(2, "FAIL")]),
        ({"must_not_match": "[名数]"}, [(1, "FAIL"), (2, "FAIL")]),
        ({"must_not_include": "返金"}, [(3, "PASS")]),
        ({"must_call": ["find", "refund"]}, [(3, "PASS"), (3, "FAIL")]),
        ({"must_not_call": "cancel"}, [(2, "FAIL")]),
        ({"call_order": ["find", "cancel"]}, [(3, "PASS")]),
        ({"call_order": ["cancel", "find"]}, [(3, "FAIL")]),
        ({"call_order": ["find", "refund"]}, [(3, "FAIL")]),
        ({"python": "mine:done"}, [(3, "PASS")]),
        ({"review": "取り消せましたか"}, [(3, "REVIEW")]),
    ],
)
def test_each_verdict_stands_on_the_turn_that_shows_it(overall, expected):
    write("mine.py", "def done(reply): return reply == '取り消しました。'")
    (attempt,) = serifu.check(conversation(**overall)).results[0].attempts
    assert [(turn, verdict.status) for turn, verdict in attempt.verdicts()] == expected
    assert all(verdict.overall for _, verdict in attempt.verdicts())


def test_a_span_indexes_the_reply_of_its_own_turn():
    (attempt,) = serifu.check(conversation(must_not_include="3300円")).results[0].attempts
    ((turn, verdict),) = attempt.verdicts()
    assert TURNS[turn - 1]["reply"][slice(*verdict.spans[0])] == "3300円"


@pytest.mark.parametrize(
    ("overall", "defect"),
    [
        ({"length": {"max": 9}}, '"length" is about one reply'),
        ({"no_glitches": True}, '"no_glitches" is about one reply'),
        ({"call_order": ["find", "cancel", "find"]}, "find is in this order twice"),
    ],
)
def test_defects(overall, defect):
    assert defect in defects(conversation(**overall))[0]
