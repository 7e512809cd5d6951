"""A key that does not belong where it was written."""

from serifu.messages.wording import Wording

WORDINGS = {
    "unknown": Wording('unknown key "{key}"{advice}', "キー「{key}」はここでは使えません{advice}"),
    "holds": Wording("it holds {letter}", "{letter}が含まれています"),
    "needs_version_2": Wording(
        "it needs version 2: write `version: 2`, with `match: exact` to grade alike",
        "バージョン 2 のキーです。`version: 2` と書いてください（`match: exact` も書くと、判定は変わりません）",
    ),
    "no_secrets": Wording(
        'keys do not belong in a suite: name an environment variable in "api_key_env"',
        "API キーはスイートに書かず、「api_key_env」に環境変数の名前を指定してください",
    ),
    "other_target": Wording("this type of target does not take it", "この種類のターゲットにはないキーです"),
    "other_target_but": Wording(
        "this type of target does not take it, but has '{key}'", "この種類のターゲットでは「{key}」を使います"
    ),
    "belongs_indented": Wording(
        "it belongs {place}, so check the indentation", "{place}に書くキーです。インデントを確認してください"
    ),
    "belongs": Wording("it belongs {place}", "{place}に書くキーです"),
    "inside": Wording('inside "{key}"', "「{key}」の中"),
    "in_case": Wording("directly in a case", "ケースの直下"),
    "in_turn": Wording('directly in one of the "turns"', "「turns」の各項目の直下"),
    "at_top": Wording("at the top of the file", "ファイルの最上位"),
    "in_phrase": Wording('in a phrase of "must_include"', "「must_include」の語句の中"),
    "in_character": Wording("in the character", "キャラクターの中"),
    "did_you_mean_condition": Wording(
        '; did you mean "{guess}", inside "expect"?', "。「expect」の中に書く「{guess}」のことではありませんか"
    ),
    "choices": Wording("the keys here are {keys}", "ここに書けるキーは {keys} です"),
}
