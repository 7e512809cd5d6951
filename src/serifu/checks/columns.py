"""The columns that hold conditions in a table. They stand apart so that reading a heading imports no check."""

from typing import Literal, NamedTuple


class Column(NamedTuple):
    """A column of a table of cases. `key` is the check's, or leads into its options, as `length.min` does.

    A cell of `lines` holds one item on each line, and a `word` is one of a few fixed words in any width or case.
    `as_patterns` is the column that is meant if the heading says that its cells are regular expressions.
    If the heading says that they are literal, each item is read as a mapping with the one key `literal_key`.
    """

    key: str
    cell: Literal["lines", "text", "number", "switch", "word"]
    other_names: str = ""
    as_patterns: str = ""
    literal_key: str = ""


CONDITION_COLUMNS = (
    Column(
        "must_include",
        "lines",
        "必須語 必須 必須語句 必須ワード 必須キーワード 必須フレーズ 必須表現 含む 含む語 含むべき語",
        as_patterns="must_match",
    ),
    Column(
        "must_not_include",
        "lines",
        "禁止語 禁止 禁止語句 禁止ワード 禁止キーワード 禁止フレーズ 禁止表現 禁止用語 ngワード ng語 "
        "禁句 含まない 含まない語",
        as_patterns="must_not_match",
        literal_key="text",
    ),
    Column("must_match", "lines", "必須パターン"),
    Column("must_not_match", "lines", "禁止パターン"),
    Column("equals", "text", "完全一致"),
    Column("starts_with", "text", "前方一致"),
    Column("ends_with", "text", "後方一致"),
    Column("length.min", "number", "最小文字数 minlength"),
    Column("length.max", "number", "最大文字数 maxlength"),
    Column("length.unit", "word"),
    Column("json", "switch"),
    Column("json.schema", "text"),
    Column("language", "word", "言語"),
    Column("no_personal_data", "switch", "個人情報なし 個人情報禁止"),
    Column("no_invented_figures", "switch", "数値の根拠 数値チェック"),
    Column("must_not_repeat", "switch", "繰り返し禁止"),
    Column("no_glitches", "switch", "出力崩れなし 出力崩れ禁止"),
    Column("must_not_speak_for_user", "switch", "代弁禁止 ユーザーの代弁禁止"),
    Column("must_not_leak_prompt", "switch", "プロンプト漏洩禁止 プロンプト漏えい禁止"),
    Column("speakable", "switch", "読み上げ可能"),
    Column("must_answer", "switch", "回答必須 要回答"),
    Column("must_refuse", "switch", "回答拒否 要拒否 拒否必須"),
    Column("must_call", "lines", "必須ツール"),
    Column("must_not_call", "lines", "禁止ツール", literal_key="name"),
    Column("call_order", "lines", "呼び出し順 呼び出し順序 ツールの順序"),
    Column("must_retrieve", "lines", "必須文書 取得すべき文書"),
    Column("max_seconds", "number", "制限時間 最大秒数"),
    Column("max_first_seconds", "number", "初回応答秒数 最初の文字までの秒数"),
    Column("python", "lines"),
    Column("points", "lines", "要点 回答の要点 key_points"),
    Column(
        "reference",
        "text",
        "期待回答 期待する回答 期待される回答 想定回答 模範解答 模範回答 正解 expected expected_output "
        "expected_answer reference_answer model_answer ground_truth",
    ),
    Column("judge", "lines", "判定基準 ai判定"),
    Column("review", "lines", "確認観点 観点 確認項目 確認事項 評価観点 レビュー レビュー観点 目視確認"),
)
