"""What is said about points that people teach."""

from serifu.messages.wording import Wording

WORDINGS = {
    "decided": Wording("points taught by {by}: {points}; {why}", "{by} が教えた要点「{points}」で判定: {why}"),
    "needs_pass": Wording("points can be taught only with a pass", "要点を教えられるのは、合格にするときだけです"),
    "other_question": Wording(
        "points can be taught only for a question about a reference or about points",
        "要点を教えられるのは、期待回答（reference）か要点（points）についての質問だけです",
    ),
    "no_words": Wording("a point needs a word or a figure", "要点には語句か数値が必要です"),
    "personal_data": Wording(
        "a point holds personal data, which is not kept in the reviews file; teach other words of the reply, or write "
        'this point under "points" in the suite',
        "要点に個人情報が含まれているため、レビューファイルには保存できません。応答の別の語句を選ぶか、"
        "スイートの points に書いてください",
    ),
    "not_affirmed": Wording(
        "the reply does not plainly affirm: {points}. Teach words that it states outright, or pass it without points",
        "応答がはっきり述べていない要点があります: {points}。"
        "言い切っている語句を指定するか、要点なしで合格にしてください",
    ),
    "read_as": Wording("{point} ({reading})", "「{point}」（{reading}）"),
    "kept": Wording(
        "taught: {points}; these now settle this question for other replies",
        "要点「{points}」を覚えました。この質問は、ほかの応答でもこの要点で判定します",
    ),
}
