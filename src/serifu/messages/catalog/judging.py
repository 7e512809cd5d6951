"""Scores, claims and guidance, as people are shown them."""

from serifu.messages.wording import Wording

WORDINGS = {
    "scored": Wording(
        "scored {score} of 5, needs {least}; {reason}", "5 点中 {score} 点、合格は {least} 点以上。{reason}"
    ),
    "with_unsupported": Wording("{reason} [unsupported: {claims}]", "{reason}［根拠のない主張: {claims}］"),
    "guided": Wording("{question} (guidance: {guidance})", "{question}（判定の指針: {guidance}）"),
    "guidance": Wording("guidance: {guidance}", "判定の指針: {guidance}"),
    "passes_from": Wording("It passes with a score of {least} or more.", "{least} 点以上なら合格です。"),
    "step": Wording("{score}: {meaning}", "{score} 点: {meaning}"),
    "mean_scores": Wording("Mean scores, from 1 to 5", "平均点（1〜5 点）"),
    "mean_change": Wording("mean score of {criterion}: {base} -> {new}", "「{criterion}」の平均点: {base} -> {new}"),
    "mean_of": Wording("{mean:.2f} ({count:score|scores})", "{mean:.2f}（{count:,} 件）"),
    "any_score_passes": Wording(
        "every score passes a min of 1, so this criterion can't fail",
        "min が 1 ではどの点数でも合格になるため、この判定基準は不合格になりません",
    ),
    "criterion": Wording("criterion", "判定基準"),
    "mean": Wording("mean", "平均点"),
    "count": Wording("scores", "採点数"),
    # The scale of a criterion that has none of its own. The judge reads the English.
    "scale_5": Wording(
        "Meets the criterion fully. Any flaw is one that few people would notice.",
        "基準を十分に満たしている。難点があっても、気づく人はほとんどいない。",
    ),
    "scale_4": Wording(
        "Meets it, with small flaws that do not matter.", "満たしている。小さな難点はあるが、差し支えない。"
    ),
    "scale_3": Wording(
        "Mostly meets it, with flaws that are noticeable but tolerable.",
        "おおむね満たしている。難点は目につくが、許容できる。",
    ),
    "scale_2": Wording("Falls short of it in ways that matter.", "大事な点で満たしていない。"),
    "scale_1": Wording("Does not meet it at all.", "まったく満たしていない。"),
}
