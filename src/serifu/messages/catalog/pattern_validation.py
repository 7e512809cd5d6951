"""What can be wrong with a regular expression."""

from serifu.messages.wording import Wording

WORDINGS = {
    "backspace": Wording(
        "YAML turned \\b into a backspace; write the pattern in 'single quotes'",
        "YAML が \\b をバックスペース文字として読みました。パターンは '一重引用符' で囲んでください",
    ),
    "too_long": Wording(
        "the regular expression is longer than the limit of {limit:,} characters",
        "正規表現が上限の {limit:,} 文字を超えています",
    ),
    "too_many_repeats": Wording(
        "the regular expression's counted repeats multiply to more than the limit of {limit:,}",
        "正規表現の繰り返し回数を掛け合わせると、上限の {limit:,} を超えます",
    ),
    "bad": Wording("bad regular expression: {cause}", "正規表現が正しくありません: {cause}"),
    "at_position": Wording("{cause} at position {position}", "{cause}（位置 {position}）"),
}
