"""Reading and writing a suite's reviews file."""

from serifu.messages.wording import Wording

WORDINGS = {
    "damaged": Wording(
        "this review is damaged: {error}; mend or remove the line",
        "このレビューは壊れています{error:.0}。この行を修正するか削除してください",
    ),
    "newer": Wording(
        "this reviews file has format {found}, and this serifu reads format {known}; upgrade serifu",
        "このレビューファイルは形式 {found} ですが、読めるのは形式 {known} までです。serifu を更新してください",
    ),
    "cr_line_ends": Wording(
        "these lines end in CR alone; save the file with LF or CRLF line ends",
        "改行コードが CR だけになっています。LF か CRLF で保存し直してください",
    ),
    "unreadable": Wording("cannot read the reviews: {cause}", "レビューを読み込めません: {cause}"),
    "unwritable": Wording("cannot write the review: {cause}", "レビューを書き込めません: {cause}"),
    "not_yours": Wording(
        "{name} has no answer here to withdraw, and only its author can withdraw an answer",
        "「{name}」さんの回答はありません。回答を取り消せるのは本人だけです",
    ),
}
