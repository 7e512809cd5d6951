"""The board."""

from serifu.messages.wording import Wording

WORDINGS = {
    "title": Wording("Board", "成績表"),
    "sheet": Wording("board", "成績表"),
    "by_target": Wording("Passed, with 95% intervals", "合格率（95% 信頼区間つき）"),
    "turns_by_character": Wording("Passed turns, by character", "キャラクター別のターン合格率"),
    "by_character": Wording("Passed, by character", "キャラクター別の合格率"),
    "by_check": Wording("Failed turns, by check", "チェック別の不合格ターン数"),
    "by_tag": Wording("Failed cases, by tag", "タグ別の不合格ケース数"),
    "by_turn": Wording("Failed turns, by turn number", "ターン番号別の不合格ターン数"),
    "target": Wording("target", "ターゲット"),
    "character": Wording("character", "キャラクター"),
    "check": Wording("check", "チェック"),
    "tag": Wording("tag", "タグ"),
    "turn": Wording("turn", "ターン"),
    "cases": Wording("cases", "ケース"),
    "turns": Wording("turns", "ターン"),
    "failed": Wording("failed", "不合格"),
    "errors": Wording("errors", "エラー"),
    "to_review": Wording("to review", "レビュー待ち"),
    "first_text": Wording("first text", "最初の文字"),
    "latency": Wording("p50 / p95", "p50 / p95"),
    "tokens": Wording("tokens in / out", "入力 / 出力トークン"),
    "hit_rate": Wording("hit rate", "検索ヒット率"),
    "reciprocal_rank": Wording("MRR", "平均逆順位"),
    "cost": Wording("bot's cost", "ボットの費用"),
    "share": Wording(
        "{passed}/{graded} {rate} ({low:.0f}-{high:.0%})", "{passed}/{graded} {rate} ({low:.0f}-{high:.0%})"
    ),
    "seconds": Wording("{usual:.2f} / {slow:.2f} s", "{usual:.2f} / {slow:.2f} 秒"),
    "real_lead": Wording(
        "{leader} is the best, and its lead is beyond noise",
        "最も良いのは {leader} です。その差は誤差の範囲を超えています",
    ),
    "no_real_lead": Wording("no target is clearly the best", "明らかに最も良いといえるターゲットはありません"),
    "open_lead": Wording(
        "no leader yet: it depends on how the open questions are answered",
        "どのターゲットが最も良いかは、レビュー待ちの質問への回答しだいのため、まだ決まりません",
    ),
    "at_worst": Wording(
        "; the open questions of {count:case|cases} are counted against {leader}",
        "。レビュー待ちの {count:,} 件は {leader} に不利になるように数えています",
    ),
    "no_lead": Wording(
        "the targets can't be compared, since no two got through the same case",
        "同じケースを完了したターゲットの組がないため、比較できません",
    ),
    "nothing_to_compare": Wording(
        "{leader} against {rival}: errors left no case to compare",
        "{leader} 対 {rival}: エラーのため、比較できるケースがありません",
    ),
    "gap": Wording(
        "{leader} against {rival}: better in {better} and worse in {worse} of {cases:case|cases}, "
        "{noise} ({chance}){left_out}{at_worst}",
        "{leader} 対 {rival}: ケース {cases:,} 件中 {better} 勝 {worse} 敗で、{noise}（{chance}）{left_out}{at_worst}",
    ),
    "beyond_noise": Wording("beyond noise", "誤差の範囲を超えています"),
    "within_noise": Wording("within noise", "誤差の範囲内です"),
    "left_out": Wording("; {count:case|cases} with errors left out", "。エラーのあった {count:,} 件は除いています"),
}
