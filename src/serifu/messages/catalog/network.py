"""What goes wrong on the way to a server, and what a server answers in place of a reply."""

from serifu.messages.wording import Wording

WORDINGS = {
    "key_not_set": Wording(
        "the environment variable {name} is not set; set it to the key",
        "環境変数 {name} が設定されていません。キーを設定してください",
    ),
    "unnamed_key_not_set": Wording(
        "the environment variable that the target names is not set; set it to the key",
        "ターゲットに指定された環境変数が設定されていません。キーを設定してください",
    ),
    "key_unprintable": Wording(
        "the environment variable {name} holds a line break or a control character",
        "環境変数 {name} に改行か制御文字が含まれています",
    ),
    "unusable_proxy": Wording(
        "{variable} is not the address of an HTTP proxy, and SOCKS is not supported; set {scheme}_proxy to an HTTP "
        "proxy, or add {host} to no_proxy",
        "{variable} が HTTP プロキシのアドレスではありません（SOCKS には対応していません）。"
        "{scheme}_proxy に HTTP プロキシを設定するか、no_proxy に {host} を追加してください",
    ),
    "proxy_wants_password": Wording(
        "the proxy asks for a user name and password (HTTP 407); give them in its address, as in "
        "http://USER:PASSWORD@HOST:PORT",
        "プロキシがユーザー名とパスワードを求めています（HTTP 407）。"
        "プロキシのアドレスを http://USER:PASSWORD@HOST:PORT の形で指定してください",
    ),
    "cannot_connect": Wording("cannot connect to {address}: {cause}", "{address} に接続できません: {cause}"),
    "cannot_reach_proxy": Wording(
        "cannot connect to the proxy {address}: {cause}; check http_proxy, https_proxy and all_proxy, or add the "
        "server to no_proxy",
        "プロキシ {address} に接続できません: {cause}。http_proxy、https_proxy、all_proxy を確認するか、"
        "no_proxy にサーバーを追加してください",
    ),
    "connection_refused": Wording("connection refused", "接続を拒否されました"),
    "unknown_host": Wording("the host's name could not be looked up", "ホスト名を解決できませんでした"),
    "certificate_not_trusted": Wording(
        "the TLS certificate of {address} is not trusted ({reason}); if your company signs its own, set "
        "SSL_CERT_FILE to its CA bundle",
        "{address} の TLS 証明書を信頼できません（{reason}）。社内の認証局を使っている場合は、"
        "SSL_CERT_FILE にその CA バンドルを指定してください",
    ),
    "certificate_not_strict": Wording(
        "the TLS certificate of {address}, or its CA's, fails the strict checks of Python 3.13 and later ({reason}); "
        "have it issued again to RFC 5280, or run serifu with Python 3.12",
        "{address} の TLS 証明書またはその認証局の証明書が、Python 3.13 以降の厳格な検証に通りません（{reason}）。"
        "RFC 5280 に沿って再発行してもらうか、Python 3.12 で serifu を実行してください",
    ),
    "certificate_of_another": Wording(
        "the TLS certificate of {address} is for another host; use the name that it was issued for",
        "{address} の TLS 証明書は別のホストのものです。証明書に記載されたホスト名で接続してください",
    ),
    "certificate_out_of_date": Wording(
        "the TLS certificate of {address} has expired or is not yet valid; have it renewed, or check this "
        "machine's clock",
        "{address} の TLS 証明書が有効期間外です。証明書を更新するか、このマシンの時刻を確認してください",
    ),
    "tls_failed": Wording(
        "the TLS handshake with {address} failed ({reason}); if the server speaks plain HTTP, start its address "
        "with http://",
        "{address} との TLS ハンドシェイクに失敗しました（{reason}）。TLS を使わないサーバーであれば、"
        "アドレスを http:// で始めてください",
    ),
    "out_of_files": Wording(
        "this process has reached its limit of open files, and each connection is one; lower --concurrency, or "
        "raise the limit with `ulimit -n`",
        "このプロセスで開けるファイル数（接続を含む）の上限に達しました。--concurrency を下げるか、"
        "`ulimit -n` で上限を引き上げてください",
    ),
    "fewer_at_once": Wording(
        "running {fitting} conversations at once and not {asked}, since this process may have only {limit} open "
        "files; raise the limit with `ulimit -n {needed}`",
        "このプロセスで開けるファイル数の上限が {limit} のため、"
        "同時に進める会話を {asked} 件から {fitting} 件に減らします。上限は `ulimit -n {needed}` で引き上げられます",
    ),
    "timed_out": Wording("timed out after {seconds:g} s", "{seconds:g} 秒でタイムアウトしました"),
    "not_http": Wording(
        "the answer is not HTTP, or the proxy refused: {error}",
        "HTTP 以外のレスポンスが返ったか、プロキシに拒否されました: {error}",
    ),
    "header_too_large": Wording(
        "a header of the response is larger than the limit of {limit} KB",
        "レスポンスのヘッダーが上限の {limit} KB を超えています",
    ),
    "connection_broke_off": Wording("the connection broke off: {cause}", "接続が途中で切れました: {cause}"),
    "disconnected": Wording("Server disconnected", "サーバーから切断されました"),
    "body_incomplete": Wording("Response payload is not completed", "レスポンスを最後まで受信できませんでした"),
    "stream_broke_off": Wording("the stream broke off before its end", "ストリームが途中で切れました"),
    "no_stream": Wording(
        "a stream was asked for, but the server sent: {body}",
        "ストリームを要求しましたが、サーバーは次の内容を返しました: {body}",
    ),
    "too_large": Wording(
        "the response is larger than the limit of {limit} MB", "レスポンスが上限の {limit} MB を超えています"
    ),
    "too_deep": Wording("the response is nested too deeply to be read", "レスポンスの入れ子が深すぎて読めません"),
    "not_json": Wording("the response is not JSON: {body}", "レスポンスが JSON ではありません: {body}"),
    "other_shape": Wording(
        "the response has another shape than expected: {error}", "レスポンスの形式が想定と異なります: {error}"
    ),
    "wrong_type": Wording("Expected `{expected}`, got `{found}`", "`{expected}` のはずが `{found}` でした"),
    "wrong_type_at": Wording(
        "Expected `{expected}`, got `{found}` - at `{place}`", "`{place}` は `{expected}` のはずが `{found}` でした"
    ),
    "status": Wording("HTTP {status}", "HTTP {status}"),
    "status_and_reason": Wording("HTTP {status}: {reason}", "HTTP {status}: {reason}"),
    "redirected": Wording(
        "HTTP {status}: redirected to {place}, which is not followed; put that address in the target",
        "HTTP {status}: {place} へのリダイレクトには従いません。そのアドレスをターゲットに指定してください",
    ),
    "reported": Wording("the server reported an error: {error}", "サーバーがエラーを返しました: {error}"),
    "key_refused": Wording("the key was refused ({what})", "キーが拒否されました（{what}）"),
    "quota_status": Wording("the quota is exhausted ({what})", "利用枠を使い切っています（{what}）"),
    "quota_reported": Wording("the quota is exhausted: {error}", "利用枠を使い切っています: {error}"),
    "wait_too_long": Wording(
        "{what} (the server asks to wait {wait:.0f} s, past the limit of {limit} s)",
        "{what}（サーバーが求める待ち時間 {wait:.0f} 秒は、上限の {limit} 秒を超えています）",
    ),
}
