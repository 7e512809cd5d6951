"""The gate: what is wrong with one, and where a run stands against it."""

from serifu.messages.wording import Wording

WORDINGS = {
    "no_limit": Wording(
        'this names no limit, so anything would meet it; give "min_passed" or "max_failed"',
        "基準が 1 つもないため、どんな結果でも通ってしまいます。「min_passed」か「max_failed」を指定してください",
    ),
    "no_such_tag": Wording(
        'the gate names the tag "{tag}", which no case of this suite has{advice}',
        "合格基準にタグ「{tag}」がありますが、このタグの付いたケースがスイートにありません{advice}",
    ),
    "bad_min_passed": Wording(
        "--min-passed is a share from 0 to 1, such as 0.9",
        "--min-passed には、0.9 のように 0 から 1 までの割合を指定してください",
    ),
    "bad_max_failed": Wording(
        "--max-failed is a number of cases, from 0", "--max-failed には、0 以上のケース数を指定してください"
    ),
    "line": Wording("gate{scope}: {decision}: {figures}", "合格基準{scope}: {decision}。{figures}"),
    "scope": Wording(" ({names})", "（{names}）"),
    "tag": Wording("tag {tag}", "タグ {tag}"),
    "others": Wording("other cases", "その他のケース"),
    "met": Wording("met", "達成"),
    "not_met": Wording("not met", "未達"),
    "undecided": Wording("undecided", "未確定"),
    "needs_passes": Wording(
        "undecided until {count:more case passes|more cases pass}", "未確定（あと {count:,} 件の合格で達成）"
    ),
    "no_cases": Wording("no case counts", "対象のケースはありません"),
    "passed": Wording(
        "{passed:,} of {cases:,} passed ({share:g}%; at least {least:g}% must)",
        "{cases:,} 件中 {passed:,} 件が合格（{share:g}%、基準は {least:g}% 以上）",
    ),
    "failed": Wording("{failed:,} failed (at most {most:,} may)", "不合格 {failed:,} 件（基準は {most:,} 件以下）"),
    "more": Wording(
        "gate: {count:more part is|more parts are} in the JSON report",
        "合格基準: ほかの {count:,} 件は JSON レポートで確認できます",
    ),
    "waits": Wording(
        "undecided: the result depends on {count:open question|open questions}",
        "未確定: 結果は、レビュー待ちの質問 {count:,} 件で決まります",
    ),
    "how_to_answer": Wording(
        "{waits}; answer in `{view}`, or with `{verdict}`",
        "{waits}。`{view}` の画面か、`{verdict}` で判定してください",
    ),
    "how_to_accept": Wording(
        "undecided: only drafts wait; read and accept them in the Edit tab of `{view}`",
        "未確定: 残っているのは下書きだけです。`{view}` の「編集」タブで確認し、承認してください",
    ),
    "headline_met": Wording("Gate met: {counts}", "合格基準を満たしました。{counts}"),
    "headline_met_but": Wording("Gate met, but {counts}", "合格基準を満たしましたが、{counts}"),
    "headline_not_met": Wording("Gate not met: {counts}", "合格基準を満たしていません。{counts}"),
    "headline_undecided": Wording("Gate undecided: {counts}", "合否は未確定です。{counts}"),
    "headline_nothing_new": Wording("No new failure, but {counts}", "新しい不合格はありませんが、{counts}"),
    "case_waits": Wording(
        "this case waits for an answer, which `serifu view` or `serifu verdict` can give; "
        "`gate: {{max_failed: 0}}` in the suite lets it wait",
        "このケースは回答待ちです。`serifu view` か `serifu verdict` で回答してください。"
        "回答待ちを許す場合は、スイートに `gate: {{max_failed: 0}}` と書きます",
    ),
}
