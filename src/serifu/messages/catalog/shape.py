"""A value that has the wrong shape."""

from serifu.messages.wording import Wording

WORDINGS = {
    "the_file": Wording("the file", "ファイル全体"),
    "key": Wording('"{key}"', "「{key}」"),
    "item": Wording("item {number} of {list}", "{list}の {number} 番目の項目"),
    "text": Wording("text", "テキスト"),
    "list": Wording("a list", "リスト"),
    "mapping": Wording("a mapping", "マッピング"),
    "target_file": Wording(
        "write that file's keys here; a bot's file can also be passed with --target",
        "そのファイルの内容をここに書いてください。ボットのファイルは --target でも指定できます",
    ),
    "single_value": Wording("a single value", "単独の値"),
    "anything": Wording("any value", "任意の値"),
    "switch": Wording("true or false", "真偽値（true か false）"),
    "one_of": Wording("one of {choices}", "{choices} のいずれか"),
    "either": Wording("{choices:or}", "{choices:or}"),
    "number": Wording("a number", "数"),
    "whole_number": Wording("a whole number", "整数"),
    "above": Wording("{number} above {low:g}", "{low:g} より大きい{number}"),
    "from": Wording("{number} from {low:g}", "{low:g} 以上の{number}"),
    "above_up_to": Wording("{number} above {low:g} up to {high:g}", "{low:g} より大きく {high:g} 以下の{number}"),
    "from_up_to": Wording("{number} from {low:g} up to {high:g}", "{low:g} 以上 {high:g} 以下の{number}"),
    "no_value": Wording("{name} has no value; give {wanted}", "{name}に値がありません。{wanted}を指定してください"),
    "no_value_optional": Wording(
        "{name} has no value; give {wanted}, or remove it",
        "{name}に値がありません。{wanted}を指定するか、削除してください",
    ),
    "mismatch": Wording(
        "{name} must be {wanted}, not {found}{advice}", "{name}には、{found}ではなく{wanted}を指定してください{advice}"
    ),
    "wrong": Wording(
        '{name} must be {wanted}, not "{found}"{advice}',
        "{name}に「{found}」は使えません。{wanted}を指定してください{advice}",
    ),
    "empty_text": Wording("{name} is empty; give some text", "{name}が空です。テキストを指定してください"),
    "long_list": Wording(
        "{name} has more than the limit of {limit:,} items", "{name}の項目が上限の {limit:,} 件を超えています"
    ),
    "empty_list": Wording("{name} is empty; give at least one item", "{name}が空です。項目を 1 つ以上指定してください"),
    "missing_key": Wording(
        'missing key "{key}"; add it, as {wanted}', "キー「{key}」がありません。{wanted}を指定してください"
    ),
    "missing_type": Wording('missing key "type"; {advice}', "キー「type」がありません。{advice}"),
    "unknown_type": Wording('unknown type "{type}"{advice}', "「{type}」という種類はありません{advice}"),
    "choose_from": Wording("choose from {choices}", "{choices} から選んでください"),
    "wide_space_in_key": Wording(
        "a key starts with a wide space (U+{code:04X})", "キーの先頭に半角スペース以外の空白（U+{code:04X}）があります"
    ),
    "buried_in_text": Wording(
        '"{key}:" is part of this text and checks nothing; indent it as far as "{outer}:"',
        "「{key}:」がこのテキストの一部になっていて、何もチェックしません。"
        "「{outer}:」と同じ深さまでインデントを戻してください",
    ),
    "buried_in_block": Wording(
        '"{key}" is part of "{outer}" and checks nothing; move it out',
        "「{key}」が「{outer}」の一部になっていて、何もチェックしません。外に出してください",
    ),
    "advise_quotes": Wording(
        'put text that holds ": " or starts with a bracket in quotes',
        "「: 」を含むテキストや括弧で始まるテキストは、引用符で囲んでください",
    ),
    "advise_no_quotes": Wording("write it without quotes", "引用符を付けずに書いてください"),
    "advise_list": Wording(
        'put it in [brackets], or start each item with "- "', "[角括弧] で囲むか、各項目を「- 」で始めてください"
    ),
    "advise_brackets": Wording("put it in [brackets]", "[角括弧] で囲んでください"),
    "advise_no_dashes": Wording('write its keys without "- "', "キーの前に「- 」を付けずに書いてください"),
    "advise_characters": Wording(
        'list several under "characters"', "複数のキャラクターは「characters」に並べてください"
    ),
    "advise_targets": Wording(
        'give several under "targets", each as `name: {{type: …}}`',
        "複数のターゲットは「targets」の中に `名前: {{type: …}}` の形で書いてください",
    ),
    "as_part_of_text": Wording(
        'If it belongs to the text, write the text in "double quotes", with \\n for a line break',
        "テキストの一部なら、全体を二重引用符で囲み、改行は \\n と書いてください",
    ),
    "as_a_quoted_key": Wording(
        'If it belongs there, quote the key: "{key}":',
        'その場所で正しければ、キーを "{key}": のように引用符で囲んでください',
    ),
    "as_another_key": Wording(
        'If it is only a note, give it another name, such as "note_{key}"',
        'ただのメモなら、"note_{key}" などの別の名前にしてください',
    ),
}
