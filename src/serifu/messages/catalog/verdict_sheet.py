"""What `verdict --sheet` and `verdict --from` say."""

from serifu.messages.wording import Wording

WORDINGS = {
    "title": Wording("Questions", "レビュー"),
    "user": Wording("User", "ユーザー"),
    "bot": Wording("Bot", "ボット"),
    "new_session": Wording("(New session)", "（新しいセッション）"),
    "cut": Wording(
        "(The start is cut off. Read the whole conversation in `serifu view`.)",
        "（冒頭を省略しています。全文は `serifu view` で読んでください）",
    ),
    "written": Wording(
        "wrote {count:open question|open questions} to {path}; fill in pass or fail, then read it with --from",
        "{path} に未回答の {count} 件を書き出しました。「判定」の列に合格か不合格を記入し、--from で読み込んでください",
    ),
    "taken_in": Wording(
        "stored {stored:answer|answers} in {path}; {known} already there, {refused} refused, {unanswered} not answered",
        "{path} に {stored} 件の判定を保存しました"
        "（保存済み {known} 件、取り込めない行 {refused} 件、未回答 {unanswered} 件）",
    ),
    "usage": Wording(
        "give a case and pass or fail, or --sheet FILE, or --from FILE",
        "ケースと pass か fail、--sheet FILE、--from FILE のいずれかを指定してください",
    ),
    "not_with_sheet": Wording(
        "{flag} is for one answer, and can't go with --sheet or --from",
        "{flag} は 1 件の判定のための指定で、--sheet や --from とは併用できません",
    ),
    "extension": Wording(
        "the sheet must be an .xlsx or a .csv file", "シートは .xlsx か .csv のファイルにしてください"
    ),
    "taken": Wording(
        "the file exists, and may hold someone's answers or other work; choose another name",
        "このファイルには、判定などが記入されているかもしれません。別の名前を指定してください",
    ),
    "no_header": Wording(
        'no header with "answer" and "key"; use a sheet that --sheet wrote, and keep those two columns',
        "「判定」と「照合キー」のある見出し行がありません。--sheet で書き出したシートの、この 2 列は残してください",
    ),
    "column_twice": Wording(
        'two columns are headed "{heading}"; rename the one that was added',
        "「{heading}」の列が 2 つあります。追加した列の名前を変えてください",
    ),
    "unknown_answer": Wording(
        '"{answer}" is not understood; write pass or fail, and anything more under "note"',
        "「{answer}」は判定として読めません。合格か不合格を書き、補足は「メモ」の列に書いてください",
    ),
    "no_key": Wording(
        "the row has no key, so its question is unknown", "この行には照合キーがないため、どの応答への判定か分かりません"
    ),
    "changed": Wording(
        "the reply or the question has changed since the sheet was written; name that run with --replies, or write a "
        "new sheet",
        "シートを書き出した後で、応答か確認内容が変わっています。そのときの実行記録を --replies で指定するか、"
        "シートを書き出し直してください",
    ),
    "edited": Wording(
        "this row's conversation is not the one that its key stands for; it was edited, or sorted apart from the key",
        "この行の会話が、照合キーの指す会話と異なります。会話の書き換えや、一部の列だけの並べ替えを元に戻してください",
    ),
    "disputed": Wording(
        "one row passes this reply and another fails it; keep one of them",
        "同じ応答に、合格の行と不合格の行があります。どちらかだけを残してください",
    ),
    "failed_since": Wording(
        "{name} has failed this reply since the sheet was written; to overrule that, name the case to `serifu verdict`",
        "シートを書き出した後で、{name} さんがこの応答を不合格にしています。覆す場合は、ケースを指定して "
        "`serifu verdict` を実行してください",
    ),
}
