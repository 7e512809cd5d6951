"""What is wrong with a case, its steps or its tools."""

from serifu.messages.wording import Wording

WORDINGS = {
    "bad_id": Wording(
        'the id holds white space or a control character; write "{id}"',
        "ID に空白か制御文字が含まれています。「{id}」のように書いてください",
    ),
    "bad_id_version_1": Wording(
        "the id must match {pattern}, as in opening_hours; version 2 allows any id",
        "ID は opening_hours のように {pattern} の形にしてください。バージョン 2 なら自由な ID を使えます",
    ),
    "duplicate_id": Wording(
        'duplicate id "{id}", first at {place}; give each case an id of its own',
        "ID「{id}」が重複しています（最初は {place}）。ケースごとに別の ID を付けてください",
    ),
    "line": Wording("line {line}", "{line} 行目"),
    "line_of_sheet": Wording("line {line} of sheet {sheet}", "シート「{sheet}」の {line} 行目"),
    "nearly_switch": Wording(
        '"skip" is "{text}", which is neither a switch nor a reason; write false to run the case, '
        "or say why it is skipped",
        "「skip」の値「{text}」は、スキップするかどうかを判断できません。実行するなら false、"
        "スキップするならその理由を書いてください",
    ),
    "no_input": Wording(
        'missing key "input"; a case needs "input" or "turns"',
        "キー「input」がありません。ケースには「input」か「turns」が必要です",
    ),
    "beside_turns": Wording(
        '"{key}" and "turns" exclude each other; move it into a turn',
        "「{key}」と「turns」は同時に使えません。ターンの中に移してください",
    ),
    "exclusive": Wording(
        '"{key}" and "{other}" exclude each other; remove one',
        "「{key}」と「{other}」は同時に使えません。どちらかを削除してください",
    ),
    "blank_reply": Wording(
        "the recorded reply is blank; record what the bot said, or remove the key",
        "記録された応答が空です。ボットの応答を書くか、キーを削除してください",
    ),
    "only_thought": Wording(
        "the recorded reply is only a model's thought; record what the bot said, or remove the key",
        "記録された応答にモデルの思考しかありません。ボットの応答を書くか、キーを削除してください",
    ),
    "holds_thought": Wording(
        "the recorded reply holds a model's thought, which is graded with it; keep only what the user saw",
        "記録された応答にモデルの思考が含まれていて、思考も判定の対象になります。"
        "ユーザーに見えた部分だけを残してください",
    ),
    "input_and_user": Wording(
        '"input" and "user" exclude each other; start a step for each with "- "',
        "「input」と「user」は同時に使えません。それぞれを「- 」で始まる別の項目にしてください",
    ),
    "recorded_for_user": Wording(
        'a step with "user" takes no "{key}", since its messages are not known beforehand; remove it',
        "「user」の項目は送る内容が実行時に決まるため、「{key}」を書けません。削除してください",
    ),
    "idle_user": Wording(
        'a user needs "answers" to follow a script, or a "goal" or "keep_talking" to be simulated',
        "「user」には、台本どおりに答える「answers」か、模擬ユーザー用の「goal」または「keep_talking」が必要です",
    ),
    "only_for_simulated": Wording(
        '"{key}" is for a simulated user, and "answers" for a scripted one; remove one',
        "「{key}」は模擬ユーザー用、「answers」は台本どおりに答えるユーザー用です。どちらかを削除してください",
    ),
    "blank_cue": Wording(
        "this phrase is blank, so it can't tell when to answer; give some text",
        "語句が空白だけなので、いつ答えるかを決められません。テキストを指定してください",
    ),
    "duplicate_tool": Wording(
        'duplicate tool "{name}", first as item {first}; remove one',
        "ツール「{name}」が重複しています（最初は {first} 番目）。どちらかを削除してください",
    ),
    "mistyped_tool": Wording(
        '"{name}" is not among the tools; did you mean "{guess}"?',
        "「{name}」は定義されたツールにありません。「{guess}」の誤りではありませんか",
    ),
    "tool_without_result": Wording(
        'a tool needs "returns" for a fixed result, or a "function" that works one out',
        "ツールには、固定の結果を返す「returns」か、結果を計算する「function」が必要です",
    ),
    "bad_tool_function": Wording(
        'write the function as module:name, such as "hotel:cancel"',
        "関数は「hotel:cancel」のように、モジュール名:関数名 の形で書いてください",
    ),
}
