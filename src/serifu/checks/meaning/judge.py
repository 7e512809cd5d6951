"""Criteria for the judge model."""

from serifu.checks.support.criteria import Questions


class Judge(Questions):
    key = "judge"
    summary = "the judge model finds each criterion met"
    needs = ("judge",)
