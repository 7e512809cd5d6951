"""What the operating system says, by the error's name. In English, its own text is shown."""

from serifu.messages.wording import Wording

_JAPANESE = {
    "EACCES": "アクセス権がありません",
    "EADDRINUSE": "そのアドレスはすでに使われています",
    "EADDRNOTAVAIL": "そのアドレスは使えません",
    "ECONNABORTED": "接続が中断されました",
    "ECONNREFUSED": "接続を拒否されました",
    "ECONNRESET": "接続先から切断されました",
    "EDQUOT": "ディスクの割り当て容量を超えました",
    "EEXIST": "同じ名前のファイルがすでにあります",
    "EFBIG": "ファイルが大きすぎます",
    "EHOSTUNREACH": "ホストに到達できません",
    "EINVAL": "指定が正しくありません",
    "EIO": "入出力エラーが起きました",
    "EISDIR": "ファイルではなくフォルダーです",
    "ELOOP": "シンボリックリンクが循環しています",
    "EMFILE": "開いているファイルが多すぎます",
    "ENAMETOOLONG": "ファイル名が長すぎます",
    "ENETUNREACH": "ネットワークに到達できません",
    "ENFILE": "システム全体で開いているファイルが多すぎます",
    "ENOENT": "ファイルまたはフォルダーがありません",
    "ENOMEM": "メモリーが足りません",
    "ENOSPC": "ディスクに空きがありません",
    "ENOTDIR": "フォルダーではありません",
    "EPERM": "この操作は許可されていません",
    "EPIPE": "相手側がすでに閉じています",
    "EROFS": "読み取り専用の場所です",
    "ETIMEDOUT": "時間切れになりました",
}

WORDINGS = {name: Wording("{text}", japanese) for name, japanese in _JAPANESE.items()}
