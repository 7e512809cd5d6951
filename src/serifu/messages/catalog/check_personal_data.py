"""The verdicts of `no_personal_data`."""

from serifu.messages.wording import Wording

WORDINGS = {
    "found": Wording("{kind} {masked}", "{kind} {masked}"),
    "none": Wording("none found", "見つかりませんでした"),
}
