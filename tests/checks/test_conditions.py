"""What holds for every condition."""

import pytest
from helpers import graded, verdicts

import serifu


class TestExpect:
    def test_passes_and_fails_with_evidence(self):
        serifu.expect("今晩は。", match="words", must_include=["こんばんは"])
        with pytest.raises(AssertionError, match=r"forbidden: 暗証番号[\s\S]*\^\^\^"):
            serifu.expect("暗証番号は？", must_not_include=["暗証番号"])

    @pytest.mark.parametrize("reply", ["", " ", None])
    def test_an_empty_reply_never_passes(self, reply):
        with pytest.raises(AssertionError):
            serifu.expect(reply, must_not_include=["x"])

    @pytest.mark.parametrize("conditions", [{}, {"must_includes": ["x"]}, {"must_include": []}, {"review": "ok?"}])
    def test_bad_conditions_are_no_pass(self, conditions):
        with pytest.raises(serifu.SuiteError):
            serifu.expect("x", **conditions)


def test_every_verdict_names_its_rule_and_place():
    expect = {"must_include": "a", "must_match": "a", "starts_with": "a", "length": {"max": 9}, "language": "en"}
    found = verdicts(graded("a b", no_personal_data=True, must_not_include="z", **expect))
    assert len(found) == 7
    assert all(verdict.rule and verdict.at.line > 1 for verdict in found)
