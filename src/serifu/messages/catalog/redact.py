"""What `redact` says."""

from serifu.messages.wording import Wording

WORDINGS = {
    "replaced": Wording(
        "{placeholder}: {masked}, in {places:place|places}", "{placeholder}: {masked}（{places} か所）"
    ),
    "hid_settings": Wording("***: a header or key of the target, in 1 place", "***: ターゲットのヘッダーまたはキー"),
    "answers_as_references": Wording(
        "the copy holds this column as references; if it is what the bot said, add --column HEADING=reply",
        "コピーでは、この列を期待回答として書き出します。ボットの実際の応答なら --column 見出し=reply を付けてください",
    ),
    "answers_as_replies": Wording(
        "the copy holds this column as recorded replies, which `run` ignores; if it is what the bot should say, add "
        "--column HEADING=reference",
        "コピーでは、この列を記録済みの応答として書き出すため、`run` では使われません。"
        "期待する回答なら --column 見出し=reference を付けてください",
    ),
    "without_documents": Wording(
        "the copy holds only the documents that its cases name; a bot that cites another may be graded otherwise",
        "コピーに含まれるのは、ケースが参照している文書だけです。ボットがほかの文書を引用すると、判定が変わることがあります",
    ),
    "verdict": Wording("verdict: {change}", "判定: {change}"),
    "would_change": Wording("{check} would change from {was} to {now}", "{check} が {was} から {now} に変わります"),
    "name": Wording("{name}", "「{name}」"),
    "likely_names": Wording(
        "likely names, not replaced: {names}; add --names to replace them, or list them with --also",
        "人名の可能性があります（置換していません）: {names}。"
        "置換するには --names を付けるか、--also で指定してください",
    ),
    "many_likely_names": Wording(
        "likely names, not replaced: {names} and {more:,} more; add --names to replace them, or list them with --also",
        "人名の可能性があります（置換していません）: {names}ほか {more:,} 件。"
        "置換するには --names を付けるか、--also で指定してください",
    ),
    "not_detected": Wording(
        "not detected: names, birth dates, account and member numbers, addresses outside Japan, "
        "and whatever identifies someone by context; list them with --also, and read the copy before you publish it",
        "検出しないもの: 氏名、生年月日、口座番号や会員番号、日本国外の住所、文脈から個人が分かる情報。"
        "これらは --also で指定し、公開する前にコピーを読んで確認してください",
    ),
    "not_detected_with_names": Wording(
        "not detected: some Japanese names, names in Latin letters, birth dates, account and member numbers, "
        "addresses outside Japan, and whatever identifies someone by context; list them with --also, "
        "and read the copy before you publish it",
        "検出しないもの: 一部の日本語の氏名、ローマ字の氏名、生年月日、口座番号や会員番号、日本国外の住所、"
        "文脈から個人が分かる情報。これらは --also で指定し、公開する前にコピーを読んで確認してください",
    ),
    "count_replaced": Wording(
        "{count:value|values} replaced in {output}", "{count:,} 件の値を置換し、{output} に保存しました"
    ),
    "count_found": Wording("{count:value|values} found", "{count:,} 件の値が見つかりました"),
    "extension": Wording(
        "the extension chooses the copy's format; use one of {extensions}",
        "コピーの形式は拡張子で決まります。{extensions} のいずれかを指定してください",
    ),
    "is_original": Wording(
        "the original is never changed; choose another name for the copy",
        "元のファイルは変更しません。コピーには別の名前を指定してください",
    ),
    "is_reviews": Wording(
        "this name is for people's verdicts; choose another for the copy",
        "この名前はレビューの判定を保存するためのものです。コピーには別の名前を指定してください",
    ),
    "is_record": Wording(
        "this is a run record, and those are never overwritten; choose another name",
        "これは実行記録なので上書きしません。別の名前を指定してください",
    ),
    "same_id": Wording(
        "two cases would have the same id in the copy; rename one first",
        "コピーでは 2 つのケースの id が同じになります。先にどちらかの id を変更してください",
    ),
    "no_header": Wording(
        "the record ends inside its header, so there is nothing to copy",
        "実行記録がヘッダーの途中で終わっているため、コピーする内容がありません",
    ),
    "settings_in_lines": Wording(
        "JSON Lines can't hold this suite's settings; write the copy as .yaml",
        "このスイートの設定は JSON Lines では表せません。コピーは .yaml で保存してください",
    ),
    "other_table": Wording(
        "only a {extension} file can be copied as {extension}; write the copy as .yaml",
        "{extension} でコピーできるのは {extension} のファイルだけです。コピーは .yaml で保存してください",
    ),
}
