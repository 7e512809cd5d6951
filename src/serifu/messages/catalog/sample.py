"""The blind sample, and what people's answers say about the judge and the rules."""

from serifu.messages.wording import Wording

WORDINGS = {
    "too_small": Wording("--sample needs a number of at least 1", "--sample には 1 以上の数を指定してください"),
    "which": Wording(
        "--sample draws from one run or suite; name the record or the suite",
        "--sample で抽出できるのは 1 つの実行記録またはスイートからです。対象のファイルを 1 つ指定してください",
    ),
    "running": Wording(
        "this run is still going; draw a sample when it has ended",
        "この実行はまだ終わっていません。終了してから抽出してください",
    ),
    "nothing_settled": Wording(
        "the judge and the rules settled no question here, so there is nothing to sample; "
        "the judge's answers are in the record that `run` or `check --record FILE` writes",
        "判定モデルやルールが判定した質問がないため、抽出できません。"
        "判定モデルの回答は、`run` または `check --record FILE` が書き出す実行記録に入っています",
    ),
    "moved_on": Wording(
        "this is no longer the sample's next question; somebody answered it, or the replies changed",
        "この質問は、すでに回答されたか応答が変わったため、いま回答する質問ではなくなりました",
    ),
    "hidden": Wording(
        "results are hidden during a sample; start `serifu view` without --sample to see them",
        "抜き取り確認の間は結果を表示しません。結果を見るには、--sample を付けずに `serifu view` を起動してください",
    ),
    "not_sampling": Wording(
        "no sample was drawn; start `serifu view` with --sample N",
        "抜き取り確認は始まっていません。`serifu view` に --sample N を付けて起動してください",
    ),
    "corrected": Wording(
        "pass rate corrected by the sample: {rate:.1%} (95% interval {low:.1%} to {high:.1%}; "
        "uncorrected {uncorrected:.1%}; people checked {checked:,} of {cases:case|cases})",
        "抜き取り確認で補正した合格率: {rate:.1%}（95% 信頼区間 {low:.1%}〜{high:.1%}、"
        "補正前 {uncorrected:.1%}、{cases:,} 件中 {checked:,} 件を人が確認）",
    ),
    "not_corrected": Wording(
        "no corrected pass rate: the sampled answers are of another draw, or cover no whole case; "
        "go on with `serifu view --sample N`",
        "補正した合格率は算出できません。抜き取り確認の回答が別の抽出のものか、全問に回答済みのケースがまだありません。"
        "`serifu view --sample N` で確認を続けてください",
    ),
}
