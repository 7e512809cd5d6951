"""Where a sentence ends, and where a reply leaves its language."""

import pytest
from helpers import graded, holds, verdicts


@pytest.mark.parametrize(
    ("reply", "count"),
    [
        ("案内します😊 こっちだよ🌸", 2),
        ("案内します😊こっちだよ", 2),
        ("こんにちは✨ 元気？", 2),
        ("了解👍🏽 すぐ行く", 2),
        ("行きます♪ またね(^^) おやすみ", 3),
        ("Thanks so much 😊 See you soon", 2),
        ("今日は☀️ 晴れです。", 1),
        ("りんご🍎 を買いました。", 1),
        ("かわいい🐱猫がいます。", 1),
        ("「行きます😊」と言いました。", 1),
        ("ありがとうございます😊！", 1),
        ("I love 🍕 so much.", 1),
    ],
)
def test_an_emoji_ends_a_sentence_unless_it_stands_for_a_word(reply, count):
    assert holds(reply, length={"min": count, "max": count, "unit": "sentences"})


def test_a_polite_sentence_does_not_hide_behind_an_emoji():
    assert not holds("案内します😊 こっちだよ🌸", {"character": {"name": "ミナ", "register": "plain"}})


@pytest.mark.parametrize(
    ("reply", "count"), [("はい、OKです。", 8), ("か\u3099き", 2), ("👨‍👩‍👧 a\r\nb", 5), ("ｶﾞｷ", 2)]
)
def test_characters_are_counted_as_they_show(reply, count):
    assert holds(reply, length={"min": count, "max": count})


@pytest.mark.parametrize(
    ("reply", "found"),
    [
        ("준비はできましたか", "Korean"),
        ("今日は학교に行きました。", "Korean"),
        ("会社の战略です", "Chinese"),
        ("心から感谢します。", "Chinese"),
        ("はい。I cannot help with that.", "English"),
        ("はい。Das kann ich leider nicht sagen.", "a language in Latin letters"),
        ("はい。Was möchten Sie am Montag?", "a language in Latin letters"),
        ("はい。Je suis désolé.", "a language in Latin letters"),
    ],
)
def test_a_slip_is_named_by_what_is_known_of_it(reply, found):
    (verdict,) = verdicts(graded(reply, language="ja"))
    assert verdict.status == "FAIL"
    assert f"found {found}: " in verdict.detail


@pytest.mark.parametrize(
    "reply",
    [
        "韓国語では「준비」と書きます。",
        "준비（準備）という言葉があります。",
        "ソウル（서울）へ行きます。",
        "김민수様からご連絡がありました。",
        "深圳の工場です。",
        "邓さんが担当します。",
        "それは困ります(눈_눈)",
        "Café de Flore に行きました。",
    ],
)
def test_a_cited_word_or_a_name_is_no_slip(reply):
    assert holds(reply, language="ja")
