"""What goes wrong with a bot that is a Python function."""

from serifu.messages.wording import Wording

WORDINGS = {
    "raised": Wording("{function} raised {error}", "{function} で例外が発生しました: {error}"),
    "timed_out": Wording(
        "{function} timed out after {seconds:g} s", "{function} が {seconds:g} 秒でタイムアウトしました"
    ),
    "returned_no_reply": Wording(
        "{function} returned {type}; return text or a serifu.Reply",
        "{function} が {type} を返しました。文字列か serifu.Reply を返してください",
    ),
    "unstorable_reply": Wording(
        "{function} returned a reply that can't be stored: {error}", "{function} が返した応答を保存できません: {error}"
    ),
    "ended_between_turns": Wording(
        "the process of {function} keeps ending between turns, and loses what it knew of the conversation",
        "{function} のプロセスがターンの間に繰り返し終了し、会話の状態が失われます",
    ),
    "ended": Wording(
        "{function} ended its process ({how}) without a reply",
        "{function} が応答を返さずにプロセスを終了しました（{how}）",
    ),
    "import_ended": Wording(
        "importing {function} ended the process ({how})", "{function} のインポート中にプロセスが終了しました（{how}）"
    ),
    "import_timed_out": Wording(
        'importing {function} took more than {seconds:g} s; if it needs longer, raise "timeout"',
        "{function} のインポートが {seconds:g} 秒以内に終わりませんでした。"
        "さらに時間がかかる場合は「timeout」を増やしてください",
    ),
    "cannot_start": Wording(
        "cannot start a process for the function: {cause}", "関数を実行するプロセスを起動できません: {cause}"
    ),
    "ended_the_command": Wording(
        "Python code that the suite names, such as a check or a tool, called os._exit({code}) before the work was done",
        "スイートが指定した Python のコード（チェックやツールなど）が、処理の途中で os._exit({code}) を呼び出しました",
    ),
    "exit_code": Wording("exit code {code}", "終了コード {code}"),
    "signal": Wording("signal {number}", "シグナル {number}"),
}
