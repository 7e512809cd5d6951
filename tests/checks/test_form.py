"""equals, starts_with, ends_with, length and language."""

import pytest
from helpers import holds


@pytest.mark.parametrize(
    ("expect", "good", "bad"),
    [
        (
            {"length": {"max": 1, "unit": "sentences"}},
            "See https://a.example/?q=1 from Jan. 5.",
            "We open at 9 a.m. We close.",
        ),
        ({"language": "ja"}, "準備完了。「谢谢」は中国語です。", "Thank you! またどうぞ。"),
        ({"language": "ja"}, "草" + "w" * 200_000 + "。" + "." * 200_000 + "ok", "はい。No problem."),
        ({"equals": "OK です"}, " ｏｋ　です\n", "OK ですよ"),
        ({"starts_with": "はい"}, "\n**はい**、どうぞ", "ええ、はい"),
        ({"ends_with": "ます。"}, "承ります。 ", "承ります。では"),
        ({"length": {"min": 3, "max": 3}}, " 👨‍👩‍👧 が\n", "あいうえ"),
        ({"length": {"min": 2}}, "はい", "か\u3099"),
        ({"length": {"min": 2, "max": 2, "unit": "sentences"}}, "「はい。承知しました。」", "「はい。」と答えました。"),
        ({"length": {"max": 1, "unit": "sentences"}}, "Dr. Lee pays $3.50, e.g. today.", "Yes. No."),
        ({"length": {"min": 2, "unit": "words"}}, "はい。承知しました。", "はい。"),
        ({"length": {"max": 2, "unit": "words"}}, "- don't go", "do not go"),
        ({"length": {"max": 2, "unit": "lines"}}, "a\r\n\r\nb\n", "a\nb\nc"),
        ({"language": "ja"}, "Google Cloud PlatformとiPhoneで使えます。了解。", "はい。I cannot help with that."),
        ({"language": "ja"}, "東京都庁。李承晩(이승만)は政治家です。", "はい。这是一个问题。"),
        ({"language": "ja"}, "`for x in list: print(x is y)` を実行します。", "はい。감사합니다."),
        ({"language": "ja"}, "OKです。", "Sure"),
        ({"language": "en"}, "We serve ramen (ラーメン) in 東京 daily.", "Sure. 承知しました。"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_holds_for_one_reply_and_not_the_other(expect, good, bad):
    assert holds(good, **expect)
    assert not holds(bad, **expect)
