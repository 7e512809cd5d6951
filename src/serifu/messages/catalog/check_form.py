"""The verdicts and defects of `equals`, `starts_with`, `ends_with`, `length` and `language`."""

from serifu.messages.wording import Wording

WORDINGS = {
    "only_white_space": Wording(
        '"{key}" ignores outer white space, and nothing else is left of this text',
        "{key} は前後の空白を無視するため、このテキストには何も残りません",
    ),
    "size": Wording("{size} {unit}", "{size} {unit}"),
    "too_short": Wording("{size} {unit}, expected at least {least}", "{size} {unit}です（{least} {unit}以上が条件）"),
    "too_long": Wording("{size} {unit}, expected at most {most}", "{size} {unit}です（{most} {unit}以下が条件）"),
    "no_bounds": Wording(
        '"length" always holds; give it a "max", or a "min" above 0',
        "この length は常に成り立ちます。max か、1 以上の min を指定してください",
    ),
    "swapped_bounds": Wording('"min" is above "max"; swap them', "min が max を超えています。入れ替えてください"),
    "slip": Wording("expected {expected}, found {found}: {text}", "{expected}のはずが{found}になっています:「{text}」"),
}
