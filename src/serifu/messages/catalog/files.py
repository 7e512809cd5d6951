"""Writing output files."""

from serifu.messages.wording import Wording

WORDINGS = {
    "exists": Wording(
        "this file exists and is left as it is; choose another name",
        "このファイルはすでにあるため、変更していません。別の名前を指定してください",
    ),
    "not_an_output": Wording(
        "this is not an earlier output of this kind, so it is left as it is; choose another name, or remove it",
        "以前に出力した同じ種類のファイルではないため、上書きしません。別の名前を指定するか、先に削除してください",
    ),
    "cannot_write": Wording("cannot write the file: {cause}", "ファイルを書き込めません: {cause}"),
}
