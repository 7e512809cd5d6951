"""What the page's server says when it refuses, or leaves something out."""

from serifu.messages.wording import Wording

WORDINGS = {
    "cannot_listen": Wording(
        "cannot listen on port {port} ({cause}); choose another with --port",
        "ポート {port} で待ち受けできません（{cause}）。--port で別のポートを指定してください",
    ),
    "port_range": Wording("a port is from 0 to 65535", "ポートは 0〜65535 です"),
    "not_own_page": Wording("serifu answers only its own page", "serifu は自分のページからの要求にだけ応答します"),
    "no_token": Wording(
        "This needs the token of `serifu view`, which changes at each start. Open the whole address that the command "
        "printed, with its ?token=… part. A program sends the token as a bearer token.",
        "`serifu view` のトークンが必要です。トークンは起動のたびに変わります。コマンドが表示したアドレスを、"
        "?token=… の部分まで含めて開いてください。プログラムからは Bearer トークンとして送信します。",
    ),
    "send_json": Wording("send JSON", "JSON で送信してください"),
    "bad_request": Wording("{error}", "要求の形式が正しくありません（{error}）"),
    "gone": Wording(
        "this is gone or has changed; reload the page", "削除されたか、変更されています。ページを再読み込みしてください"
    ),
    "needs_the_bot": Wording(
        "Not shown: {count:case|cases} with no recorded reply. `{command}` asks the bot.",
        "応答が記録されていないケース {count:,} 件は表示していません。`{command}` でボットに問い合わせてください。",
    ),
    "recorded_replies": Wording("recorded replies", "記録済みの応答"),
    "no_name": Wording("Enter your name before you answer.", "回答する前に名前を入力してください。"),
    "suite_absent": Wording(
        "the suite is not here, and its reviews are kept beside it",
        "スイートが見つかりません。レビューはスイートと同じ場所に保存します",
    ),
    "case_gone": Wording(
        "Not saved: this case was removed or renamed after it was shown.",
        "保存していません。表示したあとで、このケースが削除されたか、ID が変わりました。",
    ),
    "question_gone": Wording(
        "Not saved: this question was removed or reworded after it was shown.",
        "保存していません。表示したあとで、この質問が削除されたか、書き換えられました。",
    ),
    "conversation_changed": Wording(
        "Not saved: the reply, or the conversation before it, changed after it was shown.",
        "保存していません。表示したあとで、応答またはそれまでの会話が変わりました。",
    ),
    "overruling": Wording(
        "Not saved: somebody has answered this question otherwise.",
        "保存していません。この質問には、すでに別の回答があります。",
    ),
}
