"""The verdicts on how varied a conversation's replies are."""

from serifu.messages.wording import Wording

WORDINGS = {
    "recycled": Wording(
        "{share:.1%} of the wording is recycled, above all in turn {turn}; expected at most {most:.1%}",
        "言い回しの {share:.1%} が前の応答の使い回しです（{most:.1%} まで）。最も多いのはターン {turn} です",
    ),
    "none_recycled": Wording("no wording is recycled", "言い回しの使い回しはありません"),
    "same_opening": Wording(
        '{count} replies open with "{words}" (turns {turns}); expected at most {most}',
        "{count} 件の応答が「{words}」で始まっています（{most} 件まで）。ターン {turns}",
    ),
    "no_same_opening": Wording("no two replies open alike", "書き出しが同じ応答はありません"),
    "questions": Wording(
        "{count} of {replies} replies end in a question; expected at most {most:.0%}",
        "{replies} 件中 {count} 件の応答が質問で終わっています（{most:.0%} まで）",
    ),
    "growth": Wording(
        "the late replies are {times:.2f} times as long as the early ones ({late:.0f} characters against {early:.0f}); "
        "expected at most {most:g}",
        "終盤の応答の長さが序盤の {times:.2f} 倍です（{most:g} 倍まで）。平均は {early:.0f} 文字から {late:.0f} 文字に"
        "なりました",
    ),
    "too_little": Wording(
        "the replies are too few or too short to measure {measure}",
        "応答が少ないか短いため、{measure} は測れません",
    ),
    "only_overall": Wording(
        '"variety" is about a whole conversation, so move it to the "overall" of a case with turns',
        "variety は会話全体についての条件なので、turns のあるケースの overall に移してください",
    ),
    "no_limits": Wording("give at least one of {keys}", "{keys} のどれかを指定してください"),
}
