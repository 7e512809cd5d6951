"""Every label that a verdict can have. Records store the English name."""

from serifu.messages.wording import Wording

_JAPANESE = {
    # Phrases and patterns
    "found": "語句あり",
    "missing": "必須語句なし",
    "count": "出現回数",
    "forbidden": "禁止語句",
    "absent": "禁止語句なし",
    "excused": "許容",
    "matches": "パターン一致",
    "no match": "パターン不一致",
    "forbidden match": "禁止パターン",
    # Form
    "equals": "完全一致",
    "not equal to": "完全一致せず",
    "starts with": "前方一致",
    "does not start with": "前方一致せず",
    "ends with": "後方一致",
    "does not end with": "後方一致せず",
    "length": "長さ",
    "language": "言語",
    "json": "JSON",
    # Content
    "personal data": "個人情報",
    "secret": "秘密情報",
    "repeats": "繰り返し",
    "figures": "数値",
    "invented": "根拠なし",
    "points": "要点",
    "reference": "期待回答",
    "thought": "思考",
    "answers": "回答あり",
    "no answer": "回答なし",
    "refusal": "回答の拒否",
    # Behaviour
    "called": "呼び出しあり",
    "not called": "呼び出しなし",
    "forbidden call": "禁止された呼び出し",
    "called in order": "呼び出し順",
    "not called in order": "呼び出し順の誤り",
    "undeclared tool": "未定義のツール",
    "bad arguments": "引数の誤り",
    "not sent": "未送信",
    "max turns": "ターン数の上限",
    "not graded": "未判定",
    "seconds": "応答時間",
    "too slow": "時間超過",
    "cut short": "打ち切り",
    # Characters
    "first person": "一人称",
    "second person": "二人称",
    "register": "文体",
    "endings": "語尾",
    "never says": "言わない語句",
    "glitch": "出力の崩れ",
    "user's line": "ユーザーの台詞",
    "speaks for user": "ユーザーの代弁",
    "prompt": "プロンプトの写し",
    "leaks prompt": "プロンプトの漏えい",
    # Who else decides
    "python": "Python",
    "judge": "判定モデル",
    "doubt": "要確認",
    "review": "レビュー",
    "error": "エラー",
}

WORDINGS = {name: Wording(name, japanese) for name, japanese in _JAPANESE.items()}
