"""What a column's heading means."""

from functools import lru_cache
from typing import Literal, NamedTuple

from serifu.problems import nearest
from serifu.regexes import pattern
from serifu.text.folding import fold

# The first name of each is the key. Spaces, hyphens, underscores, width and letter case don't matter.
NAMES = (
    "id ケースid テストid テストケースid シナリオid 会話id 識別子 caseid testid",
    "turn ターン ターン番号 ターン数 手順 ステップ 順番 発話順",
    "input 入力 入力文 入力内容 質問 質問文 発話 ユーザー発話 ユーザ発話 ユーザー入力 ユーザ入力 ユーザー",
    "reply 応答 応答文 応答内容 返答 回答 返信 返事 出力 ボット応答 bot応答 実際の応答",
    "tags タグ tag カテゴリ カテゴリー 分類",
    "description 説明 概要 タイトル ケース名",
    "skip スキップ スキップ理由",
    "match 照合 照合方法 一致方法",
    "system システムプロンプト",
    "repeat 繰り返し 繰り返し回数 試行回数",
    "min_pass_rate 最低合格率",
    "must_include 必須語 必須 必須語句 必須ワード 必須キーワード 必須フレーズ 必須表現 含む 含む語 含むべき語",
    (
        "must_not_include 禁止語 禁止 禁止語句 禁止ワード 禁止キーワード 禁止フレーズ "
        "禁止表現 禁止用語 ngワード ng語 禁句 含まない 含まない語"
    ),
    "must_match 必須パターン",
    "must_not_match 禁止パターン",
    "equals 完全一致",
    "starts_with 前方一致",
    "ends_with 後方一致",
    "length.min 最小文字数 minlength",
    "length.max 最大文字数 maxlength",
    "length.unit",
    "json",
    "json.schema",
    "language 言語",
    "no_personal_data 個人情報なし 個人情報禁止",
    "must_not_repeat 繰り返し禁止",
    "must_call 必須ツール",
    "must_not_call 禁止ツール",
    "max_seconds 制限時間 最大秒数",
    "python",
    "judge 判定基準 ai判定",
    "review 確認観点 観点 確認項目 確認事項 評価観点 レビュー レビュー観点 目視確認",
)
NOTES = (
    "備考 メモ 担当 担当者 作成者 作成日 更新者 更新日 日付 コメント 注記 補足 優先度 番号 項番 連番 通番 "
    "no no. # № note notes memo comment comments remarks owner author assignee priority date"
)
NUMBERINGS = ("no", "no.", "#", "番号", "項番", "連番", "通番")
CASE_KEYS = ("description", "skip", "match", "system", "repeat", "min_pass_rate")
LIST_KEYS = (
    "tags", "must_include", "must_not_include", "must_match", "must_not_match", "must_call", "must_not_call",
    "python", "judge", "review",
)  # fmt: skip


class Column(NamedTuple):
    role: Literal["key", "note", "unknown"]
    name: str


def _squeezed(heading: str) -> str:
    return pattern(r"[\s_-]").sub("", fold(heading))


_KEYS = {_squeezed(name): names.split()[0] for names in NAMES for name in names.split()}
_NOTES = frozenset(map(_squeezed, NOTES.split()))


@lru_cache(maxsize=4096)
def column_of(heading: str) -> Column:
    if found := pattern(r"(?is)\s*metadata\s*[.．](.*\S)\s*").fullmatch(heading):
        return Column("note", found[1].strip())
    # A remark may follow the name, as in 必須語(改行区切り).
    name = pattern(r"(?<=.)(?:\(\D[^()]*\)|※.*|\*)$").sub("", _squeezed(heading[:100]).removeprefix("expect."))
    unnumbered = pattern(r"\.?\d+$|\(\d+\)$").sub("", name)
    if name in _KEYS:
        return Column("key", _KEYS[name])
    if _KEYS.get(unnumbered) in (*LIST_KEYS, "input"):
        return Column("key", _KEYS[unnumbered])
    return Column("note" if unnumbered in _NOTES else "unknown", heading.strip())


def header_score(row: list[str]) -> int:
    """How much the row looks like a header; from 2 it is one. A cover sheet's タイトル and 分類 make none."""
    keys = {column.name for cell in row if cell and (column := column_of(cell)).role == "key"}
    if keys.issubset(("tags", "turn", *CASE_KEYS)):
        return 0
    names_condition = not keys.issubset(("id", "input", "reply", "tags", "turn", *CASE_KEYS))
    return len(keys) + (names_condition and sum(map(bool, row)) > 2)


def advice_for(heading: str) -> str:
    guess = nearest(heading, (name for names in NAMES for name in names.split()))
    keep = f'to keep it as a note, name it "metadata.{heading}"'
    return f'did you mean "{guess}"? Or, {keep}' if guess else keep
