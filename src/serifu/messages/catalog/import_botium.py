"""What `import botium` says. Most name a thing that was not imported."""

from serifu.messages.wording import Wording

WORDINGS = {
    "other_format": Wording(
        "this file, since only Botium's .txt scripts are read",
        "このファイル（読み込むのは Botium の .txt スクリプトだけです）",
    ),
    "unknown_mode": Wording(
        'the matching mode "{mode}" has no counterpart', "照合モード「{mode}」に対応するものがありません"
    ),
    "normalize_text": Wording("the SCRIPTING_NORMALIZE_TEXT settings", "SCRIPTING_NORMALIZE_TEXT の設定"),
    "skipped": Wording(
        "Botium skips this script because of its name", "名前の指定により Botium でスキップされるスクリプトです"
    ),
    "too_many_steps": Wording(
        "the script has more than the limit of {limit:,} steps",
        "スクリプトのステップ数が上限の {limit:,} を超えています",
    ),
    "too_many_cases": Wording(
        "the script, whose utterances multiply to more than {limit:,} cases",
        "このスクリプト（発話の組み合わせが {limit:,} ケースを超えます）",
    ),
    "no_input": Wording("the script, which has no #me step", "このスクリプト（#me のステップがありません）"),
    "step_without_text": Wording(
        "the rest of the script, from a step that sends no text", "テキストを送らないステップ以降のスクリプト"
    ),
    "stray_text": Wording("#{sender} text that answers no input", "どの入力にも対応しない #{sender} のテキスト"),
    "no_partial": Wording(
        'the partial convo "{name}", which is not in this folder',
        "部分スクリプト「{name}」（このフォルダーにありません）",
    ),
    "circular_partial": Wording(
        'the partial convo "{name}", which includes itself', "部分スクリプト「{name}」（自分自身を取り込んでいます）"
    ),
    "asserter": Wording('the asserter or hook "{line}"', "アサーターまたはフック「{line}」"),
    "scripting_memory": Wording(
        "scripting memory: the $name in this line is plain text now",
        "スクリプトメモリ（この行の $ で始まる変数はただのテキストになります）",
    ),
    "optional_step": Wording("an optional step", "省略可能なステップ"),
    "json_check": Wording("a check of the response's JSON", "レスポンスの JSON に対するチェック"),
    "no_utterances": Wording(
        'the utterances "{name}", which are not in this folder; the name is plain text now',
        "発話リスト「{name}」（このフォルダーにないため、名前はただのテキストになります）",
    ),
}
