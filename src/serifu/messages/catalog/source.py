"""Opening a file and turning its bytes into text."""

from serifu.messages.wording import Wording

WORDINGS = {
    "no_file": Wording("no such file{advice}", "ファイルがありません{advice}"),
    "unreadable": Wording("cannot read the file: {cause}", "ファイルを読めません: {cause}"),
    "impossible_name": Wording(
        "cannot read the file: its name holds a character that no file name can",
        "ファイルを読めません: ファイル名に使えない文字が含まれています",
    ),
    "too_large": Wording(
        "the file is larger than the limit of {megabytes} MB; split it into several",
        "ファイルが上限の {megabytes} MB を超えています。複数のファイルに分けてください",
    ),
    "too_deep": Wording("nested deeper than the limit of {limit} levels", "入れ子が上限の {limit} 段を超えています"),
    "empty": Wording("the file is empty", "ファイルが空です"),
    "nul": Wording(
        "a NUL character (U+0000); is this a text file?",
        "NUL 文字 (U+0000) があります。テキストファイルかどうか確認してください",
    ),
    "not_utf8": Wording(
        "wrong encoding: this is not UTF-8 (Shift_JIS, perhaps); save the file as UTF-8, "
        "or name its encoding with --encoding",
        "文字コードが UTF-8 ではありません（Shift_JIS かもしれません）。"
        "UTF-8 で保存し直すか、--encoding で文字コードを指定してください",
    ),
    "not_as_declared": Wording(
        "wrong encoding: this is not {encoding}; save the file as UTF-8, or name the encoding that it has",
        "文字コードが {encoding} ではありません。UTF-8 で保存し直すか、正しい文字コードを指定してください",
    ),
    "no_encoding_fits": Wording(
        "wrong encoding, or not a text file; save it as UTF-8, or name its encoding with --encoding",
        "文字コードを判別できないか、テキストファイルではありません。"
        "UTF-8 で保存し直すか、--encoding で文字コードを指定してください",
    ),
    "unknown_encoding": Wording(
        'unknown encoding "{name}"; name one such as utf-8, shift_jis, euc-jp or windows-1252',
        "文字コード「{name}」は使えません。utf-8、shift_jis、euc-jp、windows-1252 などを指定してください",
    ),
    "guessed": Wording(
        'the encoding was guessed to be {encoding}, in which this reads "{sample}"; save the file as UTF-8, '
        'or declare its encoding with --encoding or with "encoding:" in the suite that names it',
        "文字コードを {encoding} と推測し、この箇所を「{sample}」と読みました。UTF-8 で保存し直すか、"
        "--encoding、またはこのファイルを参照するスイートの encoding: で文字コードを指定してください",
    ),
    "weak_guess": Wording(
        "{file} has too few letters outside ASCII to be sure that it is {encoding}, and if it was misread, "
        '"{key}" would always pass; save the file as UTF-8, or name its encoding with --encoding',
        "{file} は ASCII 以外の文字が少なく、文字コードが {encoding} かどうか確かめられません。読み違えていると"
        "「{key}」が必ず合格してしまいます。UTF-8 で保存し直すか、--encoding で文字コードを指定してください",
    ),
    "name_not_utf8": Wording(
        "the name of this file or of its folder is not UTF-8; rename it",
        "このファイルまたはフォルダーの名前が UTF-8 ではありません。名前を変更してください",
    ),
}
