"""`points` and several references, as a suite uses them."""

from helpers import case, suite, verdicts

import serifu


def checked(reply, input="q", **expect):
    return serifu.check(suite(case(reply=reply, input=input, **expect))).results[0]


def test_points_are_one_question_which_a_rule_settles_where_it_can():
    points = ["550円", {"any_of": ["翌日", "次の日"]}]
    [settled] = verdicts(checked("送料は550円です。お届けは次の日です。", points=points))
    [waiting] = verdicts(checked("送料は550円です。", points=points))
    assert (settled.status, settled.settled, settled.rule) == ("PASS", "PASS", "affirmed")
    assert (waiting.status, waiting.settled, waiting.question) == ("REVIEW", None, settled.question)


def test_any_of_several_references_is_right():
    references = ["送料は550円です。", "送料は税抜500円です。"]
    replies = ("送料は税抜500円です。", "500円ほどかと。", "770円です。")
    assert [checked(reply, reference=references).status for reply in replies] == ["PASS", "REVIEW", "FAIL"]


def test_beside_points_a_reference_can_fail_but_asks_nothing():
    expect = {"points": ["翌日"], "reference": "550円で、翌日に届きます。"}
    passed = checked("お届けは翌日です。", **expect)
    assert (passed.status, [verdict.check for verdict in verdicts(passed) if verdict.question]) == ("PASS", ["points"])
    assert checked("770円です。お届けは翌日です。", **expect).status == "FAIL"
