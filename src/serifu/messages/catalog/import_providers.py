"""What `import promptfoo` says of providers."""

from serifu.messages.wording import Wording

WORDINGS = {
    "provider": Wording(
        'the provider "{name}", since {cause}; add a "{key}" to run live',
        "プロバイダー「{name}」（{cause}）。接続して実行するには {key} を追加してください",
    ),
    "other_kind": Wording(
        "only OpenAI and Anthropic chat models, Groq, OpenRouter and HTTP providers have a counterpart",
        "対応しているのは OpenAI と Anthropic のチャットモデル、Groq、OpenRouter、HTTP プロバイダーだけです",
    ),
    "needs": Wording('its "{key}" has no counterpart', "{key} に対応するものがありません"),
    "not_json": Wording(
        "it sends neither JSON or a form by POST, nor a query by GET",
        "JSON かフォームを POST する設定でも、クエリを GET で送る設定でもありません",
    ),
    "template": Wording("serifu can't fill in its {text}", "「{text}」を埋められません"),
    "unset_environment": Wording(
        "the environment variable {variable} is not set (set it, and import again)",
        "環境変数 {variable} が設定されていません。設定してからインポートし直してください",
    ),
    "from_environment": Wording(
        "the value of the environment variable {variable} is written into the suite; check that it may be shared",
        "環境変数 {variable} の現在の値をスイートに書き込みます。共有してよい値か確認してください",
    ),
    "other_values": Wording(
        "this test needs another value of {variables:or} than the one in the target's body",
        "このテストでは、{variables:or} の値がターゲットの body と異なります",
    ),
    "skipped": Wording("{reason}, so it is skipped", "{reason}。そのためスキップします"),
    "secret": Wording(
        'its "{key}" holds a secret, which does not belong in a suite',
        "{key} の値は秘密情報のため、スイートには書けません",
    ),
    "invalid": Wording("it would not be a valid target ({defect})", "有効なターゲットになりません。{defect}"),
    "key_not_copied": Wording(
        'the secret in "{key}" was not copied; set the environment variable {variable} to it',
        "{key} の秘密情報はコピーしていません。環境変数 {variable} に設定してください",
    ),
    "whole_response": Wording(
        'this provider picks nothing out of the response, so all its JSON is graded; set "reply" to the answer\'s path',
        "このプロバイダーはレスポンスから値を取り出していないため、JSON 全体が採点されます。"
        "reply に応答のパスを設定してください",
    ),
    "borrowed_simulator": Wording(
        'no provider for the simulated user could be used, so {model} plays the user too; change "simulator" to '
        "use another",
        "模擬ユーザー用のプロバイダーがないため、{model} を模擬ユーザーにも使います。"
        "別のモデルにするには simulator を変更してください",
    ),
    "no_judge": Wording(
        'no grading provider could be used; add a "judge", or pass --no-judge to leave the criteria to people',
        "採点用のプロバイダーがありません。"
        "judge を追加するか、--no-judge を付けて判定基準を人のレビューに回してください",
    ),
    "borrowed_judge": Wording(
        'no grading provider could be used, so {model} is the judge too; change "judge" to use another',
        "採点用のプロバイダーがないため、{model} を判定モデルにも使います。別のモデルにするには judge "
        "を変更してください",
    ),
}
