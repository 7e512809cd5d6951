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
    "slashes": Wording(
        'the slashes of "{pattern}" must be in the reply too; if they only enclose the pattern, leave them out',
        "「{pattern}」は前後の「/」も含めて照合されます。パターンを囲む記号なら、「/」を外してください",
    ),
    "wide_bar": Wording(
        'the full-width bar in "{pattern}" is a plain letter; for alternatives, write |',
        "「{pattern}」の全角の「｜」は文字として照合されます。「または」の意味なら半角の「|」を使ってください",
    ),
    "two_backslashes": Wording(
        'two backslashes in "{pattern}" match a backslash in the reply; outside "double quotes", write one',
        "「{pattern}」の 2 つ続いたバックスラッシュは文字として照合されます。二重引用符の外では 1 つにしてください",
    ),
    "numbered": Wording(
        'the number that starts "{pattern}" must be in the reply too; write one pattern on each line, with no marks',
        "「{pattern}」は先頭の番号も含めて照合されます。番号を付けずに 1 行に 1 つずつ書いてください",
    ),
    "line_break": Wording(
        'the pattern ends in a line break, which a reply must have too; write "|-" for "|"',
        "パターンの末尾に改行があるため、応答にも改行がないと一致しません。「|」を「|-」に変えてください",
    ),
    "bad": Wording("bad regular expression: {cause}", "正規表現が正しくありません: {cause}"),
    "at_position": Wording("{cause} at position {position}", "{cause}（位置 {position}）"),
    "as_written": Wording(
        "If it is meant as it stands, write {pattern}",
        "この意味のままでよければ、{pattern} と書いてください",
    ),
    "set_of_letters": Wording(
        '"{pattern}" matches any one of those letters; for the text with its brackets, write {escaped}',
        "「{pattern}」は、括弧内のどれか 1 文字に一致します。括弧を含む文字列のつもりなら、{escaped} と書いてください",
    ),
}
