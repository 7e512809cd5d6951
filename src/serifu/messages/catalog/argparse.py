"""What argparse itself says, by its own English text, as in a gettext catalog."""

from serifu.messages.wording import Wording

_JAPANESE = {
    "usage: ": "使い方: ",
    "positional arguments": "引数",
    "options": "オプション",
    "show this help message and exit": "このヘルプを表示して終了します",
    "%(prog)s: error: %(message)s\n": "%(prog)s: エラー: %(message)s\n",
    "argument %(argument_name)s: %(message)s": "引数 %(argument_name)s: %(message)s",
    "expected one argument": "値を 1 つ指定してください",
    "expected at most one argument": "値は 1 つまでしか指定できません",
    "expected at least one argument": "値を 1 つ以上指定してください",
    "ignored explicit argument %r": "このオプションに値 %r は指定できません",
    "invalid %(type)s value: %(value)r": "「%(value)s」は整数として読めません",
    "invalid choice: %(value)r (choose from %(choices)s)": "「%(value)s」は指定できません（選択肢: %(choices)s）",
    "not allowed with argument %s": "%s と同時には指定できません",
    "one of the arguments %s is required": "%s のどちらかを指定してください",
    "the following arguments are required: %s": "必須の引数がありません: %s",
    "unrecognized arguments: %s": "認識できない引数があります: %s",
}

WORDINGS = {english: Wording(english, japanese) for english, japanese in _JAPANESE.items()}
