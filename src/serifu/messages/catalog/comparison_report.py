"""The reports of a comparison."""

from serifu.messages.wording import Wording

WORDINGS = {
    "count": Wording("{count} {kind}", "{kind} {count} 件"),
    "errors": Wording("{count} with errors", "エラー {count} 件"),
    "absent": Wording("absent", "なし"),
    "no_value": Wording("(none)", "（なし）"),
    "with_note": Wording("{title} ({note})", "{title}（{note}）"),
    "was": Wording("was {line}", "（変更前）{line}"),
    "in_turn": Wording("turn {turn} {line}", "ターン {turn} の{line}"),
    "input": Wording("input: {text}", "入力: {text}"),
    "old": Wording("old: {text}", "応答（変更前）: {text}"),
    "new": Wording("new: {text}", "応答（変更後）: {text}"),
    "conditions_differ": Wording("conditions that differ:", "実行条件の違い:"),
    "conditions_same": Wording("conditions: the same", "実行条件: 同じです"),
    "conditions_heading": Wording("Conditions", "実行条件"),
    "conditions_columns": Wording("| | Base | New |", "| | 変更前 | 変更後 |"),
    "the_same": Wording("The same.", "同じです。"),
    "cut": Wording(
        "**Shortened to fit 1 MB.** It leaves out {count:entry|entries}. A `.json` or `.txt` report has everything.",
        "**1 MB に収まるように短縮しています。** {count:,} 件の項目を省略しました。"
        "すべての内容は `.json` または `.txt` のレポートで確認できます。",
    ),
    "drop": Wording(
        "{scope}{worse} worse and {better} better of {cases:case|cases}, {noise} ({chance})",
        "{scope}ケース {cases:,} 件のうち悪化 {worse} 件、改善 {better} 件で、{noise}（{chance}）",
    ),
    "real_drop": Wording("a drop beyond noise", "誤差の範囲を超えて低下しています"),
    "no_real_drop": Wording("no drop beyond noise", "誤差の範囲を超える低下はありません"),
    "come_and_go": Wording(
        "the gate allows failure, so single cases may come and go",
        "合格基準が不合格を許容しているため、個々のケースではなく全体の増減で判定します",
    ),
    "not_tolerated": Wording(
        "but the gate allows no failure in these cases, which regressed: {cases}",
        "ただし、合格基準が不合格を許容しない次のケースが悪化しています: {cases}",
    ),
    "to_review": Wording(
        "waiting for an answer about a new reply: {count:case|cases}",
        "応答が変わってレビュー待ちのケース: {count:,} 件",
    ),
    "undecided": Wording(
        "undecided until the open questions of {count:case|cases} are answered; "
        "answer them with `serifu view {record}`, and compare again",
        "レビュー待ちのケースが {count:,} 件あるため、まだ判定できません。"
        "`serifu view {record}` で回答してから、もう一度比較してください",
    ),
    "tokens": Wording("tokens in / out", "入力 / 出力トークン"),
    "cost": Wording("cost", "費用"),
    "latency": Wording("latency p50 / p95", "応答時間 p50 / p95"),
    "outlay_heading": Wording("Usage", "使用量"),
    "pairs": Wording("{name} [{count:pair|pairs}]", "{name} [{count:,} 組]"),
}
