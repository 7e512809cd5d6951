"""The page's words for the list of runs, the board and the blind choice between two runs."""

from serifu.messages.wording import Wording

_RUNS = {
    "joined_shards": Wording(
        "{first} and {count:more shard|more shards}, joined", "{first} ほか {count}件のシャードを結合"
    ),
    "needs_bot": Wording("Needs the bot", "ボットの実行が必要"),
    "gate_is_met": Wording("Gate met", "合格基準を達成"),
    "gate_is_failed": Wording("Gate not met", "合格基準に未達"),
    "gate_is_open": Wording("Gate undecided", "合格基準は未確定"),
}

_SUMMARY = {
    "table_rows": Wording("{count:row|rows}", "{count}行"),
    "more_lines": Wording("The rest", "続きを表示"),
    "took": Wording("{seconds} s", "{seconds}秒"),
    "first_text_after": Wording("first text after {seconds} s", "最初の文字まで {seconds}秒"),
    "flaky_cases": Wording(
        "Flaky cases, which both passed and failed: {count:,}", "合格と不合格が混在する不安定なケース {count:,}件"
    ),
    "in_history": Wording("{speaker} (history)", "{speaker}（履歴）"),
}

_BLIND = {
    "choose_blind": Wording("Choose blind", "ブラインドで比較"),
    "blind_question": Wording("Which conversation is better?", "どちらの会話が良いですか？"),
    "blind_about": Wording(
        "The sides are drawn anew for each case, and the results are hidden. The tally comes at the end.",
        "どちらの実行の会話かは伏せてあり、並び順はケースごとに無作為に決まります。集計は最後に表示します。",
    ),
    "blind_position": Wording("Pair {position} of {total}", "全 {total}組中 {position}組目"),
    "blind_better": Wording("{side} is better", "{side} が良い"),
    "blind_tie": Wording("Tie", "引き分け"),
    "blind_undo": Wording("Undo {case}", "{case} の選択を取り消す"),
    "blind_leave": Wording("Stop and see the tally", "中断して集計を見る"),
    "blind_back": Wording("Back to the comparison", "比較に戻る"),
    "blind_done": Wording("You have chosen on {count:pair|pairs}.", "{count}組すべてを選び終えました。"),
    "blind_nothing": Wording("There is nothing to choose between", "比べる会話がありません"),
    "blind_needs": Wording(
        "It takes a case that both runs were asked alike, and answered differently.",
        "両方の実行で入力が同じで、応答が異なるケースが対象です。",
    ),
}

WORDINGS = _RUNS | _SUMMARY | _BLIND
