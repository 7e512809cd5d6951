"""Drafting a character from its own lines."""

from serifu.messages.wording import Wording

WORDINGS = {
    "heading": Wording(
        "Drafted from {count:reply|replies}. Read each rule, and add a description to test a live model.",
        "{count:,} 件の応答から作った下書きです。各ルールを確認し、モデルを試すなら description を足してください。",
    ),
    "uses": Wording("{word} {count:time|times}", "「{word}」が {count:,} 回"),
    "only_these": Wording(
        "The lines have {counts}, and no other.", "台詞に出てくるのは{counts}で、ほかにはありません。"
    ),
    "register": Wording(
        "All {count:,} sentences that show a register are {register}.",
        "文体が分かる {count:,} 文は、すべて{register}です。",
    ),
    "endings": Wording(
        "{count:,} of {sentences:,} sentences ({share:.0%}) end so. "
        "The share is lower, since a short conversation may have fewer by chance.",
        "{sentences:,} 文のうち {count:,} 文（{share:.0%}）がこの語尾です。短い会話でのばらつきを見込んで、share は"
        "低めにしています。",
    ),
    "no_replies": Wording("the log has no reply with any text", "ログに、本文のある応答がありません"),
    "one_log": Wording("a character is drafted from one log", "キャラクターの下書きには、ログを 1 つ指定してください"),
    "needs_no_model": Wording(
        "a character is drafted with no model, so leave out --judge and --max-cost",
        "キャラクターの下書きにモデルは使いません。--judge と --max-cost は外してください",
    ),
    "no_columns": Wording(
        "--column is for suites; a log is read as `import chat` reads it, so head its columns input and reply",
        "--column はスイート用です。ログは `import chat` と同じ方法で読むので、見出しを input と reply にしてください",
    ),
    "written": Wording(
        "wrote {name} to {path}, with these rules from {count:reply|replies}: {rules}",
        "{count:,} 件の応答から「{name}」のルール（{rules}）を作り、{path} に書き出しました",
    ),
    "no_rules": Wording(
        "wrote {name} to {path} with no rules, since its {count:reply|replies} show no habit clearly enough",
        "{count:,} 件の応答にはっきりした癖がないため、「{name}」をルールなしで {path} に書き出しました",
    ),
}
