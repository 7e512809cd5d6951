"""The command line's help, and its complaints about usage. argparse can't wrap Japanese, so each line must fit."""

from serifu.messages.wording import Wording

WORDINGS = {
    "serifu": Wording("Test what chatbots say.", "チャットボットの発言をテストします。"),
    "commands": Wording(
        "commands:\n{listing}\n\nexit codes: 0 the gate is met, 1 it is not, 2 bad test data or usage, 3 an error,\n"
        "            4 it depends on open questions, 130 interrupted\n"
        "start with `serifu init`, and see `serifu COMMAND --help`",
        "コマンド:\n{listing}\n\n終了コード: 0 合格基準を達成、1 未達、2 テストデータや使い方の誤り、3 エラー、\n"
        "            4 レビュー待ちで未確定、130 中断\n"
        "まず `serifu init` を実行してください。詳しくは `serifu COMMAND --help` で確認できます",
    ),
    "sentence": Wording("{words}.", "{words}。"),
    "examples": Wording("examples:\n{examples}", "例:\n{examples}"),
    "example_note": Wording("too curt", "そっけない"),
    "version": Wording("show program's version number and exit", "バージョンを表示して終了します"),
    "lang": Wording(
        "the language to write in (default: SERIFU_LANG, or a terminal's locale)",
        "メッセージとレポートの言語（既定: SERIFU_LANG、端末ではロケール）",
    ),
    "unknown_command": Wording('unknown command "{word}"{advice}', "「{word}」というコマンドはありません{advice}"),
    "unknown_arguments": Wording(
        "unrecognized arguments: {words}{advice}", "「{words}」は認識できない引数です{advice}"
    ),
    "see_help": Wording("see `serifu --help`", "`serifu --help` を参照してください"),
    "bad_shard": Wording("write it as I/N, such as 1/4", "1/4 のように I/N の形で指定してください"),
    "check_summary": Wording(
        "grade recorded replies; never calls the bot", "記録済みの応答を採点します。ボットは呼び出しません"
    ),
    "run_summary": Wording("talk to the bot, grade it and keep a record", "ボットと会話して採点し、実行記録を残します"),
    "lint_summary": Wording(
        "find weak, contradictory and redundant tests", "条件の甘いテスト、矛盾したテスト、重複したテストを見つけます"
    ),
    "compare_summary": Wording("show what changed between two runs", "2 つの実行の間で変わった点を表示します"),
    "report_summary": Wording(
        "report on a record, or join shards", "実行記録からレポートを作ります。シャードの結合もできます"
    ),
    "view_summary": Wording(
        "open runs and the review queue in a browser", "実行結果とレビュー待ちの一覧をブラウザーで開きます"
    ),
    "verdict_summary": Wording("answer a review question", "レビューの質問に回答します"),
    "redact_summary": Wording(
        "copy a suite or record without personal data", "個人情報を除いて、スイートや実行記録のコピーを作ります"
    ),
    "import_summary": Wording(
        "convert chat logs, another tool's tests or a run",
        "チャットのログ、他のツールのテスト、実行記録をスイートに変換します",
    ),
    "init_summary": Wording("write a starter suite; never overwrites", "スイートのひな形を作ります。上書きはしません"),
    "schema_summary": Wording("print a JSON Schema, for editors", "エディター用の JSON スキーマを出力します"),
    "group_output": Wording("output", "出力"),
    "group_choosing": Wording("choosing cases", "ケースの選択"),
    "group_grading": Wording("grading", "採点"),
    "group_talking": Wording("talking to the bot", "ボットとの会話"),
    "paths": Wording(
        "suites, or folders that hold them (default: scenarios.yaml)",
        "スイート、またはそれを含むフォルダー（既定: scenarios.yaml）",
    ),
    "min_passed": Wording(
        "the share of cases that must pass, such as 0.9 (default: all)",
        "合格が必要なケースの割合。0.9 など（既定: すべて）",
    ),
    "max_failed": Wording(
        "the number of cases that may fail; by itself, it lets open questions wait",
        "不合格を許すケースの数。単独で指定すると、レビュー待ちは問いません",
    ),
    "quiet": Wording("show only what did not pass, and the summary", "合格しなかったケースと集計だけを表示します"),
    "verbose": Wording(
        "show places and evidence, as on a terminal", "端末での表示と同じように、場所と根拠も表示します"
    ),
    "format": Wording("the format of standard output", "標準出力の形式"),
    "report": Wording("also write a report: {extensions}", "レポートも書き出します: {extensions}"),
    "only": Wording("choose the cases whose id matches; repeatable", "この ID のケースを選びます（複数指定可）"),
    "tag": Wording("choose the cases with this tag; repeatable", "このタグのあるケースを選びます（複数指定可）"),
    "failed": Wording(
        "choose the cases that did not pass in this record", "この実行記録で合格しなかったケースを選びます"
    ),
    "shard": Wording(
        "split the cases into N stable parts, and choose the Ith",
        "ケースを N 個に分けた I 番目を選びます（分け方は毎回同じです）",
    ),
    "match": Wording("the matching mode, in place of the suite's", "スイートの指定の代わりに使う照合モード"),
    "strict": Wording(
        "fail on a REVIEW, a mention, a cut reply or an empty case",
        "REVIEW、禁止語への言及、途切れた応答、条件のないケースを合格と認めません",
    ),
    "judge": Wording(
        "a file that names the judge, in place of the suite's",
        "判定モデルを書いたファイル。スイートの設定より優先します",
    ),
    "no_judge": Wording("leave the judge's criteria to people", "判定モデルを使わず、判定基準を人のレビューに回します"),
    "record": Wording("write the run record here; never overwrites", "実行記録の保存先。上書きはしません"),
    "replies": Wording("grade the replies of this record", "この実行記録の応答を採点します"),
    "target": Wording(
        "run against the target in this file, or the suite's of this name; repeatable",
        "ターゲットのファイル、またはスイートの targets にある名前（複数指定可）",
    ),
    "repeat": Wording("try every case N times", "各ケースを N 回ずつ試行します"),
    "concurrency": Wording("how many conversations run at once (default: 8)", "同時に進める会話の数（既定: 8）"),
    "resume": Wording(
        "finish this record, with the suites and flags that it had",
        "この実行記録の続きを、当時のスイートとオプションで実行します",
    ),
    "cluster": Wording(
        "call the bot from the workers of this Dask scheduler",
        "この Dask スケジューラーのワーカーからボットを呼び出します",
    ),
    "base": Wording(
        "the earlier record, or a folder of its shards", "変更前の実行記録、またはそのシャードを含むフォルダー"
    ),
    "new": Wording(
        "the later record, or a folder of its shards", "変更後の実行記録、またはそのシャードを含むフォルダー"
    ),
    "comparison_report": Wording("also write a report: .txt .md .json", "ファイルにも書き出します: .txt .md .json"),
    "records": Wording("a record, or the records of all shards", "実行記録、またはすべてのシャードの実行記録"),
    "strict_report": Wording("fail on a REVIEW", "REVIEW を合格と認めません"),
    "view_paths": Wording(
        "suites, records or folders, besides .serifu/runs",
        ".serifu/runs のほかに表示するスイート、実行記録、フォルダー",
    ),
    "port": Wording(
        "the port on 127.0.0.1 (default: a free one)", "127.0.0.1 で待ち受けるポート（既定: 空いているポート）"
    ),
    "no_open": Wording("do not open a browser", "ブラウザーを開きません"),
    "view_live": Wording(
        "let the page call the suites' bots, to chat or to run a case again",
        "会話やケースの再実行のため、画面からボットを呼び出せるようにします",
    ),
    "sample": Wording(
        "answer N random questions that the judge or a rule settled, with the results hidden",
        "判定モデルやルールが判定した質問から無作為の N 件に、結果を見ずに答えます",
    ),
    "comparison_judge": Wording(
        "ask this judge which of two differing conversations is better",
        "会話が変わったケースについて、どちらが良いかをこの判定モデルに尋ねます",
    ),
    "view_replies": Wording(
        "show the suites with the replies of this record", "この実行記録の応答を使ってスイートを表示します"
    ),
    "verdict_suite": Wording("the suite that holds the case", "そのケースを含むスイート"),
    "answer": Wording("whether the reply passes", "応答を合格とするかどうか"),
    "import_kind": Wording("what is converted", "変換元の種類"),
    "schema_kind": Wording("what the schema describes (default: suite)", "スキーマの対象（既定: suite）"),
    "case": Wording("the case's id", "ケースの ID"),
    "by": Wording("who answers (default: git's user.name)", "レビュー担当者の名前（既定: git の user.name）"),
    "note": Wording("the reason for the answer", "判定の理由"),
    "point": Wording(
        "with a pass: words of the reply that make it right, which then settle other replies (repeatable)",
        "合格の決め手になった語句。ほかの応答もこの要点で判定します（複数指定可）",
    ),
    "turn": Wording("which turn, if several have questions", "対象のターン（質問のあるターンが複数ある場合）"),
    "question": Wording(
        "which question: its text, a part of it, or its number", "対象の質問（全文、一部、または番号）"
    ),
    "attempt": Wording("which attempt, if their replies differ", "対象の試行（試行によって応答が違う場合）"),
    "verdict_replies": Wording("answer about the reply in this record", "この実行記録の応答について回答します"),
    "redact_file": Wording("a suite or a run record", "スイートまたは実行記録"),
    "redact_output": Wording("where to write the copy", "コピーの保存先"),
    "redact_check": Wording(
        "only list what would be replaced; exit 1 if anything",
        "置き換える値の一覧だけを表示します。値があれば終了コードは 1 です",
    ),
    "also": Wording(
        "a file of more terms to replace, such as names, one on each line",
        "人名など、追加で置き換える語句を 1 行に 1 つ書いたファイル",
    ),
    "import_file": Wording(
        "the file to convert; for botium, also a folder; for record, a run",
        "変換元のファイル（botium ではフォルダーも可。record では実行記録）",
    ),
    "import_output": Wording("the YAML suite to write; never overwrites", "書き出す YAML のスイート。上書きはしません"),
    "init_path": Wording(
        "a folder or a .yaml file (default: here)", "フォルダーまたは .yaml ファイル（既定: 現在のフォルダー）"
    ),
    "template": Wording("write a working example of this kind", "この種類の、そのまま動くひな形を作ります"),
    "sheet": Wording(
        "write the open questions to this xlsx or CSV file, for people to answer",
        "レビュー待ちの質問を、記入用の xlsx か CSV に書き出す",
    ),
    "from_sheet": Wording(
        "store the answers in a file that --sheet wrote", "--sheet で書き出したファイルの判定を保存する"
    ),
    "column": Wording(
        "read a table's column with this heading as NAME, such as input, reference or note",
        "表のこの見出しの列を、NAME（input、reference、note など）として読む",
    ),
    "encoding": Wording(
        "the encoding of files that are not Unicode, such as shift_jis (default: a table's is guessed)",
        "Unicode 以外のファイルの文字コード（shift_jis など。既定: 表は推定）",
    ),
    "baseline_summary": Wording(
        "write down a run's failures as known ones", "実行の不合格を、既知の不合格として書き出します"
    ),
    "baseline": Wording(
        "exit 1 only for failures that this file does not list",
        "このファイルにない不合格がある場合だけ、終了コードを 1 にします",
    ),
    "baseline_output": Wording(
        "the file to write; replaces only an earlier baseline",
        "書き出すファイル。以前のベースライン以外は上書きしません",
    ),
    "redact_names": Wording(
        "also replace Japanese personal names; this is no guarantee",
        "日本語の氏名も置き換えます（すべて見つかるとは限りません）",
    ),
    "check_target": Wording(
        "with --replies, only the replies of this target; repeatable",
        "--replies のうち、このターゲットの応答だけを採点します（複数指定可）",
    ),
    "only_target": Wording(
        "only the target of this name; repeatable", "この名前のターゲットだけを選びます（複数指定可）"
    ),
    "character": Wording(
        "only the character of this name; repeatable", "この名前のキャラクターだけを選びます（複数指定可）"
    ),
    "max_cost": Wording(
        "stop once the run has cost this much; it can be resumed",
        "費用がこの金額に達したら停止します。あとで再開できます",
    ),
    "bad_amount": Wording("write an amount, such as 2.5", "2.5 のように金額を指定してください"),
    "which_suite": Wording("which suite, if the run had several", "対象のスイート（実行に複数ある場合）"),
    "which_target": Wording("which target, if the run had several", "対象のターゲット（実行に複数ある場合）"),
    "which_character": Wording("which character, if there are several", "対象のキャラクター（複数ある場合）"),
}
