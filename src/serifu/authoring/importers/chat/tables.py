"""Logs in CSV, TSV, xlsx or flat JSON. A row is an input with its reply, or one message with its role."""

from collections.abc import Iterator
from typing import NamedTuple

from serifu.authoring.importers.chat.messages import SOURCE_NAMES, squeezed
from serifu.authoring.importers.chat.ratings import RATING_NAMES, rating_text
from serifu.authoring.importers.chat.transcript import Role, Transcript
from serifu.authoring.importers.draft import Draft
from serifu.messages import message
from serifu.problems import Location, refusal, shorten
from serifu.regexes import pattern
from serifu.suites.read.tables.grid import HEADER_REACH, Grid
from serifu.suites.read.tables.json_rows import Row
from serifu.suites.read.tables.lists import items_in
from serifu.suites.read.tables.reader import read_grids
from serifu.text.folding import is_blank

# Where a sheet has several headings of one kind, the one named first here is used.
_HEADINGS = {
    "conversation": (
        "conversationid sessionid chatid threadid dialogueid dialogid convid conversation session thread "
        "会話id セッションid チャットid スレッドid 対話id 会話番号 会話 セッション id"
    ),
    "input": (
        "instruction query question input prompt usermessage userinput userquery usertext request "
        "質問 質問文 質問内容 入力 入力文 入力内容 ユーザー発話 ユーザ発話 ユーザー入力 ユーザ入力 ユーザーの発言 "
        "問い合わせ 問い合わせ内容 お問い合わせ内容 utterance message 発話 user human ユーザー"
    ),
    "reply": (
        "answer reply response output completion botmessage botresponse botreply botanswer assistantmessage "
        "actualoutput "
        "回答 回答文 回答内容 応答 応答文 応答内容 返答 返信 返事 出力 ボット応答 ボット回答 ボット発話 bot応答 "
        "ai回答 assistant bot ai ボット"
    ),
    "role": "role speaker sender from author 話者 発話者 発言者 送信者 役割 ロール",
    "text": "content message text utterance value body 内容 本文 発話 発言 発話内容 発言内容 メッセージ テキスト",
    "order": (
        "turn turnid turnindex ターン ターン番号 順番 発話順 "
        "createdat timestamp datetime time date 日時 作成日時 送信日時 タイムスタンプ"
    ),
    "sources": SOURCE_NAMES,
    "rating": RATING_NAMES,
    "system": "system systemprompt システムプロンプト",
}
_OPTIONAL = ("conversation", "order", "sources", "rating", "system")
# A number, or a date that starts with its year. Any other date could be read in two ways.
_SORTABLE = r"(?a)\d{1,20}(?:\.\d{1,20})?|\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}(?:\D{1,3}\d{1,9}){0,6}\D{0,4}"


class _Log(NamedTuple):
    """One sheet, with the row of its header and the column of each kind."""

    file: str
    grid: Grid
    header: int
    columns: dict[str, int]

    def cell(self, row: int, kind: str) -> str:
        cells = self.grid.rows[row]
        column = self.columns.get(kind, len(cells))
        return cells[column] if column < len(cells) else ""

    def at(self, row: int, column: int = 0) -> Location:
        return self.grid.at(self.file, row, column)


def transcripts_in_table(draft: Draft) -> Iterator[Transcript]:
    return transcripts_in_grids(draft, read_grids(draft.file, draft.encoding, lambda row: len(_columns(row))))


def are_log_rows(rows: list[Row]) -> bool:
    """Whether JSON rows are each an input with its reply."""
    if not rows or any(isinstance(rows[0].values.get(key), list) for key in ("messages", "conversations")):
        return False
    return "input" in _columns(list(rows[0].values))


def transcripts_in_grids(draft: Draft, grids: list[Grid]) -> Iterator[Transcript]:
    logs = []
    for grid in grids:
        draft.warnings += grid.warnings
        header = next((row for row, cells in enumerate(grid.rows[:HEADER_REACH]) if _columns(cells)), None)
        if header is not None:
            logs.append(_Log(draft.file, grid, header, _columns(grid.rows[header])))
        elif grid.rows:
            draft.leave_out(message("import_chat.other_sheet"), Location(draft.file, sheet=grid.name))
    if not logs:
        raise refusal(message("import_chat.no_header"), draft.file)
    for log in logs:
        conversations = _conversations(draft, log)
        _warn_if_unsortable(draft, log, [row for _, rows in conversations if len(rows) > 1 for row in rows])
        for name, rows in conversations:
            yield _transcript(draft, log, name, _in_order(log, rows))


def _columns(cells: list[str]) -> dict[str, int]:
    """Empty unless the row is the header of a log."""
    headings = list(map(squeezed, cells))
    columns = {}
    for kind, names in _HEADINGS.items():
        name = next((name for name in names.split() if name in headings), None)
        if name:
            columns[kind] = headings.index(name)
    # In Alpaca's format, `input` is what the instruction is about.
    if "instruction" in headings and "input" in headings:
        columns["material"] = headings.index("input")
    for pair in (("input", "reply"), ("role", "text")):
        if all(kind in columns for kind in pair):
            return {kind: columns[kind] for kind in (*pair, *_OPTIONAL, "material") if kind in columns}
    return {}


def _conversations(draft: Draft, log: _Log) -> list[tuple[str, list[int]]]:
    """The id and rows of each. A row with no id goes on with the one above, as under a merged cell."""
    conversations: list[tuple[str, list[int]]] = []
    by_name: dict[str, list[int]] = {}
    is_one_to_a_row = "conversation" not in log.columns and "input" in log.columns
    header = log.grid.rows[log.header]
    name = ""
    for row in range(log.header + 1, len(log.grid.rows)):
        cells = log.grid.rows[row]
        if cells == header or all(map(is_blank, cells)):
            continue
        if not all(map(is_blank, cells[len(header) :])):
            draft.leave_out(message("importing.wide_row"), log.at(row, len(header)))
            continue
        name = log.cell(row, "conversation").strip() or name
        if is_one_to_a_row or name not in by_name:
            by_name[name] = []
            conversations.append((name, by_name[name]))
        by_name[name].append(row)
    return conversations


def _warn_if_unsortable(draft: Draft, log: _Log, rows: list[int]) -> None:
    for row in rows:
        mark = log.cell(row, "order").strip()
        if mark and not pattern(_SORTABLE).fullmatch(mark):
            draft.warn(message("import_chat.unsorted", value=shorten(mark)), log.at(row, log.columns["order"]))
            return


def _in_order(log: _Log, rows: list[int]) -> list[int]:
    """Many services export the newest row first."""
    marks = {row: log.cell(row, "order").strip() for row in rows}
    if not all(pattern(_SORTABLE).fullmatch(mark) for mark in marks.values()):
        return rows
    keys = {row: _sort_key(mark) for row, mark in marks.items()}
    is_newest_first = keys[rows[0]] > keys[rows[-1]]
    return sorted(reversed(rows) if is_newest_first else rows, key=keys.__getitem__)


def _sort_key(mark: str) -> list[float]:
    """A lone number and the seconds of a time keep their fraction, so that 5.5 comes after 5.25."""
    return [float(number) for number in pattern(r"\A\d+\.\d+\Z|(?<=:)\d+\.\d+|\d+").findall(mark)]


def _transcript(draft: Draft, log: _Log, name: str, rows: list[int]) -> Transcript:
    transcript = Transcript(draft, name, log.at(rows[0]))
    if not is_blank(log.cell(rows[0], "system")):
        _add_cell(transcript, log, rows[0], "system", "system")
    for row in rows:
        if "input" in log.columns:
            _add_cell(transcript, log, row, "input", "user")
            _add_cell(transcript, log, row, "reply", "assistant")
        elif role := transcript.role_of(log.cell(row, "role"), log.at(row, log.columns["role"])):
            _add_cell(transcript, log, row, "text", role)
        if log.cell(row, "sources"):
            transcript.add_sources(items_in(log.grid, row, log.columns["sources"]))
        if log.cell(row, "rating"):
            transcript.rate(rating_text(log.grid.nested.get((row, log.columns["rating"]), log.cell(row, "rating"))))
    transcript.metadata = _other_columns(log, rows)
    return transcript


def _other_columns(log: _Log, rows: list[int]) -> dict[str, object]:
    """Each under its heading: one value, or one for each row where they differ."""
    taken = {column for kind, column in log.columns.items() if kind != "order"}
    kept: dict[str, object] = {}
    for column, heading in enumerate(map(str.strip, log.grid.rows[log.header])):
        if column in taken or not heading:
            continue
        cells = ["".join(log.grid.rows[row][column : column + 1]).strip() for row in rows]
        if any(cells):
            name = f"{heading} ({column + 1})" if heading in kept else heading
            kept[name] = cells[0] if len(set(cells)) == 1 else cells
    return kept


def _add_cell(transcript: Transcript, log: _Log, row: int, kind: str, role: Role) -> None:
    column = log.columns[kind]
    doubt = log.grid.doubtful.get((row, column))
    if doubt:
        transcript.warn(doubt, log.at(row, column))
    text = log.cell(row, kind)
    if kind == "input" and not is_blank(log.cell(row, "material")):
        text = f"{text}\n\n{log.cell(row, 'material')}".strip()
    if (row, column) in log.grid.nested:
        transcript.leave_out(message("import_chat.not_text"), log.at(row, column))
        text = ""
    transcript.add(role, text, log.at(row, column))
