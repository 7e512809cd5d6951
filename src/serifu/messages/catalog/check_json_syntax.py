"""Why a reply is not JSON, by the parser's own text."""

from serifu.messages.wording import Wording

_JAPANESE = {
    "expecting value": "値がありません",
    "expecting property name enclosed in double quotes": "二重引用符で囲んだキーが必要です",
    "expecting ',' delimiter": "「,」が必要です",
    "expecting ':' delimiter": "「:」が必要です",
    "extra data": "値の後に余分なテキストがあります",
    "unterminated string starting at": "文字列が閉じられていません",
    "invalid control character at": "文字列の中に改行などの制御文字があります",
    "invalid \\escape": "エスケープが正しくありません",
    "invalid \\uxxxx escape": "\\u のエスケープが正しくありません",
    "illegal trailing comma before end of object": "オブジェクトの末尾に余分な「,」があります",
    "illegal trailing comma before end of array": "配列の末尾に余分な「,」があります",
    "NaN is not a JSON value": "NaN は JSON の値ではありません",
    "Infinity is not a JSON value": "Infinity は JSON の値ではありません",
    "-Infinity is not a JSON value": "-Infinity は JSON の値ではありません",
}

WORDINGS = {english: Wording(english, japanese) for english, japanese in _JAPANESE.items()}
