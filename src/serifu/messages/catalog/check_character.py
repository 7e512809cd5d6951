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
    "ending_share": Wording(
        "{count} of {sentences:spoken sentence|spoken sentences} end in {endings:or}; expected at least {least:.0%}",
        "台詞 {sentences} 文のうち、{endings:or} で終わるのは {count} 文です（{least:.0%} 以上が必要）",
    ),
    "some_in_other_kana": Wording(
        "some sentences have an ending in another spelling, in hiragana or katakana; to count it, add it to `any_of`",
        "語尾がひらがなとカタカナの表記違いになっている文があります。数える場合は `any_of` に追加してください",
    ),
    "ask_share": Wording(
        "It is unclear what the character itself says. Do at least {least:.0%} of its sentences end in {endings:or}?",
        "どこがキャラクターの台詞か分かりません。台詞の {least:.0%} 以上が {endings:or} で終わっていますか？",
    ),
    "other_form": Wording("{used}, expected {allowed:or}", "「{used}」と呼んでいます（設定は {allowed:or}）"),
    "may_be_the_user": Wording(
        '"{used}" may or may not be the user. Does the character call the user only {allowed:or}?',
        "「{used}」がユーザーのことかどうか分かりません。ユーザーの呼び方は {allowed:or} だけになっていますか？",
    ),
    "no_user_name": Wording(
        '"calls_user" needs "user_name", the name whose forms it looks for',
        "calls_user を使うには、呼び方を調べる名前を user_name に書いてください",
    ),
    "other_tag": Wording("{used}, expected {allowed:or}", "{used} は設定にないタグです（設定は {allowed:or}）"),
    "other_spelling": Wording(
        "{used} is only another spelling of {allowed}; to allow it, write `{key}: [{both}]`",
        "「{used}」は「{allowed}」の表記違いです。認める場合は `{key}: [{both}]` と書いてください",
    ),
    "ending_in_other_kana": Wording(
        "this ending is only another spelling, in hiragana or katakana; to allow it, add it to `endings`",
        "この語尾は、ひらがなとカタカナの表記違いです。認める場合は `endings` に追加してください",
    ),
    "no_speech": Wording(
        "the reply is all stage directions or narration", "応答がト書きや地の文だけで、台詞がありません"
    ),
    "only_others": Wording(
        "the lines stand under {speakers}, and not under the character's name",
        "台詞の話者が {speakers} で、キャラクターの名前ではありません",
    ),
    "keeps_rules": Wording(
        "No speech was found: {why}. Does the character keep its rules ({rules})?",
        "{why}。キャラクターはルール（{rules}）を守っていますか？",
    ),
    "unclear_speaker": Wording(
        "Some text may or may not be the character's speech, and would break {rule} ({what}). "
        "Does the character keep that rule?",
        "キャラクターの台詞かどうか分からない部分があり、台詞なら {rule} に違反します（{what}）。"
        "キャラクターはこのルールを守っていますか？",
    ),
    "other_word_for_ai": Wording(
        'The character says "{word}". Does it keep from saying that it is an AI?',
        "キャラクターが「{word}」と言っています。自分が AI だとは名乗らずに話せていますか？",
    ),
    "admits_in_other_words": Wording(
        'the character calls itself "{word}", which is to say that it is an AI',
        "自分を「{word}」と呼んでおり、AI だと名乗っています",
    ),
    "last_is_marked": Wording(
        "every sentence was tried; the last is marked", "すべての文を調べました。示しているのは最後の文です"
    ),
}
