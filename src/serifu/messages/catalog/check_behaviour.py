"""The verdicts on what a bot did: its tool calls, its speed and its repeats."""

from serifu.messages.wording import Wording

WORDINGS = {
    "failed_call": Wording("{call} (it failed)", "{call}（失敗）"),
    "unapproved_call": Wording("{call} (it awaits approval)", "{call}（承認待ち）"),
    "called": Wording("it called {calls}", "呼び出されたのは {calls} です"),
    "called_nothing": Wording("it called no tool", "ツールは呼び出されていません"),
    "unreadable_arguments": Wording(
        "the arguments of the call to {tool} are unreadable", "{tool} の呼び出しの引数を読み取れません"
    ),
    "no_tool_name": Wording(
        '"{name}" is taken for the name of one tool; if it is a list, put one name on each line, with no '
        'marks. If it is one name, write {{name: "{name}"}}, or put it in a column headed '
        "must_not_call(literal) in a table",
        "「{name}」は 1 つのツール名として扱われます。複数なら、記号を付けずに 1 行に 1 つずつ書いてください"
        '。1 つの名前なら {{name: "{name}"}} と書くか、表では見出しが「must_not_call(そのまま)」の列に書いて'
        "ください",
    ),
    "twice_in_order": Wording(
        "{tool} is in this order twice, and only its first call counts; remove one",
        "{tool} が 2 回書かれています。順序は最初の呼び出しで判定するため、どちらかを削除してください",
    ),
    "too_few_calls": Wording(
        "{call}: {count:call|calls}, expected at least {least}",
        "{call} の呼び出しは {count} 回です（{least} 回以上必要）",
    ),
    "too_many_calls": Wording(
        "{call}: {count:call|calls}, expected at most {most}", "{call} の呼び出しは {count} 回です（{most} 回まで）"
    ),
    "same_call_twice": Wording(
        "{call} is listed twice, and one call would meet both; list it once, and say how often with at_least "
        "and at_most",
        "{call} が 2 回書かれていますが、1 回の呼び出しで両方を満たしてしまいます。"
        "1 つにまとめて、回数は at_least と at_most で指定してください",
    ),
    "impossible_calls": Wording(
        "at_most is {most}, but at_least is {least}, so this can never hold; at_least is 1 unless you set it",
        "at_most が {most} で at_least が {least} のため、決して満たせません（at_least の既定値は 1 です）",
    ),
    "any_number_of_calls": Wording(
        "with at_least: 0 and no at_most, this always holds", "at_least が 0 で at_most がないため、常に満たされます"
    ),
    "first_seconds": Wording(
        "first text after {seconds:.2f} s, at most {limit:g} s allowed",
        "最初の文字まで {seconds:.2f} 秒（上限は {limit:g} 秒）",
    ),
    "no_first_text": Wording(
        "the first text could not be timed, since none was streamed; a Python bot gives it as Reply(first_seconds=…)",
        "テキストがストリーミングされなかったため、最初の文字までの時間を計測できません"
        "（Python のボットは Reply(first_seconds=…) で返します）",
    ),
    "recorded_first_text": Wording(
        "max_first_seconds checks nothing on a recorded reply",
        "記録済みの応答では max_first_seconds は何もチェックしません",
    ),
    "needs_stream": Wording(
        "max_first_seconds needs a stream of events, which this {kind} target does not give; set stream: true "
        "where the target has it, or use max_seconds",
        "max_first_seconds にはイベントのストリームが必要ですが、この {kind} ターゲットからは届きません。"
        "設定できる場合は stream: true にするか、max_seconds を使ってください",
    ),
    "not_timed": Wording("not timed", "計測されていません"),
    "recorded_reply": Wording(
        "max_seconds checks nothing on a recorded reply", "記録済みの応答では max_seconds は何もチェックしません"
    ),
    "seconds": Wording("{seconds:.2f} s, at most {limit:g} s allowed", "{seconds:.2f} 秒（上限は {limit:g} 秒）"),
    "nothing_to_compare": Wording("there are no two replies to compare", "比較できる応答がありません"),
    "no_repeat": Wording("no earlier reply", "以前の応答の繰り返しはありません"),
    "repeats_previous": Wording("{share:.0%} the same as the previous reply", "直前の応答と {share:.0%} 同じです"),
    "repeats_earlier": Wording(
        "{share:.0%} the same as the reply {back} before this one", "{back} 個前の応答と {share:.0%} 同じです"
    ),
}
