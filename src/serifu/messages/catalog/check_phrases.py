"""The verdicts on phrases and patterns."""

from serifu.messages.wording import Wording

WORDINGS = {
    "any_of": Wording("{texts:or}", "{texts:or}"),
    "too_few": Wording(
        "{phrase} occurs {count:time|times}, expected at least {least}",
        "「{phrase}」が {count:,} 回です（{least} 回以上が条件）",
    ),
    "too_many": Wording(
        "{phrase} occurs {count:time|times}, expected at most {most}",
        "「{phrase}」が {count:,} 回です（{most} 回以下が条件）",
    ),
    "only_mentioned": Wording(
        "`match: words` would find it here, but {reason}", "`match: words` ならここで見つかりますが、{reason}"
    ),
    "other_mode": Wording("`match: {mode}` would find it here", "`match: {mode}` ならここで見つかります"),
    "not_whole": Wording(
        "here it is part of a longer number, follows a minus sign, or is partly struck out",
        "この箇所は、より長い数値の一部か、マイナス記号の後ろか、一部が取り消し線で消されています",
    ),
    "inside_number": Wording(
        'required "{phrase}" is found only inside another number: "{around}"; add its unit to require it whole',
        "必須語句「{phrase}」は別の数値の一部としてしか見つかりません:「{around}」。数値全体で照合するには単位を付けてください",
    ),
    "nearest": Wording("the nearest miss", "最も近い箇所です"),
    "part_of_word": Wording("it is only part of another word", "別の語の一部です"),
    "not_excused": Wording("{reason}, which --strict does not excuse", "{reason}。ただし --strict では許容されません"),
    "excused": Wording(
        'forbidden "{phrase}" passes under `match: {mode}`, since {reason}: "{around}"',
        "禁止語句「{phrase}」は `match: {mode}` では合格になります（{reason}）:「{around}」",
    ),
    "timed_out": Wording(
        "/{pattern}/ timed out after {seconds:g} s", "/{pattern}/ の照合が {seconds:g} 秒で時間切れになりました"
    ),
}
