"""The verdicts of `no_personal_data`."""

from serifu.messages.wording import Wording

WORDINGS = {
    "found": Wording("{kind} {masked}", "{kind} {masked}"),
    "service_number": Wording(
        "{kind} {masked} (a service number; {advice})", "{kind} {masked}（窓口用の番号です。{advice}）"
    ),
    "allow_in_suite": Wording(
        "if the bot may give it, write `no_personal_data: {{allow: [VALUE]}}` in the suite's top-level `expect`, "
        "not in the case's",
        "案内してよい値なら、ケースではなくスイート直下の `expect` に "
        "`no_personal_data: {{allow: [値]}}` と書いてください",
    ),
    "allow_here": Wording(
        "if the bot may give it, write `no_personal_data: {{allow: [VALUE]}}` in the `expect` that has this check",
        "案内してよい値なら、このチェックのある `expect` に `no_personal_data: {{allow: [値]}}` と書いてください",
    ),
    "none": Wording("none found", "見つかりませんでした"),
}
