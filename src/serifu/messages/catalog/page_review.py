"""The page's words for teaching points, for changes, for the queue's order and for who decided."""

from serifu.messages.wording import Wording

_TEACHING = {
    "point": Wording("Point to teach", "教える要点"),
    "point_advice": Wording(
        "Select the words that make the reply right, or type them", "正解の決め手になる語句を、応答から選ぶか入力"
    ),
    "add_point": Wording("Add point: {words}", "要点に追加：{words}"),
    "remove_point": Wording("Remove the point {point}", "要点「{point}」を外す"),
    "select_by_keys": Wording(
        "← and → choose a word, Shift takes in more, and P makes them a point.",
        "← → で語を選び、Shift で範囲を広げ、P で要点に追加します。",
    ),
    "yes_and_teach": Wording("Yes, pass with {count:point|points}", "はい（合格・要点 {count}件）"),
}

_CHANGES = {
    "since_failed": Wording(
        "How it differs from the reply that {name} failed ({time})", "{name}さんが不合格にした応答（{time}）との違い"
    ),
    "rejected": Wording("Failed", "以前の不合格"),
    "other_reply_answered": Wording("For another reply: {answer}", "別の応答への回答：{answer}"),
    "changed_under_mask": Wording(
        "A masked value may have changed, since the rest of the text has not. The earlier value was not kept, "
        "so check this one.",
        "伏せ字にした値が変わった可能性があります（それ以外の文面は同じです）。"
        "以前の値は保存していないため、今回の値を確認してください。",
    ),
    "mask_not_compared": Wording(
        "Masked values, such as phone numbers, can't be compared and may have changed too.",
        "電話番号など伏せ字にした値は比較できないため、これらも変わっている可能性があります。",
    ),
    "changed_while_open": Wording("This changed while it was open", "表示中に内容が変わりました"),
    "changed_unseen": Wording(
        "The change is in a masked value, the history, the character or the sources.",
        "変わったのは、伏せ字の値、履歴、キャラクター、参照文書のいずれかです。",
    ),
    "as_opened": Wording("Before", "変更前"),
    "seen": Wording("Got it", "確認しました"),
    "undo_previous": Wording("Undo the last answer", "直前の回答を取り消す"),
    "undo_named": Wording("Undo {decision}: {case}", "{decision}を取り消す：{case}"),
}

_RISKS = {
    "failed_before": Wording("Failed before", "以前に不合格"),
    "critical_tag": Wording("The gate allows no failure here", "不合格が許されないタグ"),
    "stray_figure": Wording("A figure to check", "要確認の数値あり"),
    "in_doubt": Wording("In doubt", "自動では判断できず"),
    "fails_anyway": Wording("Fails another check", "ほかのチェックで不合格"),
}

_DECIDERS = {
    "by_person": Wording("Decided by {name}", "判定：{name}さん"),
    "by_judge": Wording("Decided by the judge", "判定：判定モデル"),
    "by_taught_points": Wording("Decided by taught points", "判定：人が教えた要点"),
    "by_rule": Wording("Rule: {rule}", "ルール：{rule}"),
    "passes_needed": Wording(
        "the gate is met once {count:more case passes|more cases pass}",
        "あと {count:,} 件の合格で、合格基準を満たします",
    ),
}

WORDINGS = _TEACHING | _CHANGES | _RISKS | _DECIDERS
