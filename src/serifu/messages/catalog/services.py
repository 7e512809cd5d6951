"""What keeps a reply from being read out of the response of a Dify app or an http target."""

from serifu.messages.wording import Wording

WORDINGS = {
    "dify_no_conversation": Wording(
        "Dify gave no conversation_id, so the conversation can't go on",
        "Dify が conversation_id を返さなかったため、会話を続けられません",
    ),
    "dify_paused": Wording(
        "the workflow paused to wait for a person", "ワークフローが人の入力を待って一時停止しました"
    ),
    "dify_unfinished": Wording("the workflow did not finish", "ワークフローが完了しませんでした"),
    "dify_silent_agent": Wording(
        'tool calls can\'t be checked, since the agent node "{title}" reported none of its steps; give it a '
        "strategy that logs them, such as FunctionCalling or ReAct",
        "エージェントノード「{title}」が途中の処理を報告しないため、ツール呼び出しをチェックできません。"
        "FunctionCalling や ReAct など、ログを出力する戦略を使ってください",
    ),
    "dify_unnamed_tool": Wording(
        'the tool node "{title}" ran, and Dify does not say whether its tool is "{tool}"; in Dify, title each tool '
        "node with its tool's name, or give the nodes' titles in the conditions",
        "ツールノード「{title}」が実行されましたが、そのツールが「{tool}」かどうかは Dify から分かりません。"
        "Dify で各ツールノードのタイトルをツール名にするか、条件にノードのタイトルを書いてください",
    ),
    "state_missing": Wording(
        'the state "{name}" is needed, but "{path}" found nothing in the response; if it may be absent, write '
        "\"{path} || ''\"",
        "state の「{name}」が必要ですが、「{path}」に当たる値がレスポンスにありません。"
        "値がなくてもよい場合は「{path} || ''」と書いてください",
    ),
    "path_does_not_fit": Wording(
        "the JMESPath does not fit the response: {error}", "JMESPath がレスポンスに合いません: {error}"
    ),
    "no_text": Wording(
        '"{path}" finds no text in the response: {response}',
        "「{path}」に当たるテキストがレスポンスにありません: {response}",
    ),
    "never_done": Wording(
        'the stream ended with [DONE], and "{path}" was true of no event; correct "done", or remove it',
        "「{path}」が真になるイベントがないまま、ストリームが [DONE] で終わりました。「done」を直すか、"
        "削除してください",
    ),
    "not_a_call": Wording(
        '"{path}" finds something that is no tool call; each must be a name, or an object with "name": {found}',
        "「{path}」に当たる値をツール呼び出しとして読めません。名前か、"
        "「name」を持つオブジェクトである必要があります: {found}",
    ),
    "calls_missed": Wording(
        '"{path}" finds no tool calls, yet the response names "{tool}"; correct "tool_calls", or if it is right, '
        'write "{path} || `[]`"',
        "「{path}」に当たるツール呼び出しがないのに、レスポンスに「{tool}」が含まれています。"
        "「tool_calls」を直すか、正しい場合は「{path} || `[]`」と書いてください",
    ),
    "text_missed": Wording(
        '"{path}" finds no text, yet the response has "{text}" beside its tool calls; correct "reply", or if it is '
        "right, write \"{path} || ''\"",
        "「{path}」に当たるテキストがないのに、レスポンスにツール呼び出し以外の「{text}」が含まれています。"
        "「reply」を直すか、正しい場合は「{path} || ''」と書いてください",
    ),
    "text_after_done": Wording(
        '"{path}" was true before the reply had ended, and more followed; make "done" true of the last event only',
        "応答が終わる前に「{path}」が真になり、その後にも続きがありました。"
        "「done」は最後のイベントだけで真になるようにしてください",
    ),
    "always_done": Wording(
        '"{path}" is true even of an empty event, so it can\'t show that the reply is whole; make "done" true of the '
        "last event only",
        "「{path}」は空のイベントでも真になるため、応答が最後まで届いたか判断できません。"
        "「done」は最後のイベントだけで真になるようにしてください",
    ),
    "call_missed": Wording(
        '"{path}" misses a call of "{tool}", or its arguments; for "tool_calls" write "{better}", or if that is no '
        'call, "{path} || `[]`"',
        "「{path}」では「{tool}」の呼び出しかその引数を取りこぼします。「tool_calls」に「{better}」と書いてください。"
        "呼び出しではない場合は「{path} || `[]`」と書きます",
    ),
    "no_arguments": Wording(
        'a condition asks about the arguments of "{tool}", but "{path}" finds none; make "tool_calls" find objects '
        'with "name" and "arguments", as "steps[].{{name: tool, arguments: params}}" does',
        "「{tool}」の引数についての条件がありますが、「{path}」では引数が見つかりません。「tool_calls」には "
        "「steps[].{{name: tool, arguments: params}}」のように、name と arguments が得られるパスを書いてください",
    ),
    "unless_harmless": Wording(
        '{what}; if that is no failure, add "{setting}" to the target\'s "harmless"',
        "{what}。失敗を意味しない場合は、ターゲットの「harmless」に「{setting}」を追加してください",
    ),
    "unfinished": Wording(
        "the response says that it is unfinished ({said})", "レスポンスが未完了であることを示しています（{said}）"
    ),
    "unknown_status": Wording(
        "the response has a status that is not known to mean success ({said})",
        "レスポンスのステータスが成功を意味するかどうか分かりません（{said}）",
    ),
    "cumulative": Wording(
        'each event repeats the text so far; set "cumulative: true"',
        "各イベントがそれまでのテキストを繰り返しています。「cumulative: true」を指定してください",
    ),
    "not_cumulative": Wording(
        'an event has "{later}", which does not go on from "{earlier}"; if the events are pieces, remove "cumulative"',
        "イベントの「{later}」が、直前の「{earlier}」から始まっていません。"
        "イベントが差分の場合は「cumulative」を削除してください",
    ),
    "not_plain": Wording(
        'the response is JSON, events or a web page, and not bare text; check "url", or replace "plain" with "reply": '
        "{body}",
        "レスポンスがプレーンテキストではなく、JSON、イベント、Web ページのいずれかです。「url」を確認するか、"
        "「plain」の代わりに「reply」を指定してください: {body}",
    ),
    "other_encoding": Wording(
        "the response can't be read as {charset}; have the service give its charset in Content-Type",
        "レスポンスを {charset} として読めません。サービス側で Content-Type に正しい charset を指定してください",
    ),
    "not_a_count": Wording(
        '"{path}" finds something that is no count of tokens: {found}',
        "「{path}」に当たる値をトークン数として読めません: {found}",
    ),
}
