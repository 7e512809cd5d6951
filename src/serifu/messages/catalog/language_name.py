"""What a reply may slip into."""

from serifu.messages.wording import Wording

_JAPANESE = {
    "English": "英語",
    "Chinese": "中国語",
    "Korean": "韓国語",
    "a language in Latin letters": "ラテン文字の言語",
    "another script": "別の言語の文字",
}

WORDINGS = {english: Wording(english, japanese) for english, japanese in _JAPANESE.items()}
