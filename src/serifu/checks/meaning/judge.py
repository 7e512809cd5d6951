"""Criteria for the judge model."""

from serifu.checks.base import Column
from serifu.checks.support.criteria import Questions


class Judge(Questions):
    key = "judge"
    summary = "the judge model finds each criterion met"
    needs = ("judge",)
    columns = (Column(key, "lines", "判定基準 ai判定"),)
