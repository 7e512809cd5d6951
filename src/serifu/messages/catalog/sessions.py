"""A user who comes back for a new conversation."""

from serifu.messages.wording import Wording

WORDINGS = {
    "impossible": Wording(
        '"new_session" can\'t be used with this {kind} target, which has one id for the user and the conversation',
        "この {kind} ターゲットはユーザーと会話を同じ ID で扱うため、new_session を使えません",
    ),
    "one_user": Wording(
        "this target is not sent an id for each attempt's user, so what it remembers may come from another attempt; "
        "take the fixed user out of params, or put {{{{user_id}}}} in an http request",
        "このターゲットには試行ごとのユーザー ID が送られないため、別の試行の記憶が混ざるおそれがあります。"
        "params の固定のユーザーを削除するか、http のリクエストに {{{{user_id}}}} を入れてください",
    ),
    "input": Wording("input (new session)", "入力（新しいセッション）"),
}
