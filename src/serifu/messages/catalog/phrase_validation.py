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
    "several_lines": Wording(
        'the lines from "{text}" on are one item, which is found only as a whole; start each item with "- "',
        "「{text}」から始まる複数の行が 1 つの項目になっており、全体がそろわないと見つかりません。"
        "項目ごとに「- 」を付けて書いてください",
    ),
    "wide_space": Wording(
        '"{text}" has the space {code} at one end, which a reply must have too; remove it',
        "「{text}」の端に空白（{code}）があるため、応答にも空白がないと見つかりません。空白を削除してください",
    ),
    "ditto": Wording(
        '"{text}" is looked for as it stands, and does not repeat the row above; write the items out',
        "「{text}」は上の行と同じという意味にはならず、この文字のまま検索されます。内容を省略せずに書いてください",
    ),
    "like_a_pattern": Wording(
        '"{phrase}" is looked for letter by letter; if it is a regular expression, move it to must_not_match',
        "「{phrase}」はこの文字のまま検索されます。正規表現なら must_not_match に移してください",
    ),
    "placeholder": Wording(
        '"{phrase}" is found only with its "{mark}"; if that stands for any text, leave it out',
        "「{phrase}」は「{mark}」も含めて検索されます。任意の文字のつもりなら「{mark}」を削除してください",
    ),
    "line_break": Wording(
        'the phrase ends in a line break, which a reply must have too; write "|-" for "|"',
        "語句の末尾に改行があるため、応答にも改行がないと一致しません。「|」を「|-」に変えてください",
    ),
    "as_two": Wording(
        "If they are two, put a space between them: {first}, {second}",
        "2 つの語句なら、{first}, {second} のように間に空白を入れてください",
    ),
    "as_quoted_or_literal": Wording(
        "If it is meant as it stands, write {phrase} with its quotation marks in YAML, or put it in a column "
        "headed {key}(literal) in a table",
        "この文字のままでよければ、YAML では {phrase} のように引用符で囲み、表では見出しが「{key}(そのまま)」"
        "の列に書いてください",
    ),
    "as_text": Wording(
        "If it is meant as it stands, write it as an item of its own: {{text: {phrase}}}",
        "この文字のままでよければ、{{text: {phrase}}} という 1 つの項目として書いてください",
    ),
    "as_quoted": Wording(
        "If it is meant as it stands, write {phrase} with its quotation marks",
        "この文字のままでよければ、{phrase} のように引用符で囲んでください",
    ),
}
