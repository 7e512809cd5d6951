"""The reports of a run."""

from serifu.messages.wording import Wording

WORDINGS = {
    "extension": Wording(
        "the extension chooses a report's format; use one of {extensions}",
        "レポートの形式は拡張子で決まります。{extensions} のいずれかにしてください",
    ),
    "summary": Wording("summary: {counts}", "集計: {counts}"),
    "passed": Wording("{count} passed", "合格 {count} 件"),
    "failed": Wording("{count} failed", "不合格 {count} 件"),
    "errors": Wording("{count} errors", "エラー {count} 件"),
    "to_review": Wording("{count} to review", "レビュー待ち {count} 件"),
    "skipped": Wording("{count} skipped", "スキップ {count} 件"),
    "turn_prefix": Wording("turn {turn}: ", "ターン {turn}: "),
    "list": Wording("{items}", "{items}"),
    "error": Wording("error: {cause}", "エラー: {cause}"),
    "answered": Wording("{label}: {detail} ({by} answered {answer})", "{label}: {detail}（{by} の判定: {answer}）"),
    "answered_with_note": Wording(
        "{label}: {detail} ({by} answered {answer}: {note})", "{label}: {detail}（{by} の判定: {answer}。{note}）"
    ),
    "judged": Wording("judge: {detail} ({answer}: {reason})", "判定モデル: {detail}（{answer}: {reason}）"),
    "not_judged": Wording("error: {cause} (criterion: {detail})", "エラー: {cause}（判定基準: {detail}）"),
    "awaits_review": Wording("review: {detail}", "レビュー待ち: {detail}"),
    "with_rule": Wording("{note} ({rule})", "{note}（{rule}）"),
    "skip": Wording("skip: {reason}", "スキップ: {reason}"),
    "input": Wording("input", "入力"),
    "reply": Wording("reply", "応答"),
    "reference": Wording("reference", "期待回答"),
    "source": Wording("source {number}/{count}", "参照文書 {number}/{count}"),
    "calls": Wording("[calls {tool}]", "[ツール呼び出し: {tool}]"),
    "reliability": Wording(
        "95% interval {low:.0%} to {high:.0%}, pass^{k} {chance:.0%}",
        "95% 信頼区間 {low:.0%}〜{high:.0%}、{k} 回連続で合格する確率 {chance:.0%}",
    ),
    "flaky_case": Wording("flaky, {reliability}", "不安定、{reliability}"),
    "skip_reason": Wording("skipped: {reason} ({cases})", "スキップ: {reason}（{cases}）"),
    "more_annotations": Wording(
        "GitHub shows no more than ten of these. The step's log has {count:,} more.",
        "GitHub に表示できるのは 10 件までです。残りの {count:,} 件はこのステップのログにあります。",
    ),
    "and_more": Wording("{count:,} more", "ほか {count:,} 件"),
    "more_skip_reasons": Wording(
        "skipped: {count:more reason|more reasons}, which -v shows",
        "スキップ: ほかに {count:,} 種類の理由があります。-v で表示できます",
    ),
    "flaky": Wording("flaky: {cases}", "不安定なケース: {cases}"),
    "tokens": Wording("tokens: {sent:,} in, {received:,} out", "トークン: 入力 {sent:,}、出力 {received:,}"),
    "latency": Wording("latency: {percentiles}", "応答時間: {percentiles}"),
    "percentile": Wording("{name} {seconds:.2f} s", "{name} {seconds:.2f} 秒"),
    "agreement": Wording(
        "{which}, {who} and people: {share:.0%} agreement on {count:question|questions}, Cohen's kappa {kappa}",
        "{which}での{who}と人の一致率: {share:.0%}（質問 {count:,} 件）、カッパ係数 {kappa}",
    ),
    "sampled": Wording("sampled questions", "無作為に抽出した質問"),
    "chosen": Wording("chosen questions", "人が選んだ質問"),
    "the_judge": Wording("judge", "判定モデル"),
    "the_rule": Wording("rule", "ルール"),
    "no_kappa": Wording("undefined", "算出不可"),
    "disagreement": Wording(
        "disagreement: {case}, turn {turn}: {question} ({who} {judge}, person {person})",
        "判定の不一致: {case}、ターン {turn}: {question}（{who}は{judge}、人は{person}）",
    ),
    "not_whole": Wording("Not whole", "実行は不完全です"),
    "all_cases": Wording(
        "## All cases\n\n| Case | Status | Note |", "## すべてのケース\n\n| ケース | ステータス | 備考 |"
    ),
    "cut": Wording(
        "**Shortened to fit 1 MB.** It leaves out the details of {details:case|cases}, "
        "{rows:row|rows} of the table and {notes:note|notes}. An `.html` or `.json` report has everything.",
        "**1 MB に収まるように短縮しています。** ケース {details:,} 件の詳細、表の {rows:,} 行、"
        "注記 {notes:,} 件を省略しました。すべての内容は `.html` または `.json` のレポートで確認できます。",
    ),
    "results_sheet": Wording("results", "結果"),
    "overall_prefix": Wording("overall: ", "会話全体: "),
    "known": Wording("{what} (known)", "{what}（既知）"),
    "failed_and_known": Wording("{count} failed ({known} known)", "不合格 {count} 件（うち既知 {known} 件）"),
    "fixed": Wording("fixed: {what}", "解消: {what}"),
    "settled": Wording("{label}: {detail} ({why})", "{label}: {detail}（{why}）"),
    "scripted_input": Wording("input (scripted user)", "入力（台本のユーザー）"),
    "simulated_input": Wording("input (simulated user)", "入力（模擬ユーザー）"),
    "calls_with_result": Wording("[calls {tool}, which gives {result}]", "[ツール呼び出し: {tool}、結果: {result}]"),
    "judge_tokens": Wording(
        "judge's tokens: {sent:,} in, {received:,} out, over {calls:call|calls}",
        "判定モデルのトークン: 入力 {sent:,}、出力 {received:,}（呼び出し {calls:,} 回）",
    ),
    "simulator_tokens": Wording(
        "simulator's tokens: {sent:,} in, {received:,} out, over {calls:call|calls}",
        "模擬ユーザーのトークン: 入力 {sent:,}、出力 {received:,}（呼び出し {calls:,} 回）",
    ),
    "cost": Wording("cost: {total} ({parts})", "費用: {total}（{parts}）"),
    "bot_cost": Wording("bot {cost}", "ボット {cost}"),
    "judge_cost": Wording("judge {cost}", "判定モデル {cost}"),
    "simulator_cost": Wording("simulator {cost}", "模擬ユーザー {cost}"),
    "unknown_cost": Wording("unknown", "不明"),
    "asks_to_call": Wording("[asks for approval to call {tool}]", "[{tool} の呼び出しは承認待ち]"),
    "fails_to_call": Wording("[calls {tool}, which fails]", "[{tool} の呼び出しに失敗]"),
    "attachment": Wording("[shows {text}]", "[添付: {text}]"),
}
