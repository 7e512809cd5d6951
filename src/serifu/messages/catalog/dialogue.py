"""What can go wrong in a conversation, and why a run waits or stops."""

from serifu.messages.wording import Wording

WORDINGS = {
    "bot": Wording("the bot", "ボット"),
    "named_bot": Wording('the bot "{name}"', "ボット「{name}」"),
    "judge": Wording("the judge", "判定モデル"),
    "simulator": Wording("the simulator", "模擬ユーザー"),
    "of_party": Wording("{party}: {cause}", "{party}: {cause}"),
    # Waiting and stopping
    "paced": Wording(
        "{party} is paced at {rate:g} requests a minute", "{party}への送信を毎分 {rate:g} 回に抑えています"
    ),
    "rate_limited": Wording(
        "waiting {seconds:.1f} s for the rate limit of {party}",
        "{party}のレート制限のため {seconds:.1f} 秒待っています",
    ),
    "retrying": Wording("retry {retry} for {party}: {cause}", "{party}に再送しています（{retry} 回目）: {cause}"),
    "none_succeeded": Wording(
        "{count} attempts failed and none succeeded: {cause}",
        "{count} 回の試行が失敗し、一度も成功していません: {cause}",
    ),
    "outage": Wording("{count} attempts in a row failed: {cause}", "{count} 回の試行が続けて失敗しました: {cause}"),
    "cost_reached": Wording(
        "it has cost {spent:.6g} {currency}, and --max-cost is {limit:g}",
        "費用が {spent:.6g} {currency} になり、--max-cost の {limit:g} に達しました",
    ),
    "cost_unknown": Wording(
        "{party} answered without its usage, so --max-cost can't be kept",
        "{party}がトークン使用量を返さなかったため、--max-cost を守れません",
    ),
    "stopped_early": Wording("not run, since the run stopped early", "実行が途中で止まったため、実行していません"),
    "not_sent": Wording(
        "not sent, since an earlier turn got no reply", "前のターンで応答が得られなかったため、送信していません"
    ),
    # The bot's reply
    "server_stopped": Wording(
        'the server stopped the reply with the finish reason "{reason}"',
        "サーバーが終了理由「{reason}」で応答を打ち切りました",
    ),
    "unparsed_call": Wording(
        "the reply holds a tool call that the server did not parse ({mark}); "
        "turn on the server's tool-call parser for this model",
        "サーバーが解釈しなかったツール呼び出し（{mark}）が応答に残っています。"
        "サーバーで、このモデル用のツール呼び出しパーサーを有効にしてください",
    ),
    "unclosed_thought": Wording("the reply has an unclosed {mark}", "応答の {mark} が閉じられていません"),
    "no_tokens_left": Wording(
        "the reply is empty, since the token limit was reached first, perhaps while thinking; "
        'raise max_tokens or max_completion_tokens under "params"',
        "本文を書く前にトークン数の上限に達したため、応答が空です。思考で使い切った可能性があります。"
        "「params」の max_tokens または max_completion_tokens を増やしてください",
    ),
    "only_thought": Wording("the reply is only a thought", "応答に思考しかありません"),
    "empty": Wording("the reply is empty", "応答が空です"),
    "silent_after_tools": Wording(
        "the bot gave no answer after its last tool call", "最後のツール呼び出しの後に、ボットの回答がありません"
    ),
    "call_lost": Wording(
        'the finish reason "{reason}" says that a tool was called, but serifu finds no call in the response',
        "終了理由「{reason}」はツール呼び出しを示していますが、レスポンスに呼び出しが見つかりません",
    ),
    "endless_tools": Wording(
        "the bot was still calling tools after {rounds} rounds",
        "ツールの結果を {rounds} 回返しても、ボットがツール呼び出しをやめませんでした",
    ),
    # Users
    "nothing_sent": Wording(
        "the user sent nothing, so there is no reply; start the case with an input or a greeting",
        "ユーザーが何も送らなかったため、応答がありません。ケースを入力か挨拶から始めてください",
    ),
    "simulator_quit": Wording(
        "the simulator ended its step before it sent anything", "模擬ユーザーが、何も送らないままステップを終えました"
    ),
    "simulator_silent": Wording("the simulator gave no answer: {cause}", "模擬ユーザーから回答がありません: {cause}"),
    "simulator_unreadable": Wording(
        "the simulator's answer was unreadable twice: {complaint}",
        "模擬ユーザーの回答を 2 回続けて読み取れませんでした: {complaint}",
    ),
    "not_one_object": Wording("it is not one JSON object: {text}", "1 つの JSON オブジェクトになっていません: {text}"),
    "answer_cut_short": Wording("it was cut short by the token limit", "トークン数の上限に達して、途中で切れています"),
    "bad_move": Wording(
        '"message" must be text, and "done" true or false',
        "「message」は文字列、「done」は true か false でなければなりません",
    ),
    "blank_message": Wording("it is not done, but its message is empty", "終了していないのに、メッセージが空です"),
    "long_message": Wording(
        "its message is longer than the limit of {limit:,} characters",
        "メッセージが上限の {limit:,} 文字を超えています",
    ),
    # The suite's tools
    "tool_failed": Wording(
        'the test data\'s tool "{tool}" failed: {cause}', "テストデータのツール「{tool}」が失敗しました: {cause}"
    ),
    "tool_raised": Wording("{function} raised {error}", "{function} で例外が発生しました: {error}"),
    "tool_timed_out": Wording(
        "{function} timed out after {seconds} s", "{function} が {seconds} 秒で時間切れになりました"
    ),
    "tool_result": Wording(
        "{function} returned {kind}, which can't be sent as JSON", "{function} が返した {kind} は JSON として送れません"
    ),
    "tool_result_size": Wording(
        "{function} returned more than the limit of {limit} MB", "{function} の戻り値が上限の {limit} MB を超えています"
    ),
    # Clusters
    "no_dask": Wording(
        '--cluster needs Dask; install serifu with its "dask" extra',
        "--cluster には Dask が必要です。serifu を追加機能「dask」付きでインストールしてください",
    ),
    "no_cluster": Wording(
        "cannot reach the cluster at {address}: {error}", "クラスター {address} に接続できません: {error}"
    ),
    "cluster_unfit": Wording("the cluster can't run serifu: {error}", "クラスターで serifu を実行できません: {error}"),
    "on_cluster": Wording("on the cluster, {cause}", "クラスター上で: {cause}"),
    "cluster_lost": Wording("the connection to the cluster was lost", "クラスターとの接続が切れました"),
    "cluster_failed": Wording("the cluster failed: {error}", "クラスターでエラーが起きました: {error}"),
    "no_workers": Wording("the cluster has no workers left", "クラスターにワーカーが残っていません"),
    "worker_died": Wording("a worker died during the turn", "ターンの途中でワーカーが停止しました"),
}
