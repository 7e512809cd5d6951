"""The words of the web page. Its scripts ask for them by name, as in `t("runs")`."""

from serifu.messages.wording import Wording

_FRAME = {
    "runs": Wording("Runs", "実行一覧"),
    "summary": Wording("Summary", "概要"),
    "cases": Wording("Cases", "ケース"),
    "review": Wording("Review", "レビュー"),
    "compare": Wording("Compare", "比較"),
    "theme": Wording("Light or dark", "ライト／ダーク切り替え"),
    "other_language": Wording("日本語", "English"),
    "showing": Wording("Showing", "表示対象"),
    "loading": Wording("Loading…", "読み込み中…"),
    "unreachable": Wording("serifu view is not running.", "serifu view が停止しています。"),
    "needs_script": Wording("This page needs JavaScript.", "このページには JavaScript が必要です。"),
    "no_script": Wording(
        "Open this file in a browser to search and filter all cases.",
        "このファイルをブラウザーで開くと、すべてのケースを検索・絞り込みできます。",
    ),
    "not_here": Wording("Not here", "見つかりません"),
    "run_not_here": Wording(
        "This address names a run or a suite that is not here. It was deleted, or it is in another folder.",
        "このアドレスの実行記録またはスイートはありません。削除されたか、別のフォルダーにあります。",
    ),
    "case_not_here": Wording(
        "This address names a case that is not here. It was removed or renamed, or it was not part of this run.",
        "このアドレスのケースはありません。削除されたか、ID が変わったか、この実行の対象外です。",
    ),
    "new_run": Wording("There is a new run:", "新しい実行があります："),
    "PASS": Wording("Pass", "合格"),
    "FAIL": Wording("Fail", "不合格"),
    "ERROR": Wording("Error", "エラー"),
    "REVIEW": Wording("To review", "レビュー待ち"),
    "SKIP": Wording("Skipped", "スキップ"),
    "PENDING": Wording("Not run yet", "実行待ち"),
}

_LISTS = {
    "all": Wording("All", "すべて"),
    "search": Wording("Search ids, text and notes", "ID・本文・メモを検索"),
    "suite": Wording("Suite", "スイート"),
    "target": Wording("Target", "ターゲット"),
    "character": Wording("Character", "キャラクター"),
    "tag": Wording("Tag", "タグ"),
    "failed_check": Wording("Failed check", "不合格のチェック"),
    "nothing_found": Wording("No case fits.", "該当するケースはありません。"),
    "range": Wording("{first}–{last} of {total}", "{total}件中 {first}〜{last}"),
    "previous_page": Wording("Previous", "前へ"),
    "next_page": Wording("Next", "次へ"),
    "back": Wording("All cases", "一覧に戻る"),
}

_RUNS = {
    "suites": Wording("Suites", "スイート"),
    "pass_rate": Wording("Pass rate", "合格率"),
    "over_time": Wording("Pass rate over time", "合格率の推移"),
    "pairs": Wording("{count} pairs", "{count}通り"),
    "unsettled_points": Wording(
        "A dashed point is a run with errors or with cases to review, which count as not passed.",
        "点線の丸は、エラーまたはレビュー待ちのケースがある実行です。これらのケースは合格に数えていません。",
    ),
    "left_out": Wording(
        "The chart leaves out {count:partial or unfinished run|partial or unfinished runs}.",
        "一部だけの実行と未完了の実行（{count}件）は、グラフに含めていません。",
    ),
    "no_runs": Wording("No run yet. serifu run makes one.", "実行記録はまだありません。serifu run で作成できます。"),
    "nothing_yet": Wording("Nothing to show yet", "表示するものがまだありません"),
    "how_to_start": Wording(
        "serifu init writes a first suite, and serifu run makes a run. They appear here by themselves.",
        "serifu init で最初のスイートを、serifu run で実行記録を作成できます。作成すると、ここに自動で表示されます。",
    ),
    "running": Wording("Running", "実行中"),
    "incomplete": Wording("Incomplete", "未完了"),
    "partial": Wording("Partial: {flags}", "一部のみ：{flags}"),
}

_SUMMARY = {
    "headline_failed": Wording("{count:,} of {total:case|cases} failed", "{total:,}件中 {count:,}件が不合格です"),
    "headline_errors": Wording(
        "{count:,} of {total:case|cases} could not be graded", "{total:,}件中 {count:,}件を判定できませんでした"
    ),
    "headline_waiting": Wording(
        "{count:,} of {total:case|cases} still to review", "{total:,}件中 {count:,}件がレビュー待ちです"
    ),
    "headline_incomplete": Wording("The run is incomplete", "実行が完了していません"),
    "headline_empty": Wording("No case was graded", "判定したケースはありません"),
    "headline_passed": Wording("{total:case|cases} passed, and none failed", "{total:,}件すべて合格です"),
    "progress": Wording("Running: {done} of {total} attempts done", "実行中：{total}回の試行のうち {done}回が完了"),
    "selected": Wording(
        "This run holds only the cases chosen with {flags}.", "この実行には、{flags} で選んだケースだけが含まれます。"
    ),
    "agreement": Wording(
        "{which}: the {who} and people agree on {share} of {count:question|questions}; Cohen's kappa {kappa}",
        "{which}での{who}と人の一致率は {share}（{count}件）、カッパ係数 {kappa}",
    ),
    "sampled_questions": Wording("Sampled questions", "無作為に抽出した質問"),
    "chosen_questions": Wording("Chosen questions", "人が選んだ質問"),
    "the_judge": Wording("judge", "判定モデル"),
    "the_rules": Wording("rules", "ルール"),
    "sample": Wording("Blind sample", "抜き取り確認"),
    "sample_about": Wording(
        "These questions were drawn at random, and their results are hidden. Answer each one as you find it.",
        "無作為に抽出した質問です。判定の結果は伏せてあります。ご自身の判断で、順番に回答してください。",
    ),
    "sample_position": Wording("Question {position} of {total}", "全 {total}件中 {position}件目"),
    "sample_done": Wording(
        "The sample of {count:question|questions} is answered.", "抽出した {count}件に回答しました。"
    ),
    "disagreement": Wording(
        "{question} ({who}: {judge}, person: {person})", "{question}（{who}：{judge}、人：{person}）"
    ),
    "tokens": Wording("Tokens: {input} in, {output} out", "トークン：入力 {input}、出力 {output}"),
    "latency": Wording("Latency: median {median} s, p95 {p95} s", "応答時間：中央値 {median}秒、p95 {p95}秒"),
    "cost": Wording("Cost: {amount}", "費用：{amount}"),
    "known_failures": Wording(
        "Failed cases that the baseline lists: {count}", "ベースラインにある既知の不合格 {count}件"
    ),
    "fixed_failures": Wording("Failures of the baseline that are fixed: {count}", "解消した既知の不合格 {count}件"),
    "warnings": Wording("Warnings: {count}", "警告 {count}件"),
    "board": Wording("Board", "成績表"),
    "heat_legend": Wording(
        "Each cell has the share of cases that passed, and its 95% interval. It opens the failures.",
        "各マスは、合格したケースの割合と95%信頼区間です。マスを選ぶと不合格のケースが開きます。",
    ),
    "errors": Wording("Errors: {count}", "エラー {count}件"),
    "waiting": Wording("To review: {count}", "レビュー待ち {count}件"),
    "bars_count_cases": Wording(
        "A bar counts each case once, however many of its turns or attempts failed. "
        "The tables by check and by turn in the other reports count turns, so their numbers can be higher.",
        "棒グラフは、不合格のターンや試行がいくつあっても、1つのケースを1件と数えます。"
        "ほかのレポートのチェック別・ターン番号別の表はターンを数えるため、数が多くなることがあります。",
    ),
    "by_check": Wording("Failed cases by check", "チェック別の不合格ケース"),
    "by_tag": Wording("Failed cases by tag", "タグ別の不合格ケース"),
    "by_turn": Wording("Failed cases by turn", "ターン別の不合格ケース"),
    "more_bars": Wording("and {count} more", "ほか {count}件"),
    "problems": Wording("Cases that did not pass: {count}", "合格していないケース {count}件"),
    "other_cases": Wording("The other cases", "そのほかのケース"),
}

_CASE = {
    "user": Wording("User", "ユーザー"),
    "scripted_user": Wording("Scripted user", "台本のユーザー"),
    "simulated_user": Wording("Simulated user", "模擬ユーザー"),
    "assistant": Wording("Bot", "ボット"),
    "system": Wording("System", "システム"),
    "system_prompt": Wording("System prompt", "システムプロンプト"),
    "new_session": Wording("New session", "新しいセッション"),
    "lore": Wording("Sent from the lorebook", "ロアブックから送った内容"),
    "character_named": Wording("Character: {name}", "キャラクター：{name}"),
    "metadata": Wording("Metadata", "メタデータ"),
    "turn": Wording("Turn {number}", "ターン {number}"),
    "attempt": Wording("Attempt {number}", "試行 {number}"),
    "overall": Wording("The whole conversation", "会話全体"),
    "thought": Wording("Thought (not graded)", "思考（判定の対象外）"),
    "tool_call": Wording("Tool call", "ツール呼び出し"),
    "tool_status": Wording("Status", "状態"),
    "tool_failed": Wording("failed", "失敗"),
    "tool_unapproved": Wording("awaits approval", "承認待ち"),
    "tool_result": Wording("Result", "結果"),
    "attachment": Wording("Attachment", "添付"),
    "reference": Wording("Reference", "期待回答"),
    "source": Wording("Source {number}", "参照文書 {number}"),
    "match": Wording("Figure agrees", "数値が一致"),
    "conflict": Wording("Figure conflicts", "数値が不一致"),
    "unsupported": Wording("Figure not in these texts", "期待回答・参照文書にない数値"),
    "flaky": Wording("Flaky", "不安定"),
    "known": Wording("Known", "既知"),
    "repeats": Wording(
        "{passes} of {total} passed; 95% interval {low} to {high}",
        "{total}回中 {passes}回合格、95%信頼区間 {low}〜{high}",
    ),
    "pass_k": Wording("pass^{k} {share}", "{k}回続けて合格する確率 {share}"),
    "holding": Wording("Checks that hold: {count}", "合格した条件 {count}件"),
    "judged": Wording("Judge ({model}): {decision}", "判定モデル（{model}）：{decision}"),
    "score": Wording("{score} of 5", "5 点中 {score} 点"),
    "support": Wording("Source: {passage}", "根拠：{passage}"),
    "no_support": Wording("No support in the sources", "参照文書に根拠がありません"),
    "standards": Wording("What to judge by", "判定の目安"),
    "unsure": Wording("unsure", "判断保留"),
    "answered": Wording("{name}, {time}: {decision}", "{name}（{time}）：{decision}"),
    "taught": Wording("taught points: {points}", "教えた要点：{points}"),
    "replaced": Wording("earlier answer", "以前の回答"),
    "across": Wording("Show all {count} side by side", "{count}通りを並べて表示"),
    "only_this": Wording("Show only one", "1つだけ表示"),
}

_REVIEW = {
    "yes": Wording("Yes, pass", "はい（合格）"),
    "no": Wording("No, fail", "いいえ（不合格）"),
    "withdraw": Wording("Withdraw", "取り消す"),
    "undo": Wording("Undo", "元に戻す"),
    "previous": Wording("Previous", "前へ"),
    "later": Wording("Later", "あとで"),
    "note": Wording("Note (optional)", "メモ（任意）"),
    "reviewer": Wording("Your name", "レビュー担当者"),
    "need_name": Wording("Enter your name before you answer.", "回答する前に名前を入力してください。"),
    "position": Wording("Question {position} of {total}", "残り {total}件中 {position}件目"),
    "already_answered": Wording("Already answered", "回答済み"),
    "done": Wording("Nothing is waiting for a person.", "確認を待っている応答はありません。"),
    "saved": Wording("Saved: {case}, {decision}", "保存しました：{case}（{decision}）"),
    "undone": Wording("Withdrawn: {case}", "取り消しました：{case}"),
    "overrule_question": Wording("Overrule this answer?", "この回答を覆しますか？"),
    "overrule": Wording("Overrule", "覆す"),
    "keep": Wording("Keep it", "そのままにする"),
    "about_overall": Wording("This question is about the whole conversation.", "会話全体についての質問です。"),
    "later_faults": Wording("Failures in later turns", "このあとのターンの不合格"),
    "changed_since": Wording(
        "What changed since {name} approved it ({time})", "{name}さんの合格（{time}）からの変更点"
    ),
    "changed_before": Wording(
        "How it differs from a later run that {name} approved ({time})",
        "{name}さんが合格にした（{time}）、これより新しい実行との違い",
    ),
    "changed_elsewhere": Wording(
        "The reply reads the same. The change is in something that the review did not keep: "
        "a masked value, the history, the character, or an earlier turn or tool call.",
        "応答の文面は同じです。変わったのは、伏せ字の値、履歴、キャラクター、以前のターンやツール呼び出しなど、"
        "レビューに保存していない部分です。",
    ),
    "approved": Wording("Approved", "前回合格"),
    "approved_later": Wording("Approved later", "のちに合格"),
    "this_one": Wording("This one", "今回"),
    "input": Wording("Input", "入力"),
    "reply": Wording("Reply", "応答"),
    "none": Wording("(none)", "（なし）"),
    "not_stored": Wording("Nothing was saved: {cause}", "保存されませんでした：{cause}"),
    "not_answered": Wording("This changed before it was answered", "回答する前に内容が変わりました"),
    "case_gone": Wording(
        "The case {case} was removed or renamed.", "ケース「{case}」が削除されたか、ID が変わりました。"
    ),
    "question_gone": Wording(
        "The question about {case} was removed or reworded.",
        "ケース「{case}」の質問が削除されたか、書き換えられました。",
    ),
    "conversation_changed": Wording(
        "In {case}, the reply or the conversation before it has changed.",
        "ケース「{case}」の応答、またはそれまでの会話が変わりました。",
    ),
    "go_on": Wording("Go on", "続ける"),
}

_COMPARE = {
    "base": Wording("Before", "変更前"),
    "new": Wording("After", "変更後"),
    "need_two": Wording("Comparing takes two runs.", "比較には実行記録が2つ必要です。"),
    "choose_two": Wording("Choose two runs", "実行記録を2つ選んでください"),
    "no_partner": Wording("They need some cases in common.", "共通のケースがある実行記録どうしを比較できます。"),
    "reversed": Wording("The run under Before is the newer one.", "「変更前」のほうが新しい実行です。"),
    "swap": Wording("Swap them", "入れ替える"),
    "conditions": Wording("Conditions that differ", "実行条件の違い"),
    "same_conditions": Wording("The conditions were the same.", "実行条件に違いはありません。"),
    "absent": Wording("Not in this run", "この実行にはありません"),
    "all_changes": Wording("All changes", "すべての変化"),
    "no_changes": Wording("No change to show.", "表示する変化はありません。"),
    "unchanged": Wording("Unchanged: {count}", "変化なし {count}件"),
    "other_reply": Wording("Same result, other reply: {count}", "同じ結果で別の応答 {count}件"),
    "regressed": Wording("Regressed", "悪化"),
    "fixed": Wording("Fixed", "改善"),
    "unclear": Wording("Unclear", "判断保留"),
    "error": Wording("Error", "エラー"),
    "edited": Wording("Edited", "編集"),
    "added": Wording("Added", "追加"),
    "removed": Wording("Removed", "削除"),
}

WORDINGS = _FRAME | _LISTS | _RUNS | _SUMMARY | _CASE | _REVIEW | _COMPARE
