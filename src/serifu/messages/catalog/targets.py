"""What is wrong with a target's settings, and how to give a target what it lacks."""

from serifu.messages.wording import Wording

WORDINGS = {
    "set_stream": Wording('set "stream: true"', "「stream: true」を指定してください"),
    "give_path": Wording(
        'say under "{key}" where its response has them', "レスポンス内の場所を「{key}」に指定してください"
    ),
    "bad_currency": Wording(
        "give the currency as three capital letters, such as USD or JPY",
        "通貨は USD や JPY のように、大文字 3 文字で指定してください",
    ),
    "bad_function": Wording(
        'write the function as module:name, such as "bot:reply"',
        "関数は「bot:reply」のように「モジュール名:関数名」の形で書いてください",
    ),
    "bad_address": Wording(
        "give a whole address, such as http://127.0.0.1:8000/v1",
        "http://127.0.0.1:8000/v1 のように、アドレスを省略せずに指定してください",
    ),
    "password_in_address": Wording(
        'a password does not belong in a suite; use "api_key_env", or {{{{env.NAME}}}} in "headers"',
        "パスワードはスイートに書かないでください。「api_key_env」を使うか、「headers」に {{{{env.NAME}}}} と書きます",
    ),
    "address_of_other_api": Wording(
        'this is the address of the other API; set "api: {api}", or leave out the end of the address',
        "これはもう一方の API のアドレスです。「api: {api}」を指定するか、アドレスの末尾を省いてください",
    ),
    "key_for_variable": Wording(
        "give the name of an environment variable, such as BOT_KEY, and not the key itself",
        "キーそのものではなく、BOT_KEY のような環境変数の名前を指定してください",
    ),
    "bad_header": Wording(
        "a header is a plain name and a value on one line",
        "ヘッダーの名前には半角の英数字と記号だけを使い、値は 1 行で書いてください",
    ),
    "header_placeholder": Wording(
        "only {{{{env.NAME}}}} is filled in a header", "ヘッダーで使えるプレースホルダーは {{{{env.NAME}}}} だけです"
    ),
    "own_param": Wording(
        'serifu sets "{name}" itself; remove it from "params"',
        "「{name}」は serifu が設定します。「params」から削除してください",
    ),
    "tools_not_a_list": Wording(
        '"tools" in "params" must be a list', "「params」の「tools」はリストで指定してください"
    ),
    "bad_path": Wording("bad JMESPath: {error}", "JMESPath の書き方が正しくありません（{error}）"),
    "done_without_stream": Wording(
        '"done" marks the end of a stream; set "stream: true", or remove it',
        "「done」はストリームの終わりを示す設定です。「stream: true」を指定するか、「done」を削除してください",
    ),
    "empty_body": Wording(
        '"body" is empty; write the JSON to send, with "{{{{input}}}}" in it',
        "「body」が空です。送信する JSON を、「{{{{input}}}}」を含めて書いてください",
    ),
    "body_not_json": Wording(
        '"body" is not JSON; write it as a mapping, with placeholders in quotes',
        "「body」が JSON として読めません。マッピングで書き、プレースホルダーは引用符で囲んでください",
    ),
    "choose_placeholder": Wording("choose from {known}", "{known} から選んでください"),
    "unknown_placeholder": Wording(
        "unknown placeholder {{{{{name}}}}}{advice}", "{{{{{name}}}}} というプレースホルダーはありません{advice}"
    ),
    "without_input": Wording(
        "the {key} would never carry the input; put {{{{input}}}} or {{{{messages}}}} in it",
        "このままでは入力が送信されません。{key} に {{{{input}}}} か {{{{messages}}}} を入れてください",
    ),
    "nothing_to_send": Wording(
        'say what to send: JSON under "body", a "form", or a "query"',
        "送信する内容を「body」（JSON）、「form」、「query」のいずれかに書いてください",
    ),
    "body_and_form": Wording(
        'a request has either "body" or "form"; remove one',
        "「body」と「form」は同時に使えません。どちらかを削除してください",
    ),
    "content_with_get": Wording(
        'GET sends no "{key}"; put its fields under "query"',
        "GET では「{key}」を送信できません。項目は「query」に書いてください",
    ),
    "no_reply_path": Wording(
        'missing key "reply"; give the path to the reply, or set "plain: true" if the response is bare text',
        "「reply」がありません。応答へのパスを書くか、"
        "レスポンスがプレーンテキストなら「plain: true」を指定してください",
    ),
    "not_with_plain": Wording(
        '"{key}" is for a response in JSON; remove it, or remove "plain"',
        "「{key}」は JSON のレスポンス用の設定です。この設定か「plain」のどちらかを削除してください",
    ),
    "cumulative_without_stream": Wording(
        '"cumulative" describes a stream; set "stream: true", or remove it',
        "「cumulative」はストリーム用の設定です。「stream: true」を指定するか、「cumulative」を削除してください",
    ),
    "system_never_sent": Wording(
        '"system" would never be sent; put {{{{messages}}}} in the body, or the prompt itself',
        "このままでは「system」が送信されません。body に {{{{messages}}}} を入れるか、プロンプトを直接書いてください",
    ),
    "params_without_mapping": Wording(
        '"params" can only be added to a body that is a mapping',
        "「params」を追加できるのは、body がマッピングの場合だけです",
    ),
}
