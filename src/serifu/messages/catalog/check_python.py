"""The verdicts and defects of `python`."""

from serifu.messages.wording import Wording

WORDINGS = {
    "reason": Wording("{function}: {reason}", "{function}: {reason}"),
    "bad_result": Wording(
        "returned {result}; return True, False, or the reason for failing as text",
        "戻り値が {result} でした。True、False、または不合格の理由の文字列を返してください",
    ),
    "unknown": Wording('"{name}" is not a check{advice}', "「{name}」というチェックはありません{advice}"),
    "how_to_name": Wording(
        "write module:function, or install the package that provides it",
        "「モジュール:関数」の形で書くか、このチェックを提供するパッケージをインストールしてください",
    ),
}
