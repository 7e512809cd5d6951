import random

import pytest
from helpers import case, cli, defects, suite

import serifu
from serifu.text.variety import Replies

STOCK = "あなたと一緒ならどこへでも行けます"


def conversation(replies, **variety):
    return {
        "id": "a",
        "turns": [{"input": "それで", "reply": reply} for reply in replies],
        "overall": {"variety": variety},
    }


def measured(replies, **variety):
    """The status of the one verdict, its turn, and the text that it marks."""
    attempt = serifu.check(suite(conversation(replies, **variety))).results[0].attempts[0]
    ((turn, verdict),) = [each for each in attempt.verdicts() if each[1].check == "variety"]
    assert verdict.identity == f"variety: {next(iter(variety))}"
    return verdict.status, turn, [replies[turn - 1][start:end] for start, end in verdict.spans]


def test_recycled_wording_is_marked_where_there_is_most_of_it():
    replies = [f"{STOCK}。", f"[happy]ＯＫ、{STOCK[:6]}、{STOCK[6:]}！", "明日は朝から雨が降るそうです。"]
    assert measured(replies, recycled=0.15) == ("FAIL", 2, [f"{STOCK[:6]}、{STOCK[6:]}"])
    assert measured(replies, recycled=0.5)[0] == "PASS"


def test_the_recycled_share_is_that_of_a_plain_count():
    rng = random.Random(3)
    for _ in range(50):
        texts = ["".join(rng.choices("山川", k=rng.randrange(8, 30))) for _ in range(rng.randrange(2, 6))]
        runs = [(turn, text[at : at + 8]) for turn, text in enumerate(texts) for at in range(len(text) - 7)]
        again = sum(any(run in earlier for earlier in texts[:turn]) for turn, run in runs)
        assert Replies(texts).recycled == again / len(runs)


@pytest.mark.parametrize(
    ("replies", "marked"),
    [
        (["ふふ、海ね。", "ふふ。山よ。", "[happy]ふふ！川だわ。"], ["ふふ"]),
        (["ミナ「なるほどですね」", "ミナ「なるほどでしたか」", "ミナ：なるほどです。"], ["なるほどで"]),
        (["I think so.", "**I think** not.", "i think we can."], ["i think"]),
        (["ミナ「海ですね」", "ミナ「山です」", "ミナ「川でした」"], []),
        (["[happy]海ですね。", "[happy]山です。", "[happy]川でした。"], []),
        (["I think so.", "I doubt it.", "I wonder."], []),
    ],
)
def test_openings_go_by_words_and_not_by_labels_or_tags(replies, marked):
    status, _, marks = measured(replies, same_opening=2)
    assert (status, marks) == ("FAIL" if marked else "PASS", marked)


@pytest.mark.parametrize(
    ("reply", "asks"),
    [
        ("晴れですね。どこへ行く？", True),
        ("「どこへ行く？」（首をかしげる）", True),
        ("Where to? *tilts her head*", True),
        ("どこへ行きますか。😊[happy]", True),
        ("どこへ行く？私は海がいい。", False),
        ("行こう。（どこへ？）", False),
        ("ここは静か。", False),
    ],
)
def test_a_question_counts_only_at_the_end(reply, asks):
    status, _, marks = measured(["元気？", reply], questions=0.5)
    assert (status, len(marks)) == (("FAIL", 1) if asks else ("PASS", 0))


def test_growth_holds_the_last_third_against_the_first():
    replies = ["あ" * size for size in (10, 10, 99, 99, 25, 15)]
    assert measured(replies, growth=2)[0] == "PASS"
    assert measured(replies, growth=1.9) == ("FAIL", 5, ["あ" * 25])


@pytest.mark.parametrize(
    ("replies", "variety"),
    [
        ([STOCK], {"same_opening": 1}),
        ([STOCK], {"questions": 0.5}),
        (["はい。", "はい。", STOCK], {"recycled": 0.1}),
        ([STOCK, STOCK], {"growth": 2}),
    ],
)
def test_too_little_to_measure_is_no_pass(replies, variety):
    assert measured(replies, **variety)[0] == "SKIP"
    assert serifu.check().results[0].status == "REVIEW"


def test_variety_needs_overall_and_a_limit_that_can_be_met():
    assert '"overall"' in defects(suite(case(reply="はい", variety={"growth": 2})))[0]
    assert "at least one of" in defects(suite(conversation(["はい", "ええ"])))[0]
    assert "recycled" in defects(suite(conversation(["はい", "ええ"], recycled=15)))[0]


def test_the_report_words_each_measure_in_both_languages():
    replies = ["ねえ、海？", f"ねえ、{STOCK}か？", f"ねえ、{STOCK}か？"]
    suite(conversation(replies, recycled=0.1, same_opening=2, questions=0.8, growth=2))
    assert '3 replies open with "ねえ" (turns 1, 2, 3)' in cli("check").out
    assert cli("check", "--lang", "ja").out.count("応答の多様さ") == 4
