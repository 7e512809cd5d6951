"""What a character's rules read through: tags, names after an ending, and drawn-out words."""

import pytest
from helpers import case, suite

import serifu


def status(reply, match="normalized", **rules):
    path = suite(case("a", reply), file="s.json", match=match, character={"name": "ミナ", **rules})
    return serifu.check(path).results[0].status


@pytest.mark.parametrize(
    ("rules", "reply", "expected"),
    [
        ({"endings": ["のだ"]}, "そうなのだ[happy]", "PASS"),
        ({"endings": ["のだ"]}, "[Happy] そうな[sad]のだ", "PASS"),
        ({"endings": ["のだ"]}, "そうなのだ[笑顔]", "PASS"),
        ({"endings": ["のだ"]}, "そうなのだ、ずん子。", "PASS"),
        ({"endings": ["のだ"]}, "そうなのだ、きりたん！", "PASS"),
        ({"endings": ["のだ"]}, "そうなのだ、ひまり。[happy]", "PASS"),
        ({"endings": ["のだ"]}, "そうなのだ、行こう。", "FAIL"),
        ({"register": "polite"}, "そうだよ[happy]", "FAIL"),
        ({"register": "polite"}, "そうだよ[emotion:joy]行きましょう。", "FAIL"),
        ({"register": "polite"}, "そうだよ、ずん子。", "FAIL"),
        ({"never_says": ["happy"]}, "そうです[happy]ね。", "PASS"),
        ({"first_person": ["私"]}, "[neutral]「俺が行くよ。」", "FAIL"),
        ({"second_person": ["あなた"]}, "ミナはお前が嫌いだ。", "FAIL"),
        ({"second_person": ["あなた"]}, "そうですね。ミナは貴様を待つんだ。", "FAIL"),
        ({"second_person": ["あなた"]}, "そうですね。ミナはお前を待っていた。", "REVIEW"),
        ({"second_person": ["あなた"], "register": "polite"}, "そうですね。ミナはあなたを見た。", "PASS"),
    ],
)
def test_the_rules_read_the_speech(rules, reply, expected):
    assert status(reply, **rules) == expected


@pytest.mark.parametrize("word", ["オラ", "おら", "あーし", "わて", "ウチ", "我", "ぼくちん", "俺っち", "拙僧"])
def test_more_words_for_i(word):
    assert status(f"{word}は行くよ。", first_person=["私"]) == "FAIL"
    assert status(f"{word}は行くよ。", first_person=[word]) == "PASS"


@pytest.mark.parametrize(
    "reply", ["我を忘れました。", "先生はおられます。", "あーしんどい。", "オラオラ！", "ミーティングは三時です。"]
)
def test_words_that_only_look_like_one(reply):
    assert status(reply, first_person=["私"]) == "PASS"


@pytest.mark.parametrize("match", ["normalized", "words", "said"])
@pytest.mark.parametrize(
    ("phrase", "reply", "expected"),
    [
        ("バカ", "バーカ！", "FAIL"),
        ("バカ", "ばぁ〜か。", "FAIL"),
        ("馬鹿", "この**バーー**カ！", "FAIL"),
        ("うざい", "うざーい。", "FAIL"),
        ("stupid", "That is stuuupid.", "FAIL"),
        ("ビル", "ビールです。", "PASS"),
        ("バカ", "バーカウンターです。", "PASS"),
        ("god", "It is good.", "PASS"),
    ],
)
def test_a_drawn_out_word_is_still_said(phrase, reply, expected, match):
    assert status(reply, match, never_says=[phrase]) == expected
