import random
from collections import Counter
from itertools import pairwise

import pytest
from helpers import statuses, suite, verdicts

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


def test_the_index_agrees_with_comparing_every_pair():
    def share(one, other):
        mine, theirs = (Counter(pairwise(f"^{text}$")) for text in (one, other))
        return 2 * (mine & theirs).total() / (mine.total() + theirs.total())

    chance = random.Random(18)
    replies = ["".join(chance.choices("あいう", k=chance.randint(1, 24))) for _ in range(150)]
    turns = [{"input": "q", "reply": reply} for reply in replies]
    cases = [{"id": "long", "turns": turns}, {"id": "again", "turns": turns}]
    expected = []
    for number, reply in enumerate(replies):
        best = max((share(reply, earlier) for earlier in replies[:number]), default=0)
        expected.append(f"{best:.0%}" if best >= 0.85 else "no")
    assert 10 < expected.count("no") < 140
    for result in serifu.check(suite(*cases, expect={"must_not_repeat": True})).results:
        assert [verdict.detail.split()[0] for verdict in verdicts(result)[1:]] == expected[1:]
