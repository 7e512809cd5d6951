"""The verdicts on what role-play models get wrong."""

from serifu.messages.wording import Wording

WORDINGS = {
    "none": Wording("none found", "見つかりませんでした"),
    "loop": Wording('loop: "{text}" occurs {times:time|times}', "ループ:「{text}」が {times:,} 回繰り返されています"),
    "glitch": Wording("{kind}: {found}", "{kind}: {found}"),
}
