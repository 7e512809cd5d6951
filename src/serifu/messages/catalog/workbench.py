"""Why a chat or a change to a suite was refused."""

from serifu.messages.wording import Wording

WORDINGS = {
    "changed_meanwhile": Wording(
        "The file has changed since it was shown, so nothing was saved. Check your changes, and save again.",
        "表示した後にファイルが変更されたため、保存しませんでした。入力した内容は残っています。確認して、もう一度保存してください。",
    ),
    "too_intricate": Wording(
        "this part can't be changed safely, as when it shares a YAML anchor or the file is very long; "
        "edit the file itself",
        "この部分だけを安全に変更できません（YAML のアンカーや、非常に長いファイルなど）。"
        "ファイルを直接編集してください",
    ),
    "not_in_encoding": Wording(
        "{letters} can't be written in {encoding}; leave it out, or save the file as UTF-8",
        "「{letters}」は {encoding} では保存できません。この文字を使わないか、ファイルを UTF-8 で保存し直してください",
    ),
    "version_1": Wording(
        "The page does not rewrite a version 1 suite.", "バージョン 1 のスイートは、この画面からは書き換えられません。"
    ),
    "not_yaml": Wording(
        "The page writes only YAML files. Edit {file} in the program that made it.",
        "この画面から書き込めるのは YAML ファイルだけです。{file} は、作成に使ったアプリで編集してください。",
    ),
    "no_table": Wording("this is no table", "表形式のファイルではありません"),
    "blank_condition": Wording(
        "A condition is empty. Fill it in or remove it.", "空の条件があります。入力するか、削除してください。"
    ),
    "no_such_turn": Wording(
        "A condition is on turn {turn}, which this conversation does not have. Remove it.",
        "この会話にないターン {turn} に条件が付いています。その条件を削除してください。",
    ),
    "masked": Wording(
        "“{text}” holds personal data that the page has masked, so it is not what the bot said. Choose other words.",
        "「{text}」には伏せ字にした個人情報が含まれており、実際の応答とは異なります。別の語句を選んでください。",
    ),
    "case_gone": Wording("The suite has no such case.", "このケースはスイートにありません。"),
    "skipped": Wording(
        "This case is skipped, so it is not run.", "このケースはスキップの指定があるため、実行しません。"
    ),
    "not_live": Wording(
        "The page calls a bot only when it is started with serifu view --live.",
        "ボットを呼び出せるのは、serifu view --live で起動したときだけです。",
    ),
    "no_such_bot": Wording(
        "the suite names no such target or character", "指定のターゲットまたはキャラクターは、このスイートにありません"
    ),
    "chat_gone": Wording(
        "This chat has ended. Start a new one.", "この会話は終了しました。新しい会話を始めてください。"
    ),
    "nothing_to_say": Wording("Type a message first.", "メッセージを入力してください。"),
    "still_answering": Wording(
        "The bot is still answering. Wait for it, or stop it.", "ボットが応答中です。待つか、中止してください。"
    ),
    "nothing_to_keep": Wording("There is no reply to save yet.", "保存できる応答がまだありません。"),
    "broke_off": Wording("the conversation broke off: {error}", "会話が中断されました: {error}"),
}
