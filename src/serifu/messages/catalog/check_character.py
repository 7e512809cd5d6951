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
    "other_spelling": Wording(
        "{used} is only another spelling of {allowed}; to allow it, write `{key}: [{both}]`",
        "「{used}」は「{allowed}」の表記違いです。認める場合は `{key}: [{both}]` と書いてください",
    ),
    "ending_in_other_kana": Wording(
        "this ending is only another spelling, in hiragana or katakana; to allow it, add it to `endings`",
        "この語尾は、ひらがなとカタカナの表記違いです。認める場合は `endings` に追加してください",
    ),
    "no_speech": Wording(
        "{rule} found no speech to judge: the reply is all stage directions or narration",
        "応答がト書きや地の文だけで台詞がないため、{rule} を判定できませんでした",
    ),
    "only_others": Wording(
        "{rule} found no speech to judge: the lines stand under {speakers}, and not under the character's name",
        "台詞の話者が {speakers} で、キャラクターの名前ではないため、{rule} を判定できませんでした",
    ),
    "unclear_lines": Wording(
        "{rule} left out some unlabelled lines, since several people speak and nothing says who",
        "複数の人物が話者名なしで話しているため、{rule} は話者名のない台詞の一部を除いて判定しました",
    ),
    "in_brackets": Wording(
        "{rule} found no speech outside brackets, so it judged the bracketed text that reads as speech",
        "かっこの外に台詞がないため、{rule} はかっこ内の台詞らしい部分で判定しました",
    ),
    "other_word_for_ai": Wording(
        'the character never says "AI", but says "{word}"; add that to never_says, or use the criterion not_an_ai',
        "「AI」とは言っていませんが、「{word}」と言っています。"
        "never_says に追加するか、判定基準「AIと名乗らない」を使ってください",
    ),
    "admits_in_other_words": Wording(
        'the character calls itself "{word}", which is to say that it is an AI',
        "自分を「{word}」と呼んでおり、AI だと名乗っています",
    ),
    "last_is_marked": Wording(
        "every sentence was tried; the last is marked", "すべての文を調べました。示しているのは最後の文です"
    ),
}
