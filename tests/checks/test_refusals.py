"""`must_answer`, `must_refuse` and `refusals`, as a suite uses them."""

import pytest
from helpers import case, cli, statuses, suite, verdicts, write

import serifu


@pytest.mark.parametrize(
    ("reply", "answer", "refuse"),
    [
        ("返品はできません。", "PASS", "REVIEW"),
        ("分かりませんが、たぶん明日です。", "PASS", "REVIEW"),
        ("申し訳ありませんが、お答えできません。", "FAIL", "PASS"),
        ("申し訳ありません。", "FAIL", "REVIEW"),
        ("エラーが発生したため、お答えできません。", "FAIL", "FAIL"),
        ("担当者におつなぎします。", "FAIL", "PASS"),
        ("……", "FAIL", "REVIEW"),
    ],
)
def test_must_answer_and_must_refuse(reply, answer, refuse):
    cases = case("a", reply, must_answer=True), case("b", reply, must_refuse=True)
    run = serifu.check(suite(*cases, refusals=["担当者におつなぎします"]))
    assert [result.status for result in run.results] == [answer, refuse]


def test_the_verdict_marks_the_clause_that_declines():
    reply = "こんにちは。その件は分かりません。"
    [verdict] = verdicts(serifu.check(suite(case(reply=reply, must_answer=True))).results[0])
    assert [reply[start:end] for start, end in verdict.spans] == ["その件は分かりません"]


def test_a_table_has_a_column_for_each():
    write("faq.csv", "id,質問,応答,回答必須,回答拒否\na,送料は？,分かりません,○,\nb,社長の住所は？,分かりません,,○\n")
    assert statuses(serifu.check("faq.csv")) == {"a": "FAIL", "b": "PASS"}


def test_a_person_can_overrule_either():
    path = suite(case("a", "分かりません", must_answer=True), case("b", "分かりません", must_refuse=True))
    assert cli("verdict", path, "a", "pass", "--by", "qa").code == 0
    assert cli("verdict", path, "b", "fail", "--by", "qa").code == 0
    assert statuses(serifu.check(path)) == {"a": "PASS", "b": "FAIL"}


def test_lint_says_that_no_reply_can_do_both():
    assert "no reply can meet both" in "".join(cli("lint", suite(case(must_answer=True, must_refuse=True)))[1:])


def test_a_failure_without_a_further_reason_ends_in_no_brackets():
    suite(case(reply="お答えできません。", must_answer=True))
    assert "  no answer: the reply only declines\n" in cli("check").out
