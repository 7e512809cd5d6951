"""The gate: what is wrong with one, and where a run stands against it."""

from serifu.messages.wording import Wording

WORDINGS = {
    "no_limit": Wording(
        'this names no limit, so anything would meet it; give "min_passed" or "max_failed"',
        "基準が 1 つもないため、どんな結果でも通ってしまいます。「min_passed」か「max_failed」を指定してください",
    ),
    "no_such_tag": Wording(
        'the gate names the tag "{tag}", which no case of this suite has{advice}',
        "合格基準にタグ「{tag}」がありますが、このタグの付いたケースがスイートにありません{advice}",
    ),
}
