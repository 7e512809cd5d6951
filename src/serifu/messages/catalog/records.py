"""What can be wrong with a run record, or with several that should be one run."""

from serifu.messages.wording import Wording

WORDINGS = {
    "unreadable": Wording("cannot read the record: {cause}", "実行記録を読めません: {cause}"),
    "unwritable": Wording("cannot write the record: {cause}", "実行記録を書き込めません: {cause}"),
    "write_failed": Wording("cannot write the record {path}: {cause}", "実行記録 {path} を書き込めません: {cause}"),
    "nothing_run": Wording(
        "cannot write the record {path}: {cause}; nothing was run, so make room and give the same command again",
        "実行記録 {path} を書き込めません: {cause}。"
        "何も実行していないので、空きを作ってから同じコマンドをやり直してください",
    ),
    "in_use": Wording("another run is writing this record", "別の実行がこの実行記録に書き込んでいます"),
    "exists": Wording(
        "this file exists, and a record is never overwritten; choose another name",
        "このファイルはすでにあります。実行記録は上書きしないので、別の名前にしてください",
    ),
    "newer_format": Wording(
        "this record has format {found}, and this serifu reads up to format {known}; upgrade serifu",
        "この実行記録は形式 {found} ですが、この serifu が読めるのは形式 {known} までです。serifu を更新してください",
    ),
    "later_release": Wording(
        "serifu {later} wrote this record, and {this} can't read it; upgrade serifu: {cause}",
        "この実行記録は serifu {later} が書いたもので、{this} では読めません。serifu を更新してください: {cause}",
    ),
    "damaged": Wording("the record is damaged here: {cause}", "実行記録がここで壊れています: {cause}"),
    "not_a_record": Wording("this is not a run record: {cause}", "これは実行記録ではありません: {cause}"),
    # The decoder's own words are English, so Japanese shows none of them.
    "misshapen": Wording("{detail}", "項目の形が正しくありません{detail:.0}"),
    "not_json": Wording("{detail}", "JSON として読めません{detail:.0}"),
    "no_header": Wording("it has no header", "ヘッダーがありません"),
    "unknown_line": Wording("a line of unknown type", "種類の分からない行があります"),
    "another_shard": Wording(
        "another shard's record starts here; keep each in a file of its own",
        "ここから別のシャードの実行記録が始まっています。シャードごとに別のファイルにしてください",
    ),
    "none_in_folder": Wording("this folder holds no run record", "このフォルダーには実行記録がありません"),
    "no_such_target": Wording(
        'the run has no target "{name}"{advice}', "この実行にターゲット「{name}」はありません{advice}"
    ),
    "no_such_character": Wording(
        'the run has no character "{name}"{advice}', "この実行にキャラクター「{name}」はいません{advice}"
    ),
    "none_named": Wording("name at least one record", "実行記録を 1 つ以上指定してください"),
    "no_last": Wording(
        'there is no "{name}": {folder} holds {count:record|records}',
        "「{name}」に当たる実行記録がありません。{folder} にある実行記録は {count} 件です",
    ),
    # Runs that are not whole
    "not_run": Wording(
        "not run, since the record is incomplete", "実行記録が途中で終わっているため、実行されていません"
    ),
    "is_incomplete": Wording("the record is incomplete", "実行記録が途中で終わっています"),
    "incomplete": Wording("{path}: the record is incomplete", "{path}: 実行記録が途中で終わっています"),
    "resumable": Wording(
        "{path}: the record is incomplete; finish it with `serifu run --resume {path}`",
        "{path}: 実行記録が途中で終わっています。`serifu run --resume {path}` で続きを実行できます",
    ),
    "cut_in_header": Wording(
        "{path}: the record is incomplete: it ends inside its header and holds no result, so start a new run",
        "{path}: 実行記録がヘッダーの途中で終わっていて、結果がありません。新しく実行してください",
    ),
    "stopped": Wording("the run stopped early: {cause}", "実行が途中で止まりました: {cause}"),
    "other_splits": Wording(
        "the shards come from different splits or selections of the cases",
        "シャードによって、分割数またはケースの選び方が違います",
    ),
    "shard_missing": Wording("shard {number}/{total} is missing", "シャード {number}/{total} がありません"),
    "shard_doubled": Wording("shard {number}/{total} is doubled", "シャード {number}/{total} が重複しています"),
    "cases_doubled": Wording(
        "{count:case|cases} doubled: these records are no parts of one run; see `serifu compare`",
        "{count:,} 件のケースが重複しています。これらは 1 回の実行を分けた記録ではありません。"
        "比べるには `serifu compare` を使います",
    ),
    "other_flags": Wording(
        "the records were made with different --match, --strict, --no-judge or --repeat",
        "実行記録によって、--match、--strict、--no-judge、--repeat のいずれかが違います",
    ),
    "other_editions": Wording(
        'the records were made from different editions of the suite "{suite}"',
        "実行記録によって、スイート「{suite}」の内容が違います",
    ),
    "other_targets": Wording(
        'the records were made with different targets for the suite "{suite}"',
        "実行記録によって、スイート「{suite}」のターゲットが違います",
    ),
}
