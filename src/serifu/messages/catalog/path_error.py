"""The errors of the JMESPath library. `said` is its own English, and `:.0` leaves a parameter out of a wording."""

from serifu.messages.wording import Wording

WORDINGS = {
    "incomplete": Wording("{said}", "式が途中で終わっています{said:.0}"),
    "arguments": Wording("{said}{function:.0}", "関数 {function}() の引数の数が違います{said:.0}"),
    "unreadable": Wording("{said}{position:.0}", "{position} 文字目を読めません{said:.0}"),
    "wrong_type": Wording("{said}{function:.0}{type:.0}", "関数 {function}() に {type} は渡せません{said:.0}"),
    "unknown_function": Wording("{said}{function:.0}", "{function} という関数はありません{said:.0}"),
    "other": Wording("{said}", "式を評価できません{said:.0}"),
}
