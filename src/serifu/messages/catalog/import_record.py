"""What `import record` says."""

from serifu.messages.wording import Wording

WORDINGS = {
    "choose_one": Wording(
        "a suite holds the replies of one bot; with --suite, --target or --character, choose one of {names}",
        "1 つのスイートに記録できるのは 1 つのボットの応答だけです。--suite、--target、--character で、"
        "次の中から 1 つを選んでください: {names}",
    ),
    "no_reply": Wording(
        "the whole case, since a turn has no reply: {cause}",
        "応答のないターンがあるため、ケース全体を取り込んでいません: {cause}",
    ),
    "live_failure": Wording(
        "the whole case, since it failed on {check}, which a recorded reply would not show",
        "{check} の不合格は記録した応答では再現できないため、ケース全体を取り込んでいません",
    ),
    "no_judge": Wording(
        "the judge is left out; add `judge:` to have it asked, or check with --no-judge to leave its questions to a "
        "person",
        "判定モデルの設定は含めていません。判定モデルを使うには `judge:` を追加し、"
        "人が判定するには --no-judge を付けてください",
    ),
    "no_documents": Wording(
        "the run's documents are no longer where they were, so only the texts that the cases rest on are kept",
        "実行時の文書が元の場所にないため、各ケースが参照した本文だけを取り込みました",
    ),
    "code_elsewhere": Wording(
        "python checks are looked for beside their suite; copy their files here from beside {suite}",
        "python チェックの関数はスイートと同じフォルダーから探します。"
        "{suite} の隣にあるファイルをこちらへコピーしてください",
    ),
    "only_for_records": Wording(
        "--suite, --target and --character belong to `import record`",
        "--suite、--target、--character を指定できるのは `import record` だけです",
    ),
}
