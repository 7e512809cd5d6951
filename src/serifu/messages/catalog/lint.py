"""What `serifu lint` finds."""

from serifu.messages.wording import Wording

WORDINGS = {
    "twin": Wording(
        "duplicate of the case {case} at line {line}; remove one",
        "{line} 行目のケース {case} と重複しています。どちらかを削除してください",
    ),
    "checks_nothing": Wording(
        'this case checks nothing; add a condition under "expect"',
        "このケースは何もチェックしていません。expect に条件を追加してください",
    ),
    "empty_passes": Wording(
        "an empty reply would pass this case; add something that the reply must hold",
        "このケースは空の応答でも合格します。応答に必ず含まれるものを条件に加えてください",
    ),
    "echo_passes": Wording(
        "an echo of the input would pass this case; require something that the input does not hold",
        "このケースは入力をそのまま返すだけでも合格します。入力にないものを条件に加えてください",
    ),
    "unaffirmed_point": Wording(
        'the reference does not affirm the point "{point}", so a reply that gives the reference would not pass by '
        "rule; word the point as the reference does, or correct the one that is wrong",
        "期待回答が要点「{point}」を述べていないため、期待回答どおりの応答でも自動では合格になりません。"
        "要点を期待回答の言い方に合わせるか、誤っているほうを直してください",
    ),
    "never_together": Wording("these can never hold together: {why}", "同時には満たせない条件です: {why}"),
    "required_and": Wording('"{phrase}" is required, and {why}', "「{phrase}」は必須ですが、{why}"),
    "forbidden_at": Wording('"{phrase}" is forbidden at line {line}', "{line} 行目で「{phrase}」が禁止されています"),
    "capped_at": Wording(
        '"{phrase}" may occur at most {most} times, at line {line}',
        "{line} 行目で「{phrase}」は {most} 回までとされています",
    ),
    "too_long": Wording(
        "the reply may have only {most} characters, at line {line}", "{line} 行目で応答は {most} 文字までとされています"
    ),
    "fails_check": Wording("it fails {check} at line {line}", "{line} 行目の {check} で不合格になります"),
    "only_reply_fails": Wording(
        'the only reply that "{key}" allows fails {check} ({detail})',
        "{key} が認める唯一の応答が {check} で不合格になります（{detail}）",
    ),
    "other_text": Wording(
        '"{key}" is also "{text}", at line {line}', "{line} 行目では {key} が「{text}」になっています"
    ),
    "pattern_forbidden": Wording("/{pattern}/ is also in must_not_match", "/{pattern}/ が must_not_match にもあります"),
    "call_forbidden": Wording(
        "the call to {tool} is also in must_not_call", "{tool} の呼び出しが must_not_call で禁止されています"
    ),
    "other_order": Wording(
        "{first} comes before {second} at line {line}", "{line} 行目では {first} が {second} より先になっています"
    ),
    "min_above_max": Wording('"min" is above the "max" at line {line}', "min が {line} 行目の max を超えています"),
    "other_language": Wording(
        "the language is also {language}, at line {line}", "{line} 行目では言語が {language} になっています"
    ),
    "redundant_requirement": Wording(
        '"{phrase}" is redundant: "{wider}" is required, and holds it',
        "「{phrase}」は不要です。必須の「{wider}」に含まれています",
    ),
    "redundant_ban": Wording(
        '"{phrase}" is redundant: it holds "{shorter}", which is forbidden',
        "「{phrase}」は不要です。禁止されている「{shorter}」を含んでいます",
    ),
}
