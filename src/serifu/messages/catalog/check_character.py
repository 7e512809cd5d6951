"""The verdicts on a character's way of speaking."""

from serifu.messages.wording import Wording

WORDINGS = {
    "pronouns": Wording("{used}", "{used}"),
    "no_pronoun": Wording("none used", "使われていません"),
    "other_pronoun": Wording("{used}, expected {allowed:or}", "「{used}」が使われています（設定は {allowed:or}）"),
    "no_register": Wording("no sentence shows it", "文体が分かる文はありません"),
    "other_register": Wording(
        "{found}, expected {expected}: {sentence}", "{expected}のはずが{found}になっています:「{sentence}」"
    ),
    "endings": Wording("{endings:or}", "{endings:or}"),
    "no_ending": Wording("no spoken sentence ends in {endings:or}", "{endings:or} で終わる台詞がありません"),
    "last_is_marked": Wording(
        "every sentence was tried; the last is marked", "すべての文を調べました。示しているのは最後の文です"
    ),
}
