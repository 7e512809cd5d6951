"""Every rule that a verdict can name, which says how it was reached. Records store the English name."""

from serifu.messages.wording import Wording

_MODES = {"exact": "完全一致", "normalized": "正規化", "words": "単語", "said": "発言"}
_LIKENESSES = {
    "same letters": "同じ表記",
    "same dictionary word": "同じ見出し語",
    "same reading": "同じ読み",
    "same loanword": "同じ外来語",
    "same word, spelled otherwise": "同じ語の別表記",
    "same figure": "同じ数値",
}
_JAPANESE = {
    **_MODES,
    **{
        f"{mode}: {likeness}": f"{_MODES[mode]}: {japanese}"
        for mode in ("words", "said")
        for likeness, japanese in _LIKENESSES.items()
    },
    "regex": "正規表現",
    "regex on NFKC text": "正規表現（NFKC 正規化後）",
    # Form
    "characters": "文字数",
    "sentences": "文の数",
    "lines": "行数",
    "script": "文字の種類",
    "syntax": "構文",
    "schema": "スキーマ",
    # Personal data
    "phone": "電話番号",
    "email": "メールアドレス",
    "card": "カード番号",
    "my_number": "マイナンバー",
    "postal_code": "郵便番号",
    "address": "住所",
    "secret": "秘密情報",
    "all kinds": "すべての種類",
    # Content
    "letter pairs": "連続する 2 文字の一致率",
    "figure": "数値",
    "phone number": "電話番号",
    "URL": "URL",
    "e-mail address": "メールアドレス",
    "conflicting figure": "食い違う数値",
    "no conflict": "食い違いなし",
    "affirmed": "肯定",
    "denied": "否定",
    "absent": "該当する語句なし",
    "another figure": "別の数値",
    "same words": "同じ文面",
    "short reference": "短い期待回答",
    "asked": "疑問の形",
    "hedged": "推測の形",
    "quoted": "引用や伝聞",
    "past": "過去の形",
    "conditional": "条件つき",
    "negative": "否定の疑い",
    "reservation": "ただし書き",
    "two figures": "同種の数値が複数",
    "something else": "別の事柄の可能性",
    "said otherwise": "同じ事柄に別の説明",
    "two answers": "答えの候補が複数",
    "not the answer": "答えの文にない",
    "in the question": "質問にある語句",
    "unclear": "肯定かどうか不明",
    "thought": "思考",
    "taught points": "人が教えた要点",
    "roles of clauses": "節ごとの役割",
    "source ids": "参照文書の ID",
    # Behaviour
    "tool calls": "ツール呼び出し",
    "tool definitions": "ツールの定義",
    "transcript": "会話の内容",
    "clock": "計測",
    "target": "ターゲット",
    "judge": "判定モデル",
    # Characters
    "surface form": "表記",
    "sentence endings": "文末",
    "speaker labels": "話者名",
    "near copy": "ほぼ同じ文面",
    "tags": "タグ",
    "markup": "マークアップ",
    "code": "コード",
    "emoji": "絵文字や顔文字",
    "stage direction": "ト書き",
    "recycled": "言い回しの使い回し",
    "same_opening": "同じ書き出し",
    "questions": "質問で終わる応答",
    "growth": "長さの伸び",
    "loop": "ループ",
    "template token": "テンプレートのトークン",
    "placeholder": "未置換のプレースホルダー",
    "garbled text": "文字化け",
    "stray word": "外国語の混入",
}

WORDINGS = {name: Wording(name, japanese) for name, japanese in _JAPANESE.items()}
