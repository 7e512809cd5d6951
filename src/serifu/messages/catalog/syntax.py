"""What is wrong with YAML or JSON as such."""

from serifu.messages.wording import Wording

WORDINGS = {
    "repeated_key": Wording(
        'duplicate key "{key}", first at line {line}; remove one, or merge the two',
        "キー「{key}」が重複しています（最初は {line} 行目）。どちらかを削除するか、1 つにまとめてください",
    ),
    "json": Wording("JSON syntax error: {cause}", "JSON の構文エラー: {cause}"),
    "json_comment": Wording(
        "JSON has no comments or code fences; remove this",
        "JSON にはコメントやコードフェンスを書けません。削除してください",
    ),
    "json_number": Wording(
        "NaN, Infinity and numbers of thousands of digits can't be read; write null, or put it in quotes",
        "NaN、Infinity、数千桁の数は読めません。null にするか、引用符で囲んでください",
    ),
    "lone_surrogate": Wording(
        "this escape is only half of a surrogate pair", "このエスケープはサロゲートペアの片方だけです"
    ),
    "json_on_many_lines": Wording(
        "JSON Lines holds one whole value on each line; name this file .json",
        "JSON Lines は 1 行に 1 つの値を書く形式です。このファイルの拡張子は .json にしてください",
    ),
    "yaml": Wording("YAML syntax error: {cause}{advice}", "YAML の構文エラー: {cause}{advice}"),
    "yaml_context": Wording("{problem} {context} from line {line}", "{line} 行目から始まる{context}で、{problem}"),
    "control": Wording(
        "a control character (U+{code:04X}); remove it", "制御文字 (U+{code:04X}) があります。削除してください"
    ),
    "cut_at_comment": Wording(
        'YAML takes "{comment}" for a comment, so the text ends before it; put the text in quotes',
        "YAML は「{comment}」をコメントとみなすため、テキストはその手前で終わります。テキストを引用符で囲んでください",
    ),
    "second_document": Wording(
        'a second YAML document starts here; remove the "---", or use two files',
        "ここから 2 つ目の YAML 文書が始まっています。「---」を削除するか、ファイルを分けてください",
    ),
    "too_many_events": Wording(
        "the file has more than the limit of {limit:,} keys, values and brackets",
        "キー、値、括弧の数が上限の {limit:,} 個を超えています",
    ),
    "only_comments": Wording("the file is empty, apart from comments", "ファイルにコメントしかありません"),
    "unknown_tag": Wording(
        'unknown tag "{tag}"; put text that starts with "!" in quotes',
        "タグ「{tag}」は使えません。「!」で始まるテキストは引用符で囲んでください",
    ),
    "key_not_text": Wording(
        "a key must be text; if this is meant as text, such as {{{{name}}}}, put it in quotes",
        "キーはテキストにしてください。{{{{name}}}} のようなテキストを書きたいときは、引用符で囲んでください",
    ),
    "bad_merge": Wording(
        '"<<" merges mappings only; write <<: *name',
        "「<<」で取り込めるのはマッピングだけです。<<: *name の形で書いてください",
    ),
    "unknown_alias": Wording(
        'unknown alias "*{name}"; put text that starts with "*" in quotes',
        "エイリアス「*{name}」は定義されていません。「*」で始まるテキストは引用符で囲んでください",
    ),
    "alias_cycle": Wording(
        'alias cycle: "*{name}" stands inside its own anchor',
        "エイリアス「*{name}」が自分自身のアンカーの中にあり、循環しています",
    ),
    "alias_limit": Wording(
        "alias expansion is past the limit of {one:,} characters for one alias and {total:,} for all",
        "エイリアスの展開が上限（1 つあたり {one:,} 文字、全体で {total:,} 文字）を超えています",
    ),
    "odd_indent": Wording(
        "indented with {letter}; use ordinary spaces",
        "インデントに{letter}が使われています。半角スペースにしてください",
    ),
    "wide_colon_after_key": Wording(
        'a full-width colon "：" (U+FF1A) follows the key; write ": "',
        "キーの後が全角のコロン「：」（U+FF1A）になっています。半角で「: 」と書いてください",
    ),
    "odd_space": Wording(
        "{letter} stands where an ordinary space is needed", "半角スペースが必要な位置に{letter}があります"
    ),
    "tab": Wording("a tab", "タブ"),
    "wide_space": Wording("a full-width space (U+3000)", "全角スペース（U+3000）"),
    "no_break_space": Wording("a no-break space (U+00A0)", "ノーブレークスペース（U+00A0）"),
    "wide_colon": Wording('a full-width colon "：" (U+FF1A)', "全角のコロン「：」（U+FF1A）"),
    "zero_width_space": Wording("a zero-width space (U+200B)", "ゼロ幅スペース（U+200B）"),
    "byte_order_mark": Wording("a byte-order mark (U+FEFF)", "バイト順マーク（U+FEFF）"),
    "advise_quoting_colon": Wording(
        'check the indentation, and put text that holds ": " in quotes',
        "インデントを確認し、「: 」を含むテキストは引用符で囲んでください",
    ),
    "advise_quotes_and_spaces": Wording(
        "put the text in quotes, and indent with spaces",
        "テキストは引用符で囲み、インデントには半角スペースを使ってください",
    ),
    "advise_backslash": Wording(
        "write a backslash in 'single quotes', or double it",
        "バックスラッシュは一重引用符（'）の中に書くか、2 つ重ねてください",
    ),
    "advise_closing_quote": Wording("is a closing quote missing?", "引用符を閉じ忘れていませんか"),
    "advise_indentation": Wording("check the indentation and the quotes", "インデントと引用符を確認してください"),
    "advise_bracket": Wording(
        "is a bracket missing, or does an item need quotes?", "括弧の閉じ忘れや、引用符が必要な項目はありませんか"
    ),
    "advise_colon": Wording(
        'write "key: value", with a space after the colon',
        "「キー: 値」のように、コロンの後に半角スペースを入れてください",
    ),
    "advise_quoting_star": Wording(
        'put text that starts with "*" or "&" in quotes', "「*」や「&」で始まるテキストは引用符で囲んでください"
    ),
    "as_a_comment": Wording(
        'If it is a comment, put two spaces before "#" and one after it',
        "コメントなら、「#」の前に空白を 2 つ、後ろに 1 つ入れてください",
    ),
}
