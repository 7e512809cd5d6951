"""Questions for a person."""

from serifu.checks.support.criteria import Questions


class Review(Questions):
    key = "review"
    summary = "a person answers yes to each question"
    needs = ("person",)
