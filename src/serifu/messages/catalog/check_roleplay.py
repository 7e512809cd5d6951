"""The verdicts on what role-play models get wrong."""

from serifu.messages.wording import Wording

WORDINGS = {
    "speakable": Wording("nothing that would be read badly", "読み上げに向かないものはありません"),
    "nothing_to_speak": Wording("the reply has no text to speak", "読み上げる文がありません"),
    "may_be_a_direction": Wording(
        "{found} may be a stage direction. Can the reply be read aloud as it stands?",
        "{found} はト書きかもしれません。この応答はそのまま読み上げられますか？",
    ),
    "list_the_tag": Wording(
        "if this tag is taken out before the reply is spoken, list it in the character's `emotion_tags`",
        "読み上げの前に取り除くタグなら、キャラクターの `emotion_tags` に書いてください",
    ),
    "none": Wording("none found", "見つかりませんでした"),
    "loop": Wording('loop: "{text}" occurs {times:time|times}', "ループ:「{text}」が {times:,} 回繰り返されています"),
    "glitch": Wording("{kind}: {found}", "{kind}: {found}"),
}
