"""Why a run can't be made as it was asked for."""

from serifu.messages.wording import Wording

WORDINGS = {
    # Arguments
    "bad_match": Wording("match must be one of {modes}", "match は {modes} のいずれかにしてください"),
    "out_of_range": Wording(
        "{name} must be from 1 to {most}, not {number}",
        "{name}は 1 以上 {most} 以下にしてください（{number} は使えません）",
    ),
    "repeat": Wording("repeat", "繰り返し回数"),
    "concurrency": Wording("concurrency", "同時実行数"),
    "shards": Wording("the number of shards", "シャードの数"),
    "shard_number": Wording("the shard's number", "シャードの番号"),
    "bad_max_cost": Wording("--max-cost must be a number above 0", "--max-cost は 0 より大きい数にしてください"),
    # Choosing cases
    "no_such_id": Wording('--only "{id}" selects no case{advice}', "--only「{id}」に当たるケースがありません{advice}"),
    "no_such_tag": Wording('--tag "{tag}" selects no case{advice}', "--tag「{tag}」に当たるケースがありません{advice}"),
    "none_selected": Wording("no case is selected", "選ばれたケースがありません"),
    "none_failed": Wording(
        "no case is selected; none failed in that run",
        "選ばれたケースがありません。その実行に不合格のケースはありませんでした",
    ),
    "empty_shard": Wording(
        "no case is selected; this shard has none, so use fewer shards",
        "このシャードにはケースがありません。シャードの数を減らしてください",
    ),
    "all_skipped": Wording("every selected case is skipped", "選ばれたケースはすべてスキップされます"),
    "no_such_case": Wording('no case "{id}"{advice}', "ケース「{id}」がありません{advice}"),
    # Choosing targets and characters
    "no_such_target": Wording('there is no target "{name}"{advice}', "ターゲット「{name}」がありません{advice}"),
    "targets_are": Wording("name a file, or one of {names}", "ファイルか、{names} のいずれかを指定してください"),
    "no_such_character": Wording('there is no character "{name}"{advice}', "キャラクター「{name}」がいません{advice}"),
    "characters_are": Wording("name one of {names}", "{names} のいずれかを指定してください"),
    "same_target_name": Wording(
        'two targets would be named "{name}"; each is named after its file, so rename one',
        "「{name}」という名前のターゲットが 2 つになります。名前はファイル名から付くので、どちらかを変えてください",
    ),
    "target_without_replies": Wording(
        '--target "{name}" chooses among the targets of a run; name that run with --replies, or use `serifu run`',
        "--target「{name}」は実行記録の中のターゲットを選ぶ指定です。"
        "--replies で実行記録を指定するか、`serifu run` を使ってください",
    ),
    "several_pairs": Wording(
        "it was run for several pairs; choose one with --target and --character: {pairs}",
        "複数の組み合わせで実行されています。--target と --character で 1 つ選んでください: {pairs}",
    ),
    # What cases need
    "missing_reply": Wording(
        'missing key "reply"; record the reply here, or ask the bot with `serifu run`',
        "キー「reply」がありません。ここに応答を書くか、`serifu run` でボットに尋ねてください",
    ),
    "no_recorded_reply": Wording(
        "it has no recorded reply; name the run that you read with --replies RUN",
        "記録済みの応答がありません。読んだ実行記録を --replies で指定してください",
    ),
    "user_needs_bot": Wording(
        'a "user" step needs a bot to talk to; use `serifu run`, or grade an earlier run with --replies',
        "「user」のステップには話し相手のボットが必要です。"
        "`serifu run` を使うか、--replies で以前の実行を採点してください",
    ),
    "judge_and_no_judge": Wording(
        "--judge and --no-judge can't be used together", "--judge と --no-judge は同時に指定できません"
    ),
    "no_judge": Wording(
        'there are criteria but no judge; add "judge:" at the top, give --judge FILE, or use --no-judge to ask people',
        "判定基準がありますが、判定モデルがありません。"
        "先頭に「judge:」を追加するか、--judge でファイルを指定するか、--no-judge で人に判定してもらってください",
    ),
    "checks_nothing": Wording(
        'this case checks nothing; add a condition under "expect"',
        "このケースは何も確かめていません。「expect」に条件を追加してください",
    ),
    "no_prompt": Wording(
        'must_not_leak_prompt has no prompt to look for; give the case or the target a "system", '
        'or the character a "description"',
        "must_not_leak_prompt で探すプロンプトがありません。ケースかターゲットに「system」を、"
        "またはキャラクターに「description」を書いてください",
    ),
    "no_target": Wording(
        'there is no bot to run against; add "target:", or use --target FILE',
        "実行するボットがありません。「target:」を追加するか、--target でファイルを指定してください",
    ),
    "no_tool_calls": Wording(
        "tool calls can't be checked, since this {kind} target reports none{advice}",
        "この {kind} ターゲットはツール呼び出しを報告しないため、ツール呼び出しを確かめられません{advice}",
    ),
    "only_input": Wording(
        '"{key}" can\'t be sent to this {kind} target, which takes only the input',
        "この {kind} ターゲットは入力しか受け取らないため、「{key}」を送れません",
    ),
    "takes_no_tools": Wording(
        '"tools" can\'t be sent to this {kind} target; a bot that runs its own tools needs no definitions here',
        "この {kind} ターゲットには「tools」を送れません。"
        "自分でツールを実行するボットなら、ここに定義を書く必要はありません",
    ),
    "no_simulator": Wording(
        'this user has a goal, but there is no simulator to play it; add "simulator:" at the top',
        "このユーザーには goal がありますが、演じるモデルがありません。先頭に「simulator:」を追加してください",
    ),
    "unfit_simulator": Wording(
        "this {kind} target takes no messages, so it can't be the simulator",
        "この {kind} ターゲットはメッセージの一覧を受け取れないため、simulator には使えません",
    ),
    "bot_not_cached": Wording(
        "\"cache\" does nothing here: it keeps a judge's answers, and a bot's replies are never cached",
        "ここでは「cache」は働きません。保存されるのは判定モデルの回答だけで、ボットの応答は保存されません",
    ),
    # Cost
    "no_price": Wording(
        '--max-cost needs to know what {party} costs; give it a "price"',
        "--max-cost を使うには{party}の料金が必要です。「price」を書いてください",
    ),
    "no_usage": Wording(
        "--max-cost can't be kept, since {party} reports no usage{advice}",
        "{party}はトークン使用量を報告しないため、--max-cost を使えません{advice}",
    ),
    "currencies": Wording(
        "--max-cost needs one currency, and the prices are in {currencies}",
        "--max-cost を使うには通貨をそろえてください。料金が {currencies} で書かれています",
    ),
    # Resuming and regrading
    "resume_and_record": Wording(
        "--resume goes on in the same record, so it takes no --record",
        "--resume は同じ実行記録に続きを書くので、--record は指定できません",
    ),
    "resume_of_nothing": Wording(
        "this record is empty or ends inside its header, so it does not say what to resume; start a new run",
        "この実行記録は空か、ヘッダーの途中で終わっているため、何を再開するのか分かりません。新しく実行してください",
    ),
    "resume_of_check": Wording(
        "this record was made by `check`, so there is nothing to resume",
        "この実行記録は `check` で作られたので、再開するものがありません",
    ),
    "resume_flag": Wording(
        "--resume finishes the run as it was planned, so {flag} can't differ",
        "--resume は最初の計画どおりに実行を終えるので、{flag} は変えられません",
    ),
    "other_suite": Wording(
        'this record is of the suite "{suite}", which is not among those given',
        "この実行記録はスイート「{suite}」のものですが、指定されたスイートの中にありません",
    ),
    "other_target": Wording(
        "the target has changed ({keys}), so this run can't be resumed; start a new one",
        "ターゲットの設定（{keys}）が変わったため、この実行は再開できません。新しく実行してください",
    ),
    "other_simulator": Wording(
        "the simulator has changed ({keys}), so this run can't be resumed; start a new one",
        "simulator の設定（{keys}）が変わったため、この実行は再開できません。新しく実行してください",
    ),
    "suite_not_stored": Wording(
        'the record has no suite named "{suite}"; it has {stored}',
        "実行記録にスイート「{suite}」がありません。記録されているスイート: {stored}",
    ),
    "none": Wording("none", "なし"),
    "input_changed": Wording(
        "its input has changed since that run, so it needs a new reply",
        "その実行の後で入力が変わったため、新しい応答が必要です",
    ),
    "reply_not_stored": Wording("the record has no reply for this case", "実行記録にこのケースの応答がありません"),
    # serifu.expect
    "not_text": Wording("the reply is {kind}, not text", "応答が文字列ではなく {kind} です"),
    "not_data": Wording(
        "conditions are text, numbers, lists and dicts, as in a suite: {cause}",
        "条件には、スイートと同じく文字列・数・リスト・辞書を使います: {cause}",
    ),
    "needs_a_suite": Wording(
        '"judge" and "review" need a suite, which keeps their answers',
        "「judge」と「review」には、回答を保存するためのスイートが必要です",
    ),
    "no_conditions": Wording("these conditions check nothing", "この条件は何も確かめていません"),
    # pytest
    "needs_bot": Wording(
        "no recorded reply; use --serifu-live to ask the bot",
        "記録済みの応答がありません。ボットに尋ねるには --serifu-live を付けてください",
    ),
    "waits_for_person": Wording(
        "{case} waits for a person: {questions}", "{case} は人の判定を待っています: {questions}"
    ),
    "waits_for_judge": Wording(
        "{case} waits for a person: {questions} (--serifu-live asks the judge)",
        "{case} は人の判定を待っています: {questions}（--serifu-live を付けると判定モデルに尋ねます）",
    ),
    # Users' code
    "cannot_import": Wording('cannot import "{module}": {error}', "「{module}」を読み込めません: {error}"),
    "no_such_function": Wording('"{module}" has no "{name}"{advice}', "「{module}」に「{name}」がありません{advice}"),
    "not_a_function": Wording('"{name}" is not a function', "「{name}」は関数ではありません"),
}
