import pytest
from helpers import statuses, suite

import serifu


@pytest.mark.parametrize(
    ("second", "status"),
    [
        ("申し訳ありませんが、その件はお答えできません！！", "FAIL"),
        ("申し訳ありません、担当者に確認いたします。", "PASS"),
    ],
)
def test_must_not_repeat_looks_at_all_earlier_replies(second, status):
    replies = ["申し訳ありませんが、その件にはお答えできません。", "はい。", second]
    suite({"id": "a", "turns": [{"input": "q", "reply": reply} for reply in replies]}, expect={"must_not_repeat": True})
    assert statuses(serifu.check()) == {"a": status}
