"""The quick way through a large suite gives what the general way gives."""

import random

import pytest
from helpers import case, cli, statuses, suite
from random_cases import without_slips

import serifu

PIECES = [
    *"暗証番号円1３,ab ～〜\n_*`",
    "**",
    "<b>",
    "</b>",
    "&amp;",
    "&",
    "\u200b",
    "（あん）",
    "[",
    "](u)",
    "\\",
    "-",
    "ﾊﾟ",
    "パ",
]


@pytest.mark.parametrize("long_list", [False, True])
@pytest.mark.parametrize("match", ["exact", "normalized"])
def test_the_shortcut_agrees_with_grading_in_full(match, long_list):
    rng = random.Random(1)

    def phrase():
        return rng.choice("暗証1a") + "".join(rng.choices(PIECES, k=rng.randint(0, 1))) + rng.choice("証番円3b")

    cases = []
    for number in range(800):
        text = phrase()
        disguised = text[0] + rng.choice([*PIECES, *[""] * 10]) + text[1:]
        reply = "".join(["x", *rng.choices(PIECES, k=2), disguised, *rng.choices(PIECES, k=2)])
        cases.append(case(f"c{number}", reply, **{rng.choice(["must_include", "must_not_include"]): [text]}))
    shared = {"must_not_include": [f"語{n}" for n in range(50)] + ["号円"]} if long_list else {}
    full = serifu.check(suite(*without_slips(cases, match=match), file="s.json", match=match, expect=shared))
    quick = serifu.check("s.json", evidence=False)
    assert statuses(quick) == statuses(full)
    assert sum(not result.attempts for result in quick.results) > 100
    assert full.summary.failed > 100
    assert all(result.attempts for result in quick.results if result.status == "FAIL")
    assert_same_lines("s.json")


def assert_same_lines(*arguments):
    """A report needs every verdict, so with one no case takes the shortcut."""
    quick = cli("check", *arguments)
    assert quick == cli("check", *arguments, "--report", "whole.json")
    assert quick.code == 1
    return quick.out


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("match", ["exact", "normalized"])
def test_plain_lines_name_the_same_phrases_in_the_same_order(match, language):
    rng = random.Random(2)
    phrases = ["返品", "送料", "１円", "1円", "‐", "Ａb", "パン", "暗証番号", "a b", "-5"]
    pieces = [*phrases, *PIECES, "返\n品", "送（そう）料", "暗証 番号", "11円", "[1]", "~~返品~~"]
    cases = []
    for number in range(500):
        chosen = rng.sample(phrases, 4)
        reply = "x" + "".join(rng.choices(pieces, k=4))
        cases.append(case(f"c{number}", reply, must_include=chosen[:2], must_not_include=chosen[2:]))
    shared = {"must_include": ["x", "返品"], "must_not_include": ["パン"]}
    suite(*without_slips(cases, match=match), match=match, expect=shared)
    assert assert_same_lines("scenarios.yaml", "--lang", language).count("\n  ") > 400


def test_plain_lines_under_words_are_those_of_grading_with_evidence():
    rng = random.Random(3)
    pieces = ["返品", "へんぴん", "不可能", "可能", "500円", "-", "1", "。", "\n", "**", "~~", "[1]", "サーバ", "ー"]
    cases = []
    for number in range(400):
        reply = "はい、" + "".join(rng.choices(pieces, k=6))
        required, forbidden = rng.sample(["返品", "可能", "500円", "サーバー"], 2)
        cases.append(case(f"c{number}", reply, must_include=required, must_not_include=forbidden, length={"max": 18}))
    suite(*cases, match="words")
    lines = assert_same_lines()
    assert lines.count(": PASS") > 20
    assert lines.count("\n  ") > 200


def test_a_value_that_one_case_found_is_masked_in_the_lines_of_a_plain_one():
    number = "090-1234-5678"
    suite(case("a", f"電話は{number}です", no_personal_data=True), case("b", "はい", must_include=number))
    assert number not in assert_same_lines()


def test_a_board_counts_the_plain_cases_too():
    retrieving = case("a", "はい", must_retrieve="faq") | {"sources": [{"id": "faq", "text": "はい"}]}
    suite(retrieving, case("b", "はい", must_include="はい"), case("c", "いいえ", must_include="はい"))
    assert_same_lines()
    assert cli("check", "--record", "run.jsonl").err.startswith(cli("check").err)
