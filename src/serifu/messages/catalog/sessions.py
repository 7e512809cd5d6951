"""A user who comes back for a new conversation."""

from serifu.messages.wording import Wording

WORDINGS = {
    "impossible": Wording(
        '"new_session" needs a separate user for each attempt, so that none passes on what another said, '
        "and this {kind} target is not sent one{advice}",
        "別の試行の記憶で合格しないよう、new_session には試行ごとのユーザー ID が必要ですが、"
        "この {kind} ターゲットには送られません{advice}",
    ),
    "drop_fixed_user": Wording("take the fixed user out of params", "params の固定のユーザーを削除してください"),
    "send_user_id": Wording(
        "put {{{{user_id}}}} in body, form or query", "body、form、query のいずれかに {{{{user_id}}}} を入れてください"
    ),
    "input": Wording("input (new session)", "入力（新しいセッション）"),
}
