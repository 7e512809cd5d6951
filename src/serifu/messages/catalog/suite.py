"""What is wrong with a suite as a whole, or with the files that it names."""

from serifu.messages.wording import Wording

WORDINGS = {
    "not_a_mapping": Wording(
        'a suite is a mapping with the keys "version" and "cases"; `serifu init` writes an example',
        "スイートは「version」と「cases」をキーに持つマッピングです。`serifu init` で見本を作れます",
    ),
    "later_version": Wording(
        "this suite is version {version}, and this serifu reads 1 and 2; upgrade serifu",
        "このスイートはバージョン {version} ですが、この serifu が読めるのは 1 と 2 です。serifu を更新してください",
    ),
    "bad_version": Wording(
        '"version" must be 1 or 2, without quotes', "「version」には、引用符を付けずに 1 か 2 を指定してください"
    ),
    "no_version": Wording(
        'missing key "version"; start the file with `version: 2`',
        "キー「version」がありません。ファイルの先頭に `version: 2` と書いてください",
    ),
    "out_of_memory": Wording(
        "the file holds more than fits in memory; split it into several",
        "ファイルの内容がメモリーに収まりません。複数のファイルに分けてください",
    ),
    "empty_folder": Wording(
        "no suite in this folder; name them scenarios.* or *.scenarios.*",
        "このフォルダーにスイートがありません。ファイル名は scenarios.* か *.scenarios.* にしてください",
    ),
    "is_record": Wording(
        "this is a run record, not a suite; see `serifu report` and `serifu check --replies`",
        "これはスイートではなく実行記録です。`serifu report` か `serifu check --replies` を使ってください",
    ),
    "advise_init": Wording(
        "name a suite, or write one with `serifu init`", "スイートを指定するか、`serifu init` で作成してください"
    ),
    "two_suites": Wording(
        'two suites are named "{name}", the first being {first}; set "name" in one, or rename its file',
        "「{name}」という名前のスイートが 2 つあります（1 つ目は {first}）。どちらかに「name」を指定するか、"
        "ファイル名を変更してください",
    ),
    "only_cases": Wording(
        'a file named in "cases" must hold one or more cases, and nothing else',
        "「cases」で指定するファイルには、1 件以上のケースだけを書いてください",
    ),
    "case_file_twice": Wording(
        "{file} is named twice; remove one", "{file} が 2 回指定されています。どちらかを削除してください"
    ),
    "nested_case_file": Wording(
        "a file of cases can't name another; name both in the suite",
        "ケースのファイルから別のファイルは指定できません。両方をスイートに指定してください",
    ),
    "version_1_cases": Wording(
        "these cases are version 1, which matches exactly, and the suite that names them has `match: {match}`; "
        "write `match: exact` there, or `version: 2` here",
        "このケースは完全一致で照合するバージョン 1 ですが、参照元のスイートは `match: {match}` です。"
        "スイートに `match: exact` と書くか、このファイルを `version: 2` にしてください",
    ),
    "glob_matches_nothing": Wording(
        'no file matches "{glob}"; paths start from the suite\'s folder',
        "「{glob}」に一致するファイルがありません。パスはスイートのあるフォルダーが起点です",
    ),
    "two_characters": Wording(
        'two characters are named "{name}", at {first} and {second}; list it once, or give each its own label',
        "「{name}」という名前のキャラクターが重複しています（{first} と {second}）。"
        "1 つにするか、別々の label を付けてください",
    ),
    "two_targets": Wording(
        'two targets are named "{name}"; give each a name of its own',
        "「{name}」という名前のターゲットが重複しています。別々の名前にしてください",
    ),
    "nameless_target": Wording(
        "this target's name is blank; give it one", "このターゲットの名前が空です。名前を付けてください"
    ),
    "slip": Wording(
        "{slip}. {as_written}",
        "{slip}。{as_written}",
    ),
}
