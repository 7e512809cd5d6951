"""The headings of the CSV and xlsx reports, by their English names."""

from serifu.messages.wording import Wording

WORDINGS = {
    "suite": Wording("suite", "スイート"),
    "id": Wording("id", "ID"),
    "status": Wording("status", "ステータス"),
    "attempt": Wording("attempt", "試行"),
    "turn": Wording("turn", "ターン"),
    "turn status": Wording("turn status", "ターンのステータス"),
    "input": Wording("input", "入力"),
    "reply": Wording("reply", "応答"),
    "details": Wording("details", "詳細"),
    "seconds": Wording("seconds", "秒数"),
    "tags": Wording("tags", "タグ"),
    "place": Wording("place", "場所"),
    "target": Wording("target", "ターゲット"),
    "character": Wording("character", "キャラクター"),
    "new session": Wording("new session", "新しいセッション"),
    "written by": Wording("written by", "入力の作成者"),
    "sources": Wording("sources", "参照文書"),
    "reference": Wording("reference", "期待回答"),
    "script": Wording("script", "台本"),
    "simulator": Wording("simulator", "模擬ユーザー"),
}
