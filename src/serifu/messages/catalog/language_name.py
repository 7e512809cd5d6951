"""What a reply may slip into, and the languages that `language` takes."""

from serifu.messages.wording import Wording

_JAPANESE = {
    "English": "英語",
    "Chinese": "中国語",
    "Korean": "韓国語",
    "a language in Latin letters": "ラテン文字の言語",
    "another script": "別の言語",
}

WORDINGS = {english: Wording(english, japanese) for english, japanese in _JAPANESE.items()}
WORDINGS |= {"ja": Wording("ja", "日本語"), "en": Wording("en", "英語")}
