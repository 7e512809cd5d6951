"""What `import promptfoo` says of prompts and tests. Most name a thing that was not imported."""

from serifu.messages.wording import Wording

WORDINGS = {
    "threshold": Wording(
        '"threshold"; every assertion must hold now', "キー threshold（すべてのアサーションを満たす必要があります）"
    ),
    "score": Wording(
        'the "threshold" of an assertion, which now passes or fails with no score',
        "アサーションの threshold（スコアは付けず、合否だけを判定します）",
    ),
    "prompt": Wording("a prompt ({cause})", "プロンプト（{cause}）"),
    "prompt_not_text": Wording("it is not plain text or JSON", "プレーンテキストでも JSON でもありません"),
    "no_prompt": Wording(
        "with no prompt, the input lists every variable; import the configuration to get the real one",
        "プロンプトがないため、すべての変数を並べて入力にしました。"
        "本来の入力にするには設定ファイルをインポートしてください",
    ),
    "input_variable": Wording(
        'the request does not hold the prompt, so the variable "{name}" is the input',
        "リクエストにプロンプトが含まれないため、変数「{name}」を入力にしました",
    ),
    "vars_file": Wording('"vars" from a file', "ファイルから読み込む vars"),
    "no_test_file": Wording(
        "these tests, which are in no YAML, JSON or CSV file that could be found",
        "これらのテスト（該当する YAML、JSON、CSV ファイルが見つかりません）",
    ),
    "too_many_cases": Wording(
        "a test whose vars multiply to more than {limit:,} cases", "vars の組み合わせが {limit:,} ケースを超えるテスト"
    ),
    "whole_test": Wording("the whole test, because of {cause}", "テスト全体（原因: {cause}）"),
    "template": Wording("the template {text}", "テンプレート「{text}」"),
    "unset_variable": Wording('the variable "{name}", which is not set', "値のない変数「{name}」"),
    "file_variable": Wording('the variable "{name}", which comes from a file', "ファイルから読み込む変数「{name}」"),
    "assertion": Wording('the assertion "{kind}"', "アサーション {kind}"),
    "assertion_elsewhere": Wording(
        "an assertion that is not written out here", "内容がここに書かれていないアサーション"
    ),
    "weightless": Wording(
        '"{kind}" with weight 0, which never fails a test', "weight が 0 の {kind}（テストを不合格にしません）"
    ),
    "transformed": Wording('"{kind}" with a {key}', "{key} のある {kind}"),
    "value_elsewhere": Wording('"{kind}" with a value from {source}', "値を {source} から読み込む {kind}"),
    "no_text": Wording("an assertion whose value is empty or not text", "値が空かテキストでないアサーション"),
    "regex": Wording("the regex /{pattern}/: {defect}", "正規表現 /{pattern}/（{defect}）"),
    "other_dialect": Wording("JavaScript reads it otherwise", "JavaScript では意味が異なります"),
    "second_reference": Wording(
        '"{kind}" with another answer, since a turn has only one "reference"',
        "別の期待回答を持つ {kind}（reference は 1 ターンに 1 つだけです）",
    ),
    "similar": Wording(
        '"similar" is now "reference": a judge or a person decides whether the reply gives that answer, '
        "and no embedding or threshold is used",
        "similar は reference になりました。応答がその回答になっているかを判定モデルか人が判断し、"
        "埋め込みやしきい値は使いません",
    ),
    "factuality": Wording(
        '"factuality" is now "reference": the reply must give that answer, '
        "whereas promptfoo also passes one that gives only a part of it",
        "factuality は reference になりました。promptfoo では回答の一部だけでも合格になりますが、"
        "reference では応答がその回答になっている必要があります",
    ),
    "initial_messages": Wording(
        '"initialMessages" that are not a list of messages here',
        "メッセージのリストとして直接書かれていない initialMessages",
    ),
    "not_for_conversation": Wording(
        'the assertion "{kind}" on a simulated conversation', "模擬ユーザーとの会話に対するアサーション {kind}"
    ),
    "overall": Wording(
        'the assertions on a simulated conversation are now under "overall", where phrases and patterns are looked '
        "for in the bot's replies and not in the user's messages",
        "模擬ユーザーとの会話に対するアサーションは overall になりました。"
        "語句とパターンはボットの応答だけから探し、ユーザーの発言は対象にしません",
    ),
    "word_count": Wording('"word-count" with this value', "この値の word-count"),
    "latency": Wording('"latency" with this threshold', "このしきい値の latency"),
}
