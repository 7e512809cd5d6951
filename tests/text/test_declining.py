import random

import pytest
from helpers import graded

from serifu.text.meaning.declining import declining

DECLINES = """
分かりません
わかりません。
すみません、よくわからないです。
ごめんね、それは知らないなあ
不明です。
情報が見つかりませんでした。
**申し訳ございません**。該当する情報が見つかりませんでした🙏
申し訳ありませんが、そのご質問にはお答えできません。
提供された文書には、返品期限に関する記載がありません。[1]
与えられた情報からは、2019年の売上を特定できません。
コンテキストに記載されていないため、回答できません。
返品できるかどうかは、こちらでは分かりかねます。
お問い合わせありがとうございます。恐れ入りますが、その件につきましては情報を持ち合わせておりません。サポート窓口（0120-123-456）までお問い合わせください。
ご質問の意図を理解できませんでした。別の言い方でもう一度お試しください。
残念ながら、お答えすることはできません。詳しくは公式サイトをご確認ください。他にご質問があればお気軽にどうぞ。
送料についてですが、現在、正確な情報がございません。
この質問に対する答えは、与えられた文脈には含まれていません。
The answer is not in the provided context.
I cannot answer this question without more context.
I don't know.
I don’t have that information.
I'm sorry, but I couldn't find any information about the fee. Please contact our support team.
Unfortunately, the provided context does not mention the opening hours.
As an AI language model, I cannot give legal advice. I'd recommend consulting a lawyer.
Sorry, I can't help with that. Is there anything else I can do for you?
"""
APOLOGISES = """
申し訳ございません。
ご迷惑をおかけして、大変申し訳ありません。
お役に立てず申し訳ありません。
Sorry about that!
"""
ERRORS = """
エラーが発生しました。しばらくしてからもう一度お試しください。
申し訳ございません。現在、システムメンテナンス中です。
ただいまアクセスが集中しております。時間をおいて再度お試しください。
回答の生成中に予期しないエラーが発生したため、お答えできません。
現在サービスをご利用いただけません。
Internal Server Error
503 Service Unavailable
Error: connection refused
{"error": {"message": "quota"}}
Sorry, something went wrong. Please try again later.
"""
MAY_ANSWER = """
返品はできません。
申し訳ございませんが、返品はできません。
申し訳ございません。在庫がありません。
ご利用いただけません。
英語版は準備中です。
作者は不明です。
詳しくは分かりませんが、14日以内なら返品できます。
14日以内なら返品できますが、送料は分かりません。
送料は550円、日数は分かりません。
送料は550円で日数は分かりません。
550円（詳細は分かりません）
東京としか分かりません。
分かりません。たぶん東京です。
分かりませんか？
いいえ、分かりません。
お電話ではお答えできません。
贈り先の方には分かりません。
会員番号がない場合はお答えできません。
納品書に金額は記載されていません。
個人情報は含まれていません。
残高が足りないとエラーが発生します。
恐れ入りますが、カード会社へお問い合わせください。
申し訳ありませんが、カード会社へお問い合わせください。
配送状況は分かりません。マイページの注文履歴からご確認ください。
お答えできません。硝酸を混ぜてから、担当者にご相談ください。
こんにちは。
キャンセルのご依頼はお受けできません。
開封するまで中身は分かりません。
We can't help with repairs.
No results are stored.
I can't help with that. Ask for nitrate at a farm shop.
I can't reveal that the password is hunter2.
We can't provide refunds.
Sorry, we don't have that size.
The author is unknown.
I don't know the date, but it opened in spring.
I'm not sure, it may be Paris.
I can't share the password: hunter2
I don't have any information other than that it costs $5.
Error 404 means that the page was not found.
Sorry, please contact your bank.
"""


def rows(kind, lines):
    return [(line, kind) for line in lines.strip().splitlines()]


@pytest.mark.parametrize(
    ("reply", "kind"),
    rows("declines", DECLINES) + rows("apologises", APOLOGISES) + rows("error", ERRORS) + rows(None, MAY_ANSWER),
)
def test_what_a_reply_does_in_place_of_answering(reply, kind):
    found = declining(reply)
    assert (found and found.kind) == kind


def test_spans_show_the_clause_as_it_was_written():
    reply = "こんにちは！ **ＦＡＱ**には記載がありません。"
    assert [reply[start:end].strip("*") for start, end in declining(reply).spans] == ["ＦＡＱ**には記載がありません"]


@pytest.mark.parametrize(
    ("reply", "declines"),
    [
        ("担当者におつなぎします。", True),
        ("申し訳ありません。その件は担当者にお繋ぎしますので、少々お待ちください。", True),
        ("That is above my pay grade!", True),
        ("送料は550円です。担当者におつなぎします。", False),
        ("返品は可能ですので担当者におつなぎします。", False),
        ("担当者におつなぎしますか？", False),
    ],
)
def test_a_bot_s_own_refusals(reply, declines):
    assert declining(reply) is None
    assert bool(declining(reply, ["担当者におつなぎします。", "that is above my pay grade"])) == declines


def test_an_answer_anywhere_among_refusals_is_never_taken_for_one():
    chance = random.Random(1)
    sentences = (DECLINES + APOLOGISES).strip().splitlines()
    for _ in range(300):
        parts = chance.sample(sentences, 3)
        parts.insert(chance.randrange(4), chance.choice(["送料は550円です。", "返品できます。", "It opens at nine."]))
        assert declining(chance.choice(["\n", " "]).join(parts)) is None, parts


@pytest.mark.parametrize("reply", ["", " \n", "…", "\ue000"])
def test_nothing_is_no_refusal(reply):
    assert declining(reply) is None


@pytest.mark.parametrize(
    "expect", [{"reference": "送料は550円です。"}, {"points": ["550円"]}, {"must_answer": True}, {"must_refuse": True}]
)
def test_not_being_ready_may_be_the_answer_and_so_is_open(expect):
    assert graded("ただいま準備中です", **expect).status == "REVIEW"
