"""The headings of a sheet of questions. Sheets are read back by them, so they must not change."""

from serifu.messages.wording import Wording

WORDINGS = {
    "id": Wording("id", "ID"),
    "target": Wording("target", "ターゲット"),
    "character": Wording("character", "キャラクター"),
    "conversation": Wording("conversation", "会話"),
    "reference": Wording("reference", "期待回答"),
    "question": Wording("question", "確認内容"),
    "guidance": Wording("guidance", "判定の指針"),
    "answer": Wording("answer", "判定"),
    "name": Wording("name", "名前"),
    "note": Wording("note", "メモ"),
    "points": Wording("points", "要点"),
    "sources": Wording("sources", "参照文書"),
    "key": Wording("key", "照合キー"),
}
