"""What a column's heading means. The columns of conditions, with their names, are in `checks/columns.py`."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from serifu.checks.columns import CONDITION_COLUMNS, Column
from serifu.regexes import pattern
from serifu.suites.read.guesses import names_expected_answer
from serifu.text.folding import fold

# In a sheet of questions and answers, these may be what the bot said or what it should say.
ANSWERS = ("回答", "回答文", "回答内容", "答え", "answer", "answers", "a")
# Spaces, hyphens, underscores, width and letter case don't matter in a name.
_ROW_COLUMNS = (
    Column("id", "text", "ケースid テストid テストケースid シナリオid 会話id 識別子 caseid testid"),
    Column("turn", "number", "ターン ターン番号 ターン数 手順 ステップ 順番 発話順"),
)
_TURN_COLUMNS = (
    Column(
        "input",
        "text",
        "入力 入力文 入力内容 質問 質問文 質問内容 発話 ユーザー発話 ユーザ発話 ユーザー入力 ユーザ入力 ユーザー "
        "question questions q query user_input",
    ),
    Column(
        "reply",
        "text",
        "応答 応答文 応答内容 返答 返信 返事 出力 ボット応答 bot応答 実際の応答 response actual_output "
        "ボット回答 ボットの回答 ボットの応答 bot回答 ai回答 実際の回答 生成回答 "
        "actual_answer generated_answer bot_answer bot_response bot_reply " + " ".join(ANSWERS),
    ),
    Column(
        "sources",
        "text",
        "参照文書 参照資料 根拠 source context contexts retrieved_contexts reference_contexts retrieval_context",
    ),
    Column("new_session", "switch", "新しいセッション 新規セッション 新セッション"),
)
_CASE_COLUMNS = (
    Column("tags", "lines", "タグ tag カテゴリ カテゴリー 分類 category"),
    Column("description", "text", "説明 概要 タイトル ケース名"),
    Column("skip", "text", "スキップ スキップ理由"),
    Column("match", "word", "照合 照合方法 一致方法"),
    Column("system", "text", "システムプロンプト"),
    Column("repeat", "number", "繰り返し 繰り返し回数 試行回数"),
    Column("min_pass_rate", "number", "最低合格率"),
)
ROW_KEYS = frozenset(column.key for column in _ROW_COLUMNS)
TURN_KEYS = frozenset(column.key for column in _TURN_COLUMNS)
CASE_KEYS = frozenset(column.key for column in _CASE_COLUMNS)
_NOT_CONDITIONS = ROW_KEYS | TURN_KEYS | CASE_KEYS

NUMBERINGS = ("no", "no.", "#", "番号", "項番", "連番", "通番")
_NOTES = (
    "備考 メモ 担当 担当者 作成者 作成日 更新者 更新日 日付 コメント 注記 補足 優先度 "
    "note notes memo comment comments remarks owner author assignee priority date"
)
# A remark may follow the name, as in 必須語(改行区切り).
_REMARK = r"(?<=.)(?:\(\D[^()]*\)|※.*|\*)$"
_LITERAL = r"(?<=.)\((?:literal|そのまま)\)$"
# Azure's evaluator puts these before the names in its results.
_PREFIX = r"^(?:expect|inputs|outputs)\."
# Ragas once gave each row a list of references, under this name.
_LIST_OF_REFERENCES = "groundtruths"
_NUMBER = r"\.?\d+$|\(\d+\)$"
_SAYS_PATTERNS = r"(?:正規表現|regexp?|regularexpression|pattern|パターン)(?!不可|なし|禁止|では)"
# Remarks that promise another reading than the cells would get.
_SAYS_OTHERWISE = {
    "lines": r"カンマ|コンマ|読点|スペース|空白|スラッシュ|セミコロン|[,、|/;]」?で?区切|comma|semicolon|pipe|"
    r"ワイルドカード|wildcard|glob|いずれか|どれか|^\((?:or|anyof)(?:条件)?\)",
    "number": r"ミリ秒|\bms\b|msec|milli|\(分\)|minute|%|"
    r"単語|words|行数|lines|文数|sentences|バイト|bytes|トークン|tokens",
}


class Heading(NamedTuple):
    """`name` is a key, or else the heading itself. A heading that is `misread` has a remark that can't be followed."""

    role: Literal["key", "note", "unknown", "misread"]
    name: str
    is_numbered: bool = False
    is_answer: bool = False
    is_literal: bool = False
    is_list: bool = False


@cache
def columns() -> dict[str, Column]:
    return {column.key: column for column in (*_ROW_COLUMNS, *_TURN_COLUMNS, *_CASE_COLUMNS, *CONDITION_COLUMNS)}


def is_condition(key: str) -> bool:
    return key not in _NOT_CONDITIONS


def holds_lines(key: str) -> bool:
    return key in columns() and columns()[key].cell == "lines"


def may_be_numbered(key: str) -> bool:
    """Whether further columns, such as input_2, add to the first."""
    return holds_lines(key) or key in ("input", "sources", "reference")


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading:
    note = pattern(r"(?is)\s*metadata\s*[.．](.*\S)\s*").fullmatch(cell)
    if note:
        return Heading("note", note[1].strip())
    whole = pattern(_PREFIX).sub("", squeezed(cell))
    if whole == _LIST_OF_REFERENCES:
        return Heading("key", "reference", is_numbered=True, is_list=True)
    whole, is_literal = pattern(_LITERAL).subn("", whole)
    name = pattern(_REMARK).sub("", whole)
    unnumbered = pattern(_NUMBER).sub("", name)
    key = _keys_by_squeezed_name().get(unnumbered)
    if key is None or (unnumbered != name and not may_be_numbered(key)):
        is_note = unnumbered in NUMBERINGS or unnumbered in _NOTES.split()
        return Heading("note" if is_note else "unknown", cell.strip())
    meant = _key_under_remark(columns()[key], whole[len(name) :])
    if meant is None:
        return Heading("misread", key)
    return Heading("key", meant, is_numbered=unnumbered != name, is_answer=name in ANSWERS, is_literal=bool(is_literal))


def bare_name(cell: str) -> str:
    """A heading without its remark and its number."""
    return pattern(_NUMBER).sub("", pattern(_REMARK).sub("", pattern(_PREFIX).sub("", squeezed(cell))))


def header_score(row: list[str], read: Callable[[str], Heading] = heading_of) -> int:
    """How much the row looks like a header; from 2 it is one. A cover sheet's タイトル and 分類 make none."""
    headings = [read(cell) for cell in row if cell]
    keys = {heading.name for heading in headings if heading.role in ("key", "misread")}
    if keys.issubset(CASE_KEYS | {"turn"}):
        return 0
    score = len(keys)
    if any(map(is_condition, keys)) and len(headings) > 2:
        score += 1
    if keys == {"input"} and any(fold(heading.name) in NUMBERINGS for heading in headings):
        score += 1
    return score


def _key_under_remark(column: Column, remark: str) -> str | None:
    if not remark:
        return column.key
    if column.key == "reply" and names_expected_answer(f"回答{remark.strip('(※)')}"):
        return None
    if not is_condition(column.key):
        return column.key
    if column.cell in _SAYS_OTHERWISE and pattern(_SAYS_OTHERWISE[column.cell]).search(remark):
        return None
    takes_patterns = any(other.as_patterns == column.key for other in columns().values())
    if not takes_patterns and pattern(_SAYS_PATTERNS).search(remark):
        return column.as_patterns or None
    return column.key


def squeezed(heading: str) -> str:
    return pattern(r"[\s_-]").sub("", fold(heading[:100]))


@cache
def keys_by_name() -> dict[str, str]:
    return {name: key for key, column in columns().items() for name in (key, *column.other_names.split())}


@cache
def _keys_by_squeezed_name() -> dict[str, str]:
    return {squeezed(name): key for name, key in keys_by_name().items()}
