"""Notes on how a case changed between two runs."""

from serifu.messages.wording import Wording

WORDINGS = {
    "nothing_in_common": Wording(
        'the records have no case in common; their suites are named "{base}" and "{new}". '
        "To compare two targets or characters, name both in one run and read its board",
        "2 つの実行記録に共通のケースがありません。スイートの名前は「{base}」と「{new}」です。"
        "ターゲットやキャラクターどうしを比べるには、両方を指定して 1 回で実行し、成績表を見てください",
    ),
    "input_edited": Wording("its input was edited", "入力が編集されています"),
    "regraded": Wording(
        "its conditions were edited, so the old replies were regraded",
        "条件が編集されたため、以前の応答を採点し直しました",
    ),
    "unjudged": Wording(
        "the old reply was never judged on the new criteria; compare with `check --replies BASE --record FILE`",
        "以前の応答は新しい判定基準で判定されていません。`check --replies BASE --record FILE` の結果と比べてください",
    ),
    "other_code": Wording(
        "the old replies can't be regraded, since the code of a python check is not as it was in the new run",
        "python チェックのコードが新しい実行の時点と違うため、以前の応答を採点し直せません",
    ),
    "broad_drop": Wording("part of a drop across many cases", "多くのケースにわたる低下の一部です"),
    "was_skipped": Wording("it was skipped", "以前はスキップされていました"),
    "is_skipped": Wording("it is skipped now", "今はスキップされています"),
}
