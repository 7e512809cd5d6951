"""What the commands say around their reports."""

from serifu.messages.wording import Wording

WORDINGS = {
    "warning": Wording("WARNING: {what}", "警告: {what}"),
    "error": Wording("ERROR: {what}", "エラー: {what}"),
    "defect": Wording("CONFIG ERROR: {what}", "設定エラー: {what}"),
    "defect_title": Wording("CONFIG ERROR", "設定エラー"),
    "not_imported": Wording("NOT IMPORTED: {what}", "取り込み対象外: {what}"),
    "interrupted": Wording("interrupted", "中断しました"),
    "crashed": Wording(
        "serifu crashed: {kind}: {error}; set SERIFU_DEBUG=1 to see where",
        "serifu が異常終了しました（{kind}: {error}）。SERIFU_DEBUG=1 を設定すると発生箇所を表示します",
    ),
    "name_not_utf8": Wording(
        '"{name}" is not UTF-8, so no record or report can hold it; rename the file, or retype the argument, '
        "in a UTF-8 locale",
        "「{name}」は UTF-8 ではないため、実行記録やレポートに保存できません。UTF-8 のロケールで、"
        "ファイル名を変更するか引数を入力し直してください",
    ),
    "cannot_write_output": Wording("cannot write to standard output: {cause}", "標準出力に書き込めません: {cause}"),
    "cannot_write_report": Wording(
        "cannot write the report {path}: {cause}", "レポート {path} を書き込めません: {cause}"
    ),
    "report_over_input": Wording(
        "a report would overwrite this; choose another name",
        "レポートで上書きしてしまうため、別の名前を指定してください",
    ),
    "report_over_other": Wording(
        "a report would overwrite this; choose another name, or remove it, since it is not an earlier report",
        "以前のレポートではないため、上書きしません。別の名前を指定するか、先に削除してください",
    ),
    "comparison_extension": Wording(
        "a comparison is written as .txt, .md or .json", "比較結果は .txt、.md、.json のいずれかで書き出せます"
    ),
    "record": Wording("record: {path}", "実行記録: {path}"),
    "how_to_go_on": Wording(
        "to try what is missing or in error again, run `{command}`{advice}",
        "未実行の試行とエラーになった試行は、`{command}` で再実行できます{advice}",
    ),
    "cost_limit_is_for_all": Wording(
        "; the limit counts what the run has cost already, so raise it if it is reached",
        "。上限にはこれまでの費用も含まれるので、達している場合は引き上げてください",
    ),
    "progress": Wording("{failed} failed, {errors} errors", "不合格 {failed} 件、エラー {errors} 件"),
    "time_left": Wording("left", "（残り時間）"),
    "waiting": Wording("{done} of {total} attempts done; {why}", "試行 {total} 件中 {done} 件が完了。{why}"),
    "kept": Wording(
        "{done} of {total} attempts are in {record}{advice}",
        "試行 {total} 件中 {done} 件を {record} に保存しました{advice}",
    ),
    "resume_advice": Wording("; go on with `{command}`", "。`{command}` で再開できます"),
    "lint_summary": Wording("summary: {count:finding|findings}", "集計: 指摘 {count:,} 件"),
    "import_extension": Wording(
        "the suite is written as YAML; give it a .yaml name",
        "スイートは YAML で書き出します。拡張子を .yaml にしてください",
    ),
    "imported": Wording("wrote {count:case|cases} to {path}", "{count:,} 件のケースを {path} に書き出しました"),
    "imported_some": Wording(
        "wrote {count:case|cases} to {path}; {left_out} not imported",
        "{count:,} 件のケースを {path} に書き出しました。取り込まなかった項目が {left_out:,} 件あります",
    ),
    "starter_written": Wording(
        "wrote {paths}; try `{command}`", "{paths} を作成しました。`{command}` を試してください"
    ),
    "starter_extension": Wording(
        "the starter suite is YAML; for a table, head its columns id, input, reply and must_include",
        "ひな形は YAML です。表で書く場合は、列の見出しを id、input、reply、must_include にしてください",
    ),
    "template_needs_folder": Wording(
        "this template is several files; name a folder for them",
        "このひな形は複数のファイルからなります。フォルダーを指定してください",
    ),
    "verdict_kept": Wording(
        '{case}: turn {turn}: "{question}": {answer} by {by}, kept in {path}',
        "{case}: ターン {turn}: 「{question}」: {by} の判定（{answer}）を {path} に保存しました",
    ),
    "serving": Wording("serifu is at {url} (Ctrl-C to stop)", "serifu を起動しました: {url} （Ctrl-C で停止します）"),
}
