"""What `import chat` says. Most name a thing that was not imported."""

from serifu.messages.wording import Wording

WORDINGS = {
    "extension": Wording(
        "a chat log is a .json, .jsonl, .csv, .tsv or .xlsx file; unpack an export that came as a .zip",
        "チャットログは .json、.jsonl、.csv、.tsv、.xlsx のいずれかのファイルにしてください。"
        ".zip は先に展開してください",
    ),
    "unknown_shape": Wording(
        'no conversation was found; serifu reads OpenAI-style "messages", ShareGPT "conversations", ChatGPT and '
        "Open WebUI exports, SillyTavern chats, and CSV, xlsx or JSON rows such as query and answer, or "
        "prompt and completion",
        "会話が見つかりません。読み込めるのは、OpenAI 形式の messages、ShareGPT の conversations、ChatGPT と "
        "Open WebUI のエクスポート、SillyTavern のチャット、query と answer や prompt と completion のように"
        "入力と応答が並んだ CSV・xlsx・JSON の行です",
    ),
    "no_header": Wording(
        "no header of a chat log was found; head the columns conversation_id, query and answer, or "
        'conversation_id, role and content. In JSON, serifu reads OpenAI-style "messages", ShareGPT '
        '"conversations", ChatGPT and Open WebUI exports, and SillyTavern chats',
        "チャットログの見出し行が見つかりません。列の見出しを「会話ID」「質問」「回答」か、"
        "「会話ID」「話者」「内容」にしてください。JSON では、OpenAI 形式の messages、ShareGPT の conversations、"
        "ChatGPT と Open WebUI のエクスポート、SillyTavern のチャットを読み込めます",
    ),
    "other_sheet": Wording(
        "this sheet, which has no header of a chat log", "このシート（チャットログの見出し行がありません）"
    ),
    "unsorted": Wording(
        'the rows keep the order of the file, since "{value}" is neither a number nor a date that starts with its year',
        "「{value}」は数値でも年から始まる日付でもないため、行はファイルの順のままにしました",
    ),
    "unanswered": Wording(
        "unanswered: {count:reply|replies} only declined or reported an error. The commonest questions:",
        "unanswered: 断りやエラーだけの応答が {count} 件ありました。多かった質問:",
    ),
    "disliked": Wording(
        "disliked: {count:reply|replies} got a bad rating. The commonest questions:",
        "disliked: 低評価の応答が {count} 件ありました。多かった質問:",
    ),
    "scale": Wording(
        "the ratings are numbers; one under {least} is taken as disliked",
        "評価が数値のため、{least} 未満を低評価（disliked）とみなしました",
    ),
    "unknown_rating": Wording(
        'ratings such as "{rating}" are kept, but not understood; write "dislike" for those that should be tagged',
        "「{rating}」などの評価は、残しましたが意味を判別できません。タグを付けたいものは「低評価」と書いてください",
    ),
    "no_list": Wording(
        'this entry, which has no list of "messages" or "conversations"',
        "この項目（messages や conversations のリストがありません）",
    ),
    "no_role": Wording("a message with no role", "ロールのないメッセージ"),
    "other_role": Wording('a message with the role "{role}"', "ロールが「{role}」のメッセージ"),
    "message_key": Wording('"{key}" of a message', "メッセージの {key}"),
    "not_text": Wording("a part of a message that is not text", "メッセージのうちテキストでない部分"),
    "empty_message": Wording("an empty message", "空のメッセージ"),
    "late_system": Wording("a system message in the middle of the conversation", "会話の途中にあるシステムメッセージ"),
    "early_call": Wording("a tool call before the first input", "最初の入力より前のツール呼び出し"),
    "nameless_call": Wording("a tool call with no name", "名前のないツール呼び出し"),
    "to_tool": Wording('a message to the tool "{tool}"', "ツール「{tool}」宛てのメッセージ"),
    "other_kind": Wording('a message of the kind "{kind}"', "種類が「{kind}」のメッセージ"),
    "aside": Wording("a note that the model wrote while it was thinking", "モデルが思考中に書いたメモ"),
    "hidden": Wording("a message that is hidden from the model", "モデルに渡されない非表示のメッセージ"),
    "last_input": Wording("the last input, which got no reply", "最後の入力（応答がありません）"),
    "no_turn": Wording("the conversation, which has no input with a reply", "この会話（応答のある入力がありません）"),
    "joined": Wording("two inputs in a row are joined", "連続する 2 つの入力を 1 つにまとめました"),
    "personal_data": Wording(
        "it holds personal data ({kinds}); see `serifu redact` before you share the suite",
        "個人情報（{kinds}）が含まれています。スイートを共有する前に `serifu redact` を使ってください",
    ),
}
