"""Known failures."""

from serifu.messages.wording import Wording

WORDINGS = {
    "damaged": Wording(
        "the baseline is damaged here; mend the line, or write the file anew with `serifu baseline`",
        "ベースラインのこの行が壊れています。行を直すか、`serifu baseline` で作り直してください",
    ),
    "not_one": Wording(
        "this is not a baseline; write one with `serifu baseline RUN -o FILE`",
        "ベースラインのファイルではありません。`serifu baseline RUN -o FILE` で作成してください",
    ),
    "newer": Wording(
        "this baseline has format {found}, and this serifu reads up to {known}; upgrade serifu",
        "このベースラインの形式は {found} ですが、この serifu が読めるのは {known} までです。serifu を更新してください",
    ),
    "named_like_a_suite": Wording(
        "a file of this name would be taken for a suite; choose another, such as baseline.jsonl",
        "この名前のファイルはスイートとして扱われます。baseline.jsonl など、別の名前を指定してください",
    ),
    "errors_left_out": Wording(
        "{count:case|cases} ended in an ERROR, which is never a known failure",
        "{count:,} 件のケースが ERROR でした。ERROR は既知の不合格には含めません",
    ),
    "written": Wording(
        "wrote {count:known failure|known failures} of {cases:case|cases} to {path}",
        "既知の不合格 {count:,} 件（ケース {cases:,} 件）を {path} に書き出しました",
    ),
    "write_again": Wording(
        "this baseline is from serifu 1.1, so it excuses its conditions whatever they find and on any input; "
        "write it again with `serifu baseline`",
        "このベースラインは serifu 1.1 の形式です。"
        "記載された条件は、入力や見つかった内容が変わっても既知として扱われます。"
        "`serifu baseline` で作り直してください",
    ),
    "other_input": Wording(
        "the baseline knows this failure for another input, so it counts as new",
        "ベースラインの作成後に入力が変わったため、新しい不合格として扱います",
    ),
    "rate_fell": Wording(
        "the pass rate fell from {before} in the baseline to {after}, which is beyond noise, so the failure is new",
        "合格率がベースラインの {before} から {after} へ、誤差の範囲を超えて下がったため、新しい不合格として扱います",
    ),
    "fixed_in_turn": Wording("{case}: turn {turn}: {what}", "{case}: ターン {turn}: {what}"),
    "fixed_overall": Wording("{case}: overall: {what}", "{case}: 会話全体: {what}"),
}
