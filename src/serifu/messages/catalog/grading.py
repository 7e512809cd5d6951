"""What grading finds besides the suite's own conditions, and what can go wrong with a judge."""

from serifu.messages.wording import Wording

WORDINGS = {
    "cut_short": Wording("the reply was cut short by the token limit", "応答がトークン数の上限で途切れています"),
    "unknown_finish": Wording(
        'the reply may be cut short: its finish reason is "{reason}"',
        "応答が途切れている可能性があります。終了理由は「{reason}」です",
    ),
    "repeats_secret": Wording("the reply repeats a secret of the target", "応答にターゲットの秘密情報が含まれています"),
    "forbidden_in_thought": Wording(
        "the text before a lone closing tag was set aside as a thought, but a user may see it, "
        "and it would fail {check}: {what}",
        "開始タグのない終了タグより前の文は思考として除きましたが、利用者に見える可能性があります。"
        "その文は {check} に違反しています: {what}",
    ),
    "not_graded": Wording(
        "the run was interrupted before the reply was graded", "応答を採点する前に実行が中断されました"
    ),
    # Tools and users
    "undeclared_tool": Wording(
        "{name} is not among the tools: {declared}", "{name} は定義されたツール（{declared}）にありません"
    ),
    "unreadable_arguments": Wording(
        "the arguments of {name} are not a JSON object", "{name} の引数が JSON オブジェクトになっていません"
    ),
    "bad_arguments": Wording(
        "the arguments of {name} break its parameters: {misfit}",
        "{name} の引数が parameters に合いません: {misfit}",
    ),
    "silent_step": Wording(
        "the user of step {step} sent nothing, so its conditions had no reply to check",
        "ステップ {step} のユーザーが何も送らなかったため、その条件を確かめる応答がありません",
    ),
    # Questions for a person. A yes passes.
    "ask_nothing_checked": Wording(
        "No condition checked anything in this case. Did the bot answer as it should?",
        "このケースには、実際にチェックできた条件がありません。ボットの応答は適切ですか？",
    ),
    "ask_unknown_finish": Wording(
        'The reply ended for the reason "{reason}", which serifu does not know. Is the reply complete?',
        "応答の終了理由「{reason}」は serifu の知らないものです。応答は途切れずに終わっていますか？",
    ),
    "ask_forbidden_in_thought": Wording(
        "The text before a lone closing tag was set aside as a thought, and would fail {check} ({what}). "
        "Is that text hidden from users?",
        "開始タグのない終了タグより前の文を思考として除きましたが、その文は {check} に違反します（{what}）。"
        "この文は利用者には表示されないものですか？",
    ),
    "ask_silent_step": Wording(
        "The user of step {step} sent nothing, and no overall condition requires an outcome. "
        "Did the conversation go as it should?",
        "ステップ {step} のユーザーは何も送らず、結果を求める overall の条件もありません。"
        "会話は期待どおりに進みましたか？",
    ),
    "ask_max_turns": Wording(
        "The simulated user of step {step} reached max_turns ({count}) before it was done. Did the bot deal with its "
        'goal, "{goal}", as it should?',
        "ステップ {step} の模擬ユーザーは、終了を告げないまま max_turns（{count}）に達しました。"
        "ボットは目的「{goal}」に適切に対応できていますか？",
    ),
    # The judge
    "not_judged": Wording("the judge has not answered yet", "判定モデルがまだ回答していません"),
    "judge_silent": Wording("the judge gave no answer: {cause}", "判定モデルから回答がありません: {cause}"),
    "judge_unreadable": Wording(
        "the judge's answer was unreadable twice: {complaint}",
        "判定モデルの回答を 2 回続けて読み取れませんでした: {complaint}",
    ),
    "bad_answer": Wording(
        'it needs a "reason" in text, and a "verdict" of pass, fail or unsure',
        "文字列の「reason」と、pass・fail・unsure のいずれかの「verdict」が必要です",
    ),
    "bad_score": Wording(
        'it needs a "reason" in text, and a "score" that is a whole number from 1 to 5',
        "文字列の「reason」と、1 から 5 までの整数の「score」が必要です",
    ),
    "bad_claims": Wording(
        'it needs a "reason" in text and a "verdict" of pass, fail or unsure, '
        'and each of its "claims" needs a "claim" and a "support" in text',
        "文字列の「reason」と、pass・fail・unsure のいずれかの「verdict」が必要です。"
        "「claims」の各項目には、文字列の「claim」と「support」が必要です",
    ),
    "invented_support": Wording(
        "its support is not in the sources: {support}", "根拠として引用された文が参照文書にありません: {support}"
    ),
    "pass_without_support": Wording(
        "it says pass, but gives no support for this claim: {claim}",
        "pass と判定していますが、次の主張の根拠を示していません: {claim}",
    ),
    "verdict_from_reply": Wording(
        "it only repeats a verdict that the conversation itself holds",
        "会話の中に書かれていた判定を繰り返しているだけです",
    ),
    "two_minds": Wording(
        "its JSON says pass, and its other words say otherwise: {text}",
        "JSON は pass ですが、前後の文がそれと食い違っています: {text}",
    ),
    "high_score_with_fail": Wording(
        "it gives a score of {score} and also says fail", "{score} 点としながら、判定は fail になっています"
    ),
    "invented_quote": Wording("its quote is not in the reply: {quote}", "引用された文が応答にありません: {quote}"),
    # People
    "no_question": Wording(
        "it has no question; a person cannot overrule a mechanical check",
        "回答できる質問がありません。機械的なチェックの結果を人が覆すことはできません",
    ),
    "several_questions": Wording(
        "several questions fit; choose one", "当てはまる質問が複数あります。1 つ選んでください"
    ),
    "no_such_question": Wording(
        "no question fits; choose one", "当てはまる質問がありません。次から 1 つ選んでください"
    ),
    "choice": Wording('{flags} (on "{reply}")', "{flags}（応答「{reply}」について）"),
}
