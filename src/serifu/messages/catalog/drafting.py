"""What `serifu draft` says, and what a run says of a drafted case."""

from serifu.messages.wording import Wording

WORDINGS = {
    # Help
    "summary": Wording(
        "draft cases from documents, points for references, or a character from a log",
        "文書からケースを、期待回答から要点を、ログからキャラクターを下書きします",
    ),
    "help_kind": Wording("what to draft", "下書きするもの"),
    "help_paths": Wording(
        "for cases, documents or their folders; for points, a suite; for a character, a chat log",
        "cases では文書かフォルダー、points ではスイート、character では会話ログ",
    ),
    "help_output": Wording(
        "the new YAML file; it must not exist", "新しい YAML ファイル。既存のファイルは指定できません"
    ),
    "help_model": Wording("asking the model", "モデルの呼び出し"),
    "help_judge": Wording("the file that names the model", "モデルの設定ファイル"),
    "help_max_cost": Wording(
        "stop, and keep what is drafted, once it has cost this much",
        "費用がこの金額に達したら停止します。そこまでの下書きは残ります",
    ),
    "help_concurrency": Wording("calls at once (default: 4)", "同時に行う呼び出しの数（既定: 4）"),
    "help_quiet": Wording("show no progress", "進捗を表示しません"),
    # Usage
    "extension": Wording(
        "a draft is written as YAML; give it a .yaml name",
        "下書きは YAML で書き出します。拡張子を .yaml にしてください",
    ),
    "no_judge": Wording(
        "drafting needs a model; name its file with --judge",
        "下書きにはモデルが必要です。--judge で設定ファイルを指定してください",
    ),
    "one_suite": Wording(
        "points are drafted for one suite at a time", "要点の下書きでは、スイートを 1 つだけ指定してください"
    ),
    "no_references": Wording(
        "no case has a reference that lacks points, so there is nothing to draft",
        "要点のない期待回答がないため、下書きするものがありません",
    ),
    "secrets_hidden": Wording(
        "the suite's secrets are not copied; name them as environment variables in the draft",
        "スイートに書かれた秘密情報はコピーしていません。下書きでは環境変数で指定してください",
    ),
    # The model's answers
    "no_object": Wording("it holds no JSON object", "JSON オブジェクトがありません"),
    "misshapen": Wording("it does not fit the schema: {detail}", "スキーマに合いません: {detail}"),
    "no_answer": Wording(
        "the model gave no usable answer: {cause}", "モデルから使える回答を得られませんでした: {cause}"
    ),
    "left_out": Wording("LEFT OUT: {what}", "不採用: {what}"),
    "blank_case": Wording(
        '"{question}": the question or its reference is blank', "「{question}」: 質問または期待回答が空です"
    ),
    "no_such_passage": Wording(
        '"{question}": its passage is not in the document', "「{question}」: 根拠とされた箇所が文書にありません"
    ),
    "invented_figure": Wording(
        '"{question}": its reference gives {figure}, which that part of the document does not',
        "「{question}」: 期待回答の {figure} が、文書の該当部分にありません",
    ),
    "unaffirmed_point": Wording(
        'the point "{point}", which the reference does not plainly affirm',
        "要点「{point}」は、期待回答がはっきり肯定していません",
    ),
    "no_points": Wording("no point was found for this reference", "この期待回答には要点を付けられませんでした"),
    # The end
    "calls": Wording("{calls:call|calls} to the model", "モデルの呼び出し: {calls:,} 回"),
    "cost": Wording(
        "{calls:call|calls} to the model, {sent:,} tokens in and {received:,} out; cost: {cost}",
        "モデルの呼び出し: {calls:,} 回、入力 {sent:,} トークン、出力 {received:,} トークン、費用: {cost}",
    ),
    "unfinished": Wording(
        "the draft is incomplete: {unanswered:,} of {requests:request|requests} got no answer",
        "下書きは未完成です。{requests:,} 件の依頼のうち {unanswered:,} 件に回答がありません",
    ),
    "nothing": Wording(
        "nothing was drafted, so no file was written", "下書きできたものがないため、ファイルは作成していません"
    ),
    "written": Wording(
        "drafted {count:case|cases} in {path}; read each, and remove its tag `draft` to accept it",
        "{count:,} 件のケースを {path} に下書きしました。内容を確認し、承認するものからタグ `draft` を外してください",
    ),
    # In a run
    "not_accepted": Wording(
        "nobody has accepted this case yet; read it, and remove its tag `draft`",
        "このケースはまだ承認されていません。内容を確認して、タグ `draft` を外してください",
    ),
    "waiting": Wording(
        "{count:case is a draft|cases are drafts}, which no answer can pass; "
        "remove the tag `draft` from each that you accept",
        "下書きのケースが {count:,} 件あり、判定しても合格にはなりません。"
        "承認するケースからタグ `draft` を外してください",
    ),
}
