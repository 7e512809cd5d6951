"""What can be wrong with a list of phrases."""

from serifu.messages.wording import Wording

WORDINGS = {
    "duplicate": Wording(
        'duplicate phrase "{phrase}", first as item {first}; remove one',
        "語句「{phrase}」が {first} 番目の項目と重複しています。どちらかを削除してください",
    ),
    "text_or_any_of": Wording(
        'a phrase needs either "text" or "any_of"', "語句には text と any_of のどちらか一方を指定してください"
    ),
    "most_below_least": Wording(
        '"at_most" is below "at_least", which is {least}; to forbid a phrase, use must_not_include',
        "at_most が at_least（{least}）より小さくなっています。語句を禁止するには must_not_include を使ってください",
    ),
    "always_holds": Wording(
        '"at_least: 0" always holds; add "at_most"', "at_least: 0 は常に成り立ちます。at_most も指定してください"
    ),
    "nothing_left": Wording(
        "nothing is left of this phrase once it is normalized; use `match: exact`",
        "この語句は正規化すると何も残りません。`match: exact` を使ってください",
    ),
    "split_number": Wording(
        'YAML reads {whole} as two phrases; if it is one, quote it: "{whole}"',
        'YAML では {whole} が 2 つの語句になります。1 つの語句なら "{whole}" のように引用符で囲んでください',
    ),
    "list_in_one": Wording(
        '"{phrase}" is one phrase, with "{mark}" in it; '
        "if it is a list, put one item on each line (Alt+Enter in a cell), with no marks",
        "「{phrase}」は「{mark}」を含む 1 つの語句として扱われます。"
        "複数の語句なら、記号を付けずに 1 行に 1 つずつ書いてください（セル内の改行は Alt+Enter）",
    ),
    "line_break": Wording(
        'the phrase ends in a line break, which a reply must have too; write "|-" for "|"',
        "語句の末尾に改行があるため、応答にも改行がないと一致しません。「|」を「|-」に変えてください",
    ),
}
