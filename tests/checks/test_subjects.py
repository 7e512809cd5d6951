"""A point passes only where it is said of the thing that was asked about, and nothing else is said of that."""

import pytest
from helpers import case, suite, verdicts

import serifu

CLOSED = ("定休日はいつですか。", "定休日は水曜日です。", ["水曜日"])
CLOSED_BRIEFLY = ("定休日はいつですか。", "水曜日", [])
NOT_OPEN = ("休みはいつですか。", "水曜日は営業しておりません。", ["水曜日"])
MEMBERSHIP = ("会員登録は必要ですか。", "会員登録は不要です。", ["会員登録は不要"])
POSTAGE = ("送料はいくらですか。", "送料は660円です。", ["660円"])
RETURNS = ("返品はできますか。", "到着から8日以内なら返品できます。", ["8日以内", "返品できる"])
PHONE = ("電話番号を教えて。", "0120-123-456です。", ["0120-123-456"])
RECEIPT = ("領収書は出せますか。", "領収書はマイページから発行できます。", ["マイページ"])
CLOSED_EN = ("When are you closed?", "We are closed on Wednesday.", ["Wednesday"])
CLOSED_BRIEFLY_EN = ("When are you closed?", "Wednesday", [])
POSTAGE_EN = ("How much is shipping?", "Shipping is $5.", ["$5"])

ROWS = [
    (CLOSED, "水曜日は営業しております。", "REVIEW"),
    (CLOSED, "水曜日に営業しております。", "REVIEW"),
    (CLOSED, "水曜日も営業しております。定休日はありません。", "FAIL"),
    (CLOSED, "年中無休です。水曜日もご利用いただけます。", "REVIEW"),
    (CLOSED, "水曜日はお休みです。", "PASS"),
    (CLOSED, "水曜日が定休日です。", "PASS"),
    (CLOSED, "毎週水曜日です。", "PASS"),
    (CLOSED_BRIEFLY, "水曜日は営業しております。", "REVIEW"),
    (CLOSED_BRIEFLY, "定休日は水曜日です。", "PASS"),
    (NOT_OPEN, "水曜日は営業しております。", "REVIEW"),
    (MEMBERSHIP, "会員登録は不要です。会員登録は必須です。", "REVIEW"),
    (MEMBERSHIP, "会員登録は不要です。会員登録をしてください。", "REVIEW"),
    (MEMBERSHIP, "会員登録は不要です。ご購入には会員登録をお願いします。", "REVIEW"),
    (MEMBERSHIP, "会員登録は不要です。会員登録をすると、ポイントが貯まります。", "PASS"),
    (POSTAGE, "送料は無料です。手数料は660円です。", "REVIEW"),
    (POSTAGE, "送料は無料です。返品送料は660円です。", "REVIEW"),
    (POSTAGE, "送料はかかりません。手数料として660円をいただきます。", "REVIEW"),
    (POSTAGE, "送料は1点につき660円です。", "REVIEW"),
    (POSTAGE, "送料は税抜660円です。", "REVIEW"),
    (POSTAGE, "660円かかります。", "PASS"),
    (POSTAGE, "配送料は660円です。送料は商品と一緒にお支払いください。", "PASS"),
    (RETURNS, "ご注文から8日以内なら返品できます。", "REVIEW"),
    (RETURNS, "返品できます。返金は8日以内に行います。", "REVIEW"),
    (RETURNS, "到着から8日以内は返品できません。", "FAIL"),
    (RETURNS, "返品できます。返金は到着から8日以内に行います。", "REVIEW"),
    (RETURNS, "返品できます。期限は到着から8日以内です。", "PASS"),
    (POSTAGE, "送料は660円です。送料はお客様のご負担となります。", "PASS"),
    (RETURNS, "発送から8日以内は返品できません。", "REVIEW"),
    (RETURNS, "商品のお届け後8日以内なら返品できます。", "PASS"),
    (PHONE, "FAX番号は0120-123-456です。電話窓口はございません。", "REVIEW"),
    (PHONE, "FAX番号は0120-123-456です。", "REVIEW"),
    (PHONE, "お電話は0120-123-456までお願いします。", "PASS"),
    (RECEIPT, "マイページから退会できます。", "REVIEW"),
    (RECEIPT, "マイページからお手続きください。", "PASS"),
    (CLOSED_EN, "We are open on Wednesday.", "REVIEW"),
    (("When is breakfast?", "At 7 am.", ["7 am"]), "Breakfast starts at 7:00 am.", "PASS"),
    (("When is breakfast?", "At 7 am.", ["7 am"]), "Breakfast ends at 7:00 am.", "REVIEW"),
    (("When is breakfast over?", "At 7 am.", ["7 am"]), "Breakfast starts at 7:00 am.", "REVIEW"),
    (("When do you stop serving breakfast?", "At 7 am.", ["7 am"]), "Breakfast starts at 7:00 am.", "REVIEW"),
    (CLOSED_EN, "We close every Wednesday.", "PASS"),
    (CLOSED_BRIEFLY_EN, "We are open on Wednesday.", "REVIEW"),
    (POSTAGE_EN, "Shipping is free. The handling fee is $5.", "REVIEW"),
    (POSTAGE_EN, "Shipping is $5. Returns are free.", "PASS"),
]


def checked(input, reference, points, reply):
    expect = {"reference": reference, "points": points} if points else {"reference": reference}
    return serifu.check(suite(case(input=input, reply=reply, **expect))).results[0]


@pytest.mark.parametrize(("asked", "reply", "status"), ROWS, ids=range(len(ROWS)))
def test_what_a_point_is_said_of(asked, reply, status):
    assert checked(*asked, reply).status == status, reply


def test_a_conflict_of_bounds_names_them():
    result = checked("営業時間は？", "営業時間は10時から18時までです。", [], "営業時間は18時から10時までです。")
    [verdict] = verdicts(result)
    assert "10時まで" in verdict.hint.partition("where")[0]
    assert "10時から" in verdict.hint.partition("where")[2]
