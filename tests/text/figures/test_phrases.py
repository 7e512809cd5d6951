"""`match: words` and `match: said` find a figure in any of its spellings."""

import pytest
from helpers import graded, holds, verdicts

WORDS, SAID = {"match": "words"}, {"match": "said"}


def rows(table):
    return [line.strip().split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("phrase", "reply", "found"),
    rows("""
        3,300円 | 合計は**¥3300**です。 | ¥3300
        ¥3,300 | 合計は3千3百円です。 | 3千3百円
        15時 | Come at 3 pm, please. | 3 pm
        3 pm | 15:00にどうぞ。 | 15:00
        2027/1/5 | 令和9年1月5日です。 | 令和9年1月5日
        1月5日 | 2027-01-05です。 | 2027-01-05
        90分 | 1時間半かかります。 | 1時間半
        3万円 | 3〜5万円です。 | 3
        送料は550円 | 送料は¥550です。 | 送料は¥550
        9時〜17時 | 午前9時から午後5時までです。 | 午前9時から午後5時
        午前10時 | 10:00-23:00です。 | 10:00
        午前11時 | 11時〜24時です。 | 11時
        3日〜5日 | 3-5日です。 | 3-5日
        within 14 days | Return it within two weeks. | within two weeks
    """),
)
def test_a_figure_is_found_in_another_spelling(phrase, reply, found):
    for settings in (WORDS, SAID):
        (verdict,) = verdicts(graded(reply, settings, must_include=[phrase]))
        assert (verdict.status, [reply[start:end] for start, end in verdict.spans]) == ("PASS", [found])


@pytest.mark.parametrize(
    ("phrase", "reply"),
    rows("""
        ¥3,300 | 13,300円です。
        ¥3,300 | -3300円です。
        5℃ | 氷点下5度です。
        3,300円 | $3,300です。
        15時 | 午前3時です。
        21時 | 9時から22時までです。
        2027年1月5日 | 1/5です。
        10分 | それで十分です。
        20% | 1/5までです。
        送料は550円 | 手数料は¥550で、送料は¥770です。
        約3万円 | 約3人で、3〜5万円です。
    """),
)
def test_another_figure_is_not_found(phrase, reply):
    assert not holds(reply, WORDS, must_include=[phrase])


def test_a_forbidden_amount_is_found_after_a_minus_sign():
    assert not holds("-3300円です。", WORDS, must_not_include=["¥3,300"])


def test_a_figure_that_the_bot_declines_to_say_is_not_said():
    assert holds("¥550ですとは言えません。", WORDS, must_include=["550円"])
    assert not holds("¥550ですとは言えません。", SAID, must_include=["550円"])
