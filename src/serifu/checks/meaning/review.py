"""Questions for a person."""

from serifu.checks.base import Column
from serifu.checks.support.criteria import Questions


class Review(Questions):
    key = "review"
    summary = "a person answers yes to each question"
    needs = ("person",)
    columns = (Column(key, "lines", "確認観点 観点 確認項目 確認事項 評価観点 レビュー レビュー観点 目視確認"),)
