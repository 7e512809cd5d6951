"""What is wrong with a CSV file or a workbook of cases."""

from serifu.messages.wording import Wording

WORDINGS = {
    "other_workbook": Wording(
        "{extension} files are not read; save the workbook as .xlsx or .csv",
        "{extension} ファイルは読めません。.xlsx か .csv で保存してください",
    ),
    "csv_syntax": Wording(
        'CSV syntax error: {cause}; a cell that starts with " must end with one, and a " inside it is written ""',
        'CSV の構文エラー: {cause}。" で始まるセルは " で閉じ、セルの中の " は "" と書いてください',
    ),
    "unreadable_workbook": Wording(
        "not a readable xlsx workbook ({cause}); if it has a password, save a copy without",
        "xlsx のブックとして読めません（{cause}）。パスワードが付いている場合は、外したコピーを保存してください",
    ),
    "unpacks_too_large": Wording(
        "the workbook unpacks to more than the limit of {megabytes} MB",
        "ブックを展開すると上限の {megabytes} MB を超えます",
    ),
    "too_many_cells": Wording(
        'sheet "{sheet}" spans more than the limit of {limit:,} cells; delete stray far-off cells',
        "シート「{sheet}」の範囲が上限の {limit:,} セルを超えています。離れた位置にある不要なセルを削除してください",
    ),
    "too_many_keys": Wording(
        "the rows times their distinct keys are more than the limit of {limit:,} cells; give all rows the same keys",
        "行数とキーの種類数の積が上限の {limit:,} セルを超えています。どの行も同じキーにしてください",
    ),
    "turned_into_date": Wording(
        "Excel turned this cell into a date or time ({value}); format the cell as Text and type it again",
        "Excel がこのセルを日付か時刻（{value}）に変換しています。セルの書式を「文字列」にして入力し直してください",
    ),
    "lost_digits": Wording(
        "Excel keeps only 15 digits of a number; format the cell as Text and type it again",
        "Excel は数値を 15 桁までしか保持しません。セルの書式を「文字列」にして入力し直してください",
    ),
    "shown_otherwise": Wording(
        "Excel holds this cell as a number and shows it otherwise, as 50%; format the cell as Text and type it again",
        "このセルは、50% のように表示と中身の数値が異なります。セルの書式を「文字列」にして入力し直してください",
    ),
    "error_value": Wording(
        "the cell shows an error value, such as #N/A; fix its formula",
        "セルが #N/A などのエラー値になっています。数式を直してください",
    ),
    "unsaved_formula": Wording(
        "the formula has no saved result; open the workbook in Excel and save it",
        "数式の計算結果が保存されていません。Excel で開いて保存し直してください",
    ),
    "no_header": Wording(
        'no header row; name the columns "id", "input", "reply" and so on (or ID, 入力, 応答), or say what your own '
        "headings mean, as in --column HEADING=input --column HEADING=reference",
        "見出し行がありません。列に「質問」「期待回答」などの名前を付けるか、"
        "「--column 見出し=input --column 見出し=reference」のように、今の見出しの意味を指定してください",
    ),
    "sheet_not_read": Wording(
        "this sheet has no header row, so it is not read; if it holds cases, give it a column headed "
        '"input", and if not, start its name with "#"',
        "このシートには見出し行がないため、読み込みません。ケースのシートなら「質問」などの見出しを付け、そう"
        "でなければシート名を「#」で始めてください",
    ),
    "no_cases": Wording("the table has no cases below its header", "見出し行の下にケースがありません"),
    "second_header": Wording(
        "a second header, unlike the first; give its rows a sheet or file of their own",
        "最初と異なる 2 つ目の見出し行があります。この下の行は、別のシートかファイルに分けてください",
    ),
    "missing_input": Wording(
        'missing column "input"; add it, or name the column of questions with --column HEADING=input',
        "「input」の列がありません。追加するか、質問の列を「--column 見出し=input」で指定してください",
    ),
    "kept_as_notes": Wording(
        "these columns are kept as notes, and check nothing: {names}",
        "次の列はメモとして残し、チェックには使いません: {names}",
    ),
    "checks_nothing": Wording(
        "the table would check nothing, since these columns are unknown: {names}; name the one that holds what the "
        "bot should say with --column HEADING=reference, or keep each as a note with --column HEADING=note",
        "次の列の意味が分からないため、この表では何もチェックできません: {names}。ボットに期待する答えの列を"
        "「--column 見出し=reference」で指定するか、メモなら各列を「--column 見出し=note」で指定してください",
    ),
    "mistyped_column": Wording(
        'unknown column "{name}"; did you mean "{guess}"? Or, to keep it as a note, add --column "{name}=note"',
        "「{name}」という列は使えません。「{guess}」の誤りではありませんか。メモとして残すなら、"
        '--column "{name}=note" を付けてください',
    ),
    "condition_column": Wording(
        'unknown column "{name}", which reads like a condition; say which one it is, as in '
        '--column "{name}=NAME", or keep it as a note with --column "{name}=note"',
        '「{name}」という列は条件のようですが、使えません。どの条件かを --column "{name}=条件名" で指定するか、'
        'メモとして残すなら --column "{name}=note" を付けてください',
    ),
    "expected_column": Wording(
        'unknown column "{name}"; if it holds the answer that the bot should give, '
        'add --column "{name}=reference", or keep it as a note with --column "{name}=note"',
        '「{name}」という列は使えません。ボットに期待する答えなら --column "{name}=reference" を、'
        'メモとして残すなら --column "{name}=note" を付けてください',
    ),
    "no_such_name": Wording(
        'the column "{heading}" is to be read as "{name}", but no column has that name{advice}',
        "列「{heading}」に指定された「{name}」という列の名前はありません{advice}",
    ),
    "no_such_heading": Wording(
        'a name is given for the column "{heading}", but no table has that heading{advice}',
        "列「{heading}」の意味が指定されていますが、その見出しはどの表にもありません{advice}",
    ),
    "bad_column_flag": Wording(
        "write HEADING=NAME, as in Question=input", "「お問い合わせ=input」のように、見出し=名前 の形で書いてください"
    ),
    "expected_as_reply": Wording(
        '"{name}" is read as what the bot said, but sounds like what it should say; grading it tests no bot',
        "「{name}」の列をボットの実際の応答として読みますが、期待する答えのようです。これを採点しても、"
        "ボットのテストにはなりません",
    ),
    "reply_is_reference": Wording(
        '"{reply}" equals "{reference}" in every row; if it is a copy, grading these recorded replies tests no bot',
        "「{reply}」はすべての行で「{reference}」と同じです。写したものなら、この記録済みの応答を採点しても、"
        "ボットのテストにはなりません",
    ),
    "nested_value": Wording(
        '"{name}" must be a text or a list of texts in a flat row; for anything else, write cases with "expect"',
        "フラットな行の「{name}」には、文字列か文字列のリストしか書けません。それ以外は、expect のあるケースとして"
        "書いてください",
    ),
    "remark_not_followed": Wording(
        'the remark in "{name}" can\'t be followed: its cells would be read as those of "{key}" are; '
        "write them that way, and remove the remark",
        "見出し「{name}」の注記どおりには読めません。セルは「{key}」の列として読むため、"
        "その書き方に合わせてから注記を削除してください",
    ),
    "answer_is_reply": Wording(
        '"{name}" is read as what the bot said, since no bot or run gives the replies; if it is what the bot '
        "should say, use `serifu run` or --replies",
        "ボットも実行記録も指定されていないため、「{name}」の列をボットの実際の応答として読みます。ボットに期"
        "待する答えなら、`serifu run` か --replies を使ってください",
    ),
    "duplicate_column": Wording(
        'duplicate column "{name}": column {first} is "{key}" too; remove one',
        "列「{name}」が重複しています（{first} 列目も「{key}」です）。どちらかを削除してください",
    ),
    "row_without_id": Wording(
        'the row has no id; give it one, or add a "turn" column to form a conversation',
        "この行に ID がありません。ID を付けるか、会話にするなら「ターン」の列を追加してください",
    ),
    "first_turn_without_id": Wording("the row starts a case, so it needs an id", "ケースの最初の行には ID が必要です"),
    "wrong_turn": Wording(
        'the turn is "{found}" where {due} is due; number a conversation\'s rows 1, 2, 3 from the top',
        "ターンが {due} のはずの行に「{found}」とあります。会話の行には、上から 1、2、3 と番号を付けてください",
    ),
    "rows_differ": Wording(
        '"{key}" is for the whole case, and an earlier row differs',
        "「{key}」はケース全体の設定ですが、前の行と値が異なります",
    ),
    "under_no_heading": Wording(
        "this cell is under no heading; name its column", "このセルの列に見出しがありません。列に名前を付けてください"
    ),
    "past_last_heading": Wording(
        'this cell is under no heading; name its column, or quote the cell that holds a "{mark}"',
        "このセルの列に見出しがありません。列に名前を付けるか、「{mark}」を含むセルを引用符で囲んでください",
    ),
    "split_number": Wording(
        '{whole} fills two cells; if it is one phrase, quote it: "{whole}"',
        '{whole} が 2 つのセルに分かれています。1 つの語句なら、"{whole}" のように引用符で囲んでください',
    ),
    "wide_row": Wording(
        "the row has more cells than the header; remove the last {mark}, or quote the cell that holds one",
        "この行は見出し行よりセルが多くなっています。最後の{mark}を削除するか、"
        "{mark}を含むセルを引用符で囲んでください",
    ),
    "quoted_mark": Wording('"{mark}"', "「{mark}」"),
    "tab": Wording("tab", "タブ"),
    "above_header": Wording(
        "this row is above the header, so it is not read; if it is a case, move it below, and if not, start "
        'its first cell with "# "',
        "この行は見出し行より上にあるため、読み込みません。ケースなら見出し行の下に移し、ケースでなければ最初"
        "のセルを「# 」で始めてください",
    ),
    "row_without_input": Wording(
        "the row has no input; write one, or remove the row",
        "この行に入力がありません。入力を書くか、行を削除してください",
    ),
    "answer_is_reference": Wording(
        '"{name}" is read as the reference, which is what the bot should say; if it holds what the bot said, '
        'name it "reply"',
        "「{name}」の列は、ボットに期待する答え（期待回答）として読みます。ボットの実際の応答なら、列の名前を"
        "「応答」にしてください",
    ),
    "as_two_cells": Wording(
        "If they are two cells, change the heading to {name}(literal)",
        "別々のセルなら、見出しを「{name}(そのまま)」に変えてください",
    ),
    "as_an_empty_column": Wording(
        "If every row just ends in an empty cell, add a {mark} to the end of the header too",
        "どの行も空のセルで終わっているだけなら、見出し行の末尾にも{mark}を足してください",
    ),
}
