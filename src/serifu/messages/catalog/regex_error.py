"""The commonest errors of the `regex` library, by their own text."""

from serifu.messages.wording import Wording

_JAPANESE = {
    "missing )": "「)」がありません",
    "missing >": "「>」がありません",
    "unbalanced parenthesis": "かっこの対応が取れていません",
    "unterminated character set": "「[」に対応する「]」がありません",
    "nothing to repeat": "繰り返す対象がありません",
    "multiple repeat": "繰り返しの指定が重なっています",
    "min repeat greater than max repeat": "繰り返しの最小回数が最大回数を超えています",
    "bad character range": "文字の範囲が正しくありません",
    "bad escape (end of pattern)": "末尾に「\\」だけが残っています",
    "unknown extension": "「(?」の後の書き方が正しくありません",
    "unknown property": "そのような文字プロパティはありません",
    "unknown property value": "そのような文字プロパティの値はありません",
    "unknown group": "そのようなグループはありません",
    "invalid group reference": "参照先のグループがありません",
    "bad character in group name": "グループ名に使えない文字があります",
    "missing ]": "「]」がありません",
    "expected character set": "文字の集合が必要です",
    "repeat count too big": "繰り返しの回数が大きすぎます",
    "undefined character name": "そのような名前の文字はありません",
    "cannot refer to an open group": "閉じていないグループは参照できません",
    "unknown verb": "「(*」の後の書き方が正しくありません",
    "missing group name": "グループ名がありません",
}

WORDINGS = {english: Wording(english, japanese) for english, japanese in _JAPANESE.items()}
WORDINGS["escape"] = Wording("{said}{escape:.0}", "エスケープ「{escape}」が正しくありません{said:.0}")
