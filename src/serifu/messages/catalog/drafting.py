"""What `serifu draft` says, and what a run says of a drafted case."""

from serifu.messages.wording import Wording

WORDINGS = {
    "not_accepted": Wording(
        "nobody has accepted this case yet; read it, and remove its tag `draft`",
        "このケースはまだ承認されていません。内容を確認して、タグ `draft` を外してください",
    ),
    "waiting": Wording(
        "{count:case is a draft|cases are drafts}, which no answer can pass; "
        "remove the tag `draft` from each that you accept",
        "下書きのケースが {count:,} 件あり、判定しても合格にはなりません。"
        "承認するケースからタグ `draft` を外してください",
    ),
}
