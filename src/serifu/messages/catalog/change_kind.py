"""The kinds of change between two runs, by their names in the JSON report."""

from serifu.messages.wording import Wording

WORDINGS = {
    "regressed": Wording("regressed", "悪化"),
    "fixed": Wording("fixed", "改善"),
    "unclear": Wording("unclear", "判断保留"),
    "error": Wording("error", "エラー"),
    "edited": Wording("edited", "編集"),
    "added": Wording("added", "追加"),
    "removed": Wording("removed", "削除"),
    "unchanged": Wording("unchanged", "変化なし"),
    "other_reply": Wording("same result, other reply", "同じ結果で別の応答"),
}
