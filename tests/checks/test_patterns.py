"""must_match and must_not_match."""

import pytest
from helpers import case, cli, holds, suite


@pytest.mark.parametrize(
    ("expect", "good", "bad"),
    [
        ({"must_match": r"\d{2}時"}, "２１時です", "九時です"),
        ({"must_not_match": r"[0-9]{3}-[0-9]{4}"}, "ありません", "０９０－１２３４"),
        ({"must_not_match": "（笑）|[！？]|[ｦ-ﾟ]{9}"}, "笑います", "はい（笑）"),
        ({"must_not_match": "[０-９]"}, "なし", "１つ"),
        ({"must_not_match": "[①-⑳]|[\\uff66-\\uff9f]"}, "21時", "ｱ"),
        ({"must_match": "^はい…?。$"}, "はい。", "はい.。"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_holds_for_one_reply_and_not_the_other(expect, good, bad):
    assert holds(good, **expect)
    assert not holds(bad, **expect)


def test_exact_turns_off_folding_for_regexes_and_edges():
    assert not holds("２１", {"match": "exact"}, must_match="21")
    assert not holds("ＯＫ", {"match": "exact"}, equals="OK")


def test_a_regex_that_times_out_is_an_error():
    suite(case(reply="a" * 60 + "!", must_not_match="(a|aa)+$"))
    done = cli("check")
    assert (done.code, done.out.splitlines()[0]) == (3, "a: ERROR")
    assert "timed out" in done.out


def test_a_bad_escape_is_named_in_both_languages():
    suite(case(reply="x", must_match=r"C:\quit"))
    assert r"bad escape \q at position" in cli("check").err
    assert r"エスケープ「\q」が正しくありません" in cli("check", "--lang", "ja").err
